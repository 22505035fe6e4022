// The static site, as `whodunit app` writes it, on a plain file host under a sub-path.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const PREFIX = "/games/whodunit/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `site.stalled` makes it take requests and never answer. `site.strays` lists those for no file of the site. */
export async function hostSite() {
  const folder = await mkdtemp(join(tmpdir(), "whodunit-site-"));
  execFileSync(process.env.WHODUNIT_BINARY, ["app", "--out", folder], { stdio: "pipe" });
  const site = { folder, stalled: false, strays: [] };
  const server = createServer(async (request, response) => {
    if (site.stalled) return;
    const { pathname } = new URL(request.url, site.home);
    const path = pathname.slice(PREFIX.length) || "index.html";
    const body = pathname.startsWith(PREFIX) && (await readFile(join(folder, path)).catch(() => null));
    if (!body) site.strays.push(pathname);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.home = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.stop = async () => {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true, force: true });
  };
  return site;
}
