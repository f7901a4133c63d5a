//! How stairs between layers are marked.

use mazurka_maze::{Face, Sides, Stretch, Table, Tiling};

/// A chevron that points up for stairs to the next layer, and one that points down for the last.
pub(crate) fn chevrons(tiling: Tiling, face: &Face, open: Sides) -> impl Iterator<Item = Stretch> {
    let [x, y] = face.centre();
    let ways = [(Table::UP, -1.0), (Table::DOWN, 1.0)].into_iter();
    ways.filter(move |&(side, _)| tiling == Tiling::Layers && open.contains(side)).flat_map(
        move |(_, way)| {
            let (tip, foot) = ([x, y + 0.3 * way], y + 0.1 * way);
            [Stretch::line([x - 0.2, foot], tip), Stretch::line(tip, [x + 0.2, foot])]
        },
    )
}
