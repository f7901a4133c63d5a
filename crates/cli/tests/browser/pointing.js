// Clicks and types on scene.html, whose buffer counts what it is given, and prints the first pixels after each step.

import { pathToFileURL } from "node:url";
import { readText, visit } from "./chromium.js";

await visit(pathToFileURL("scene.html").href, async (page) => {
  const report = async () => {
    const pixels = await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      const pen = new OffscreenCanvas(2, 1).getContext("2d");
      pen.drawImage(document.getElementById("view"), 0, 0);
      return [...pen.getImageData(0, 0, 2, 1).data].filter((_, at) => at % 4 < 3);
    });
    console.log(pixels.join(" "));
  };
  await readText(page, "#seconds", /0:00\.[1-9]|0:0[1-9]/);
  await page.locator("canvas").hover();
  for (const step of [
    () => page.mouse.down(),
    () => page.mouse.up(),
    () => page.locator("canvas").click(),
    () => page.keyboard.down("ArrowUp"),
    () => page.keyboard.up("ArrowUp"),
    () => page.keyboard.press("ArrowUp"),
  ]) {
    await step();
    await report();
  }
});
