// What each tile of one maze shows. The view and the minimap both draw from it.

import { FINISH } from "./game.js";

/** Floor is 0. The view's shader has the same numbers. */
export const [WALL, TRODDEN, HINTED, STARTING, TELEPORTING, FINISHING] = [1, 2, 3, 4, 5, 6];

export class Tiles {
  /** @param {import("./game.js").Game} game */
  constructor(game) {
    const level = (this.level = game.level);
    this.kinds = level.walls.slice();
    for (const tile of level.starts) this.kinds[tile] = STARTING;
    for (const tile of level.ends) {
      this.kinds[tile] = game.onward.get(level.first + tile) == FINISH ? FINISHING : TELEPORTING;
    }
    /** The tiles that the view has yet to see. @type {number[]} */
    this.changed = [];
  }

  /** Marks plain floor of this maze, and leaves anything else. @param {number} place @param {number} kind */
  mark(place, kind) {
    const tile = place - this.level.first;
    if (!(this.kinds[tile] < STARTING)) return;
    this.kinds[tile] = kind;
    this.changed.push(tile);
  }
}
