// The studio's view of a maze.

import { byId, isDark, onFiles, pageData, say } from "../dom.js";
import { asUpload, asker, save, Refusal, withNotices } from "./api.js";
import { Stepper } from "./stepper.js";

const choices = pageData();
const form = byId("maze-form", HTMLFormElement);
const picture = byId("maze-picture", HTMLImageElement);
const [message, command] = ["maze-message", "maze-command"].map((id) => byId(id, HTMLElement));
const [askForPicture, askForFile] = [asker("maze"), asker("maze")];
const control = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** The file that was dropped, in place of a generated maze. @type {object | undefined} */
let file;

/** @param {string} name @param {string[]} options @param {string} [group] */
function addOptions(name, options, group) {
  const parent = group ? control(name).appendChild(Object.assign(document.createElement("optgroup"), { label: group })) : control(name);
  parent.append(...options.map((option) => new Option(option)));
}

function suitGrid() {
  const grid = choices.grids.find((/** @type {any} */ grid) => grid.name == control("grid").value);
  const chosen = control("algorithm").value;
  control("algorithm").replaceChildren();
  addOptions("algorithm", grid.algorithms);
  if (grid.algorithms.includes(chosen)) control("algorithm").value = chosen;
  control("size").value = grid.size;
}

function request() {
  const values = (/** @type {string[]} */ names) => Object.fromEntries(names.map((name) => [name, control(name).value]));
  const boxes = ["size", "grid", "algorithm", "seed", "shape", "word", "braid", "terrain", "start", "goal"];
  const maze = { file, ...values(boxes) };
  return { maze, solved: control("solved").checked, ...values(["solver", "theme"]) };
}

/** @param {Blob} blob */
async function display(blob) {
  const old = picture.src;
  picture.src = URL.createObjectURL(blob);
  // A later picture may take its place before it is ready.
  await picture.decode().catch(() => {});
  URL.revokeObjectURL(old);
}

const stepper = new Stepper(async (step) => {
  try {
    await display((await askForPicture({ ...request(), step: step < stepper.last ? step : undefined })).file);
  } catch (error) {
    stepper.setPlaying(false);
    say(message, error);
  }
});

async function update() {
  stepper.setPlaying(false);
  try {
    const { facts, file } = await askForPicture(request());
    stepper.reset(facts.steps);
    const failure = facts.gave_up ? "this solver goes round in a circle" : "there is no path";
    say(message, withNotices(`${facts.size}: ${facts.moves === null ? failure : `solved in ${facts.moves} moves`}.`, facts));
    mark();
    command.textContent = facts.command;
    await display(file);
  } catch (error) {
    say(message, error);
    if (error instanceof Refusal) mark(error.facts.box);
  }
}

/** Marks the box that is to blame for an error, and no other. @param {string} [name] */
function mark(name) {
  for (const box of document.querySelectorAll("[aria-invalid]")) box.removeAttribute("aria-invalid");
  if (name) document.getElementsByName(name == "loops" ? "braid" : name)[0]?.setAttribute("aria-invalid", "true");
}

/** @param {File} [dropped] */
async function open(dropped) {
  try {
    file = dropped && (await asUpload(dropped.name, dropped));
    byId("generated", HTMLElement).hidden = Boolean(dropped);
    byId("opened", HTMLElement).hidden = !dropped;
    byId("opened-name", HTMLElement).textContent = dropped?.name ?? "";
    [control("start").value, control("goal").value, control("solved").checked] = ["", "", Boolean(dropped)];
    await update();
  } catch (error) {
    say(message, error);
  }
}

async function download() {
  try {
    say(message, "Making the file…");
    const reply = await askForFile({ ...request(), format: control("format").value });
    command.textContent = reply.facts.command;
    const tiles = /\.tm[jx]$/.test(reply.facts.name) ? " Download the tileset too, and keep it beside the map." : "";
    say(message, withNotices(`Saved ${reply.facts.name}.${tiles}`, reply.facts));
    save(reply);
  } catch (error) {
    say(message, error);
  }
}

function shuffle() {
  control("seed").value = String(Math.floor(Math.random() * 1e6));
  update();
}

addOptions("grid", choices.grids.map((/** @type {any} */ grid) => grid.name));
for (const name of ["shape", "solver", "theme"]) addOptions(name, choices[`${name}s`]);
addOptions("format", choices.exports, "Pictures and files");
addOptions("format", choices.movies, "Movies");
addOptions("format", ["html"], "A page to play");
[control("format").value, control("theme").value] = ["png", isDark.matches ? "night" : "classic"];
suitGrid();
shuffle();

form.addEventListener("input", ({ target }) => {
  if (target == control("grid")) suitGrid();
  // A blank size is whatever suits the shape.
  if (target == control("word") || target == control("shape")) control("size").value = "";
  if (target != control("format") && target != control("maze-file")) update();
});
form.addEventListener("submit", (event) => event.preventDefault());
byId("shuffle", HTMLButtonElement).onclick = shuffle;
byId("close", HTMLButtonElement).onclick = () => open();
byId("maze-download", HTMLButtonElement).onclick = download;
onFiles(byId("maze", HTMLElement), control("maze-file"), ([dropped]) => open(dropped));
