//! Puts fresh figures into docs/benchmarks.md, between a section's markers.

use std::fs;

use crate::measure::ROOT;

const END: &str = "<!-- end -->";

pub fn rewrite(section: &str, figures: &str) {
    let path = format!("{ROOT}/docs/benchmarks.md");
    let (page, marker) = (fs::read_to_string(&path).unwrap(), format!("<!-- {section} -->"));
    let (before, rest) = page.split_once(&marker).unwrap_or_else(|| panic!("no {marker}"));
    let after = rest.split_once(END).unwrap().1;
    let (figures, machine) = (figures.trim(), machine());
    fs::write(path, format!("{before}{marker}\n{figures}\n\n<sub>{machine}</sub>\n{END}{after}"))
        .unwrap();
}

/// Sections may be run apart, so each names its own.
fn machine() -> String {
    let about = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = about.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let cores = std::thread::available_parallelism().unwrap();
    format!("{}, {cores} cores", model.map_or(std::env::consts::ARCH, |pair| pair.1))
}
