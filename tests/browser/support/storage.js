// Opens the app on what an earlier release left in `localStorage`.

import { readFile } from "node:fs/promises";
import { CUT_OFF } from "./network.js";
import { see } from "./notebook.js";

/** The fixture as text, and the games in it. */
export async function readFixture(release) {
  const text = await readFile(new URL(`../fixtures/storage-${release}.json`, import.meta.url), "utf8");
  const games = Object.entries(JSON.parse(text)).filter(([key]) => key.startsWith("whodunit.game."));
  return { text, games: games.map(([, stored]) => JSON.parse(stored).value) };
}

/** `stored` is the JSON of a `localStorage`. The API is unreachable until the test calls `unrouteAll`. */
export async function openWithStorage(open, stored, fragment = "#/") {
  const page = await open();
  await see(page, "New notebook");
  page.expected.push(CUT_OFF);
  await page.route("**/v1/**", (route) => route.abort());
  await page.evaluate((values) => Object.assign(localStorage, values), JSON.parse(stored));
  await page.evaluate((hash) => history.replaceState(null, "", hash), fragment);
  await page.reload();
  return page;
}

/** The keys in the app's IndexedDB archive. */
export function archivedKeys(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("whodunit"));
    return done(database.transaction("archive").objectStore("archive").getAllKeys());
  });
}
