//! A walk along a maze's solution, as a Shadertoy shader: this packs the maze, and `walk.frag` draws it.

use mazurka_maze::{Board, Cell, Graph, Puzzle, Square, TileMap};

use crate::Error;

/// The most cells along a side of a maze in a [`walk`], where a tile map may have twice this and one more.
/// Graphics cards have room for only a few thousand constants.
pub const MAX_WALK_SIDE: u32 = 64;

const MAX_TILE_SIDE: u32 = 2 * MAX_WALK_SIDE + 1;
/// Enough for any path that does not cross itself.
const MAX_PATH_TILES: usize = (MAX_TILE_SIDE * MAX_TILE_SIDE) as usize;
const STEPS_PER_WORD: usize = 8;
const WORDS_PER_LINE: usize = 8;
const TILES_PER_SECOND: f64 = 1.6;
/// The time that the template spends descending, gathering speed and rising.
const SECONDS_NOT_WALKING: u32 = 9;

/// A fragment shader in which the camera walks along `path`, reaches a beacon at its end, and loops.
/// Its first line gives its length in seconds.
///
/// The puzzle must be a tile map or one layer of squares, within [`MAX_WALK_SIDE`]. The path must have a
/// cell, and may not pass through a wall or wrap around an edge.
pub fn walk(puzzle: &Puzzle, path: &[Cell]) -> Result<String, Error> {
    let course = Course::new(puzzle, path)?;
    Ok(include_str!("walk.frag")
        .replace("$SECONDS", &course.seconds().to_string())
        .replace("$WIDTH", &course.grid.width().to_string())
        .replace("$HEIGHT", &course.grid.height().to_string())
        .replace("$STEPS", &course.steps.to_string())
        .replace("$WALLS", &listed(&course.walls))
        .replace("$PATH", &listed(&course.path)))
}

/// How long a [`walk`] takes before it loops. It refuses whatever `walk` does.
pub fn walk_seconds(puzzle: &Puzzle, path: &[Cell]) -> Result<u32, Error> {
    Ok(Course::new(puzzle, path)?.seconds())
}

/// How far along its path of `tiles` moves the camera of a walk that lasts `seconds` is at `time`.
/// This is `along` in `walk.frag`.
#[cfg(feature = "presentation")]
pub(crate) fn tiles_walked(tiles: usize, seconds: f64, time: f64) -> f64 {
    let ramp = |time: f64| time.clamp(0.0, 1.0) * (time - 0.5 * time.clamp(0.0, 1.0));
    let walking = seconds - f64::from(SECONDS_NOT_WALKING);
    (tiles as f64 - 1.6).max(0.0) * (ramp(time - 3.0) - ramp(time - 3.0 - walking)) / walking
}

/// A maze and a path, checked and packed as tiles.
struct Course {
    grid: Square,
    steps: usize,
    walls: Vec<u32>,
    path: Vec<u32>,
}

impl Course {
    fn new(puzzle: &Puzzle, path: &[Cell]) -> Result<Self, Error> {
        let tiled = tiled(puzzle)?;
        let Board::Tiles(map) = tiled.board() else { return Err(Error::WalkGrid) };
        let (grid, tiles) = (*map.grid(), tiles_along(puzzle, path, map)?);
        Ok(Self {
            grid,
            steps: tiles.len() - 1,
            walls: pack_walls(map),
            path: pack_path(&grid, &tiles)?,
        })
    }

    fn seconds(&self) -> u32 {
        SECONDS_NOT_WALKING + (self.steps as f64 / TILES_PER_SECOND).ceil().max(1.0) as u32
    }
}

/// Checks the size first, so that a huge maze is not converted only to be refused.
fn tiled(puzzle: &Puzzle) -> Result<Puzzle, Error> {
    let (board, size) = (puzzle.board(), puzzle.board().size());
    let max = if matches!(board, Board::Tiles(_)) { MAX_TILE_SIDE } else { MAX_WALK_SIDE };
    if board.tiling().is_square() && size.width.max(size.height) > max {
        return Err(Error::WalkSize { width: size.width, height: size.height, max });
    }
    puzzle.to_tiles().ok_or(Error::WalkGrid)
}

fn tiles_along(puzzle: &Puzzle, path: &[Cell], map: &TileMap) -> Result<Vec<Cell>, Error> {
    if let Some(&cell) = path.iter().find(|&&cell| cell >= puzzle.board().cell_count()) {
        return Err(mazurka_maze::Error::NoSuchCell(cell).into());
    }
    let tiles = puzzle.path_to_tiles(path);
    if tiles.is_empty() {
        Err(Error::EmptyWalk)
    } else if tiles.len() > MAX_PATH_TILES {
        let (cells, max) = (tiles.len() as u64, MAX_PATH_TILES as u64);
        Err(Error::TooManyCells { cells, max, what: "the path of a walk" })
    } else if !tiles.iter().all(|&tile| map.is_floor(tile)) {
        Err(Error::BrokenWalk)
    } else {
        Ok(tiles)
    }
}

fn pack_walls(map: &TileMap) -> Vec<u32> {
    let count = map.width() * map.height();
    let mut words = vec![0; count.div_ceil(32) as usize];
    for tile in (0..count).filter(|&tile| !map.is_floor(tile)) {
        words[tile as usize / 32] |= 1 << (tile % 32);
    }
    words
}

/// Each word restates its starting tile, so that no pixel has to follow the path from its beginning.
fn pack_path(grid: &Square, tiles: &[Cell]) -> Result<Vec<u32>, Error> {
    let starts = tiles.iter().step_by(STEPS_PER_WORD).map(|&tile| grid.position(tile));
    let mut words: Vec<u32> = starts.map(|(x, y)| x | y << 8).collect();
    for (step, pair) in tiles.windows(2).enumerate() {
        let (from, to) = (grid.position(pair[0]), grid.position(pair[1]));
        let side = match (to.0 as i32 - from.0 as i32, to.1 as i32 - from.1 as i32) {
            (0, -1) => Square::NORTH,
            (1, 0) => Square::EAST,
            (0, 1) => Square::SOUTH,
            (-1, 0) => Square::WEST,
            _ => return Err(Error::BrokenWalk),
        };
        words[step / STEPS_PER_WORD] |= u32::from(side) << (16 + 2 * (step % STEPS_PER_WORD));
    }
    Ok(words)
}

fn listed(words: &[u32]) -> String {
    let line = |words: &[u32]| {
        words.iter().map(|word| format!("{word:#010x}u")).collect::<Vec<_>>().join(", ")
    };
    let lines: Vec<_> = words.chunks(WORDS_PER_LINE).map(line).collect();
    format!("\n    {}", lines.join(",\n    "))
}
