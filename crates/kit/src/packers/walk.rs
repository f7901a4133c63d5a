//! The walk through a maze, as the shader of an intro.

use mazurka_maze::{Puzzle, Solver};
use mazurka_shader::{Pass, Scene, Source};
use mazurka_views::{walk, walk_seconds};

use crate::Error;

/// The walk along a maze's shortest path.
#[derive(Clone, Debug)]
pub struct Walk {
    /// Its shader.
    pub scene: Scene,
    /// How long it takes.
    pub seconds: f64,
    /// How many times as fast as usual it goes.
    pub pace: f64,
}

impl Walk {
    /// A walk that takes `seconds`, or its own time. None if the maze has no path.
    pub fn through(puzzle: &Puzzle, seconds: Option<f64>) -> Result<Option<Self>, Error> {
        let outcome = puzzle.search(Solver::Bfs)?;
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
