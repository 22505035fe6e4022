// The main flow on the static site in Firefox and WebKit, through WebDriver. WebKit needs a display: see .ci/web.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { Builder, By, error, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { removeBotPause, seedLocalGames } from "./support/local-games.js";
import { SMALL_PHONES, outOfSight } from "./support/pad.js";
import { SEED } from "./support/settings.js";
import { hostSite } from "./support/site.js";
import { paceTaps } from "./support/taps.js";

const TIMEOUT_MS = 90_000;

const BROWSERS = {
  Firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

/** WebDriver has no init scripts, so they are put at the start of the site's main module. */
async function addInitScripts(site) {
  const main = join(site.folder, site.app, "main.js");
  const scripts = `(${paceTaps})(); (${seedLocalGames})(${SEED}); (${removeBotPause})();\n`;
  await writeFile(main, scripts + (await readFile(main, "utf8")));
}

function controlsOf(driver) {
  const named = (name) => `[@aria-label="${name}" or normalize-space()="${name}" or .//b="${name}"]`;
  const find = (path) => driver.wait(until.elementLocated(By.xpath(path)), TIMEOUT_MS);
  const see = (text) => find(`//*[contains(text(), "${text}")]`);
  const tap = async (name, within = "") => {
    const control = await find(`${within}//*[self::button or self::a]${named(name)}`);
    await driver.wait(until.elementIsEnabled(control), TIMEOUT_MS);
    // At the edge of the screen, a sticky bar could cover it.
    await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
    await control.click();
  };
  return { named, find, see, tap };
}

/** A browser's window cannot be made as small as a phone, so the app runs in a frame of that size. */
async function padOnSmallPhones(driver, site) {
  const { see, tap } = controlsOf(driver);
  const rect = await driver.manage().window().getRect();
  await driver.manage().window().setRect({ width: 1000, height: 900 });
  await writeFile(join(site.folder, "phone.html"), '<!doctype html><iframe src="./" frameborder="0"></iframe>');
  await driver.get(`${site.home}phone.html`);
  for (const { width, height } of SMALL_PHONES) {
    await driver.executeScript("Object.assign(document.querySelector('iframe'), arguments[0])", { width, height });
    await driver.switchTo().frame(0);
    await driver.wait(until.elementLocated(By.css("h1")), TIMEOUT_MS);
    await driver.executeScript("location.hash = '#/setup'");
    for (const card of ["Mrs. White", "Knife", "Rope", "Kitchen", "Study", "Hall"])
      await tap(card, '//*[@aria-label="Your cards"]');
    await tap("Open the case");
    await see("Tap the cards named");
    const room =
      "const { offsetWidth, offsetHeight } = document.querySelector('.entry-step'); return [innerHeight, offsetWidth, offsetHeight]";
    assert.equal(
      (await driver.findElements(By.css(".picker .card"))).length,
      21,
      String(await driver.executeScript(room)),
    );
    for (const name of ["Professor Plum", "Revolver", "Dining Room", "Player 3", "Not seen"]) {
      assert.deepEqual(await driver.executeScript(outOfSight), [], `before ${name} at ${width}×${height}`);
      await tap(name, '//*[contains(@class, "entry-step")]');
    }
    await see("Me suggests Plum, Revolver, Dining: Player 3 shows a card");
    await driver.switchTo().defaultContent();
  }
  await driver.manage().window().setRect(rect);
}

async function mainFlow(driver, site) {
  const { named, find, see, tap } = controlsOf(driver);
  await driver.get(site.home);
  await tap("New notebook");
  for (const [seat, name] of ["Ana", "Ben", "Cy"].entries())
    await (await find(`//input${named(`Name in seat ${seat + 1}`)}`)).sendKeys(name);
  for (const card of ["Mrs. White", "Knife", "Rope", "Kitchen", "Study", "Hall"])
    await tap(card, '//*[@aria-label="Your cards"]');
  await tap("Open the case");
  await see("Tap the cards named");
  for (const card of ["Professor Plum", "Revolver", "Lounge"]) await tap(card, '//*[contains(@class, "picker")]');
  await tap("Nobody", '//*[@aria-label="Who showed a card"]');
  await see("Accuse now");

  await driver.wait(() => driver.executeScript("return Boolean(navigator.serviceWorker.controller)"), TIMEOUT_MS);
  await site.stop();
  // A reload through Firefox's driver bypasses the service worker, so the page is left and opened again.
  const notebook = await driver.getCurrentUrl();
  await driver.get("about:blank");
  await driver.get(notebook);
  await see("Accuse now");
  await driver.executeScript("location.hash = '#/online'");
  await tap("No board");
  await tap("Deal me in");
  await see("Your turn");
  await tap("End turn");
  await see("suggests");
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  const skip = process.env.CI !== "true" && spawnSync("which", [program]).status !== 0 && `${program} is not installed`;
  test(`a notebook and a game against bots work in ${name}`, { skip, timeout: 600_000 }, async () => {
    const site = await hostSite();
    await addInitScripts(site);
    const port = await findFreePort("127.0.0.1");
    const service = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    let driver;
    try {
      await waitForServer(`http://127.0.0.1:${port}`, TIMEOUT_MS);
      driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
      await padOnSmallPhones(driver, site);
      await mainFlow(driver, site);
    } catch (failure) {
      const text = failure instanceof error.WebDriverError && (await driver?.findElement(By.css("body")).getText());
      if (text) console.error(`On screen: ${text.replace(/\s+/g, " ")}`);
      throw failure;
    } finally {
      await driver?.quit();
      if (service.kill()) await once(service, "exit");
      await site.stop();
    }
  });
}
