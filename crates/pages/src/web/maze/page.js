// The page on which a maze is played.

import { byId, isDark, pageData, say, toggle } from "../dom.js";
import { loadPicture } from "../gl.js";
import { backgroundMusic } from "../music.js";
import { paintBricks } from "./bricks.js";
import { listenForMoves } from "./controls.js";
import { FINISH, Game } from "./game.js";
import { readLines } from "./lines.js";
import { drawMinimap } from "./minimap.js";
import { chime } from "./sounds.js";
import { HINTED, TRODDEN, Tiles } from "./tiles.js";
import { MazeView } from "./view.js";

const HINT_MOVES = 16;

const data = pageData();
const [message, score] = ["message", "score"].map((id) => byId(id, HTMLElement));
const [canvas, minimap] = ["view", "minimap"].map((id) => byId(id, HTMLCanvasElement));
const [inside, soundButton] = ["inside", "sound"].map((id) => byId(id, HTMLButtonElement));
const music = backgroundMusic(data.tune);

/** @type {MazeView} */ let view;
/** @type {Game} */ let game;
/** @type {Tiles} */ let tiles;
/** Quarter turns from north. It does not wrap, so that the camera turns the short way. */
let turns = 0;
/** The places that the hint marks, and what they were. @type {[number, number][]} */
let hinted = [];
let [frameRequest, lastFrame] = [0, 0];

function wantedPose() {
  const [x, y] = game.position();
  return { x: x + 0.5, y: y + 0.5, turn: (turns * Math.PI) / 2, above: inside.ariaPressed == "true" ? 0 : 1 };
}

/** @param {number} now */
function frame(now) {
  const isMoving = view.glide(wantedPose(), (now - (lastFrame || now - 16)) / 1000);
  [frameRequest, lastFrame] = isMoving ? [requestAnimationFrame(frame), now] : [0, 0];
  view.draw(tiles);
  minimap.hidden = view.showsAll && inside.ariaPressed != "true";
  if (!minimap.hidden) drawMinimap(minimap, tiles, view.pose);
}

function refresh() {
  if (!game) return;
  const which = game.levels.length > 1 ? `Maze ${game.level.number + 1} of ${game.levels.length} · ` : "";
  score.textContent = `${which}Moves: ${game.moves}`;
  frameRequest ||= requestAnimationFrame(frame);
}

/** Cuts to the player, facing an opening. */
function arrive() {
  if (tiles?.level != game.level) tiles = new Tiles(game);
  turns = [1, 2, 3, 0].find((heading) => game.beside(game.place, heading) !== undefined) ?? 0;
  view.pose = wantedPose();
  refresh();
}

function restart() {
  try {
    if (!location.hash) history.replaceState(null, "", `#${data.maze}`);
    // A link that ends a sentence often takes its full stop along.
    const linked = decodeURIComponent(location.hash.slice(1)).replace(/[.)]+$/, "");
    game = new Game(readLines(linked || data.maze));
    hinted = [];
    const teleports = [...game.onward.values()].some((to) => to != FINISH) ? " Violet ones teleport." : "";
    say(message, game.isFinished ? "The start is the finish." : `Reach the chequered disc.${teleports}`);
    arrive();
  } catch (error) {
    say(message, error);
  }
}

/** @param {string} event */
function sound(event) {
  if (soundButton.ariaPressed != "true") return;
  chime(event);
  music(true).catch((error) => say(message, error));
}

/** @param {number} heading */
function walk(heading) {
  tiles.mark(game.place, TRODDEN);
  const event = game.step(heading & 3);
  if (event == "finish") {
    const best = new Game(game.levels).wayOut()?.length;
    say(message, `Finished in ${game.moves} moves. ${game.moves == best ? "That is the best possible!" : `The best is ${best}.`}`);
  }
  if (event == "teleport" || tiles.level != game.level) arrive();
  refresh();
  return event;
}

/** The heading to walk in, or none if `direction` only turns the player. @param {number} direction */
function steer(direction) {
  if (inside.ariaPressed != "true") return (turns += ((direction - turns + 1) & 3) - 1);
  if (direction % 2 == 0) return turns + direction;
  turns += 2 - direction;
  refresh();
  return undefined;
}

/** @param {number} direction @param {boolean} runs */
function move(direction, runs) {
  const heading = game?.isFinished === false ? steer(direction) : undefined;
  if (heading === undefined) return;
  const isOpen = (/** @type {number} */ turn) => game.beside(game.place, (heading + turn) & 3) !== undefined;
  let event = walk(heading);
  while (runs && event == "step" && isOpen(0) && !isOpen(1) && !isOpen(3)) event = walk(heading);
  sound(event);
}

function hint() {
  if (game?.isFinished !== false) return;
  const { first } = tiles.level;
  for (const [place, kind] of hinted) if (tiles.kinds[place - first] == HINTED) tiles.mark(place, kind);
  const way = game.wayOut();
  hinted = (way ?? []).slice(0, HINT_MOVES).map((place) => [place, tiles.kinds[place - first]]);
  for (const [place] of hinted) tiles.mark(place, HINTED);
  say(message, way ? `Follow the dots. The finish is ${way.length} moves away.` : "There is no way to the finish from here.");
  sound("hint");
  refresh();
}

async function share() {
  const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  say(message, isCopied ? "Copied. The link holds the whole maze." : "Copy the address bar: it holds the whole maze.");
}

try {
  view = new MazeView(canvas, data.texture ? await loadPicture(data.texture) : paintBricks());
  restart();
  listenForMoves(canvas, (direction) => move(direction, false), (direction) => move(direction, true));
  addEventListener("hashchange", restart);
  new ResizeObserver(refresh).observe(canvas);
  isDark.addEventListener("change", refresh);
  inside.onclick = () => (toggle(inside), refresh());
  soundButton.onclick = () => (toggle(soundButton) ? sound("hint") : music(false));
  for (const [id, act] of Object.entries({ hint, restart, share })) byId(id, HTMLButtonElement).onclick = act;
} catch (error) {
  say(message, error);
}
