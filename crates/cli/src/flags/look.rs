//! Flags for how a maze is drawn.

use anyhow::{Context, Result};
use mazurka_draw::Colour;
use mazurka_views::{Ink, Look, Theme};

use super::values::{number, variants};

const PARTS: &str = "background, wall, path, visited, frontier, stack, current, start or goal";

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing")]
pub struct LookFlags {
    /// Pixels to a cell [default: 10 in a movie and 20 in a picture; more on other grids, fewer for a big maze]
    #[arg(long, value_name = "PIXELS")]
    cell: Option<u32>,

    /// The thickness of a wall, as a share of a cell [default: 0.1]
    #[arg(long, value_name = "SHARE", value_parser = number(0.01, 0.8))]
    wall: Option<f64>,

    /// A set of colours
    #[arg(long, value_name = "NAME", default_value = "classic", value_parser = variants::<Theme>())]
    theme: Theme,

    /// Colour a picture's cells by their distance from the start
    #[arg(long)]
    heat: bool,

    #[arg(long, visible_alias = "colour", value_name = "PART=COLOUR", value_parser = part_and_colour,
        help = format!("A CSS colour for {PARTS}; repeat it for several"))]
    color: Vec<(Ink, Colour)>,
}

fn part_and_colour(text: &str) -> Result<(Ink, Colour)> {
    let (part, colour) = text.split_once('=').context("write PART=COLOUR, such as path=crimson")?;
    let ink =
        part.trim().parse().ok().with_context(|| format!("'{part}' is not one of {PARTS}"))?;
    Ok((ink, colour.parse()?))
}

impl LookFlags {
    pub fn look(&self) -> Look {
        let mut look = Look::from(self.theme);
        (look.cell, look.wall, look.heat) = (self.cell, self.wall.unwrap_or(look.wall), self.heat);
        for &(ink, colour) in &self.color {
            look.set_colour(ink, colour);
        }
        look
    }
}
