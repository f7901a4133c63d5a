// Prints the 512 bytes of spectrum that Web Audio's own analyser gives a second into tones.wav.

import { readFileSync } from "node:fs";
import { visit } from "./chromium.js";

await visit("about:blank", async (page) => {
  const spectrum = await page.evaluate(async (file) => {
    const context = new OfflineAudioContext(2, 50000, 44100);
    const buffer = await context.decodeAudioData(Uint8Array.from(atob(file), (it) => it.charCodeAt(0)).buffer);
    const [source, analyser] = [new AudioBufferSourceNode(context, { buffer }), new AnalyserNode(context)];
    source.connect(analyser).connect(context.destination);
    source.start();
    const bytes = new Uint8Array(512);
    for (let tick = 1; tick <= 60; tick++) {
      context.suspend(tick / 60).then(() => (analyser.getByteFrequencyData(bytes), context.resume()));
    }
    await context.startRendering();
    return [...bytes];
  }, readFileSync("tones.wav", "base64"));
  console.log(JSON.stringify(spectrum));
});
