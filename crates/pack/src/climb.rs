//! A hill climb that uses every core, and gives the same result on any number of them.

use fastrand::Rng;
use rayon::prelude::*;

use crate::Progress;

/// How many changes are tried at once.
const BATCH: usize = 16;

/// Tries about `tries` random changes, and keeps those that lower the cost.
pub(crate) fn climb<State: Clone + PartialEq + Send + Sync>(
    state: &mut State,
    tries: usize,
    change: impl Fn(&mut State, &mut Rng) + Sync,
    cost: impl Fn(&State) -> f64 + Sync,
    progress: Progress,
) {
    let rounds = tries.div_ceil(BATCH);
    let mut least = if rounds == 0 { 0.0 } else { cost(state) };
    // Seeded by the cost, so that a second climb tries other changes than the first.
    let mut seeds = Rng::with_seed(least.to_bits() ^ tries as u64);
    let (mut batch, mut tried) = (Vec::<u64>::new(), Vec::<State>::new());
    for round in 0..rounds {
        let fresh = std::iter::repeat_with(|| seeds.u64(..)).take(8 * BATCH);
        let mut changed = Vec::new();
        for seed in batch.drain(..).chain(fresh) {
            let mut next = state.clone();
            change(&mut next, &mut Rng::with_seed(seed));
            if next != *state && !tried.contains(&next) && changed.len() < BATCH {
                tried.push(next.clone());
                changed.push((seed, next));
            }
        }
        let costs = changed.into_par_iter().map(|(seed, next)| (cost(&next), seed, next));
        let mut better: Vec<_> = costs.filter(|trial| trial.0 < least).collect();
        better.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut better = better.into_iter();
        if let Some((lower, _, next)) = better.next() {
            (least, *state) = (lower, next);
            tried.clear();
        }
        // The runners-up are tried again on top of the winner.
        batch.extend(better.map(|trial| trial.1));
        progress((round + 1) as f64 / rounds as f64);
    }
}

/// How much longer than the default a search may take at `effort`.
pub(crate) fn patience(effort: u8) -> f64 {
    [0.02, 0.06, 0.16, 0.4, 1.0, 1.6, 2.5, 4.0, 6.0][usize::from(effort.clamp(1, 9)) - 1]
}
