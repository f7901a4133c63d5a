//! Makes an intro of a shader, or of the walk through a maze.

use mazurka_intro::Options;
use mazurka_maze::{Puzzle, Solver};
use mazurka_pack::Progress;
use mazurka_shader::{Pass, Scene, Source};
use mazurka_synth::Tune;
use mazurka_views::{walk, walk_seconds};

use crate::{Error, SelfExtractor};

/// The walk along a maze's shortest path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stroll {
    /// Its shader.
    pub scene: Scene,
    /// How long it takes.
    pub seconds: f64,
    /// How many times as fast as usual it goes.
    pub pace: f64,
}

impl Stroll {
    /// A walk that takes `seconds`, or its own time. None if the maze has no path.
    pub fn through(puzzle: &Puzzle, seconds: Option<f64>) -> Result<Option<Self>, Error> {
        let outcome = puzzle.solve(Solver::Bfs, &mut ())?;
        let Some(path) = outcome.path() else { return Ok(None) };
        let usual = f64::from(walk_seconds(puzzle, path)?);
        let (seconds, mut text) = (seconds.unwrap_or(usual), walk(puzzle, path)?);
        if seconds != usual {
            text.insert_str(0, &format!("#define iTime (iTime * {:.3e})\n", usual / seconds));
        }
        let scene = Pass::new(vec![Source { name: "the walk".into(), text }]).into();
        Ok(Some(Self { scene, seconds, pace: usual / seconds }))
    }
}

impl SelfExtractor {
    /// Makes an intro.
    pub fn intro(
        scene: &Scene,
        tune: Option<&Tune>,
        options: &Options,
        progress: Progress,
    ) -> Result<Self, Error> {
        let intro = mazurka_intro::build(scene, tune, options, progress)?;
        let last = scene.image.sources.last();
        let name = last.map_or(String::new(), |source| source.name.clone());
        Ok(Self { name, packed: intro.packed, budget: Some(intro.budget) })
    }
}
