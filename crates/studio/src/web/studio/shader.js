// The studio's view of a shader and its tune.

import { byId, onFiles, say } from "../dom.js";
import { renderTune } from "../music.js";
import { Player } from "../shader/player.js";
import { asker, save, withNotices } from "./api.js";
import { Editor } from "./editor.js";
import { FIRST_SHADER, FIRST_TUNE } from "./examples.js";

/** The size that is shown comes from a quick search, and a download from a longer one. */
const [QUICK_EFFORT, FULL_EFFORT] = [1, 5];

const [message, command] = ["shader-message", "shader-command"].map((id) => byId(id, HTMLElement));
const [size, target] = ["shader-size", "target"].map((id) => byId(id, HTMLSelectElement));
const clock = byId("clock", HTMLInputElement);
const [askForScene, askForTune, askForSize, askForIntro] = ["shader", "tune", "intro", "intro"].map(asker);
const player = new Player(byId("shader-view", HTMLCanvasElement));

/** The text lasts as long as the tab, so that a reload loses nothing. */
const shader = new Editor("glsl", sessionStorage.getItem("glsl") ?? FIRST_SHADER, updatePicture);
const tune = new Editor("tune", sessionStorage.getItem("tune") ?? FIRST_TUNE, updateSound);
let latestTune = 0;

function request() {
  return { shader: shader.text, tune: tune.text, size: size.value, clock: clock.value, target: target.value };
}

async function updatePicture() {
  sessionStorage.setItem("glsl", shader.text);
  try {
    await player.show((await askForScene(request())).facts.scene);
    shader.complain();
    measure();
  } catch (error) {
    shader.complain(error);
  }
}

async function updateSound() {
  sessionStorage.setItem("tune", tune.text);
  const number = ++latestTune;
  try {
    const { facts } = await askForTune(request());
    const sound = facts.tune ? await renderTune(facts.tune) : undefined;
    if (number != latestTune) return;
    player.setSound(sound);
    tune.complain();
    measure();
  } catch (error) {
    tune.complain(error);
  }
}

/** @param {import("./api.js").Reply} reply @param {string} how */
function showBudget({ facts, file }, how) {
  const parts = Object.entries(facts.budget).map(([part, bytes]) => `${part} ${bytes}`);
  say(message, withNotices(`${how} ${file.size} bytes: ${parts.join(", ")}.`, facts));
  command.textContent = facts.command;
}

async function measure() {
  if (shader.line || tune.line) return;
  try {
    say(message, "Packing…");
    showBudget(await askForSize({ ...request(), effort: QUICK_EFFORT }), "A quick pack gives");
  } catch (error) {
    say(message, error);
  }
}

byId("intro-download", HTMLButtonElement).onclick = async () => {
  try {
    say(message, "Packing it well, which takes up to half a minute…");
    const reply = await askForIntro({ ...request(), effort: FULL_EFFORT });
    showBudget(reply, `Saved ${reply.facts.name}, of`);
    save(reply);
  } catch (error) {
    say(message, error);
  }
};
size.onchange = clock.onchange = updatePicture;
target.onchange = measure;
onFiles(byId("shader", HTMLElement), byId("shader-file", HTMLInputElement), async (files) => {
  for (const file of files) {
    const text = await file.text();
    (/\.toml$/i.test(file.name) || text.includes("mainSound") ? tune : shader).text = text;
  }
});
updatePicture();
updateSound();
