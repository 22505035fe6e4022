import assert from "node:assert/strict";
import { get } from "node:http";
import { test } from "node:test";
import { DESKTOP, PHONE, address, scenario } from "./support/app.js";
import { THREE, openNotebook, see } from "./support/notebook.js";

const BUDGET = 150_000;

/** The bytes of a body as it travels, which `fetch` would unpack. */
async function travellingSize(path) {
  const response = await new Promise((resolve, reject) =>
    get(address(path), { headers: { "Accept-Encoding": "gzip" } }, resolve).on("error", reject),
  );
  assert.equal(response.statusCode, 200, path);
  return Buffer.concat(await response.toArray()).length;
}

/** What the page has loaded, headers included, and what that comes to when unpacked. */
function loaded() {
  const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const total = (field) => entries.reduce((sum, entry) => sum + entry[field], 0);
  return { sent: total("transferSize"), unpacked: total("decodedBodySize") };
}

scenario(
  "a first visit loads under 150 kB, on plain http",
  async (open) => {
    const home = await open();
    await see(home, "New notebook");
    await home.waitForLoadState("networkidle");
    assert.equal(await home.evaluate(() => isSecureContext), false);
    const { page } = await openNotebook(open, THREE);
    const [first, notebook] = [await home.evaluate(loaded), await page.evaluate(loaded)];
    console.log(
      `Home: ${first.sent} bytes sent, ${first.unpacked} unpacked. A link to a notebook: ${notebook.sent} sent.`,
    );
    for (const size of [first.sent, first.unpacked, notebook.sent])
      assert.ok(size > 0 && size < BUDGET, `${size} bytes`);
  },
  [PHONE],
);

test("the whole app, as the service worker keeps it, is under 150 kB too", async () => {
  const files = await (await fetch(address("app/files.json"))).json();
  const sizes = await Promise.all(["", "sw.js", "manifest.webmanifest", ...files].map(travellingSize));
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`Every file: ${total} bytes sent.`);
  assert.ok(total < BUDGET, `${total} bytes`);
});

scenario(
  "the app is installable, and its policy stops inline scripts",
  async (open) => {
    const page = await open();
    await page.evaluate(() => navigator.serviceWorker.ready);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // A test's browser profile is always a private one.
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    page.expected.push(/Content Security Policy/);
    const ran = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
      return "ran" in window;
    });
    assert.equal(ran, false);
  },
  [DESKTOP],
);

test("files are revalidated by ETag, and an unknown one is a problem", async () => {
  const first = await fetch(address("app/main.js"));
  const again = (tag) => fetch(address("app/main.js"), { headers: { "If-None-Match": tag } });
  assert.equal((await again(first.headers.get("ETag"))).status, 304);
  assert.equal((await again('W/"another"')).status, 200);
  const missing = await fetch(address("app/nothing.js"));
  assert.deepEqual([missing.status, (await missing.json()).code], [404, "not_found"]);
});

test("a QR code holds none of its text as markup, and has a limit", async () => {
  const draw = (body) => fetch(address("v1/qr"), { method: "POST", body });
  const svg = await draw("<script>");
  assert.equal(svg.headers.get("Content-Type"), "image/svg+xml");
  assert.match(await svg.text(), /^(?!.*script).*<svg.*<\/svg>$/s);
  assert.deepEqual([(await draw("a".repeat(512))).status, (await draw("a".repeat(513))).status], [200, 413]);
});
