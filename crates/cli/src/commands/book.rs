//! `mazurka book`

use std::path::PathBuf;

use anyhow::{Context, Result};
use mazurka_book::{Spec, Trim};
use mazurka_jobs::{Output, load_book, write_book};
use serde_json::json;

use super::Answer;
use crate::{
    flags::{ThreadFlag, seed_or_random, values::variants},
    overwriting::spare,
    report::{check_json_is_alone, counted, note, percent, print, warn, warn_of_name},
};

/// Make a print-ready book of mazes, or a worksheet
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka book
  mazurka book --count 30 --trim 6x9 --title 'Rainy Days' --seed 1 -o rainy.pdf
  mazurka book --worksheet --per-page 2 --title 'Friday mazes' -o friday.pdf")]
pub struct Book {
    /// A TOML file of settings and chapters, which the flags override
    #[arg(value_name = "BOOK.toml")]
    spec: Option<PathBuf>,

    /// The file to write
    #[arg(short, long, value_name = "FILE", default_value = "book.pdf")]
    output: PathBuf,

    /// How many puzzles [default: 50]
    #[arg(long, value_name = "N")]
    count: Option<usize>,

    /// The page size [default: 8.5x11]
    #[arg(long, value_name = "NAME", value_parser = variants::<Trim>())]
    trim: Option<Trim>,

    /// The title [default: Mazes]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// The name on the title page
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// Gives the same book every time [default: random, and printed]
    #[arg(short, long, value_name = "N")]
    seed: Option<u64>,

    /// Puzzles on a page: 1, 2 or 4 [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// The first puzzle's and the last one's, as stats measures it; 10,40 is easy [default: from 14 to what the page holds]
    #[arg(long, value_name = "LOW,HIGH", value_parser = difficulty)]
    difficulty: Option<[f64; 2]>,

    /// A TrueType or OpenType font, for letters other than Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// Make one page of puzzles and one of answers
    #[arg(long)]
    worksheet: bool,

    /// Print each puzzle's page, grid and difficulty as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: ThreadFlag,
}

fn difficulty(text: &str) -> Result<[f64; 2]> {
    let (low, high) = text.split_once(',').unwrap_or((text, text));
    let number = |text: &str| {
        text.trim().parse().ok().context("write one number or LOW,HIGH, such as 10,40")
    };
    Ok([number(low)?, number(high)?])
}

impl Book {
    pub fn run(self) -> Result<Answer> {
        check_json_is_alone(self.json, &self.output)?;
        self.threads.apply()?;
        let spec = self.spec()?;
        spare([self.output.as_path()], self.spec.iter().chain(&spec.font))?;
        warn_of_name(&self.output, "pdf");
        let out = Output::create(&self.output)?;
        let name = out.name().to_owned();
        let book = write_book(&spec, out, &percent())?;
        let (puzzles, pages) =
            (counted(book.entries().len(), "puzzle"), counted(book.pages(), "page"));
        note(format_args!("wrote {name}: {puzzles} on {pages} of {}", spec.trim));
        book.warnings().iter().for_each(warn);
        if self.json {
            print(json!({ "pages": book.pages(), "seed": spec.seed, "puzzles": book.entries() }))?;
        }
        Ok(Answer::Yes)
    }

    fn spec(&self) -> Result<Spec> {
        let mut spec = self.spec.as_deref().map(load_book).transpose()?.unwrap_or_default();
        spec.difficulty = self.difficulty.or(spec.difficulty);
        (spec.count, spec.trim) = (self.count.or(spec.count), self.trim.unwrap_or(spec.trim));
        spec.title = self.title.clone().unwrap_or(spec.title);
        spec.subtitle = self.subtitle.clone().unwrap_or(spec.subtitle);
        spec.author = self.author.clone().unwrap_or(spec.author);
        (spec.per_page, spec.font) =
            (self.per_page.unwrap_or(spec.per_page), self.font.clone().or(spec.font));
        spec.worksheet |= self.worksheet;
        spec.seed = Some(seed_or_random(self.seed.or(spec.seed))?);
        Ok(spec)
    }
}
