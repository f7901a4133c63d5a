//! Measures Mazurka beside its peers, and prints Markdown tables for docs/benchmarks.md.
//! Name sections as arguments to run only those.

mod algorithms;
mod cubes;
mod extracting;
mod files;
mod finished;
mod intros;
mod measure;
mod movies;
mod packing;
mod scaling;
mod scenarios;
mod shaders;
mod synth;
mod web;

fn main() {
    let sections: [(&str, fn()); _] = [
        ("algorithms", algorithms::run),
        ("grids", scaling::grids),
        ("scaling", scaling::sizes),
        ("movies", movies::run),
        ("files", files::run),
        ("packing", packing::run),
        ("windows", extracting::windows),
        ("linux", extracting::linux),
        ("html", extracting::html),
        ("milk", shaders::milk),
        ("shaders", shaders::suite),
        ("synth", synth::run),
        ("intros", intros::run),
        ("web", web::run),
        ("cubes", cubes::run),
        ("book", finished::book),
        ("dataset", finished::dataset),
        ("scenarios", scenarios::run),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let [mode, shader] = &wanted[..]
        && mode == "time-mesa"
    {
        return shaders::time_mesa(shader.as_ref());
    }
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
