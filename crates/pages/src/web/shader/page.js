// The page on which a shader plays.

import { byId, pageData, say } from "../dom.js";
import { renderTune, speakers } from "../music.js";
import { Player } from "./player.js";
import { Samplers, loadTexture } from "./textures.js";

const data = pageData();
const [message, canvas] = [byId("message", HTMLElement), byId("view", HTMLCanvasElement)];
byId("full", HTMLButtonElement).onclick = () => canvas.requestFullscreen?.().then(() => canvas.focus());

/** Gives a Sound pass its pictures. @param {import("../gl.js").Program} program */
async function feedSound(program) {
  /** @type {{channels?: import("./textures.js").Channel[], pictures?: import("./textures.js").Picture[]}} */
  const { channels = [], pictures = [] } = data.tune;
  const textures = await Promise.all(pictures.map((picture) => loadTexture(program.gl, picture)));
  new Samplers(program, channels).bind(({ picture }) => (picture === undefined ? null : textures[picture]));
}

try {
  const player = new Player(canvas);
  const { isPlaying } = player;
  player.setPlaying(false);
  player.soundButton.hidden = !data.tune;
  player.button.disabled = true;
  player.beat = data.beat ? await renderTune(data.beat) : undefined;
  await player.show(data.scene);
  player.seek(0);
  if (data.tune) {
    // A browser plays nothing before a click, so the picture waits for one too.
    player.soundButton.ariaPressed = "true";
    player.button.addEventListener("click", () => (speakers(), say(message, "")));
    say(message, "Making the music…");
    player.setSound(await renderTune(data.tune, feedSound).finally(() => (player.button.disabled = false)));
    say(message, "Press Play.");
    player.button.focus();
  } else {
    player.button.disabled = false;
    player.setPlaying(isPlaying);
  }
} catch (error) {
  say(message, error);
}
