// The page on which a shader plays.

import { byId, pageData, say } from "../dom.js";
import { renderTune, speakers } from "../music.js";
import { Player } from "./player.js";

const data = pageData();
const [message, canvas] = [byId("message", HTMLElement), byId("view", HTMLCanvasElement)];
byId("full", HTMLButtonElement).onclick = () => canvas.requestFullscreen?.();

try {
  const player = new Player(canvas);
  player.soundButton.hidden = !data.tune;
  if (data.tune) {
    // A browser plays nothing before a click, so the picture waits for one too.
    player.isPlaying = false;
    player.seek(0);
    player.soundButton.ariaPressed = "true";
    player.button.disabled = true;
    player.button.addEventListener("click", () => (speakers(), say(message, "")));
  }
  await player.show(data.scene);
  if (data.tune) {
    say(message, "Making the music…");
    player.setSound(await renderTune(data.tune).finally(() => (player.button.disabled = false)));
    say(message, "Press Play.");
    player.button.focus();
  }
} catch (error) {
  say(message, error);
}
