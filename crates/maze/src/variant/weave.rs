//! Weaving. Crossings are put into the grid first, so any generator can then carve it.

use crate::{
    Cell, Crossing, Error, Grid, Side, Square, Table, bits::BitSet, regions::Regions, rng::Rng,
};

/// Makes each cell that can be one a crossing, with probability `share`.
pub(crate) fn add_crossings(flat: Table, share: f64, rng: &mut Rng) -> Result<Table, Error> {
    let mut cells: Vec<Cell> =
        (0..flat.cell_count()).filter(|&cell| flat.sides(cell).len() == 4).collect();
    rng.shuffle(&mut cells);
    let (mut taken, mut passages) =
        (BitSet::empty(flat.cell_count()), Regions::new(flat.cell_count()));
    let mut crossings = Vec::new();
    for cell in cells {
        let [north, east, south, west] = [0, 1, 2, 3].map(|side| flat.neighbour(cell, side));
        let roots = [north, south, east, west].map(|end| passages.root(end));
        // Both passages are always open, so they must not close a loop with other crossings.
        let makes_loop = roots[0] == roots[1]
            || roots[2] == roots[3]
            || roots[..2].contains(&roots[2]) && roots[..2].contains(&roots[3]);
        if !makes_loop
            && flat.sides_where(cell, |other| taken.contains(other)).is_empty()
            && rng.happens(Rng::odds(share))
        {
            taken.insert(cell);
            passages.join(north, south);
            passages.join(east, west);
            crossings.push(Crossing { cell, level: rng.below(2) == 0 });
        }
    }
    // Nobody can turn at a crossing, which can cut a narrow mask in two. Undo those that do.
    let woven = flat.clone().woven(crossings)?;
    let mut parts = Regions::of(&woven);
    let beneath = (flat.cell_count()..).zip(woven.crossings());
    let harmless = beneath.filter(|&(under, crossing)| !parts.join(under, crossing.cell));
    flat.woven(harmless.map(|(_, &crossing)| crossing).collect())
}

/// The four edges of every crossing.
pub(crate) fn edges(table: &Table) -> Vec<(Cell, Side)> {
    let pairs = table.crossings().iter().filter_map(|crossing| table.crossing_at(crossing.cell));
    let cells = pairs.flat_map(|(over, under)| [over, under]);
    cells
        .flat_map(|cell| {
            (Square::NORTH..=Square::WEST)
                .filter(move |&side| table.sides(cell).contains(side))
                .map(move |side| (cell, side))
        })
        .collect()
}
