//! Timing, and running the binary.

use std::{
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median seconds of two jobs that take turns, each given the round as a seed.
pub fn side_by_side(
    rounds: u64,
    mut ours: impl FnMut(u64) -> f64,
    mut theirs: impl FnMut(u64) -> f64,
) -> (f64, f64) {
    let (ours, theirs) = (1..=rounds).map(|round| (ours(round), theirs(round))).unzip();
    (median(ours), median(theirs))
}

/// Runs a program in `folder`, and gives its seconds.
pub fn run(folder: &Path, program: &str, arguments: &str) -> f64 {
    let mut command = Command::new(program);
    command.current_dir(folder).args(arguments.split_whitespace());
    seconds(|| {
        let output =
            command.output().unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    })
}

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
pub const MAZURKA: &str = env!("CARGO_BIN_EXE_mazurka");

/// Runs Mazurka under GNU time, and gives its seconds and peak bytes of memory.
pub fn with_memory(folder: &Path, arguments: &str) -> (f64, f64) {
    let seconds = run(folder, "time", &format!("-f %M -o peak {MAZURKA} {arguments}"));
    let kilobytes: f64 =
        std::fs::read_to_string(folder.join("peak")).unwrap().trim().parse().unwrap();
    (seconds, kilobytes * 1024.0)
}

pub fn bytes(folder: &Path, file: &str) -> u64 {
    folder.join(file).metadata().unwrap().len()
}

pub fn heading(title: &str, columns: &str) {
    println!("\n### {title}\n\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

pub fn sample(name: &str) -> PathBuf {
    let root =
        std::env::var_os("MAZURKA_SAMPLES").expect("MAZURKA_SAMPLES must name the samples folder");
    std::path::absolute(root).unwrap().join(name)
}

/// The files in a folder of the maze samples whose names pass `keep`, in order.
pub fn samples(folder: &str, keep: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = sample("mazes").join(folder).read_dir().unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| keep(&path.file_name().unwrap().to_string_lossy()));
    paths.sort();
    paths
}

/// The first word that begins with a digit in what a peer says of itself.
pub fn version(program: &str) -> String {
    let said = Command::new(program).arg("--version").output().unwrap().stdout;
    let said = String::from_utf8(said).unwrap();
    said.split_whitespace().find(|word| word.starts_with(char::is_numeric)).unwrap().into()
}
