//! Mazes as pictures and animations.
//!
//! ```
//! use mazurka_maze::{Recipe, Size, Solver};
//! use mazurka_views::{Film, Framing, Look, Script, Stage, Subject};
//!
//! let puzzle = Recipe::new(Size::new(19, 20), 1).build(&mut ())?;
//! let script = Script::new(&[Subject::new(puzzle.into(), Solver::Bfs)], &[Stage::Path])?;
//! let mut film = Film::new(script, &Look::default(), Framing::Video)?;
//! film.show(0)?;
//! let changed = film.show(1)?;
//! assert_eq!(film.size(), (210, 220));
//! assert_eq!(changed.x, 9..20);
//! # Ok::<(), mazurka_views::Error>(())
//! ```

mod braille;
mod error;
mod film;
mod look;
mod outline;
mod plan;
mod stairs;
mod theme;
mod walk;

pub use braille::braille;
pub use error::Error;
pub use film::{
    Area, Film, Framing, MAX_FRAME_AREA, MAX_FRAME_SIDE, Playfield, Script, Stage, Subject,
};
pub use look::{Ink, Look};
pub use outline::{MAX_WORD_LETTERS, Outline, word_mask};
pub use plan::{MAX_CELLS_DRAWN, plan};
pub use theme::Theme;
pub use walk::{MAX_WALK_SIDE, walk, walk_seconds};
