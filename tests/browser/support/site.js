// The static site, as `whodunit app` writes it, on a plain file host under a sub-path.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const PREFIX = "/games/whodunit/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * `site.app` is the app's folder within `site.folder`. Setting `site.stalled` makes the host stop answering.
 * `site.notFound` lists the requests for missing files. `site.redirects` maps paths to where the host sends them, and
 * `site.index` is the file that it serves for the folder. With `site.compresses`, it sends gzip.
 */
export async function hostSite(binary = process.env.WHODUNIT_BINARY) {
  const folder = await mkdtemp(join(tmpdir(), "whodunit-site-"));
  execFileSync(binary, ["app", "--out", folder], { stdio: "pipe" });
  const app = (await readdir(folder)).find((name) => name.startsWith("app-"));
  const site = { folder, app, stalled: false, notFound: [], redirects: {}, index: "index.html" };
  const server = createServer(async (request, response) => {
    if (site.stalled) return;
    const { pathname } = new URL(request.url, site.home);
    const redirect = site.redirects[pathname.slice(PREFIX.length)];
    if (redirect) return response.writeHead(308, { Location: redirect }).end();
    const path = pathname.slice(PREFIX.length) || site.index;
    const body = pathname.startsWith(PREFIX) && (await readFile(join(site.folder, path)).catch(() => null));
    if (!body) site.notFound.push(pathname);
    if (site.compresses) response.setHeader("Content-Encoding", "gzip");
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(site.compresses ? gzipSync(body || "") : body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.home = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.stop = async () => {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true, force: true });
  };
  return site;
}
