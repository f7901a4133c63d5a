//! `mazurka cube`

use std::{path::PathBuf, time::Instant};

use anyhow::{Result, bail};
use mazurka_jobs::{CubeReport, PieceOutput};
use mazurka_pieces::{Assembly, Cuboid, Goal, Piece, Watch, design, solve};

use super::Answer;
use crate::{
    flags::{CuttingFlags, ThreadFlag, seed_or_random, values::number},
    report::{counted, note, percent, print, remark},
};

/// Solve a foam cube puzzle, or design a new one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka cube new --unique --seed 1 -o set.txt
  mazurka cube solve set.txt --all")]
pub struct Cube {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Assemble pieces into a cube or a box
    #[command(after_help = "\
Examples:
  mazurka cube solve 21,27,21,27 21,27,21,27 4,10,4,10 4,10,4,10 4,10,4,10 4,10,4,10 --all
  mazurka cube new --box 2x1x1 -o set.txt
  mazurka cube solve set.txt --box 2x1x1 -o solution.pdf")]
    Solve {
        /// Each piece's edges; or files of numbers or drawings, or - for standard input
        #[arg(required = true, value_name = "N,E,S,W|FILE", allow_negative_numbers = true)]
        pieces: Vec<PathBuf>,

        /// Count the solutions, up to the box's symmetries, and show the first twenty
        #[arg(long)]
        all: bool,

        #[command(flatten)]
        flags: Flags,
    },

    /// Design a set of pieces
    #[command(after_help = "\
Examples:
  mazurka cube new --unique
  mazurka cube new --unique --side 50 --thickness 3 --kerf 0.15 -o laser.svg
  mazurka cube new --box 2x2x2 --seed 7 -o printed.stl")]
    New {
        /// Gives the same set every time [default: random, and printed]
        #[arg(short, long, value_name = "N")]
        seed: Option<u64>,

        /// Prove that it has exactly one solution
        #[arg(long)]
        unique: bool,

        #[command(flatten)]
        flags: Flags,
    },
}

#[derive(clap::Args)]
struct Flags {
    /// The box's sides, in pieces
    #[arg(long = "box", value_name = "AxBxC", default_value = "1x1x1")]
    cuboid: Cuboid,

    /// Give up on the search after this long
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = number(0.001, 1e9))]
    time_limit: f64,

    #[command(flatten)]
    threads: ThreadFlag,

    #[command(flatten)]
    cutting: CuttingFlags,
}

impl Cube {
    pub fn run(self) -> Result<Answer> {
        match self.action {
            Action::Solve { pieces, all, flags } => flags.solve(&pieces, all),
            Action::New { seed, unique, flags } => flags.design(seed, unique),
        }
    }
}

impl Flags {
    fn solve(&self, words: &[PathBuf], counts: bool) -> Result<Answer> {
        let (set, out) = (self.cutting.pieces(words)?.0, self.cutting.open(true)?);
        if let Some(spare @ 1..) = set.len().checked_sub(self.cuboid.pieces()) {
            remark(format_args!(
                "{} will be left over; --box builds a larger box",
                counted(spare, "piece")
            ));
        }
        let goal = if counts { Goal::All } else { Goal::First };
        let found = self.search(|watch| solve(&set, self.cuboid, goal, watch))?;
        let report = CubeReport::of_search(&set, self.cuboid, &found, counts);
        if found.was_stopped {
            bail!("{}, with {} found", self.too_slow(), counted(found.count as usize, "solution"));
        }
        self.deliver(&report, out.filter(|_| found.count > 0), &set, found.assemblies.first())?;
        Ok(if found.count > 0 { Answer::Yes } else { Answer::No })
    }

    fn design(&self, given: Option<u64>, must_be_unique: bool) -> Result<Answer> {
        let (out, seed) = (self.cutting.open(true)?, seed_or_random(given)?);
        let Ok(made) = self.search(|watch| design(self.cuboid, seed, must_be_unique, watch))?
        else {
            bail!("{}, before any set was proved unique", self.too_slow());
        };
        self.deliver(&CubeReport::of_design(&made, seed), out, &made.pieces, Some(&made.assembly))?;
        Ok(Answer::Yes)
    }

    fn search<T>(&self, run: impl FnOnce(Watch) -> T) -> Result<T> {
        self.threads.apply()?;
        let (began, bar) = (Instant::now(), percent());
        Ok(run(&|done| {
            let seconds = began.elapsed().as_secs_f64();
            if seconds >= 0.3 {
                bar(done);
            }
            seconds < self.time_limit
        }))
    }

    fn too_slow(&self) -> String {
        format!("the search passed its --time-limit of {} s", self.time_limit)
    }

    fn deliver(
        &self,
        report: &CubeReport,
        out: Option<PieceOutput>,
        set: &[Piece],
        net: Option<&Assembly>,
    ) -> Result<()> {
        if out.is_none() || self.cutting.is_to_file() {
            note(report.verdict());
        }
        if let Some(out) = out {
            let names = out.names().join(" and ");
            out.write(&report.to_string(), set, net)?;
            self.cutting.is_to_file().then(|| note(format_args!("wrote {names}")));
        }
        if self.cutting.json { print(serde_json::to_string(report)?) } else { Ok(()) }
    }
}
