//! Real shaders on one thread, against llvmpipe. Both are timed as calls to the same renderer, and take turns.

use std::path::Path;

use mazurka_jobs::Project;
use mazurka_shader::{Backend, Renderer, Scene, Settings};

use super::{limited, sample};
use crate::measure::{heading, median, seconds};

/// Mesa comes first.
const BACKENDS: [Backend; 3] = [Backend::Gpu, Backend::Avx2, Backend::Avx512];

/// A shader counts if a frame takes llvmpipe this many seconds.
const LEAST_SECONDS: f64 = 0.010;

/// After a frame to warm up, up to this many are timed, until Mesa has spent this many seconds.
const FRAMES: (u64, f64) = (5, 0.4);

fn renderer(scene: &Scene, backend: Backend, (width, height): (u32, u32)) -> Option<Renderer> {
    let settings = Settings::default().size(width, height).fps(1.0).threads(1);
    let mut renderer = Renderer::new(scene, &settings.backend(Some(backend))).ok()?;
    // Mesa makes its machine code when it first draws.
    renderer.frame(0, &mut Vec::new()).ok()?;
    Some(renderer)
}

/// Prints the seconds that Mesa and AVX2 take to compile, and then those of a frame on each back end. It runs in a
/// process of its own, so that it can be stopped.
pub fn time_export(path: &Path) -> Option<()> {
    let scene = Project::new(path).load(&mut Vec::new()).ok()?;
    let backends = BACKENDS.into_iter().filter(|&it| it == Backend::Gpu || it.is_supported());
    // Opening Mesa is no part of compiling a shader.
    let blank = mazurka_shader::Source { name: String::new(), text: "void main() {}".into() };
    let _open = renderer(&mazurka_shader::Pass::new(vec![blank]).into(), Backend::Gpu, (2, 2))?;
    let mut times = Vec::new();
    for backend in backends.clone().take(2) {
        let mut tiny = None;
        times.push(seconds(|| tiny = renderer(&scene, backend, (2, 2))));
        tiny?;
    }
    let renderers = backends.map(|backend| renderer(&scene, backend, (640, 360)));
    let mut renderers: Vec<Renderer> = renderers.collect::<Option<_>>()?;
    let (mut frames, mut rgb) = (vec![Vec::new(); renderers.len()], Vec::new());
    for index in 1..=FRAMES.0 {
        for (renderer, frames) in renderers.iter_mut().zip(&mut frames) {
            let mut drawn = None;
            frames.push(seconds(|| drawn = renderer.frame(index, &mut rgb).ok()));
            drawn?;
        }
        if frames[0].iter().sum::<f64>() > FRAMES.1 {
            break;
        }
    }
    times.extend(frames.into_iter().map(median));
    println!("{}", times.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
    Some(())
}

pub fn run() {
    let ((paths, words), mut rows) = (sample(), Vec::new());
    for path in &paths {
        // Mesa compiles a shader afresh for the tiny picture, and has it in its cache for the large one.
        let (mut child, cache) =
            (limited(std::env::current_exe().unwrap()), tempfile::tempdir().unwrap());
        child.arg("time-export").arg(path).env("MESA_SHADER_CACHE_DIR", cache.path());
        let printed = String::from_utf8(child.output().unwrap().stdout).unwrap();
        eprintln!("{} {}", path.display(), printed.trim());
        let row: Vec<f64> = printed.split_whitespace().map(|time| time.parse().unwrap()).collect();
        rows.extend((!row.is_empty()).then_some(row));
    }
    let heavy: Vec<&Vec<f64>> = rows.iter().filter(|row| row[2] >= LEAST_SECONDS).collect();
    heading(
        &format!(
            "{words}: speed-up over llvmpipe on the {} that take it 10 ms or more",
            heavy.len()
        ),
        "Back end | Geometric mean | Nine in ten reach | 2x or better | Under 1x | Slowest",
    );
    for (column, backend) in (3..rows[0].len()).zip(&BACKENDS[1..]) {
        let mut gains: Vec<f64> = heavy.iter().map(|row| row[2] / row[column]).collect();
        gains.sort_by(f64::total_cmp);
        let mean = (gains.iter().map(|gain| gain.ln()).sum::<f64>() / gains.len() as f64).exp();
        let under = |least: f64| gains.partition_point(|&gain| gain < least);
        let doubled = 100.0 - 100.0 * under(2.0) as f64 / gains.len() as f64;
        let (tenth, slowest) = (gains[gains.len() / 10], gains[0]);
        println!(
            "| {backend} | {mean:.2}x | {tenth:.2}x | {doubled:.0}% | {} | {slowest:.2}x |",
            under(1.0)
        );
    }
    let [theirs, ours] =
        [0, 1].map(|column| 1e3 * median(rows.iter().map(|row| row[column]).collect()));
    println!(
        "\nBoth drew {} in time. We compile {} of them sooner: the median is {ours:.1} ms, against {theirs:.0}.",
        rows.len(),
        rows.iter().filter(|row| row[1] < row[0]).count()
    );
}
