//! Flags that decide a generated maze.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazurka_jobs::Shape;
use mazurka_maze::{Algorithm, Policy, Recipe, Size, Tiling};

use super::values::{number, variants};
use crate::report::note;

#[derive(Clone, clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Generating a maze")]
pub struct GenerationFlags {
    /// The generator [default: backtracker]
    #[arg(short, long, value_name = "NAME", value_delimiter = ',', value_parser = variants::<Algorithm>())]
    algorithm: Vec<Algorithm>,

    /// Gives the same maze every time [default: random, and printed]
    #[arg(short, long, value_name = "N")]
    seed: Option<u64>,

    /// The grid [default: square]; polar's size is its rings, and that of layers is WxHxD
    #[arg(short, long, value_name = "NAME", value_parser = variants::<Tiling>())]
    grid: Option<Tiling>,

    /// Favour passages one way: horizontal, vertical, or a strength from -1 (vertical) to 1
    #[arg(long, value_name = "WAY", allow_hyphen_values = true, value_parser = bias)]
    bias: Option<f64>,

    /// Which cell growing-tree takes: newest, oldest, middle, random, or weights [default: newest:1,random:1]
    #[arg(long)]
    policy: Option<Policy>,

    /// The maze's shape: circle, heart, star, or a picture or text file
    #[arg(long, value_name = "FILE", group = "shape")]
    mask: Option<PathBuf>,

    /// Shape the maze as this word, with its letters bridged
    #[arg(long, value_name = "TEXT", group = "shape")]
    word: Option<String>,

    /// Put the maze around the shape instead of in it
    #[arg(long, requires = "shape")]
    invert_mask: bool,

    /// Join a mask that is in several parts by the shortest bridges
    #[arg(long, requires = "shape")]
    bridge: bool,

    /// Open this share of the dead ends into loops, from 0 to 1
    #[arg(long, value_name = "P", value_parser = number(0.0, 1.0))]
    braid: Option<f64>,

    /// Make passages cross over and under, from 0 (never) to 1 (wherever they can)
    #[arg(long, value_name = "P", value_parser = number(0.0, 1.0))]
    weave: Option<f64>,

    /// Open up to this many rooms
    #[arg(long, value_name = "N")]
    rooms: Option<u32>,

    /// Make a labyrinth: one path through every cell
    #[arg(long)]
    unicursal: bool,
}

fn bias(text: &str) -> Result<f64, &'static str> {
    match text.to_lowercase().as_str() {
        "horizontal" => Ok(0.7),
        "vertical" => Ok(-0.7),
        number => number.parse().map_err(|_| "give horizontal, vertical, or a number from -1 to 1"),
    }
}

impl GenerationFlags {
    /// One recipe for each algorithm, all with the same seed. With no size, one that suits.
    pub fn recipes(&self, size: Option<Size>) -> Result<Vec<Recipe>> {
        let tiling = self.grid.unwrap_or_default();
        let mut base = Recipe::new(
            size.unwrap_or(tiling.usual_size()),
            self.seed.map_or_else(random_seed, Ok)?,
        );
        (base.tiling, base.policy, base.bridge) =
            (tiling, self.policy.unwrap_or_default(), self.bridge);
        [base.bias, base.braid, base.weave] =
            [self.bias, self.braid, self.weave].map(Option::unwrap_or_default);
        (base.rooms, base.unicursal) = (self.rooms.unwrap_or(0), self.unicursal);
        if let Some(shape) =
            self.word.as_deref().map(Shape::Word).or(self.mask.as_deref().map(Shape::named))
        {
            shape.apply(&mut base, self.invert_mask, size.is_none())?;
        }
        if self.policy.is_some() {
            base.algorithm = Algorithm::GrowingTree;
        }
        let algorithms =
            if self.algorithm.is_empty() { &[base.algorithm][..] } else { &self.algorithm };
        ensure!(
            self.policy.is_none() || algorithms.contains(&Algorithm::GrowingTree),
            "--policy is for --algorithm growing-tree"
        );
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

/// Short enough to type, and to survive in JSON.
fn random_seed() -> Result<u64> {
    getrandom::u32().map(u64::from).map_err(anyhow::Error::msg)
}

/// The seed that was given, or a random one, which the user is told.
pub fn seed_or_random(given: Option<u64>) -> Result<u64> {
    given.map_or_else(|| random_seed().inspect(|seed| note(format_args!("seed {seed}"))), Ok)
}
