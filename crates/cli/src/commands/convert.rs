//! `mazurka convert`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazurka_jobs::with_suffix;
use mazurka_maze::Sequence;

use super::Answer;
use crate::{
    flags::{Destination, LookFlags, OutputFlags, SourceFlags},
    report::{counted, note, warn},
};

/// Change a maze's format, join mazes into a sequence, or split one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka new 12x8 -o maze.txt
  mazurka convert maze.txt --to lines64
  mazurka convert maze.txt 6x6 8x8 -o levels.json
  mazurka convert levels.json --destinations 0=2 -o shortcut.lines
  mazurka convert levels.json --split -o level.png")]
pub struct Convert {
    /// Maze files, - for standard input, or sizes to generate; several make a sequence
    #[arg(required = true)]
    input: Vec<PathBuf>,

    /// The start that each goal of a maze leads to. Mazes, and starts through the whole sequence, count from 0; repeat it for other mazes
    #[arg(long, value_name = "MAZE=START,...", value_parser = maze_and_starts)]
    destinations: Vec<(usize, Vec<usize>)>,

    /// Write each maze to its own file, with its number added to the name
    #[arg(long, requires = "output")]
    split: bool,

    #[command(flatten)]
    output: OutputFlags,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    look: LookFlags,
}

fn maze_and_starts(text: &str) -> Result<(usize, Vec<usize>)> {
    let (maze, starts) = text.split_once('=').unwrap_or(("0", text));
    let number =
        |text: &str| text.trim().parse().ok().context("write MAZE=START,START, such as 0=2,1");
    let starts = starts.split(',').filter(|_| !starts.trim().is_empty());
    Ok((number(maze)?, starts.map(number).collect::<Result<_>>()?))
}

impl Convert {
    pub fn run(self) -> Result<Answer> {
        let (path, look) = (self.output.path(), self.look.look());
        ensure!(!self.split || path != Path::new("-"), "--split needs a file name to number");
        let mut destination = self.output.open_at(&self.numbered(0, 1), look.clone())?;
        let mut sequence = self.load(0, &destination)?;
        for index in 1..self.input.len() {
            sequence.append(self.load(index, &destination)?);
        }
        for (maze, starts) in &self.destinations {
            sequence
                .set_destinations(*maze, starts)
                .with_context(|| format!("--destinations for maze {maze}"))?;
        }
        if !self.split {
            destination.warns = true;
            destination.write(&sequence, None)?;
            return Ok(Answer::Yes);
        }
        let count = sequence.puzzles().len();
        for (maze, puzzle) in sequence.puzzles().iter().enumerate() {
            self.output
                .open_at(&self.numbered(maze, count), look.clone())?
                .write(&puzzle.clone().into(), None)?;
        }
        if (0..count).any(|maze| !sequence.destinations(maze).is_empty()) {
            warn("--split loses the destinations");
        }
        note(format_args!(
            "wrote {}, from {}",
            counted(count, "file"),
            self.numbered(0, count).display()
        ));
        Ok(Answer::Yes)
    }

    /// One input. An unmarked file stays so, unless its ends would then be lost or differ.
    fn load(&self, index: usize, destination: &Destination) -> Result<Sequence> {
        let source = self.source.meant_for(destination.purpose()).nth(&self.input, index)?;
        let Some(reading) = source.reading else { return Ok(source.sequence) };
        reading.dropped.iter().for_each(|loss| warn(format_args!("converting loses {loss}")));
        let needs_marks = self.input.len() > 1
            || !self.destinations.is_empty()
            || self.source.moves_ends()
            || reading.format.is_micromouse()
            || destination.to.is_some_and(|to| to.needs_ends(reading.format));
        Ok(if needs_marks { source.sequence } else { reading.sequence })
    }

    /// The output's name for one of `count` mazes, padded so that the names sort.
    fn numbered(&self, maze: usize, count: usize) -> PathBuf {
        let path = self.output.path();
        if !self.split {
            return path.to_owned();
        }
        with_suffix(path, &format!("{maze:0width$}", width = (count - 1).to_string().len()))
    }
}
