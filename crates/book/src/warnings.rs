//! Where a book is not what its settings asked for, or may not be bound.

use crate::{Book, Chapter, choose::Pick};
use mazurka_maze::Tiling;

/// The hardest puzzle must reach this share of the difficulty that was asked for.
const NEAR_ENOUGH: f64 = 0.8;

const MORE_ROOM: &str = "use a larger page, fewer on it, or narrower corridors";

impl Book {
    /// Where the puzzles fall well short of the difficulty that was asked for, or lack a chapter's
    /// shapes, grids or bridges; and whether there are too many pages to bind at this trim.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for (index, chapter) in self.spec.chapters.iter().enumerate() {
            let placed = self.picks.iter().zip(&self.entries);
            let picks = placed.filter(|(_, entry)| entry.chapter == index).map(|(pick, _)| pick);
            let picks: Vec<&Pick> = picks.collect();
            warnings.extend(shortfall(chapter.difficulty, picks.iter().copied()));
            let changes = self.changes(chapter, &picks).into_iter();
            warnings.extend(changes.map(|change| format!("in chapter {}, {change}", index + 1)));
        }
        warnings.extend(shortfall(self.spec.difficulty, self.picks.iter()));
        let (pages, trim, most) = (self.pages(), self.spec.trim, self.spec.trim.most_pages());
        if pages > most {
            warnings.push(format!(
                "KDP binds at most {most} pages at {trim}, and this book has {pages}; put more on a page, or have fewer puzzles"
            ));
        }
        warnings
    }

    /// The usual grids and shapes are only a mix to draw from, so their loss is not reported.
    fn changes(&self, chapter: &Chapter, picks: &[&Pick]) -> Vec<String> {
        let usual = Chapter::default();
        let (chose_shapes, chose_grids) =
            (chapter.shapes != usual.shapes, chapter.grids != usual.grids);
        let count = |holds: &dyn Fn(&Pick) -> bool| picks.iter().filter(|it| holds(it)).count();
        let lost_shape = |pick: &Pick| chose_shapes && pick.shape != pick.wanted_shape;
        let has_rings = |pick: &Pick| pick.recipe.tiling.has_rings();
        let room = format!("with corridors of {} mm; {MORE_ROOM}", self.spec.corridor);
        let has_square = count(&|it| it.recipe.tiling == Tiling::Square) > 0;
        let changes = [
            (
                count(&|it| lost_shape(it) && !has_rings(it)),
                format!("are plain, since their shape would be too coarse {room}"),
            ),
            (
                count(&|it| lost_shape(it) && has_rings(it)),
                "are plain, since a polar grid takes no shape; leave polar out of the grids".into(),
            ),
            (
                count(&|it| chose_grids && it.recipe.tiling != it.wanted_grid),
                format!("are on another grid, since theirs does not fit {room}"),
            ),
            (
                count(&|_| chapter.weave > 0.0 && !has_square),
                "have no bridges, since only the square grid is woven".into(),
            ),
        ];
        let changes = changes.into_iter().filter(|&(count, _)| count > 0);
        changes.map(|(count, what)| format!("{count} of {} puzzles {what}", picks.len())).collect()
    }
}

fn shortfall<'a>(range: Option<[f64; 2]>, picks: impl Iterator<Item = &'a Pick>) -> Option<String> {
    let wanted = range.map(|[first, last]| first.max(last))?;
    let hardest = picks.map(|pick| pick.difficulty).reduce(f64::max)?;
    (hardest < NEAR_ENOUGH * wanted).then(|| {
        format!(
            "a difficulty of {wanted} was asked for, but the hardest that fits is {hardest:.0}; {MORE_ROOM}"
        )
    })
}
