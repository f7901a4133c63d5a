// Lets intro.html draw some dozens of frames, and saves the last as frame.png.

import { pathToFileURL } from "node:url";
import { saveCanvas, visit } from "./chromium.js";

await visit(pathToFileURL("intro.html").href, async (page) => {
  await page.locator("canvas").click();
  await page.waitForFunction(() => !window.played || window.played.context.currentTime > 0.1);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 40; frame++) await new Promise(requestAnimationFrame);
  });
  await saveCanvas(page, "frame.png");
});
