//! Flags for where a maze goes, and as what.

use std::{
    io::IsTerminal,
    path::{Path, PathBuf},
};

use anyhow::Result;
use mazurka_jobs::{Export, Output, Purpose, Solution, Style};
use mazurka_maze::Sequence;
use mazurka_views::Look;

use super::values::{among, number};
use crate::report::{remark, warn};

const LEVELS: &str = "Game levels";

#[derive(clap::Args)]
pub struct OutputFlags {
    /// The file to write; its extension picks the format [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// The format to write, whatever the extension [default: box]
    #[arg(long, value_name = "FORMAT", value_parser = among(Export::all().into_iter().map(|export| (export, export))).or(txt))]
    pub to: Option<Export>,

    /// Write the line format without flips, for readers that lack them
    #[arg(long)]
    no_flips: bool,

    /// In a Tiled map, the tiles across a passage [default: 1]
    #[arg(long, value_name = "TILES", value_parser = clap::value_parser!(u32).range(1..=64), help_heading = LEVELS)]
    corridor: Option<u32>,

    /// In a Tiled map, the side of a tile [default: 32]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(8..=512), help_heading = LEVELS)]
    tile: Option<u32>,

    /// In 3D, the width of a cell [default: 2 m in GLB, and 10 mm in STL]
    #[arg(long, value_name = "LENGTH", value_parser = number(0.01, 1000.0), help_heading = LEVELS)]
    cell_size: Option<f64>,

    /// In 3D, the height of the walls [default: 1.25 cells in GLB, and 0.6 in STL]
    #[arg(long, value_name = "LENGTH", value_parser = number(0.001, 1e4), help_heading = LEVELS)]
    wall_height: Option<f64>,

    /// In 3D, the thickness of the floor [default: 0.1 cells in GLB, and 0.2 in STL]
    #[arg(long, value_name = "LENGTH", value_parser = number(0.001, 1e4), help_heading = LEVELS)]
    floor: Option<f64>,
}

/// As `piece` and `cube` name their text.
fn txt(name: &str) -> Option<Export> {
    name.eq_ignore_ascii_case("txt").then_some(Export::File(mazurka_formats::Format::Text))
}

/// An output that is open and waiting for its maze.
pub struct Destination {
    path: PathBuf,
    pub to: Option<Export>,
    pub style: Style,
    out: Output,
    /// Whether to say what the format loses. A drawing on the screen is only for looking at.
    pub warns: bool,
}

impl OutputFlags {
    pub fn path(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn open(&self, look: Look) -> Result<Destination> {
        self.open_at(self.path(), look)
    }

    pub fn open_at(&self, path: &Path, look: Look) -> Result<Destination> {
        let to = if self.to.is_some() { self.to } else { Export::for_path(path)? };
        let mut style = Style::default();
        (style.look, style.file.flips) = (look, !self.no_flips);
        let level = &mut style.level;
        (level.corridor, level.tile) = (self.corridor, self.tile);
        (level.cell, level.height, level.floor) = (self.cell_size, self.wall_height, self.floor);
        let is_stored = matches!(to, Some(Export::File(format)) if !format.is_drawing());
        let warns = is_stored || path != Path::new("-") || !std::io::stdout().is_terminal();
        Ok(Destination { path: path.to_owned(), to, style, out: Output::create(path)?, warns })
    }
}

impl Destination {
    pub fn purpose(&self) -> Purpose {
        let Style { look, level, .. } = &self.style;
        Purpose::Export { to: self.to, cell: look.cell, corridor: level.corridor }
    }

    pub fn write(self, sequence: &Sequence, solution: Option<&Solution>) -> Result<()> {
        let to = self.to.unwrap_or_else(|| Export::text_for(&sequence.puzzles()[0], &self.path));
        mazurka_jobs::export(sequence, solution, to, &self.style, self.out)?;
        if matches!(to, Export::Tmj | Export::Tmx) && self.path == Path::new("-") {
            remark("the map's tiles are not written; add --to tileset -o maze-tiles.png for those");
        }
        if self.warns {
            let losses = to.losses(sequence, solution.is_some());
            losses.iter().for_each(|loss| warn(format_args!("'{to}' loses {loss}")));
        }
        Ok(())
    }
}
