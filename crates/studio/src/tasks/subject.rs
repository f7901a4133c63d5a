//! The maze that a request is about: one from its form, or one in a file that was dropped.

use mazurka_formats::Original;
use mazurka_jobs::{Ends, Shape};
use mazurka_maze::{Graph, Recipe, Sequence, Size, Tiling};
use serde::Deserialize;

use super::{Line, Upload, field};
use crate::{
    Error,
    error::{job, refuse, worded},
};

/// The most cells that are generated, and the most that a file may have. A picture's are its pixels.
const MOST_GENERATED: u64 = 250_000;
const MOST_READ: u64 = 16 << 20;

/// Each field is as it would be typed after its flag, or blank.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Form {
    size: String,
    grid: String,
    algorithm: String,
    seed: String,
    shape: String,
    word: String,
    braid: String,
    start: String,
    goal: String,
    file: Option<Upload>,
}

pub(super) struct Subject {
    pub sequence: Sequence,
    pub recipe: Option<Recipe>,
    pub original: Option<Original>,
    /// The words that name it to a command.
    pub line: Line,
}

impl Form {
    pub fn subject(&self) -> Result<Subject, Error> {
        let mut ends = Ends::default();
        ends.start = field("start", &self.start)?;
        ends.goals.extend(field::<mazurka_maze::Spot>("goal", &self.goal)?);
        let mut subject = match &self.file {
            Some(file) => read(file, &ends)?,
            None => self.generate(&ends)?,
        };
        for (flag, text) in [("--start", &self.start), ("--goal", &self.goal)] {
            subject.line.flag(flag, field::<String>(flag, text)?);
        }
        Ok(subject)
    }

    fn generate(&self, ends: &Ends) -> Result<Subject, Error> {
        let grid = field::<Tiling>("grid", &self.grid)?.unwrap_or_default();
        let size = field::<Size>("size", &self.size)?;
        let seed = field("seed", &self.seed)?.unwrap_or(0);
        let mut recipe = Recipe::new(size.unwrap_or(grid.usual_size()), seed);
        recipe.tiling = grid;
        recipe.algorithm = field("algorithm", &self.algorithm)?.unwrap_or(recipe.algorithm);
        recipe.braid = field("loops", &self.braid)?.unwrap_or(0.0);
        let (outline, word) = (field("shape", &self.shape)?, field::<String>("word", &self.word)?);
        if let Some(shape) = word.as_deref().map(Shape::Word).or(outline.map(Shape::Outline)) {
            shape.apply(&mut recipe, false, size.is_none())?;
        }
        let Size { width, height, depth } = recipe.size;
        let cells = match grid {
            Tiling::Polar => 3.2 * f64::from(height).powi(2),
            _ => f64::from(width) * f64::from(height) * f64::from(depth),
        };
        if cells > MOST_GENERATED as f64 {
            return refuse(format!(
                "the studio makes up to {MOST_GENERATED} cells; use the command line for more"
            ));
        }
        let mut puzzle = recipe.build(&mut ()).map_err(job)?;
        ends.place(&mut puzzle)?;

        let mut line = Line::default();
        line.word(spelt(grid, recipe.size))
            .flag("--grid", Some(grid).filter(|&it| it != Tiling::default()));
        line.flag("--algorithm", Some(recipe.algorithm)).flag("--seed", Some(seed));
        line.flag("--mask", outline.filter(|_| word.is_none()));
        if let Some(word) = word {
            line.word(format!("--word={word}"));
        }
        line.flag("--braid", Some(recipe.braid).filter(|&share| share > 0.0));
        Ok(Subject { sequence: puzzle.into(), recipe: Some(recipe), original: None, line })
    }
}

/// A size as it is typed. A polar maze's is its rings.
pub(super) fn spelt(grid: Tiling, size: Size) -> String {
    if grid == Tiling::Polar { size.height.to_string() } else { size.to_string() }
}

fn read(file: &Upload, ends: &Ends) -> Result<Subject, Error> {
    let reading = mazurka_formats::read(&file.bytes()?, None)
        .map_err(|cause| worded(format!("{}: {cause}", file.name)))?;
    let cells = reading.sequence.puzzles().iter().map(|it| u64::from(it.board().cell_count()));
    if cells.sum::<u64>() > MOST_READ {
        return refuse(format!("the studio opens up to {MOST_READ} cells; use the command line"));
    }
    let (sequence, _) = ends.settle(&reading, &file.name)?;
    // A name that begins like a flag or a size would be taken for one.
    let is_plain = file.name.starts_with(char::is_alphabetic);
    let mut line = Line::default();
    line.word(format!("{}{}", if is_plain { "" } else { "./" }, file.name));
    Ok(Subject { sequence, recipe: None, original: reading.original, line })
}
