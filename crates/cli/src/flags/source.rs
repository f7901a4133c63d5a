//! The MAZE argument: a file, `-`, or a size; and the flags that move its start and goals.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use mazurka_formats::{Format, Reading};
use mazurka_jobs::{Ends, Kind, Purpose};
use mazurka_maze::{Recipe, Sequence, Size, Spot};

use super::{GenerationFlags, values::variants_where};
use crate::report::{counted, note};

#[derive(Clone, clap::Args)]
pub struct SourceFlags {
    /// Where to start: X,Y from 0,0 at the top left; top-left, bottom-right and so on; centre; or farthest
    #[arg(long, value_name = "X,Y")]
    start: Option<Spot>,

    /// Where to finish, named as the start is; repeat it for several goals
    #[arg(long, value_name = "X,Y")]
    goal: Vec<Spot>,

    /// Open the outer wall beside the start and the goals
    #[arg(long)]
    openings: bool,

    /// The input's format [default: told from its content]
    #[arg(long, value_name = "FORMAT", value_parser = variants_where(Format::is_readable))]
    from: Option<Format>,

    /// Take only this maze of a sequence, counted from 0
    #[arg(long, value_name = "N")]
    pick: Option<usize>,

    #[command(flatten)]
    generation: GenerationFlags,

    #[arg(skip)]
    ends_optional: bool,

    #[arg(skip)]
    purpose: Purpose,
}

/// A maze or a sequence with its starts and goals, and where it came from.
pub struct Source {
    pub sequence: Sequence,
    pub recipe: Option<Recipe>,
    /// The file as it was read, with only its own marks.
    pub reading: Option<Reading>,
}

impl SourceFlags {
    /// The same flags, which refuse to make a maze that is too large for `purpose`.
    pub fn meant_for(&self, purpose: Purpose) -> Self {
        Self { purpose, ..self.clone() }
    }

    /// The one maze that `maze` names.
    pub fn one(&self, maze: &Path) -> Result<Source> {
        let mut sources = self.each(maze, 1)?;
        Ok(sources.remove(0))
    }

    /// One of several mazes. The flags that generate apply to those that are sizes.
    pub fn nth(&self, mazes: &[PathBuf], index: usize) -> Result<Source> {
        let is_size = |maze: &PathBuf| maze.to_string_lossy().parse::<Size>().is_ok();
        let mut flags = Self { ends_optional: true, ..self.clone() };
        if !is_size(&mazes[index]) && mazes.iter().any(is_size) {
            flags.generation = GenerationFlags::default();
        }
        flags.one(&mazes[index])
    }

    /// The maze that `maze` names, or one for each `--algorithm`, up to `most`.
    pub fn each(&self, maze: &Path, most: usize) -> Result<Vec<Source>> {
        let text = maze.to_string_lossy();
        match text.parse::<Size>() {
            Ok(size) => self.generate(Some(size), most),
            Err(_) if text == "-" || maze.exists() || text.contains(['.', '/', '\\']) => {
                Ok(vec![self.load(maze)?])
            }
            Err(error) if text.starts_with(|c: char| c.is_ascii_digit()) => Err(error.into()),
            Err(_) => bail!("'{text}' is neither a file nor a size such as 19x20"),
        }
    }

    pub fn generate(&self, size: Option<Size>, most: usize) -> Result<Vec<Source>> {
        ensure!(self.from.is_none(), "--from names a file's format, but this maze is generated");
        ensure!(self.pick.is_none(), "--pick chooses from a file, but this maze is generated");
        let recipes = self.generation.recipes(size)?;
        ensure!(
            recipes.len() <= most,
            "{} algorithms are too many; this command takes {most}",
            recipes.len()
        );
        self.purpose.check(&recipes[0])?;
        let mut sources = Vec::new();
        for recipe in &recipes {
            let mut puzzle = recipe.build(&mut ())?;
            self.ends().place(&mut puzzle)?;
            sources.push(Source {
                sequence: puzzle.into(),
                recipe: Some(recipe.clone()),
                reading: None,
            });
        }
        self.generation.report_seed(&recipes[0]);
        Ok(sources)
    }

    /// The file as it is, or the maze that `--pick` takes from it.
    pub fn read(&self, path: &Path) -> Result<Reading> {
        ensure!(
            self.generation == GenerationFlags::default(),
            "flags such as --algorithm and --seed generate a maze, but {} is a file",
            path.display()
        );
        let mut reading = mazurka_jobs::load(path, self.from)?;
        let count = reading.sequence.puzzles().len();
        if let Some(maze) = self.pick {
            let picked = reading.sequence.puzzles().get(maze);
            reading.sequence =
                picked.ok_or(mazurka_maze::Error::NoSuchMaze { maze, count })?.clone().into();
        }
        Ok(reading)
    }

    fn load(&self, path: &Path) -> Result<Source> {
        let reading = self.read(path)?;
        let count = reading.sequence.puzzles().len();
        let (sequence, rules) = self.ends().settle(&reading, &path.display().to_string())?;
        let what = if count > 1 {
            counted(count, "maze")
        } else {
            reading.puzzle().board().size().to_string()
        };
        note(format_args!("read {what} as '{}'; {rules}", reading.format));
        Ok(Source { sequence, recipe: None, reading: Some(reading) })
    }

    /// Refuses every one of these flags, since `path` turned out to be of that `kind` and not a maze.
    pub fn refuse_for(&self, kind: Kind, path: &Path) -> Result<()> {
        let reads = self.from.is_some() || self.pick.is_some();
        ensure!(
            !reads && !self.moves_ends() && self.generation == GenerationFlags::default(),
            "flags such as --seed and --start are for a maze, but {} is a {kind}",
            path.display()
        );
        Ok(())
    }

    /// Whether any flag moves the ends or changes the walls beside them.
    pub fn moves_ends(&self) -> bool {
        self.ends().move_any()
    }

    fn ends(&self) -> Ends {
        let mut ends = Ends::default();
        (ends.start, ends.goals) = (self.start, self.goal.clone());
        (ends.openings, ends.are_optional) = (self.openings, self.ends_optional);
        ends
    }
}
