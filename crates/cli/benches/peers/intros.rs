//! Whole `minify` and `intro` commands at their greatest effort, against their targets.

use crate::{
    extracting::DLLS,
    measure::{MAZURKA, ROOT, bytes, heading, run as command, sample},
};

pub fn run() {
    heading("Intros at `--effort 9`, in bytes", "Job | Ours | Target | Seconds");
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    std::fs::copy(sample("shaders/milk.frag"), folder.join("milk.frag")).unwrap();
    let tune = format!("{ROOT}/examples/tunes/corridors.toml");
    let row = |job: &str, arguments: &str, target: &str| {
        let seconds = command(folder, MAZURKA, &format!("{arguments} --effort 9 -o out"));
        println!("| {job} | {} | {target} | {seconds:.0} |", bytes(folder, "out"));
    };
    row("Milk, minified", "minify milk.frag", "under 691");
    let milk = "milk.frag --clock t2 --size 640x360";
    let (played, walk) = (format!("{milk} --tune {tune}"), format!("16x16 --seed 1 --tune {tune}"));
    for (job, subject, system, target) in [
        ("Milk, silent", milk, "windows", "under 931"),
        ("Milk, silent", milk, "html", "under 1024"),
        ("Milk with a tune", &played, "windows", "2048"),
        ("Milk with a tune", &played, "linux", "2560"),
        ("A 16x16 walk with a tune", &walk, "windows", "4096"),
        ("A 16x16 walk with a tune", &walk, "linux", "4096"),
        ("A 16x16 walk with a tune", &walk, "html", "4096"),
    ] {
        let dlls = if system == "windows" { format!("--dll-path {DLLS}") } else { String::new() };
        row(
            &format!("{job}, {system}"),
            &format!("intro {subject} --target {system} {dlls}"),
            target,
        );
    }

    heading(
        "The example, Labyrinth, at the default effort, in bytes",
        "Target | Ours | Limit | Seconds",
    );
    let example = format!("{ROOT}/examples/intros/labyrinth");
    for system in ["windows", "linux", "html"] {
        let arguments =
            format!("intro {example} --tune {example}/tune.toml --target {system} -o out");
        let seconds = command(folder, MAZURKA, &arguments);
        println!("| {system} | {} | 4096 | {seconds:.0} |", bytes(folder, "out"));
    }
}
