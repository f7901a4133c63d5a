// Plays intro.html, saves frame.png and any sound.raw that it played, and sees it end.
// The argument says how it ends: "escape" or "wait".

import { pathToFileURL } from "node:url";
import { saveCanvas, saveSound, visit } from "./chromium.js";

await visit(pathToFileURL("intro.html").href, async (page) => {
  const canvas = page.locator("canvas");
  await canvas.waitFor();
  const hasSound = await page.evaluate(() => "played" in window);
  if (hasSound) await saveSound(page);
  await canvas.click();
  if (hasSound) await page.waitForFunction(() => window.played.context.currentTime > 0.6);
  else await page.waitForTimeout(600);
  await saveCanvas(page, "frame.png");
  console.log(await page.evaluate(() => document.fullscreenElement ? "full screen" : "window"));
  if (process.argv[2] == "escape") await page.keyboard.press("Escape");
  await page.waitForURL("about:blank");
});
