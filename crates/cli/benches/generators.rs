//! Time and memory for each generator at three sizes. It is a program of its own because counting
//! allocations would slow the peers in the other benchmark.

use std::time::Instant;

use mazurka_maze::{Algorithm, Square};
use strum::VariantArray;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The median nanoseconds and the peak bytes, for each cell.
fn measure(algorithm: Algorithm, side: u32, rounds: u64) -> [f64; 2] {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let time = |seed| {
        let start = Instant::now();
        std::hint::black_box(algorithm.generate(Square::new(side, side).unwrap(), seed));
        start.elapsed()
    };
    let mut times: Vec<_> = (1..=rounds).map(time).collect();
    times.sort();
    [times[times.len() / 2].as_nanos() as f64, (HEAP.peak_usage() - before) as f64]
        .map(|total| total / f64::from(side * side))
}

fn main() {
    if std::env::args().skip(1).any(|word| !word.starts_with('-') && word != "generators") {
        return;
    }
    println!("\n### Each generator by size\n");
    println!(
        "| Generator | ns a cell at 100 a side | 1,000 | 10,000 | Bytes a cell at 100 | 1,000 | 10,000 |"
    );
    println!("|{}", "---|".repeat(7));
    for &algorithm in Algorithm::VARIANTS {
        let figures = [(100, 51), (1000, 5), (10_000, 1)]
            .map(|(side, rounds)| measure(algorithm, side, rounds));
        let [times, bytes] = [0, 1]
            .map(|index| figures.map(|pair| format!("{:.*}", 2 * index, pair[index])).join(" | "));
        println!("| {algorithm} | {times} | {bytes} |");
    }
}
