//! Minifies a shader for our own packers.

use std::path::PathBuf;

use mazurka_minify::{Minified, Options, Stage};
use mazurka_pack::{Gauge, Progress};

use crate::{Error, project};

/// The bytes that the gauge reads at effort 1. Each step up doubles them.
const LEAST_WORK: usize = 100_000;

/// Past this many trials for each byte, little more is found.
const MOST_TRIALS_A_BYTE: usize = 200;

/// Minifies the files at `paths` as one shader. `effort` is from 1 to 9.
pub fn minify(
    paths: &[PathBuf],
    options: &Options,
    effort: u8,
    progress: Progress,
) -> Result<Minified, Error> {
    let sources: Vec<_> =
        paths.iter().map(|path| project::read_source(path)).collect::<Result<_, _>>()?;
    let cost = |text: &str| Gauge::Large.size(text.as_bytes());
    let unsearched =
        mazurka_minify::minify(&sources, options, &[Stage { cost: &cost, trials: 0 }], &|_| {})?;
    let length = unsearched.text.len().max(1);
    let work = LEAST_WORK << (effort.clamp(1, 9) - 1);
    // A small text costs the gauge more for each byte, and a large one needs more trials.
    let trials =
        (work / length.clamp(500, 2000)).min(work * 8 / length).min(length * MOST_TRIALS_A_BYTE);
    Ok(mazurka_minify::minify(&sources, options, &[Stage { cost: &cost, trials }], progress)?)
}
