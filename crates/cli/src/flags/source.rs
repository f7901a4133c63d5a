//! The MAZE argument: a file, `-`, or a size; and the flags that move its start and goals.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use mazurka_formats::{Format, Rule, settle_ends};
use mazurka_maze::{Puzzle, Recipe, Size, Spot};

use super::{GenerationFlags, values::variants};
use crate::report::note;

#[derive(clap::Args)]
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
    #[arg(long, value_name = "FORMAT", value_parser = variants::<Format>())]
    from: Option<Format>,

    #[command(flatten)]
    generation: GenerationFlags,
}

/// A maze with its start and goals, and the recipe if it was generated.
pub struct Source {
    pub puzzle: Puzzle,
    pub recipe: Option<Recipe>,
}

impl SourceFlags {
    /// The one maze that `maze` names.
    pub fn one(&self, maze: &Path) -> Result<Source> {
        let mut sources = self.each(maze, 1)?;
        Ok(sources.remove(0))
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
        let recipes = self.generation.recipes(size)?;
        ensure!(
            recipes.len() <= most,
            "{} algorithms are too many; this command takes {most}",
            recipes.len()
        );
        let mut sources = Vec::new();
        for recipe in &recipes {
            let mut puzzle = recipe.build(&mut ())?;
            self.place_ends(&mut puzzle)?;
            sources.push(Source { puzzle, recipe: Some(recipe.clone()) });
        }
        self.generation.report_seed(&recipes[0]);
        Ok(sources)
    }

    fn load(&self, path: &Path) -> Result<Source> {
        ensure!(
            self.generation == GenerationFlags::default(),
            "flags such as --algorithm and --seed generate a maze, but {} is a file",
            path.display()
        );
        let reading = mazurka_jobs::load(path, self.from)?;
        let mut puzzle = reading.puzzle;
        let (start, goal) =
            settle_ends(&mut puzzle, reading.format).with_context(|| path.display().to_string())?;
        self.place_ends(&mut puzzle)?;
        let cause = |flag: &str, given: bool, rule: Rule| {
            if given { flag.to_owned() } else { rule.to_string() }
        };
        let (start, goal) = (
            cause("--start", self.start.is_some(), start),
            cause("--goal", !self.goal.is_empty(), goal),
        );
        let rules = if start == goal {
            format!("start and goal from {start}")
        } else {
            format!("start from {start}, goal from {goal}")
        };
        note(format_args!("read {} as '{}'; {rules}", puzzle.board().size(), reading.format));
        Ok(Source { puzzle, recipe: None })
    }

    fn place_ends(&self, puzzle: &mut Puzzle) -> Result<()> {
        puzzle.place_ends(self.start, &self.goal).context("cannot start or finish there")?;
        if self.openings {
            puzzle.open_ends();
        }
        Ok(())
    }
}
