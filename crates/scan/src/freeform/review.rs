//! Reads a freeform maze again with more taken for wall, and says where that stops its path.

use mazurka_maze::Solver;

use crate::{
    Cause,
    blobs::Blobs,
    distance,
    mask::Mask,
    plane::{Point, apart, at},
    sketch::Sketch,
};

/// The doubts on a path of the sketch's pixels, each with its place and whether it has a rival.
pub(crate) fn doubts(sketch: &Sketch, path: &[(u32, u32)]) -> Vec<(Point, Cause, bool)> {
    let (gauge, walls) = (sketch.figure.gauge, &sketch.figure.walls);
    let lead = gauge.pitch() as usize;
    let middle = path.iter().skip(lead).rev().skip(lead);
    let tightest = middle.min_by_key(|&&(x, y)| sketch.clearance[walls.index(x, y)]);
    let Some(&tightest) = tightest else { return Vec::new() };
    let clearance = sketch.room_at(tightest) - 0.4;
    let base = sketch.shut(clearance.max(0.0));
    // The blur along a wall is faint too, and is no line of its own.
    let halo = distance::at_most(&sketch.clearance, walls, 1.5);
    let lines = Mask::new(
        walls.width,
        walls.height,
        sketch.faint.ink.iter().zip(&halo.ink).map(|(a, b)| a & !b).collect(),
    );
    let mut suspects = Vec::new();
    suspects.extend(
        (lines.count() > 0).then(|| (Cause::Faint, distance::within(&lines, clearance.min(2.0)))),
    );
    // A wall that glare has hidden would join two islands of wall.
    let islands =
        Blobs::of_walls(&distance::at_most(&sketch.clearance, walls, gauge.mending())).all.len();
    suspects.extend(
        (sketch.glare.count() > 0)
            .then(|| (Cause::Glare, sketch.glare.clone()))
            .filter(|_| islands > 2),
    );

    let is_squeezed = clearance < 0.1 * gauge.passage - 1.0;
    let mut doubts =
        Vec::from_iter(is_squeezed.then(|| (at(tightest.0, tightest.1), Cause::Broken, false)));
    for (cause, suspect) in suspects {
        if path.iter().any(|&(x, y)| suspect.at(x, y))
            && let Some((has_rival, place)) = rerouted(sketch, suspect.or(&base), path)
        {
            doubts.push((place, cause, has_rival || cause == Cause::Glare));
        }
    }
    doubts
}

/// None if the same way is still open. Otherwise whether there is another, and where this one is stopped.
fn rerouted(sketch: &Sketch, mut shut: Mask, path: &[(u32, u32)]) -> Option<(bool, Point)> {
    let gauge = sketch.figure.gauge;
    // The path may come in by a tight place, so its first and last stretches are left open.
    let lead = (gauge.pitch() as usize).min(path.len() / 2);
    let inside = |&(x, y): &(u32, u32)| !sketch.outside.at(x, y);
    let first = path.iter().position(inside)? + lead;
    let last = path.iter().rposition(inside)?.checked_sub(lead).filter(|&last| last > first)?;
    for &(x, y) in path[..=first].iter().chain(&path[last..]) {
        let at = shut.index(x, y);
        shut.ink[at] = false;
    }
    let reach = (gauge.passage * 0.5) as u32 + 1;
    let passages = crate::sketch::passages(&shut);
    for end in [path[first], path[last]] {
        super::way_in(&sketch.figure.walls, &passages, end, reach)
            .into_iter()
            .flatten()
            .for_each(|at| shut.ink[at] = false);
    }
    let tiles = shut.to_tiles(shut.bounds()).ok()?;
    let tile = |(x, y): (u32, u32)| y * shut.width + x;
    let outcome = Solver::Bfs.solve(&tiles, tile(path[0]), &[tile(path[path.len() - 1])], &mut ());
    let other: Vec<Point> = outcome
        .path()
        .unwrap_or_default()
        .iter()
        .map(|it| at(it % shut.width, it / shut.width))
        .collect();
    let sample: Vec<Point> = other.iter().copied().step_by(reach as usize).collect();
    let is_left =
        |&(x, y): &(u32, u32)| sample.iter().all(|&it| apart(it, at(x, y)) > 0.8 * gauge.pitch());
    let stopped = path[first..last].iter().copied().filter(|&(x, y)| shut.at(x, y));
    let stopped: Vec<(u32, u32)> = stopped.step_by(2).collect();
    let is_same = !other.is_empty() && !path.iter().step_by(reach as usize).any(is_left);
    if is_same {
        return None;
    }
    // Where the path is farthest from any open floor, it is in the thick of what stops it.
    let open = distance::from_ink(&passages);
    let is_wanted = |it: &&(u32, u32)| other.is_empty() || is_left(it);
    let &(x, y) = stopped
        .iter()
        .filter(is_wanted)
        .max_by_key(|&&(x, y)| open[shut.index(x, y)])
        .or(stopped.first())?;
    Some((!other.is_empty(), at(x, y)))
}
