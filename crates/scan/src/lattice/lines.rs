//! The lines on which walls are seen to lie, along one axis.

use crate::{mask::Mask, rect::Span, tones::percentile};

pub(super) struct Lines {
    /// In order, with the outer walls first and last. A line with few walls may be missing.
    pub seen: Vec<Span>,
    /// The usual thickness of a wall.
    pub thickness: u32,
}

/// What the rows of a mask say of the walls that cross them.
struct Crossings {
    length: u32,
    /// The thickness of the first and of the last outer wall, if it is there.
    outer: [Option<u32>; 2],
    thickness: Option<u32>,
    inner: Vec<Span>,
}

impl Lines {
    /// The upright lines and the level ones in a mask that is cropped to the maze.
    pub fn of(strokes: &Mask) -> Option<(Self, Self)> {
        let (columns, rows) = (Crossings::new(strokes), Crossings::new(&strokes.transposed()));
        let outer = columns.outer.into_iter().chain(rows.outer).flatten().min()?;
        let inner = columns.thickness.or(rows.thickness).unwrap_or(outer);
        Some((columns.lines(outer, inner)?, rows.lines(outer, inner)?))
    }
}

impl Crossings {
    fn new(strokes: &Mask) -> Self {
        let length = strokes.width;
        // By length: the runs at the start, at the end, and between.
        let [mut first, mut last, mut between] = [(); 3].map(|_| vec![0; length as usize + 1]);
        let touches = |run: Span| (run.start <= 1, run.end + 1 >= length);
        let runs = || (0..strokes.height).flat_map(|y| strokes.runs(y));
        for run in runs() {
            match touches(run) {
                (true, true) => {}
                (true, false) => first[run.end as usize] += 1,
                (false, true) => last[(length - run.start) as usize] += 1,
                (false, false) => between[run.len() as usize] += 1,
            }
        }
        let usual = |counts: &[u64]| percentile(counts, 25).map(|length| length as u32);
        let thickness = usual(&between);
        // Longer runs go along walls, not across them.
        let across =
            thickness.map_or(0, |thickness| (thickness + thickness / 2).max(thickness + 1));
        let mut cover = vec![0; length as usize];
        for run in runs().filter(|&run| touches(run) == (false, false) && run.len() <= across) {
            run.iter().for_each(|x| cover[x as usize] += 1);
        }
        // The rounded end of a thick wall makes short runs too, but only in a few rows.
        let noise =
            cover.iter().max().map_or(0, |most| most / 8).max(thickness.unwrap_or(0) * 3 / 4);
        Self {
            length,
            outer: [usual(&first), usual(&last)],
            thickness,
            inner: peaks(&cover, noise),
        }
    }

    /// `outer` and `inner` are the thicknesses to assume where this axis shows none.
    fn lines(self, outer: u32, inner: u32) -> Option<Lines> {
        let thickness = self.thickness.unwrap_or(inner);
        let [first, last] = self.outer.map(|seen| seen.unwrap_or(outer));
        let (start, end) = (first, self.length.checked_sub(last)?);
        // A margin of the walls' colour thickens the outer wall, so only its inner face counts.
        let [first, last] =
            [first, last].map(|all| if all > thickness + 1 { thickness } else { all });
        let mut seen = vec![Span::new(start - first, start)];
        seen.extend(self.inner.into_iter().filter(|line| start < line.start && line.end < end));
        seen.push(Span::new(end, end + last));
        (start < end).then_some(Lines { seen, thickness })
    }
}

/// Each hump of `cover` that rises above the noise, at half its height.
fn peaks(cover: &[u32], noise: u32) -> Vec<Span> {
    let (mut peaks, mut at) = (Vec::new(), 0);
    for hump in cover.chunk_by(|&a, &b| (a > noise) == (b > noise)) {
        let top = hump.iter().copied().max().unwrap_or(0);
        let is_high = |count: u32| count > noise && count * 2 >= top;
        for part in hump.chunk_by(|&a, &b| is_high(a) == is_high(b)) {
            let span = Span::new(at, at + part.len() as u32);
            peaks.extend(is_high(part[0]).then_some(span));
            at = span.end;
        }
    }
    peaks
}
