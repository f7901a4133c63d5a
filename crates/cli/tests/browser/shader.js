// Plays scene.html, and then pauses it. It saves the frame at 2.5 s, and any sound.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { hear, readText, saveCanvas, saveSound, visit } from "./chromium.js";

await visit(pathToFileURL("scene.html").href, async (page) => {
  if (process.argv[2] == "tune") {
    await readText(page, "#message", "Press Play");
    await page.keyboard.press("Enter");
    await hear(page);
    await saveSound(page);
  }
  await readText(page, "#seconds", /0:0[1-9]/);
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByLabel("Time").fill("2.5");
  await readText(page, "#seconds", "0:02.5");
  await page.waitForTimeout(300);
  assert.equal(await page.textContent("#seconds"), "0:02.5");
  await saveCanvas(page, "frame.png");
});
