// The browser's Back button, and the edges of the screen.

import assert from "node:assert/strict";
import { onPhone, useApp } from "./support/app.js";
import { cell, see, tap } from "./support/notebook.js";

useApp();

onPhone("Back closes a dialog, then a reason, and only then leaves the game", async (open) => {
  const page = await open();
  await tap(page, "Try the demo");
  await cell(page, /: yes/).last().click();
  const [reason, dialog] = [page.getByRole("region", { name: "Why" }), page.getByRole("dialog")];
  await tap(page, "Menu");
  await dialog.waitFor();
  await page.goBack();
  await dialog.waitFor({ state: "detached" });
  assert.ok(await reason.isVisible());
  await page.goBack();
  await reason.waitFor({ state: "detached" });
  assert.match(page.url(), /#\/notebook/);

  await tap(page, "Menu");
  await tap(dialog, "Close");
  await page.goBack();
  await see(page, "Your cases");
});

onPhone("in landscape, no control lies under the notch", async (open) => {
  const page = await open("", { viewport: { width: 844, height: 390 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  const covered = () =>
    page.locator("button:visible, a:visible").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, right } = control.getBoundingClientRect();
        return left < 47 || right > innerWidth - 47 ? [control.ariaLabel ?? control.textContent] : [];
      }),
    );
  await see(page, "New notebook");
  assert.deepEqual(await covered(), []);
  await tap(page, "Try the demo");
  await cell(page, /: yes/).first().waitFor();
  assert.deepEqual(await covered(), []);
});
