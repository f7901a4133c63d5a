// Turns the red model in model.html, and gives it green.png by its URL.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { readText, seeColour, visit } from "./chromium.js";
import { hostFolder } from "./host.js";

const host = await hostFolder();
await visit(pathToFileURL("model.html").href, async (page, complaints) => {
  await seeColour(page, "view", 0, 0.05);
  await page.locator("#view").focus();
  for (let press = 0; press < 5; press++) await page.keyboard.press("+");
  await seeColour(page, "view", 0, 0.25);

  const apply = async (address) => {
    await page.getByLabel("Texture URL").fill(address);
    await page.keyboard.press("Enter");
  };
  await apply(`${host}/open/green.png`);
  await seeColour(page, "view", 1, 0.25);
  assert.deepEqual(complaints, []);

  for (const [address, cause] of [
    [`${host}/open/none.png`, "404"],
    [`${host}/shut/green.png`, "CORS"],
    [`${host}/open/model.html`, "a web page, and not a picture"],
    ["green.png", "not a web address"],
  ]) {
    await apply(address);
    await readText(page, "#message.error", cause);
  }
  // Chromium itself logs each fetch that fails.
  assert.ok(complaints.splice(0).every((text) => /Failed to load resource|CORS policy/.test(text)));
}, { viewport: { width: 640, height: 560 } });
