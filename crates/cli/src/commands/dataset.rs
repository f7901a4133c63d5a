//! `mazurka dataset`

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
use mazurka_jobs::{DatasetFormat, write_dataset};
use mazurka_maze::Size;

use super::Answer;
use crate::{
    flags::{
        GenerationFlags, ThreadFlag,
        values::{among, variants},
    },
    report::{counted, note, progress},
};

/// Flags of `new` that make no sense for arrays of squares.
const UNSUITED: [&str; 6] = ["grid", "mask", "word", "invert_mask", "bridge", "weave"];

/// Write many solved mazes for machine learning, as .npz or JSON Lines
#[derive(clap::Args)]
#[command(mut_args(|flag| if UNSUITED.contains(&flag.get_id().as_str()) { flag.hide(true) } else { flag }), after_help = "\
Examples:
  mazurka dataset 10x10 --count 1000 --seed 1 -o data.npz
  mazurka dataset 6x6 --count 1000 --tokens --min-length 8 --dedupe --split 80,10,10 -o small.jsonl
  mazurka dataset 32x32 --count 1000 --seed 1 --pixels --shard 0/4 -o part-0.npz")]
pub struct Dataset {
    /// Columns x rows
    size: Size,

    /// The file to write: .npz or .jsonl; - sends JSON Lines to standard output
    #[arg(short, long, value_name = "FILE", default_value = "data.npz")]
    output: PathBuf,

    /// The format to write, whatever the extension
    #[arg(long, value_name = "FORMAT", value_parser = variants::<DatasetFormat>())]
    to: Option<DatasetFormat>,

    /// How many mazes, in all shards and before duplicates are removed
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1 << 48))]
    count: u64,

    /// Where a maze starts and finishes
    #[arg(long, value_name = "WHERE", default_value = "random", value_parser = among([("random", false), ("corners", true)]), action = clap::ArgAction::Set)]
    ends: bool,

    /// Draw a maze again if its solution has fewer cells than this, counting both ends
    #[arg(long, value_name = "CELLS")]
    min_length: Option<u32>,

    /// Or more than this. Solutions are padded to it
    #[arg(long, value_name = "CELLS")]
    max_length: Option<u32>,

    /// Add text in the style of <ADJLIST_START>
    #[arg(long)]
    tokens: bool,

    /// Add RGB pictures, with and without the solution
    #[arg(long)]
    pixels: bool,

    /// Leave out each maze with the walls of an earlier one
    #[arg(long)]
    dedupe: bool,

    /// Write NAME-train, NAME-validation and NAME-test in these shares, with no walls in common
    #[arg(long, value_name = "TRAIN,VALIDATION,TEST", value_delimiter = ',')]
    split: Vec<f64>,

    /// Write only part I of N, counted from 0. The parts in order are the whole
    #[arg(long, value_name = "I/N", value_parser = shard, requires = "seed")]
    shard: Option<[u64; 2]>,

    #[command(flatten)]
    threads: ThreadFlag,

    #[command(flatten)]
    generation: GenerationFlags,
}

fn shard(text: &str) -> Result<[u64; 2]> {
    let parts = text
        .split_once('/')
        .and_then(|(part, all)| Some([part.trim().parse().ok()?, all.trim().parse().ok()?]));
    parts.filter(|[part, all]| part < all).context("write I/N, with I from 0 to N-1")
}

impl Dataset {
    pub fn run(self) -> Result<Answer> {
        ensure!(
            !self.dedupe || self.shard.is_none(),
            "--dedupe cannot be used with --shard, since a shard does not see the others' mazes"
        );
        ensure!(self.split.len() != 1, "--split needs two or three shares, such as 80,10,10");
        let mut recipes = self.generation.recipes(Some(self.size))?;
        ensure!(recipes.len() == 1, "a dataset has one --algorithm");
        self.generation.report_seed(&recipes[0]);
        let [part, parts] = self.shard.unwrap_or([0, 1]);
        let boundary =
            |part: u64| (u128::from(self.count) * u128::from(part) / u128::from(parts)) as u64;
        let mut dataset =
            mazurka_dataset::Dataset::new(recipes.remove(0), boundary(part)..boundary(part + 1));
        dataset.lengths = self.min_length.unwrap_or(0)..=self.max_length.unwrap_or(u32::MAX);
        (dataset.has_tokens, dataset.has_pixels) = (self.tokens, self.pixels);
        (dataset.has_corner_ends, dataset.drops_duplicates) = (self.ends, self.dedupe);
        if !self.split.is_empty() {
            dataset.shares = self.split;
        }

        self.threads.apply()?;
        let began = Instant::now();
        let files = write_dataset(&dataset, &self.output, self.to, &mut progress("mazes"))?;
        files.counts.iter().for_each(|(name, count)| {
            note(format_args!("wrote {name}: {}", counted(*count as usize, "maze")))
        });
        let removed = if self.dedupe {
            format!(", and left out {}", counted(files.duplicates as usize, "duplicate"))
        } else {
            String::new()
        };
        note(format_args!("it took {:.2} s{removed}", began.elapsed().as_secs_f64()));
        Ok(Answer::Yes)
    }
}
