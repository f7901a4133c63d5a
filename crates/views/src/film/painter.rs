//! Chooses how a board is painted, and centres it on its stage.

use mazurka_maze::{Board, Cell};

use super::{
    canvas::{Area, Canvas},
    faces::Faces,
    scene::Scene,
    squares::Squares,
};
use crate::Look;

#[derive(Clone, Copy)]
pub(super) enum Painter {
    Squares(Squares),
    Faces(Faces),
}

impl Painter {
    pub fn new(board: &Board, stage: &Area, cell: u32, look: &Look) -> Self {
        let wall = if matches!(board, Board::Tiles(_)) { 0 } else { look.wall_pixels(cell) };
        let [width, height] =
            board.extent().map(|cells| (cells * f64::from(cell) - 1e-6).ceil() as u32 + wall);
        let corner =
            [(stage.x.start + stage.x.end - width) / 2, (stage.y.start + stage.y.end - height) / 2];
        if is_plain(board) {
            Self::Squares(Squares { corner, cell, wall })
        } else {
            Self::Faces(Faces { corner, cell, wall })
        }
    }

    pub fn paint_all(self, scene: &Scene, canvas: &mut Canvas) {
        match self {
            Self::Squares(painter) => painter.paint_all(scene, canvas),
            Self::Faces(painter) => painter.paint_all(scene, canvas),
        }
    }

    /// Paints a cell whose surroundings have not been painted.
    pub fn paint_alone(self, scene: &Scene, cell: Cell, canvas: &mut Canvas) {
        match self {
            Self::Squares(painter) => painter.paint_with_posts(scene, cell, canvas),
            Self::Faces(painter) => painter.paint(scene, cell, canvas),
        }
    }

    /// The pixel at the middle of `cell`.
    pub fn centre(self, board: &Board, cell: Cell) -> (u32, u32) {
        let (Self::Squares(Squares { corner, cell: size, .. })
        | Self::Faces(Faces { corner, cell: size, .. })) = self;
        let along =
            |axis: usize| corner[axis] + (board.face(cell).centre()[axis] * f64::from(size)) as u32;
        (along(0), along(1))
    }

    pub fn paint(self, scene: &Scene, cell: Cell, canvas: &mut Canvas) {
        match self {
            Self::Squares(painter) => painter.paint(scene, cell, canvas),
            Self::Faces(painter) => painter.paint(scene, cell, canvas),
        }
    }
}

/// Whether a board can be painted with rectangles alone.
pub(super) fn is_plain(board: &Board) -> bool {
    board.tiling().is_square() && board.is_flat()
}
