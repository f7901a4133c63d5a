// Shows one maze from above or from inside, and glides after the player.

import { isCalm, isDark } from "../dom.js";
import { COVER, Program, fitToScreen, upload, webgl, setSampling } from "../gl.js";
import { TRACER } from "./tracer.js";

/** @typedef {{x: number, y: number, turn: number, above: number}} Pose */

/** From above, a tile takes from this many pixels to that many. A maze that then does not fit scrolls. */
const [LEAST_TILE, MOST_TILE] = [9, 64];

/** The tangent of half the angle of view, from inside and from above. */
const [WIDE, NARROW] = [0.75, 0.2];

export class MazeView {
  /** @param {HTMLCanvasElement} canvas @param {HTMLImageElement | HTMLCanvasElement} walls */
  constructor(canvas, walls) {
    const gl = (this.gl = webgl(canvas, { alpha: false, antialias: false, depth: false }));
    this.canvas = canvas;
    this.program = new Program(gl, COVER, TRACER);
    gl.activeTexture(gl.TEXTURE1);
    upload(gl, walls);
    gl.uniform1i(this.program.at("walls"), 1);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    setSampling(gl, "nearest", "clamp");
    /** @type {Pose} */
    this.pose = { x: 0, y: 0, turn: 0, above: 1 };
    /** @type {import("./tiles.js").Tiles | undefined} */
    this.tiles = undefined;
    this.showsAll = true;
  }

  /** Moves towards `goal`, and says whether it has further to go. @param {Pose} goal @param {number} seconds */
  glide(goal, seconds) {
    let isMoving = false;
    for (const key of /** @type {const} */ (["x", "y", "turn", "above"])) {
      const left = (goal[key] - this.pose[key]) * Math.exp(-seconds * (key == "above" ? 9 : 16));
      const isThere = Math.abs(left) < 0.002 || isCalm.matches;
      this.pose[key] = goal[key] - (isThere ? 0 : left);
      isMoving ||= !isThere;
    }
    return isMoving;
  }

  /** @param {import("./tiles.js").Tiles} tiles */
  draw(tiles) {
    const { gl, canvas, program, pose } = this;
    this.send(tiles);
    fitToScreen(gl, canvas);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const fitting = Math.min(width / (tiles.level.width + 1), height / (tiles.level.height + 1), MOST_TILE);
    this.showsAll = fitting >= LEAST_TILE;
    const tile = this.showsAll ? fitting : 2.5 * LEAST_TILE;
    const centre = (/** @type {number} */ at, /** @type {number} */ side, /** @type {number} */ pixels) => {
      const reach = pixels / tile / 2 - 0.5;
      return side < 2 * reach ? side / 2 : Math.min(Math.max(at, reach), side - reach);
    };
    const mix = (/** @type {number} */ inside, /** @type {number} */ over) => inside + (over - inside) * pose.above;
    const north = 2 * Math.PI * Math.round(pose.turn / 2 / Math.PI);
    const [turn, dip] = [mix(pose.turn, north), mix(0, Math.PI / 2)];
    const [east, south] = [Math.sin(turn), -Math.cos(turn)];
    const spread = mix(WIDE * Math.max(height / width, 1) ** 0.7, NARROW);
    gl.uniformMatrix3fv(program.at("lens"), false, [
      ...[-south, east, 0].map((part) => part * spread),
      ...[east * Math.sin(dip), south * Math.sin(dip), Math.cos(dip)].map((part) => part * spread),
      east * Math.cos(dip), south * Math.cos(dip), -Math.sin(dip),
    ]);
    // Standing a little back shows the openings on each side.
    const [x, y] = [pose.x - 0.35 * east, pose.y - 0.35 * south];
    const lift = 0.5 + (height / tile / 2 / NARROW) * pose.above ** 2;
    gl.uniform3f(program.at("eye"), mix(x, centre(pose.x, tiles.level.width, width)), mix(y, centre(pose.y, tiles.level.height, height)), lift);
    gl.uniform3f(program.at("player"), pose.x, pose.y, pose.turn);
    gl.uniform3fv(program.at("sky"), isDark.matches ? [0.05, 0.06, 0.09] : [0.91, 0.89, 0.85]);
    gl.uniform2f(program.at("screen"), canvas.width, canvas.height);
    gl.uniform1f(program.at("above"), pose.above);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** @param {import("./tiles.js").Tiles} tiles */
  send(tiles) {
    const [{ gl }, { width, height }] = [this, tiles.level];
    if (tiles != this.tiles) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8UI, width, height, 0, gl.RED_INTEGER, gl.UNSIGNED_BYTE, tiles.kinds);
    }
    for (const tile of tiles.changed.splice(0)) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, 1, 1, gl.RED_INTEGER, gl.UNSIGNED_BYTE, tiles.kinds, tile);
    }
    this.tiles = tiles;
  }
}
