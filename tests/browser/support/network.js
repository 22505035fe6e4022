// Ways for a test to come between a page and the server.

import { address } from "./app.js";

/** The browser itself reports each request that a test cuts off. */
export const CUT_OFF = /net::ERR_(INTERNET_DISCONNECTED|FAILED|CONNECTION_RESET)/;

/** Waits for the sheet first, since on plain http nothing keeps the engine's files. */
export async function goOffline(page) {
  page.expected.push(CUT_OFF, /status of 412/);
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"report":{')));
  await page.context().setOffline(true);
}

export function goOnline(page) {
  return page.context().setOffline(false);
}

/** Makes a page's request to the real server, and gives the answer as `route.fulfill` takes it. */
export async function forward(request) {
  const { pathname, search } = new URL(request.url());
  const init = { method: request.method(), headers: request.headers(), body: request.postData() };
  const response = await fetch(address(pathname.slice(1) + search), init);
  return { status: response.status, contentType: response.headers.get("Content-Type"), body: await response.text() };
}
