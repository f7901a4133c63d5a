//! Making, reading, solving and writing mazes.

// The shared settings come first, since the requests use their macros of setters.
#[macro_use]
pub(crate) mod generation;
#[macro_use]
pub(crate) mod source;
#[macro_use]
pub(crate) mod drawing;
#[macro_use]
pub(crate) mod destination;
#[macro_use]
pub(crate) mod animation;

pub(crate) mod capacity;
mod convert;
pub(crate) mod ends;
pub(crate) mod export;
#[cfg(feature = "pictures")]
mod frame;
pub(crate) mod level;
mod maze;
mod new;
mod overlay;
mod pictured;
mod play;
mod report;
pub(crate) mod scenarios;
pub(crate) mod shape;
pub(crate) mod solution;
mod solve;
mod stats;
pub(crate) mod trace;
mod values;
mod watch;

pub use convert::Convert;
pub use export::Export;
#[cfg(feature = "pictures")]
pub use frame::{Frame, Framed};
pub use maze::{Maze, Subject};
pub use new::New;
pub use play::{Play, Played};
pub use report::{PlayReport, SolveReport, StatsReport};
pub use scenarios::ScenarioReport;
pub use solve::{Solve, Solved};
pub use stats::Stats;
pub use values::Bias;
pub use watch::{Screening, Watch};

/// The setting whose value gave rise to `error`.
pub(crate) fn setting_behind(error: &mazurka_maze::Error) -> Option<&'static str> {
    use mazurka_maze::Error::*;
    match error {
        Empty { .. }
        | TooLarge { .. }
        | TableTooLarge { .. }
        | SizeForGrid { .. }
        | NotASize(_) => Some("size"),
        TooLongToWalk { .. } => Some("algorithm"),
        WrongGrid { .. } => Some("grid"),
        OutOfRange { name, .. } => Some(name),
        EmptyMask => Some("mask"),
        NoSuchMaze { .. } => Some("pick"),
        _ => None,
    }
}
