//! Reads the costs of a maze in JSON.

use mazurka_maze::{Cost, Graph, Puzzle};

use crate::Error;

/// Rows like those of `cells`. They are floats, since NumPy and spreadsheets write 3 as `3.0`.
pub(super) type CostRows = Vec<Vec<Option<f64>>>;

/// `lengths` are those of the rows of `cells`. An entry where there is no floor is ignored.
pub(super) fn set(puzzle: &mut Puzzle, rows: &CostRows, lengths: &[usize]) -> Result<(), Error> {
    if rows.len() != lengths.len() {
        let (found, wanted) = (rows.len(), lengths.len());
        return Err(Error::Invalid(format!(
            "\"costs\" has {found} rows, and \"cells\" has {wanted}"
        )));
    }
    if let Some(y) = rows.iter().zip(lengths).position(|(row, &length)| row.len() != length) {
        let (found, wanted) = (rows[y].len(), lengths[y]);
        return Err(Error::Invalid(format!(
            "row {y} of \"costs\" has {found} entries, not {wanted}"
        )));
    }
    let board = puzzle.board();
    let cost = |cell| {
        let at = board.position(cell);
        match rows[(at.z * board.size().height + at.y) as usize][at.x as usize] {
            _ if !board.is_floor(cell) => Ok(1),
            Some(cost) if cost >= 1.0 && f64::from(cost as Cost) == cost => Ok(cost as Cost),
            other => Err(Error::Invalid(format!(
                "the cost at {at} is {}; give a whole number from 1 to {}",
                other.map_or("null".into(), |cost| cost.to_string()),
                Cost::MAX
            ))),
        }
    };
    let costs = (0..board.cell_count()).map(cost).collect::<Result<_, _>>()?;
    Ok(puzzle.set_costs(costs)?)
}
