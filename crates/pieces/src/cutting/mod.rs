//! Pieces at their real size, to cut out or to print.

mod outline;
mod sheet;

use mazurka_mesh::{Mesh, Model};

use crate::{Error, Piece};

/// The room between pieces, and around them in a frame.
const GAP: f64 = 5.0;

/// What pieces are made of, and how. Lengths are in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// The side of a piece, and so of a cube.
    pub side: f64,
    /// Of the sheet, and so the depth of the teeth. At a fifth of the side, every cell is a cube.
    pub thickness: f64,
    /// The width that a cut takes away. Each line is moved outward by half of it.
    pub kerf: f64,
    /// The gap between two printed pieces that are put together.
    pub clearance: f64,
    /// The width of a line to cut along.
    pub line: f64,
    /// Whether to cut a frame around the pieces, to keep them in.
    pub has_frame: bool,
}

impl Default for Material {
    fn default() -> Self {
        Self { side: 40.0, thickness: 8.0, kerf: 0.0, clearance: 0.2, line: 0.2, has_frame: true }
    }
}

impl Material {
    /// Sets [`side`](field@Self::side).
    #[must_use]
    pub fn side(self, side: f64) -> Self {
        Self { side, ..self }
    }

    /// Sets [`thickness`](field@Self::thickness).
    #[must_use]
    pub fn thickness(self, thickness: f64) -> Self {
        Self { thickness, ..self }
    }

    /// Sets [`kerf`](field@Self::kerf).
    #[must_use]
    pub fn kerf(self, kerf: f64) -> Self {
        Self { kerf, ..self }
    }

    /// Sets [`clearance`](field@Self::clearance).
    #[must_use]
    pub fn clearance(self, clearance: f64) -> Self {
        Self { clearance, ..self }
    }

    /// Sets [`line`](field@Self::line).
    #[must_use]
    pub fn line(self, line: f64) -> Self {
        Self { line, ..self }
    }

    /// Sets [`has_frame`](field@Self::has_frame).
    #[must_use]
    pub fn has_frame(self, has_frame: bool) -> Self {
        Self { has_frame, ..self }
    }

    /// Refuses sizes that make no piece. The methods that draw call it too. Only
    /// [`solids`](Self::solids) has a use for the clearance, and checks it.
    pub fn check(&self) -> Result<(), Error> {
        for (name, value, least, most) in [
            ("side", self.side, 5.0, 1000.0),
            ("thickness", self.thickness, 0.1, self.side / 3.0),
            ("kerf", self.kerf, 0.0, self.least_cell().min(GAP) / 2.0),
            ("line", self.line, 0.01, 2.0),
        ] {
            within(name, value, least, most)?;
        }
        Ok(())
    }

    /// Each piece as a watertight solid, all lying flat and apart.
    pub fn solids(&self, pieces: &[Piece]) -> Result<Model, Error> {
        self.check()?;
        within("clearance", self.clearance, 0.0, self.least_cell() / 2.0)?;
        let (mut model, columns) = (Model::default(), columns_for(pieces.len()));
        for (index, &piece) in pieces.iter().enumerate() {
            let corner = [index % columns, index / columns].map(|it| it as f64 * (self.side + GAP));
            let moved = |point: &[f64; 2]| [0, 1].map(|axis| (corner[axis] + point[axis]) as f32);
            let outlines = self.outlines(piece, -self.clearance / 2.0);
            let mut mesh = Mesh::default();
            mesh.name = format!("piece {}", index + 1);
            // The loops may touch, so each is a solid of its own.
            for outline in outlines.iter().map(|outline| [outline.iter().map(moved).collect()]) {
                mesh.add_floor(&outline, self.thickness as f32);
                mesh.add_walls(&outline, 0.0, self.thickness as f32);
                mesh.add_underside(&outline, 0.0);
            }
            model.add(mesh);
        }
        Ok(model)
    }

    /// The ring's cells are as deep as the material is thick, and the middle three share the rest.
    fn middle_cell(&self) -> f64 {
        (self.side - 2.0 * self.thickness) / 3.0
    }

    fn least_cell(&self) -> f64 {
        self.thickness.min(self.middle_cell())
    }
}

fn within(name: &'static str, value: f64, least: f64, most: f64) -> Result<(), Error> {
    if !(least..=most).contains(&value) {
        return Err(Error::OutOfRange { name, value, least, most });
    }
    Ok(())
}

/// Three by two for a cube, and about that shape for any other number.
fn columns_for(count: usize) -> usize {
    ((1.5 * count as f64).sqrt().ceil() as usize).min(count).max(1)
}
