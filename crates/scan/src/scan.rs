//! Choosing how to read a picture, and the result of reading it.

use mazurka_maze::{Cell, Graph, Puzzle, TileMap};

use crate::{
    Error,
    canvas::Canvas,
    freeform::Freeform,
    lattice::{self, Lattice},
    marks,
    pixels::{Pixels, luminance},
    rect::Rect,
    tiles::Grain,
};

/// How a picture shows its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// A pixel to a tile. The puzzle is a tile map, less any margin.
    Tiles,
    /// Square or oblong cells, drawn at any size. The puzzle has thin walls and gaps.
    Lattice,
    /// Anything else. The puzzle is a tile map with a tile for every pixel.
    Freeform,
}

/// A maze found in a picture, and where its cells lie.
#[derive(Clone, Debug)]
pub struct Scan {
    puzzle: Puzzle,
    bounds: Rect,
    placing: Placing,
}

#[derive(Clone, Debug)]
enum Placing {
    Tiles(Rect),
    Lattice(Lattice),
    Freeform(Freeform),
}

/// Finds the maze in a picture of 8-bit RGBA pixels, read as `layout` or, with `None`, as suits it.
/// The puzzle has a start and goals only if the picture marks them in green and red.
pub fn scan(width: u32, height: u32, rgba: &[u8], layout: Option<Layout>) -> Result<Scan, Error> {
    let pixels = Pixels::new(width, height, rgba)?;
    // Any layout but a lattice becomes a tile map, so its limits are the picture's.
    TileMap::new(width, height)?;
    let grain = || {
        let tones = pixels.tones(luminance);
        tones.levels().map(|levels| Grain::new(&pixels, &tones, levels))
    };
    let (puzzle, placing) = match layout {
        None => detect(&pixels, grain()),
        Some(Layout::Tiles) => read_tiles(&pixels, &grain().ok_or(Error::Blank)?, None),
        Some(Layout::Lattice) => read_lattice(lattice::find(&pixels)?),
        Some(Layout::Freeform) => read_freeform(&pixels),
    }?;
    let mut scan = Scan { puzzle, bounds: pixels.bounds(), placing };
    let marks = marks::find(&pixels, |spot| scan.fits_a_passage(spot));
    if let Some(marked) = marks.and_then(|marks| scan.between(marks.start, &marks.goals).ok()) {
        scan.puzzle = marked;
    }
    Ok(scan)
}

type Reading = Result<(Puzzle, Placing), Error>;

fn detect(pixels: &Pixels, grain: Option<Grain>) -> Reading {
    if let Some(grain) = grain.as_ref().filter(|grain| grain.is_certain()) {
        return read_tiles(pixels, grain, Some(false));
    }
    let found = lattice::find(pixels);
    let Some(grain) = grain.filter(Grain::is_likely) else {
        return found.map_or_else(|_| read_freeform(pixels), read_lattice);
    };
    // Where one pixel can be a wall, a lattice that is out by a pixel is another maze.
    let Some(found) = found.ok().filter(|found| found.is_exact) else {
        return read_tiles(pixels, &grain, None);
    };
    match found.lattice.pitches() {
        [2.0, 2.0] if found.lattice.bounds() == pixels.bounds() => {
            read_tiles(pixels, &grain, Some(found.light_walls))
        }
        [2.0, 2.0] => read_lattice(found),
        // A tile map with a few thick walls has lines that are nearly even.
        [across, down] if across.min(down) < 2.75 => read_tiles(pixels, &grain, None),
        _ => read_lattice(found),
    }
}

fn read_tiles(pixels: &Pixels, grain: &Grain, light_walls: Option<bool>) -> Reading {
    let (walls, rect) = grain.walls(pixels, light_walls);
    Ok((Puzzle::new(walls.to_tiles(rect)?), Placing::Tiles(rect)))
}

fn read_lattice(found: lattice::Found) -> Reading {
    Ok((found.puzzle, Placing::Lattice(found.lattice)))
}

fn read_freeform(pixels: &Pixels) -> Reading {
    let freeform = Freeform::new(pixels)?;
    Ok((Puzzle::new(freeform.walls.to_tiles(pixels.bounds())?), Placing::Freeform(freeform)))
}

impl Scan {
    /// The maze, with the picture's own marks if it has any. To give a freeform maze other marks,
    /// use [`Scan::between`], which also shuts off the way round the outside.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// How the picture was read.
    pub fn layout(&self) -> Layout {
        match self.placing {
            Placing::Tiles(_) => Layout::Tiles,
            Placing::Lattice(_) => Layout::Lattice,
            Placing::Freeform(_) => Layout::Freeform,
        }
    }

    /// The puzzle from `start` to `goals`, which are pixels of the picture in every layout.
    /// In a freeform maze they may be a little outside an entrance, and the rest of the outside
    /// becomes wall.
    pub fn between(&self, start: (u32, u32), goals: &[(u32, u32)]) -> Result<Puzzle, Error> {
        let points = [&[start], goals].concat();
        let cells = points.iter().map(|&point| self.cell_at(point));
        let mut cells = cells.collect::<Result<Vec<_>, _>>()?;
        let mut puzzle = match &self.placing {
            Placing::Freeform(maze) => Puzzle::new(maze.fenced(&points)?.to_tiles(self.bounds)?),
            _ => self.puzzle.clone(),
        };
        puzzle.set_goals(cells.split_off(1))?;
        puzzle.set_starts(cells)?;
        Ok(puzzle)
    }

    /// Draws `path`, a walk through the puzzle, on the picture that was scanned.
    ///
    /// # Panics
    /// If `rgba` is not the size of that picture, or the puzzle has no such cells.
    pub fn draw_path(&self, rgba: &mut [u8], path: &[Cell], colour: [u8; 3]) {
        assert_eq!(rgba.len() as u64, self.bounds.area() * 4, "this is not the scanned picture");
        let board = self.puzzle.board();
        assert!(path.iter().all(|&cell| cell < board.cell_count()), "the path leaves the puzzle");
        let mut canvas = Canvas { bounds: self.bounds, rgba: rgba.as_chunks_mut().0, colour };
        let places = path.iter().map(|&cell| board.position(cell)).map(|at| (at.x, at.y));
        match &self.placing {
            Placing::Tiles(rect) => {
                places.for_each(|(x, y)| canvas.blend(rect.x.start + x, rect.y.start + y, 1.0));
            }
            Placing::Lattice(lattice) => lattice.draw(&self.puzzle, path, &mut canvas),
            Placing::Freeform(maze) => maze.draw(&places.collect::<Vec<_>>(), &mut canvas),
        }
    }

    fn cell_at(&self, (x, y): (u32, u32)) -> Result<Cell, Error> {
        let (width, height) = (self.bounds.x.len(), self.bounds.y.len());
        if x >= width || y >= height {
            return Err(Error::OutsidePicture { x, y, width, height });
        }
        let (cell, floor) = match &self.placing {
            Placing::Tiles(rect) if rect.x.contains(x) && rect.y.contains(y) => {
                let tile = (y - rect.y.start) * rect.x.len() + x - rect.x.start;
                (tile, self.puzzle.board().is_floor(tile))
            }
            Placing::Tiles(_) => return Err(Error::OutsideMaze { x, y }),
            Placing::Lattice(lattice) => return lattice.cell_at(&self.puzzle, x, y),
            Placing::Freeform(maze) => (y * width + x, !maze.walls.at(x, y)),
        };
        if floor { Ok(cell) } else { Err(Error::OnWall { x, y }) }
    }

    fn fits_a_passage(&self, spot: Rect) -> bool {
        let (least, most) = match &self.placing {
            Placing::Tiles(_) => (1, 3),
            Placing::Lattice(lattice) => (lattice.room() / 6, lattice.room() * 3 / 2 + 1),
            Placing::Freeform(maze) => ((maze.passage / 8).max(2), maze.passage * 3),
        };
        (least..=most).contains(&spot.long_side()) && self.cell_at(spot.middle()).is_ok()
    }
}
