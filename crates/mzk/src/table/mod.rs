//! Mazes on any other grid: the mask, the crossings and then the walls.

mod regions;
mod walls;

use mazurka_maze::{Crossing, Grid, Maze, Size, Table, Tiling};
use walls::WallModel;

use crate::{
    Error,
    coding::{Coder, Counter},
    tiles::RasterModel,
};

#[derive(Default)]
pub(crate) struct TableModel {
    is_masked: Counter,
    mask: RasterModel,
    is_woven: Counter,
    /// By whether the cell has room to be a crossing.
    is_crossing: [Counter; 2],
    is_level: Counter,
    walls: WallModel,
}

impl TableModel {
    /// `size` must be one that the tiling has checked.
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        tiling: Tiling,
        size: Size,
        given: Option<&Maze<Table>>,
    ) -> Result<Maze<Table>, Error> {
        let grid = given.map(Maze::grid);
        let crossings = grid.map_or(&[][..], Table::crossings);
        let mut table = if self.is_masked.code(coder, grid.is_some_and(Table::is_masked)) {
            self.code_mask(coder, tiling, size, grid)?
        } else if let Some(whole) = grid.filter(|_| crossings.is_empty()) {
            whole.clone()
        } else {
            Table::new(tiling, size)?
        };
        if tiling.is_square() && self.is_woven.code(coder, !crossings.is_empty()) {
            let crossings = self.code_crossings(coder, &table, crossings)?;
            table = table.woven(crossings)?;
        }
        self.walls.code(coder, table, given)
    }

    fn code_mask(
        &mut self,
        coder: &mut impl Coder,
        tiling: Tiling,
        size: Size,
        given: Option<&Table>,
    ) -> Result<Table, Error> {
        let mut scan = self.mask.scan(size.width, size.height * size.depth);
        let table = Table::masked(tiling, size, |at| {
            let given = given.is_some_and(|table| table.cell_at(at).is_some());
            coder.check().is_ok() && scan.code(coder, at.x, given)
        });
        coder.check()?;
        Ok(table?)
    }

    fn code_crossings(
        &mut self,
        coder: &mut impl Coder,
        flat: &Table,
        given: &[Crossing],
    ) -> Result<Vec<Crossing>, Error> {
        let mut given = given.iter().peekable();
        let mut taken = vec![false; flat.cell_count() as usize];
        let mut crossings = Vec::new();
        for cell in 0..flat.cell_count() {
            let given = given.next_if(|crossing| crossing.cell == cell);
            let has_room = flat.sides_where(cell, |other| !taken[other as usize]).len() == 4;
            if self.is_crossing[usize::from(has_room)].code(coder, given.is_some()) {
                let level = self.is_level.code(coder, given.is_some_and(|given| given.level));
                crossings.push(Crossing { cell, level });
                taken[cell as usize] = true;
            }
            coder.check()?;
        }
        Ok(crossings)
    }
}
