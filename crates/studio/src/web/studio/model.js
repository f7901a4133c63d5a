// The studio's view of a model. The browser fetches it, and the server turns it into GLB.

import { byId, onFiles, say } from "../dom.js";
import { fetchFile } from "../fetching.js";
import { cube } from "../model/cube.js";
import { readGlb } from "../model/glb.js";
import { Viewer } from "../model/viewer.js";
import { Refusal, asUpload, asker, save, withNotices } from "./api.js";

/** A model names its materials, which name their textures. */
const MOST_ROUNDS = 3;
const MOST_COMPANIONS = 100;

const message = byId("model-message", HTMLElement);
const viewer = new Viewer(byId("model-view", HTMLCanvasElement), message);
const ask = asker("model");
const downloads = ["glb", "stl"].map((format) => byId(`${format}-download`, HTMLButtonElement));

/** @typedef {{name: string, base64: string}} Upload */

/**
 * Converts `files`. With an `address`, it first adds the companions that are beside that.
 * @param {Upload[]} files
 * @param {string} [address]
 */
async function convert(files, address) {
  const tried = new Set();
  for (let round = 1; ; round++) {
    const reply = await ask({ files }).catch((error) => (error instanceof Refusal ? error : Promise.reject(error)));
    /** @type {string[]} */
    const wanted = address && round < MOST_ROUNDS ? reply.facts.wanted ?? [] : [];
    const count = files.length;
    for (const name of wanted) {
      if (tried.has(name) || tried.add(name).size > MOST_COMPANIONS) continue;
      const beside = URL.parse(`./${name.split("/").map(encodeURIComponent).join("/")}`, address);
      const file = await fetchFile(String(beside)).catch(() => undefined);
      if (file) files.push(await asUpload(name, file));
    }
    if (files.length > count) continue;
    if (reply instanceof Refusal) throw reply;
    return reply;
  }
}

/** @param {() => Promise<Upload[]>} gather @param {string} [address] */
async function load(gather, address) {
  try {
    say(message, "Loading the model…");
    const files = await gather();
    const { facts, file } = await convert(files, address);
    viewer.show(await readGlb(await file.arrayBuffer()));
    say(message, withNotices(`${facts.source}: ${facts.triangles} triangles.`, facts));
    downloads.forEach((button, stl) => {
      button.disabled = false;
      button.onclick = () => ask({ files, stl: Boolean(stl) }).then(save, (error) => say(message, error));
    });
  } catch (error) {
    say(message, error);
  }
}

byId("model-form", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  const address = byId("model-url", HTMLInputElement).value.trim();
  const name = URL.parse(address)?.pathname.split("/").pop()?.slice(-100) || "the model";
  load(async () => [await asUpload(name, await fetchFile(address))], address);
};
onFiles(byId("model", HTMLElement), byId("model-file", HTMLInputElement), (files) => {
  if (files.length == 1 && /^image\/(png|jpeg|gif|webp|avif|bmp|svg)/.test(files[0].type)) viewer.dress(files[0]);
  else load(() => Promise.all(files.map((file) => asUpload(file.name, file))));
});
viewer.show([cube()]);
