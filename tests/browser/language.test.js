// Choosing the app's language.

import assert from "node:assert/strict";
import { onPhone, useApp } from "./support/app.js";
import { audit } from "./support/audit.js";
import { accented, servePseudoLanguage } from "./support/languages.js";
import { see, tap } from "./support/notebook.js";

useApp();

const langOf = (page) => page.locator("html").getAttribute("lang");

onPhone("the app follows the browser's language, until the player chooses another on any screen", async (open) => {
  const manx = await open("", { locale: "gv-IM" });
  await see(manx, "New notebook");
  assert.equal(await langOf(manx), "en", "a language that the app lacks gives English");

  // The page starts on another file, so that the app loads only once.
  const page = await open("sw.js", { locale: "nl-BE" });
  page.expected.push(/status of 404/);
  const fetched = await servePseudoLanguage(page, "nl", accented);
  await tap(page, accented("Try the demo"));
  await tap(page, accented("Menu"));
  assert.equal(await langOf(page), "nl");
  assert.deepEqual(fetched, ["nl/app.ftl", "nl/engine.ftl"]);

  const other = await page.context().newPage();
  await other.goto(page.url().replace(/#.*/, "#/setup"));
  await tap(page, accented("Language"));
  await audit(page, "languages");
  await tap(page, "English");
  await page.getByRole("button", { name: "Menu" }).waitFor();
  await other.getByRole("button", { name: "Language" }).waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Home" }).click();
  assert.equal(await langOf(page), "en");

  await audit(page, "home-with-languages");
  await tap(page, "Language");
  await tap(page, "Nederlands");
  await see(page, accented("Your cases"));
});

onPhone("the first paint does not wait for the engine's messages", async (open) => {
  const page = await open();
  await page.route("**/engine.ftl", () => {});
  await page.reload();
  await see(page, "New notebook");
});
