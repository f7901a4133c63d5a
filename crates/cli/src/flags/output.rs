//! Flags for where a maze goes, and as what.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazurka_jobs::{Export, Output};
use mazurka_maze::{Cell, Puzzle};
use mazurka_views::Look;

use super::values::among;

#[derive(clap::Args)]
pub struct OutputFlags {
    /// The file to write; its extension picks the format [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// The format to write, whatever the extension [default: box]
    #[arg(long, value_name = "FORMAT", value_parser = among(Export::all().into_iter().map(|export| (export, export))))]
    pub to: Option<Export>,
}

/// An output that is open and waiting for its maze.
pub struct Destination {
    path: PathBuf,
    to: Option<Export>,
    out: Output,
}

impl OutputFlags {
    pub fn path(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn open(&self) -> Result<Destination> {
        let path = self.path();
        let to = if self.to.is_some() { self.to } else { Export::for_path(path)? };
        Ok(Destination { path: path.to_owned(), to, out: Output::create(path)? })
    }
}

impl Destination {
    pub fn write(self, puzzle: &Puzzle, path: &[Cell], look: &Look) -> Result<()> {
        let to = self.to.unwrap_or_else(|| Export::text_for(puzzle, &self.path));
        Ok(mazurka_jobs::export(puzzle, path, to, look, self.out)?)
    }
}
