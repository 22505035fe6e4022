// Accessibility and layout checks for a screen. With SCREENSHOTS set to a folder, it also saves screenshots.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";

const audited = new Set();

/** Checks the screen called `name`, once for each device. */
export async function audit(page, name) {
  const screen = `${page.device.name} ${name}`;
  if (audited.has(screen)) return;
  audited.add(screen);
  await page.locator(".thinking").first().waitFor({ state: "detached" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${page.device.name}-${colorScheme}-${name}.png`) });
    }
    // Only colours differ between the themes.
    const options = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    assert.deepEqual(await page.evaluate(seriousFindings, options), [], `axe on ${name}, ${colorScheme}`);
  }
  assert.deepEqual(await page.evaluate(sidewaysScrollers), [], `sideways scrolling on ${name}`);
  if (page.device.options.hasTouch) assert.deepEqual(await page.evaluate(smallTargets), [], `touch targets on ${name}`);
}

/** Checks that no label is cut off, sticks out of its button or is broken in the middle of a word. */
export async function auditText(page, name) {
  await audit(page, name);
  assert.deepEqual(await page.evaluate(cutOffText), [], `cut-off text on ${name}`);
}

function cutOffText() {
  const isCut = (text, { 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const [rect, ...laterLines] = range.getClientRects();
    if (!rect) return false;
    if (laterLines.length > 0 && getComputedStyle(text.parentElement).hyphens !== "auto") return true;
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { overflowY } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const middle = rect.top + rect.height / 2;
      const isInside = rect.left > left - 1 && rect.right < right + 1 && middle > top && middle < bottom;
      // What lies outside a box that scrolls can be brought into view.
      if (overflowY === "auto") return false;
      if (!isInside && (overflowY !== "visible" || box.matches("button, a, th"))) return true;
    }
    return false;
  };
  const walker = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const cut = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.parentElement.checkVisibility() || text.parentElement.closest(".sr-only, svg")) continue;
    if ([...text.data.matchAll(/[\p{L}\d]+/gu)].some((word) => isCut(text, word))) cut.push(text.data);
  }
  return cut;
}

async function seriousFindings(options) {
  const { violations } = await window.axe.run({ ...options, preload: false, resultTypes: ["violations"] });
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

function sidewaysScrollers() {
  const scrolls = (element) =>
    element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX);
  const wide = [...document.querySelectorAll("*")].filter(
    (element) => element.scrollWidth > element.clientWidth && scrolls(element),
  );
  return wide.map(
    (element) => `${element.tagName}.${element.className}: ${element.scrollWidth} in ${element.clientWidth}`,
  );
}

function smallTargets() {
  const targets = [
    ...document.querySelectorAll("button, select, textarea, summary, input:not(.sr-only), a:not(footer a)"),
  ];
  return targets.flatMap((target) => {
    const { width, height } = target.getBoundingClientRect();
    // The sheet's cells are smaller, so that a phone shows most of its rows. 24 pixels is the minimum of WCAG 2.2.
    const least = target.closest("table") ? 24 : 44;
    return target.checkVisibility() && Math.min(width, height) < least - 0.1
      ? [`${width}×${height} ${target.ariaLabel ?? target.textContent}`]
      : [];
  });
}
