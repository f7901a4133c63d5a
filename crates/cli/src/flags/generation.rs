//! Flags that decide a generated maze.

use anyhow::Result;
use mazurka_maze::{Algorithm, Recipe, Size};

use super::values::variants;
use crate::report::note;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Generating a maze")]
pub struct GenerationFlags {
    /// The generator [default: backtracker]; movie and watch take up to four, side by side
    #[arg(short, long, value_name = "NAME", value_delimiter = ',', value_parser = variants::<Algorithm>())]
    algorithm: Vec<Algorithm>,

    /// Gives the same maze every time [default: random, and printed]
    #[arg(short, long, value_name = "N")]
    seed: Option<u64>,
}

impl GenerationFlags {
    /// One recipe for each algorithm, all with the same seed.
    pub fn recipes(&self, size: Size) -> Result<Vec<Recipe>> {
        // Short enough to type, and to survive in JSON.
        let random = || getrandom::u32().map(u64::from).map_err(anyhow::Error::msg);
        let base = Recipe::new(size, self.seed.map_or_else(random, Ok)?);
        let algorithms =
            if self.algorithm.is_empty() { &[base.algorithm][..] } else { &self.algorithm };
        let recipe = |&algorithm| {
            let mut recipe = base.clone();
            recipe.algorithm = algorithm;
            recipe
        };
        Ok(algorithms.iter().map(recipe).collect())
    }

    /// Tells the user a seed that they did not choose.
    pub fn report_seed(&self, recipe: &Recipe) {
        if self.seed.is_none() {
            note(format_args!("seed {}", recipe.seed));
        }
    }
}
