//! Measures on Shadertoy's public exports.
//!
//! `MAZURKA_EXPORTS` names their folder. `MAZURKA_SEED` picks another sample, and `MAZURKA_COUNT` a smaller one.

pub mod agreement;
pub mod minified;
pub mod speed;
pub mod sweep;

use std::{env, path::PathBuf, process::Command};

const SAMPLE: usize = 1000;
const SEED: u64 = 2027;

/// A program that takes more of the processor than this is stopped.
const MOST_SECONDS: u32 = 30;

fn all() -> Vec<PathBuf> {
    let folder = env::var_os("MAZURKA_EXPORTS").expect("MAZURKA_EXPORTS must name a folder");
    let entries = PathBuf::from(folder).read_dir().unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "json"));
    paths.sort();
    paths
}

/// A random sample, and words that describe it.
fn sample() -> (Vec<PathBuf>, String) {
    let seed = env::var("MAZURKA_SEED").map_or(SEED, |seed| seed.parse().unwrap());
    let count = env::var("MAZURKA_COUNT").map_or(SAMPLE, |count| count.parse().unwrap());
    let mut paths = all();
    let words =
        format!("{} of {} Shadertoy exports (seed {seed})", count.min(paths.len()), paths.len());
    fastrand::Rng::with_seed(seed).shuffle(&mut paths);
    paths.truncate(count);
    (paths, words)
}

/// A command that is stopped after [`MOST_SECONDS`], and in which Mesa draws on the calling thread.
fn limited(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new("prlimit");
    command.arg(format!("--cpu={MOST_SECONDS}")).arg(program);
    command.envs([("LIBGL_ALWAYS_SOFTWARE", "1"), ("LP_NUM_THREADS", "0")]);
    command
}

const TOLERANCE: u8 = 8;

/// Two pictures match if under 5% of their pixels are off by more than [`TOLERANCE`].
fn alike(one: &[u8], other: &[u8]) -> bool {
    let is_off =
        |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > TOLERANCE);
    20 * one.chunks(3).zip(other.chunks(3)).filter(is_off).count() < one.len() / 3
}
