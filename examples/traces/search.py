"""Searches a square maze breadth first, and prints each step for `mazurka movie --trace`."""

import json
import sys
from collections import deque
from pathlib import Path

Cell = tuple[int, int]

# A cell in the JSON is the sum of its open sides.
SIDES = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}


def step(**fields: object) -> None:
    print(json.dumps(fields))


def neighbours(cells: list[list[int]], cell: Cell) -> list[Cell]:
    x, y = cell
    near = [(x + dx, y + dy) for side, (dx, dy) in SIDES.items() if cells[y][x] & side]
    # A gap in the outer wall leads to no cell.
    return [(x, y) for x, y in near if 0 <= y < len(cells) and 0 <= x < len(cells[y])]


def search(cells: list[list[int]], start: Cell, goal: Cell) -> None:
    paths = {start: [start]}
    queue = deque([start])
    step(say="I take the oldest cell first.")
    while queue:
        cell = queue.popleft()
        step(visit=cell)
        if cell == goal:
            step(path=paths[cell])
            return
        for other in neighbours(cells, cell):
            if other not in paths:
                paths[other] = [*paths[cell], other]
                queue.append(other)
                step(frontier=other)
                step(label=other, text=len(paths[cell]))


if __name__ == "__main__":
    maze = json.loads(Path(sys.argv[1]).read_text())
    search(maze["cells"], tuple(maze["starts"][0]), tuple(maze["goals"][0]))
