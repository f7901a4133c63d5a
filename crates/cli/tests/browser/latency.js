// Prints the milliseconds from each change of a 100x100 maze's seed to the frame after the one that shows it.

import { readText, visit } from "./chromium.js";

async function change(seed) {
  const [input, picture] = [document.querySelector("[name=seed]"), document.getElementById("maze-picture")];
  const began = performance.now();
  input.value = seed;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((loaded) => (picture.onload = loaded));
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}

await visit(process.argv[2], async (page) => {
  await readText(page, "#maze-message", "solved");
  await page.fill("[name=size]", "100x100");
  await readText(page, "#maze-message", "100x100");
  for (let seed = 1; seed <= 21; seed++) {
    await page.waitForTimeout(300);
    console.log(await page.evaluate(change, seed));
  }
});
