// Plays intro.html, saves frame.png and any sound.raw that it played, and sees it end.
// The argument says how it ends: "escape" or "wait".

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { visit } from "./chromium.js";

function listen() {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.played = this;
    start.apply(this, when);
  };
}

function samples() {
  const sides = [0, 1].map((side) => window.played.buffer.getChannelData(side));
  return Array.from(sides[0]).flatMap((_, at) => sides.map((side) => side[at] * 32768));
}

await visit(pathToFileURL("intro.html").href, (page) => page.addInitScript(listen), async (page) => {
  const canvas = page.locator("canvas");
  await canvas.waitFor();
  const hasSound = await page.evaluate(() => "played" in window);
  if (hasSound) writeFileSync("sound.raw", Int16Array.from(await page.evaluate(samples)));
  await canvas.click();
  if (hasSound) await page.waitForFunction(() => window.played.context.currentTime > 0.6);
  else await page.waitForTimeout(600);
  const frame = await page.evaluate(() => new Promise((done) =>
    requestAnimationFrame(() => done(document.querySelector("canvas").toDataURL()))));
  writeFileSync("frame.png", Buffer.from(frame.split(",")[1], "base64"));
  console.log(await page.evaluate(() => document.fullscreenElement ? "full screen" : "window"));
  if (process.argv[2] == "escape") await page.keyboard.press("Escape");
  await page.waitForURL("about:blank");
});
