// Prints what the page's own decoder and rules make of each line of cases.txt.

import { readFileSync } from "node:fs";
import { Game } from "../../../pages/src/web/maze/game.js";
import { readLines } from "../../../pages/src/web/maze/lines.js";

for (const line of readFileSync("cases.txt", "utf8").split("\n")) {
  try {
    const mazes = readLines(line);
    const moves = new Game(mazes).wayOut()?.length ?? null;
    console.log(JSON.stringify({ moves, mazes: mazes.map((maze) => ({ ...maze, walls: [...maze.walls] })) }));
  } catch (error) {
    if (error.name != "Error") throw error;
    console.log("null");
  }
}
