//! Anneals a program under the caller's measures of cost.

mod declaration;
mod loops;
mod order;
mod pick;
mod spelling;

use fastrand::Rng;
use rayon::prelude::*;

use crate::program::Program;
use crate::{Stage, names, print};

/// A change that keeps the picture. If it gives nothing, the program must be thrown away.
type Move = fn(&mut Program, &mut Rng) -> Option<()>;

/// Each move, and how often it is tried.
const MOVES: [(u32, Move); 13] = [
    (60, spelling::rename),
    (24, spelling::respell),
    (1, spelling::conversions),
    (3, spelling::compound),
    (30, order::operands),
    (20, order::statements),
    (5, order::embed),
    (8, loops::clauses),
    (8, declaration::inline),
    (6, declaration::reuse),
    (6, declaration::hoist),
    (6, declaration::sink),
    (4, declaration::localise),
];

/// The trials that run side by side. It is fixed, so that the result does not depend on the threads.
const BATCH: usize = 8;

/// How many moves a trial may draw before one applies.
const MOST_DRAWS: usize = 12;

/// The loss in bytes that is typically accepted as the first stage begins, and as a later one does.
const HEATS: [f64; 2] = [0.3, 0.1];

/// The search by length makes this many trials, or fewer so as to print no more bytes than this.
const LENGTH_LIMITS: (usize, usize) = (2000, 8 << 20);

#[derive(Clone)]
struct Draft {
    program: Program,
    text: String,
    cost: f64,
}

pub fn run(
    mut program: Program,
    stages: &[Stage],
    progress: &(dyn Fn(f64) + Sync),
) -> (Program, String) {
    names::settle(&mut program);
    let text = print::program(&program);
    let trials = LENGTH_LIMITS.0.min(LENGTH_LIMITS.1 / text.len());
    let by_length = [Stage { cost: &|text| text.len() as f64, trials }];
    let stages = if stages.is_empty() { &by_length } else { stages };

    let (mut best, mut rng) = (Draft { program, text, cost: 0.0 }, Rng::with_seed(1));
    let (mut done, total) = (0.0, stages.iter().map(|stage| stage.trials as f64).sum::<f64>());
    for (index, stage) in stages.iter().enumerate().filter(|(_, stage)| stage.trials > 0) {
        best.cost = (stage.cost)(&best.text);
        let (mut current, mut spent) = (best.clone(), 0);
        while spent < stage.trials {
            let cooling = 1.0 - spent as f64 / stage.trials as f64;
            let slack = HEATS[index.min(1)] * cooling * cooling * 2.0 * rng.f64();
            spent += advance(&mut current, stage, slack, &mut rng);
            if current.cost < best.cost {
                best = current.clone();
            }
            progress((done + spent.min(stage.trials) as f64) / total);
        }
        done += stage.trials as f64;
    }
    (best.program, best.text)
}

/// Tries a batch of moves, and takes the best if it loses no more than `slack`. Returns the trials made.
fn advance(current: &mut Draft, stage: &Stage, slack: f64, rng: &mut Rng) -> usize {
    let seeds: [u64; BATCH] = std::array::from_fn(|_| rng.u64(..));
    let judge =
        |(program, text): (Program, String)| Draft { cost: (stage.cost)(&text), program, text };
    let trial = |&seed: &u64| {
        let mut seeds = Rng::with_seed(seed);
        let mut draws = std::iter::repeat_with(|| seeds.u64(..)).take(MOST_DRAWS);
        draws.find_map(|seed| Some((seed, judge(vary(&current.program, &current.text, seed)?))))
    };
    let mut drafts: Vec<(u64, Draft)> = seeds.par_iter().filter_map(trial).collect();
    drafts.retain(|(_, draft)| draft.cost <= current.cost + slack);
    drafts.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
    let mut drafts = drafts.into_iter();
    let Some((_, winner)) = drafts.next() else { return BATCH };

    // The other gains are mostly independent of the best, so they are tried on top of it together.
    let mut combined: Option<(Program, String)> = None;
    for (seed, _) in drafts.filter(|(_, draft)| draft.cost < current.cost) {
        let (program, text) =
            combined.as_ref().map_or((&winner.program, &winner.text), |it| (&it.0, &it.1));
        combined = vary(program, text, seed).or(combined);
    }
    let trials = BATCH + usize::from(combined.is_some());
    *current = combined.map(judge).filter(|draft| draft.cost < winner.cost).unwrap_or(winner);
    trials
}

/// The program after the move that `seed` stands for, if that changes its text.
fn vary(program: &Program, text: &str, seed: u64) -> Option<(Program, String)> {
    let mut rng = Rng::with_seed(seed);
    let mut ticket = rng.u32(..MOVES.iter().map(|(weight, _)| weight).sum::<u32>());
    let (_, change) = MOVES
        .iter()
        .find(|(weight, _)| ticket.checked_sub(*weight).map(|rest| ticket = rest).is_none())?;
    let (before, mut program) = (&program.root, program.clone());
    change(&mut program, &mut rng)?;
    if program.root.is_too_deep_after(before) {
        return None;
    }
    names::settle(&mut program);
    let changed = print::program(&program);
    (changed != text).then_some((program, changed))
}
