// Opens each shader page that is named, plays it, and seeks forward and back. It saves each frame as PAGE-TIME.png.

import { pathToFileURL } from "node:url";
import { readText, saveCanvas, visit } from "./chromium.js";

await visit("about:blank", async (page) => {
  for (const name of process.argv.slice(2)) {
    await page.goto(pathToFileURL(`${name}.html`).href);
    await page.getByRole("button", { name: "Play" }).click();
    await readText(page, "#seconds", /0:00\.[1-9]|0:0[1-9]/);
    await page.getByRole("button", { name: "Pause" }).click();
    for (const time of ["0.2", "0.5", "0.1"]) {
      await page.getByLabel("Time").fill(time);
      await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));
      await page.locator('canvas[aria-busy="false"]').waitFor();
      await saveCanvas(page, `${name}-${time}.png`);
    }
  }
}, { reducedMotion: "reduce" });
