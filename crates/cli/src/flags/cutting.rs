//! Flags for where pieces go, and what they are made of.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mazurka_jobs::{PieceFormat, PieceOutput, load_pieces};
use mazurka_pieces::{Material, Piece};

use super::values::variants;
use crate::{
    overwriting::spare,
    report::{check_json_is_alone, warn},
};

#[derive(clap::Args)]
pub struct CuttingFlags {
    /// The file to write: .txt; .svg or .pdf to cut; .png; or .stl to print [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format to write, whatever the extension
    #[arg(long, value_name = "FORMAT", value_parser = variants::<PieceFormat>())]
    to: Option<PieceFormat>,

    /// Print the answer as JSON
    #[arg(long)]
    pub json: bool,

    /// The side of a piece
    #[arg(long, value_name = "MM", default_value_t = Material::default().side, help_heading = HEADING)]
    side: f64,

    /// The material's thickness, which is the depth of the teeth [default: a fifth of the side]
    #[arg(long, value_name = "MM", help_heading = HEADING)]
    thickness: Option<f64>,

    /// The width that a cut takes away
    #[arg(long, value_name = "MM", default_value_t = Material::default().kerf, help_heading = HEADING)]
    kerf: f64,

    /// The width of the lines to cut
    #[arg(long, value_name = "MM", default_value_t = Material::default().line, help_heading = HEADING)]
    line: f64,

    /// Cut no frame around the pieces
    #[arg(long, help_heading = HEADING)]
    no_frame: bool,

    /// The gap between printed pieces that are put together
    #[arg(long, value_name = "MM", default_value_t = Material::default().clearance, help_heading = HEADING)]
    clearance: f64,
}

const HEADING: &str = "Cutting and printing";

impl CuttingFlags {
    /// None if all that is wanted is JSON.
    pub fn open(&self, has_solution: bool) -> Result<Option<PieceOutput>> {
        if self.json && self.output.is_none() && self.to.is_none() {
            return Ok(None);
        }
        check_json_is_alone(self.json, self.path())?;
        let mut material = Material::default();
        (material.side, material.thickness) =
            (self.side, self.thickness.unwrap_or(self.side / 5.0));
        (material.kerf, material.clearance) = (self.kerf, self.clearance);
        (material.line, material.has_frame) = (self.line, !self.no_frame);
        Ok(Some(PieceOutput::create(self.path(), self.to, material, has_solution)?))
    }

    pub fn is_to_file(&self) -> bool {
        self.path() != Path::new("-")
    }

    fn path(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }

    /// The pieces that `words` give, as numbers or in files, and whether any came from a file.
    pub fn pieces(&self, words: &[PathBuf]) -> Result<(Vec<Piece>, bool)> {
        let is_file = |word: &PathBuf| {
            let text = word.to_string_lossy();
            let is_numeric = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
            word.is_file() && text.parse::<u8>().is_err() || !is_numeric
        };
        spare([self.path()], words)?;
        let mut pieces = Vec::new();
        for run in words.chunk_by(|a, b| !is_file(a) && !is_file(b)) {
            let typed: Vec<_> = run.iter().map(|word| word.to_string_lossy()).collect();
            // Where each word is a piece, one that is an edge short must not borrow from the next.
            let are_pieces = typed.iter().all(|word| word.trim_matches(',').contains(','));
            let reading =
                match mazurka_pieces::read(&typed.join(if are_pieces { "\n" } else { " " })) {
                    _ if is_file(&run[0]) => load_pieces(&run[0])?,
                    Err(mazurka_pieces::Error::Text { problem, .. }) => anyhow::bail!(problem),
                    reading => reading?,
                };
            reading.warnings.iter().for_each(warn);
            pieces.extend(reading.pieces);
        }
        ensure!(pieces.len() <= mazurka_pieces::MAX_PIECES, mazurka_pieces::Error::TooMany);
        Ok((pieces, words.iter().any(is_file)))
    }
}
