// Helpers that intercept the traffic between a page and the server.

import { address } from "./app.js";

/** Matches the console error for a request that a test has aborted. */
export const CUT_OFF = /net::ERR_(INTERNET_DISCONNECTED|FAILED|CONNECTION_RESET)/;

/** On a slow machine, two tabs may both send a change. The second is refused as stale, and then catches up. */
export const SENT_BY_ANOTHER_TAB = /status of 412/;

/** Waits for the sheet first, since on plain http no service worker caches the engine. */
export async function goOffline(page) {
  page.expected.push(CUT_OFF, /status of 412/);
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"report":{')));
  await page.context().setOffline(true);
}

export function goOnline(page) {
  return page.context().setOffline(false);
}

/** Sends a page's request to the real server, and returns the response in the form that `route.fulfill` takes. */
export async function forward(request, url = request.url()) {
  const { pathname, search } = new URL(url);
  const init = { method: request.method(), headers: request.headers(), body: request.postData() };
  const response = await fetch(address(pathname.slice(1) + search), init);
  return { status: response.status, contentType: response.headers.get("Content-Type"), body: await response.text() };
}

/** Opens the status in the top bar, and checks how many turns it says are waiting to be sent. */
export async function seeWaiting(page, turns) {
  await page.getByRole("button", { name: "No connection" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText(new RegExp(`^${turns} turns? (is|are) waiting to be sent`)).waitFor();
  await dialog.getByRole("button", { name: "Close" }).click();
}
