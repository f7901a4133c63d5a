//! Renders a tiny first frame of every export, to find panics and hangs.

use std::os::unix::process::ExitStatusExt;

use rayon::prelude::*;

use super::{MOST_SECONDS, all, limited};
use crate::measure::{MAZURKA, heading};

/// The signals with which the system stops a program that is past its time.
const OUT_OF_TIME: [i32; 2] = [9, 24];

/// The column of the table that an export belongs in.
fn outcome(path: &std::path::Path) -> usize {
    let mut command = limited(MAZURKA);
    command
        .arg("render")
        .arg(path)
        .args("--size 8x4 --device cpu --threads 1 --frames 0..1 -o -".split(' '));
    let ran = command.output().unwrap();
    if !ran.status.success() {
        let said = String::from_utf8_lossy(&ran.stderr);
        let cause = said.lines().find(|line| line.starts_with("error") || line.contains("panic"));
        eprintln!("{}: {}: {}", path.display(), ran.status, cause.unwrap_or_default());
    }
    match (ran.status.code(), ran.status.signal()) {
        (Some(0), _) => 0,
        (Some(2), _) => 1,
        (_, Some(signal)) if OUT_OF_TIME.contains(&signal) => 2,
        _ => 3,
    }
}

pub fn run() {
    let outcomes: Vec<usize> = all().par_iter().map(|path| outcome(path)).collect();
    let counts =
        [0, 1, 2, 3].map(|column| outcomes.iter().filter(|&&it| it == column).count().to_string());
    heading(
        &format!("All {} exports, as one frame of 8x4", outcomes.len()),
        &format!(
            "Drawn | Refused with a message | Stopped after {MOST_SECONDS} s | Panicked or crashed"
        ),
    );
    println!("| {} |", counts.join(" | "));
}
