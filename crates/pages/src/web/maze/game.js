// The rules of walking through a sequence, as in docs/sequences.md. A place is a tile's number,
// counted through all the mazes.

/** @typedef {import("./lines.js").Maze & {first: number, number: number}} Level */

/** North, east, south and west. */
export const HEADINGS = [[0, -1], [1, 0], [0, 1], [-1, 0]];

export const FINISH = -1;

export class Game {
  /** @param {import("./lines.js").Maze[]} mazes */
  constructor(mazes) {
    this.size = 0;
    /** @type {Level[]} */
    this.levels = mazes.map((maze, number) => ({ ...maze, number, first: (this.size += maze.walls.length) - maze.walls.length }));
    const starts = this.levels.flatMap((level) => level.starts.map((tile) => level.first + tile));
    const firstStart = (/** @type {Level} */ level) => {
      if (!level.starts.length) throw new Error(`Maze ${level.number + 1} has no start.`);
      return level.first + level.starts[0];
    };
    /** Where each end leads. @type {Map<number, number>} */
    this.onward = new Map();
    for (const level of this.levels) {
      level.ends.forEach((tile, index) => {
        const next = index == 0 && this.levels[level.number + 1];
        const to = starts[level.destinations[index]] ?? (next ? firstStart(next) : FINISH);
        if (!this.onward.has(level.first + tile)) this.onward.set(level.first + tile, to);
      });
    }
    this.moves = 0;
    this.place = this.land(firstStart(this.levels[0]));
    this.isFinished = this.onward.get(this.place) == FINISH;
  }

  /** @param {number} place */
  levelOf(place) {
    let [low, high] = [0, this.levels.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.levels[middle].first > place) high = middle;
      else low = middle;
    }
    return this.levels[low];
  }

  get level() {
    return this.levelOf(this.place);
  }

  /** The column and the row. @param {number} place */
  position(place = this.place) {
    const { first, width } = this.levelOf(place);
    return [(place - first) % width, Math.floor((place - first) / width)];
  }

  /** Where a player who is put on `place` comes to rest. Teleports that never stop do not start. @param {number} place */
  land(place) {
    const seen = new Set();
    for (let at = place; !seen.has(at); ) {
      seen.add(at);
      const to = this.onward.get(at) ?? FINISH;
      if (to == FINISH) return at;
      at = to;
    }
    return place;
  }

  /** The floor beside `place`, if there is any. @param {number} place @param {number} heading */
  beside(place, heading) {
    const { first, width, height, walls } = this.levelOf(place);
    const x = ((place - first) % width) + HEADINGS[heading][0];
    const y = Math.floor((place - first) / width) + HEADINGS[heading][1];
    return x >= 0 && x < width && y >= 0 && y < height && !walls[y * width + x] ? first + y * width + x : undefined;
  }

  /** Where a player who walks onto `place` comes to rest. @param {number} place */
  enter(place) {
    const to = this.onward.get(place) ?? FINISH;
    return to == FINISH ? place : this.land(to);
  }

  /** @param {number} heading @returns {"bump" | "step" | "teleport" | "finish"} */
  step(heading) {
    const next = this.beside(this.place, heading);
    if (next === undefined || this.isFinished) return "bump";
    this.moves++;
    this.place = this.enter(next);
    this.isFinished = this.onward.get(this.place) == FINISH;
    return this.isFinished ? "finish" : this.place == next ? "step" : "teleport";
  }

  /** The place that each move walks onto, on a shortest way to the finish; none if there is no way. */
  wayOut() {
    const [queue, headings, cameFrom] = [[this.place], new Uint8Array(this.size), new Int32Array(this.size).fill(-1)];
    cameFrom[this.place] = this.place;
    for (let place of queue) {
      if (this.onward.get(place) == FINISH) {
        const way = [];
        for (; place != this.place; place = cameFrom[place]) way.push(this.beside(cameFrom[place], headings[place]) ?? place);
        return way.reverse();
      }
      for (let heading = 0; heading < 4; heading++) {
        const onto = this.beside(place, heading);
        const next = onto === undefined ? place : this.enter(onto);
        if (cameFrom[next] >= 0) continue;
        [cameFrom[next], headings[next]] = [place, heading];
        queue.push(next);
      }
    }
    return undefined;
  }
}
