//! Whether real shaders draw the same picture once they are minified.

use mazurka_jobs::Project;
use mazurka_minify::{Dialect, Options};
use mazurka_shader::{Backend, Renderer, Scene, Settings, Source};

use super::{alike, sample};
use crate::measure::heading;

#[derive(Default)]
struct Tally {
    identical: usize,
    matching: usize,
    differing: usize,
    refused: usize,
    /// The bytes of the passes that were minified, before and after.
    bytes: [usize; 2],
}

/// The third frame, so that buffers have fed back.
fn picture(scene: &Scene) -> Result<Vec<u8>, String> {
    let settings = Settings::default().size(96, 54).fps(1.0).threads(1);
    let mut rgb = Vec::new();
    Renderer::new(scene, &settings.backend(Some(Backend::best_cpu())))
        .and_then(|mut renderer| renderer.frame(2, &mut rgb))
        .map_err(|error| error.to_string())?;
    Ok(rgb)
}

fn bytes(scene: &Scene) -> usize {
    let passes = scene.buffers.iter().chain([&scene.image]);
    passes.flat_map(|pass| &pass.sources).map(|source| source.text.len()).sum()
}

fn minified(scene: &Scene, options: &Options) -> Result<Scene, String> {
    let mut small = scene.clone();
    for pass in small.buffers.iter_mut().chain([&mut small.image]) {
        let made = mazurka_kit::steps::shrink(&pass.sources, options, 1, &|_| {});
        let text = made.map_err(|error| error.to_string())?.text;
        pass.sources = vec![Source { name: "minified".into(), text }];
    }
    Ok(small)
}

impl Tally {
    /// Counts one export, and says what was wrong with it.
    fn add(&mut self, scene: &Scene, before: &[u8], options: &Options) -> Option<String> {
        let small = match minified(scene, options) {
            Ok(small) => small,
            Err(why) => {
                self.refused += 1;
                return Some(why);
            }
        };
        self.bytes = [self.bytes[0] + bytes(scene), self.bytes[1] + bytes(&small)];
        let (count, fault) = match picture(&small) {
            Ok(after) if after == before => (&mut self.identical, None),
            Ok(after) if alike(before, &after) => (&mut self.matching, None),
            Ok(_) => (&mut self.differing, Some("it differs".into())),
            Err(why) => (&mut self.differing, Some(why)),
        };
        *count += 1;
        fault
    }
}

pub fn run() {
    let mut rows = [
        ("`--resolve`", Options::default().resolve(true), Tally::default()),
        ("`--dialect es300`", Options::default().dialect(Dialect::Es300), Tally::default()),
    ];
    let ((paths, words), mut drawn) = (sample(), 0);
    for path in &paths {
        let Ok(scene) = Project::new(path).load(&mut Vec::new()) else { continue };
        let Ok(before) = picture(&scene) else { continue };
        drawn += 1;
        for (flags, options, tally) in &mut rows {
            if let Some(fault) = tally.add(&scene, &before, options) {
                eprintln!("{}, {flags}: {fault}", path.display());
            }
        }
    }
    heading(
        &format!("{words}, minified at `--effort 1`: the {drawn} that render"),
        "Flags | The same bytes | Under 5% of pixels off by more than 8 | Differ | Refused | Text left",
    );
    for (flags, _, Tally { identical, matching, differing, refused, bytes }) in rows {
        let left = 100.0 * bytes[1] as f64 / bytes[0] as f64;
        println!("| {flags} | {identical} | {matching} | {differing} | {refused} | {left:.0}% |");
    }
}
