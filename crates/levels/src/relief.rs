//! A maze as walls that stand on a slab.

use mazurka_maze::{Graph, Puzzle};
use mazurka_mesh::{Material, Mesh, Model};

use crate::{Error, footprint};

const MOST_CELLS: u64 = 1 << 18;
const MOST_SIDE: u64 = 4096;

/// The sizes of a 3D maze. The floor's top is at a height of 0, and the maze's top left corner at the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Relief {
    /// The width of a cell or a tile.
    pub cell: f64,
    /// The walls' height.
    pub height: f64,
    /// The floor's thickness.
    pub floor: f64,
    /// The walls' thickness, from 0.01 to under 0.5 of a cell. In a tile map they are whole tiles.
    pub wall: f64,
    /// Whether to lay a mat on each start and goal, as meshes of those names.
    pub has_marks: bool,
}

impl Relief {
    /// In metres, with room to walk.
    pub fn for_games() -> Self {
        Self { cell: 2.0, height: 2.5, floor: 0.2, wall: 0.1, has_marks: true }
    }

    /// In millimetres, with room for a ball bearing.
    pub fn for_printing() -> Self {
        Self { cell: 10.0, height: 6.0, floor: 2.0, wall: 0.1, has_marks: false }
    }

    /// Sets [`cell`](field@Self::cell).
    #[must_use]
    pub fn cell(self, cell: f64) -> Self {
        Self { cell, ..self }
    }

    /// Sets [`height`](field@Self::height).
    #[must_use]
    pub fn height(self, height: f64) -> Self {
        Self { height, ..self }
    }

    /// Sets [`floor`](field@Self::floor).
    #[must_use]
    pub fn floor(self, floor: f64) -> Self {
        Self { floor, ..self }
    }

    /// Sets [`wall`](field@Self::wall).
    #[must_use]
    pub fn wall(self, wall: f64) -> Self {
        Self { wall, ..self }
    }

    /// Sets [`has_marks`](field@Self::has_marks).
    #[must_use]
    pub fn has_marks(self, has_marks: bool) -> Self {
        Self { has_marks, ..self }
    }

    /// The meshes `walls` and `floor`, which together are one watertight solid. A unit of their UVs is a
    /// unit of length. The maze must be [flat](mazurka_maze::Board::is_flat).
    pub fn model(&self, puzzle: &Puzzle) -> Result<Model, Error> {
        self.check(puzzle)?;
        let scaled = |outlines: footprint::Outlines| -> Vec<Vec<[f32; 2]>> {
            let scale = |point: [f64; 2]| point.map(|it| (it * self.cell) as f32);
            outlines.into_iter().map(|outline| outline.into_iter().map(scale).collect()).collect()
        };
        let standing = scaled(footprint::walls(puzzle, self.wall));
        let slab = scaled(footprint::slab(puzzle.board(), self.wall));
        let (mut walls, mut floor) = (Mesh::default(), Mesh::default());
        walls.add_walls(&standing, 0.0, self.height as f32);
        walls.add_floor(&standing, self.height as f32);
        floor.add_walls(&slab, -self.floor as f32, 0.0);
        floor.add_underside(&slab, -self.floor as f32);
        floor.add_floor(&[slab, standing].concat(), 0.0);

        let mut model = Model::default();
        add(&mut model, "walls", [0.45, 0.17, 0.09], walls);
        add(&mut model, "floor", [0.62, 0.58, 0.48], floor);
        let marks = [
            ("start", [0.02, 0.5, 0.1], puzzle.starts()),
            ("goal", [0.8, 0.03, 0.03], puzzle.goals()),
        ];
        for (name, colour, cells) in marks.into_iter().filter(|_| self.has_marks) {
            let mat = |&cell: &u32| {
                let [x, y] = puzzle.board().face(cell).centre();
                vec![[x, y - 0.2], [x + 0.2, y], [x, y + 0.2], [x - 0.2, y]]
            };
            let mut mats = Mesh::default();
            mats.add_floor(&scaled(cells.iter().map(mat).collect()), (self.cell / 200.0) as f32);
            add(&mut model, name, colour, mats);
        }
        Ok(model)
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), Error> {
        let (board, size) = (puzzle.board(), puzzle.board().size());
        let are_sane =
            [self.cell, self.height, self.floor].iter().all(|it| (0.001..=1e4).contains(it));
        if !board.is_flat() {
            Err(Error::NotFlat)
        } else if !are_sane || !(0.01..0.5).contains(&self.wall) {
            Err(Error::Dimensions)
        } else if u64::from(board.cell_count()) > MOST_CELLS {
            Err(Error::TooLarge {
                what: format!("a 3D level of {} cells", board.cell_count()),
                most: MOST_CELLS,
            })
        } else if u64::from(size.width.max(size.height)) > MOST_SIDE {
            Err(Error::TooLarge {
                what: format!("a side of a 3D level of {size}"),
                most: MOST_SIDE,
            })
        } else {
            Ok(())
        }
    }
}

fn add(model: &mut Model, name: &str, [red, green, blue]: [f32; 3], mut mesh: Mesh) {
    if mesh.triangles.is_empty() {
        return;
    }
    let mut material = Material::default();
    material.name = name.into();
    material.colour = [red, green, blue, 1.0];
    mesh.name = name.into();
    mesh.material = Some(model.materials.len());
    model.materials.push(material);
    model.add(mesh);
}
