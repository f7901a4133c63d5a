// Uses each view of the studio at the given address, and prints the command for each download.

import assert from "node:assert/strict";
import { hear, readText, seeColour, visit } from "./chromium.js";
import { hostFolder } from "./host.js";

const host = await hostFolder();

async function download(page, button, command) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), page.click(button)]);
  await file.saveAs(`saved-${file.suggestedFilename()}`);
  console.log(command ? await page.textContent(command) : `mazurka model pyramid.obj -o ${file.suggestedFilename()}`);
}

async function useMaze(page) {
  await readText(page, "#maze-message", "19x20: solved");
  await page.selectOption("[name=grid]", "hex");
  await page.getByLabel("Algorithm").selectOption("wilson");
  await page.getByLabel("Shape").selectOption("heart");
  await page.fill("[name=size]", "14x12");
  await page.fill("[name=seed]", "7");
  await readText(page, "#maze-command", "new 14x12 --algorithm wilson --seed 7 --grid hex --mask heart");
  const finished = await page.getAttribute("#maze-picture", "src");
  for (let step = 0; step < 3; step++) await page.getByLabel("One step on").click();
  await readText(page, "#step-count", /^2 \//);
  assert.notEqual(await page.getAttribute("#maze-picture", "src"), finished);
  await page.click("#animate");
  await readText(page, "#step-count", /^\d\d+ \//);
  for (const format of ["pdf", "mzk", "gif"]) {
    await page.getByLabel("Format").selectOption(format);
    await download(page, "#maze-download", "#maze-command");
  }
  await page.fill("[name=size]", "9000x9000");
  await readText(page, "#maze-message.error", "limit of 250000 cells");

  await page.setInputFiles("#maze-file", "drawn.png");
  await readText(page, "#maze-message", "9x7: solved");
  for (const format of ["png", "html"]) {
    await page.getByLabel("Format").selectOption(format);
    await download(page, "#maze-download", "#maze-command");
  }
}

async function useShader(page) {
  await page.getByRole("link", { name: "Shader" }).click();
  await readText(page, "#shader-message", /gives \d+ bytes.*music [1-9]/);
  await page.getByRole("button", { name: "Sound" }).click();
  await hear(page);
  await page.fill("#tune", "tempo = 90\ntempo = 91");
  await readText(page, "#tune-error", "Line 2");
  await page.fill("#tune", "");
  await page.fill("#glsl", "void main() {\n\n  gl_FragColor = blue;\n}");
  await readText(page, "#glsl-error", /Line 3.*blue/);
  await page.setInputFiles("#shader-file", "scene.frag");
  await seeColour(page, "shader-view", 2, 0.9);
  await page.selectOption("#target", "linux");
  await download(page, "#intro-download", "#shader-command");
}

async function useModel(page, complaints) {
  await page.getByRole("link", { name: "Model" }).click();
  await seeColour(page, "model-view", 0, 0.03);
  const picture = () => page.locator("#model-view").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.waitForTimeout(500);
  assert.notEqual(await picture(), before);

  const enter = async (label, address) => {
    await page.getByLabel(label).fill(address);
    await page.keyboard.press("Enter");
  };
  // Its material, and that one's texture, are fetched from beside it.
  await enter("Model URL", `${host}/open/pyramid.obj`);
  await readText(page, "#model-message", /^pyramid.obj: 6 triangles.$/);
  await seeColour(page, "model-view", 1, 0.03);
  await download(page, "#glb-download");
  await enter("Texture URL", `${host}/open/blue.png`);
  await seeColour(page, "model-view", 2, 0.03);
  await page.setInputFiles("#model-file", "pyramid.obj");
  await readText(page, "#model-message", /Warning.*pyramid.mtl/);
  await enter("Model URL", `${host}/open/blue.png`);
  await readText(page, "#model-message.error", "blue.png");
  assert.deepEqual(complaints, []);
  await enter("Model URL", `${host}/shut/pyramid.obj`);
  await readText(page, "#model-message.error", "CORS");
  complaints.length = 0;
}

await visit(process.argv[2], async (page, complaints) => {
  await useMaze(page);
  await useShader(page);
  await useModel(page, complaints);

  const unnamed = (control) => !(control.labels.length || control.ariaLabel || (control.tagName == "BUTTON" && control.textContent));
  await page.setViewportSize({ width: 360, height: 640 });
  for (const name of ["Maze", "Shader", "Model"]) {
    await page.getByRole("link", { name }).click();
    await page.locator(`#${name.toLowerCase()}`).waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
    for (const control of await page.locator(":is(input, select, textarea, button):visible").all()) {
      assert.ok(!(await control.evaluate(unnamed)), await control.evaluate((it) => it.outerHTML));
    }
  }
}, { viewport: { width: 1000, height: 700 } });
