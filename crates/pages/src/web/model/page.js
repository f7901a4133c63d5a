// The page on which a model is shown.

import { byId, onFiles, pageData, say, toggle } from "../dom.js";
import { backgroundMusic } from "../music.js";
import { readGlb } from "./glb.js";
import { Viewer } from "./viewer.js";

const data = pageData();
const [message, soundButton] = ["message", "sound"].map((id) => byId(id, HTMLElement));
const music = backgroundMusic(data.tune);
soundButton.hidden = !data.tune;
soundButton.onclick = () => music(toggle(soundButton)).catch((error) => say(message, error));

try {
  const viewer = new Viewer(byId("view", HTMLCanvasElement), message);
  viewer.show(await readGlb(await (await fetch(data.model)).arrayBuffer()));
  if (data.texture) await viewer.dress((await fetch(data.texture)).blob());
  onFiles(document.body, byId("texture-file", HTMLInputElement), ([file]) => viewer.dress(file));
  if (!message.classList.contains("error")) say(message, "Drag to turn it. Scroll or pinch to zoom.");
} catch (error) {
  say(message, error);
}
