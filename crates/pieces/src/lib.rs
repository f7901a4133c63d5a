//! The pieces of foam cube puzzles: draws them, assembles them and designs new sets.
//!
//! ```
//! use mazurka_pieces::{Cuboid, Goal, Piece, design, solve};
//!
//! let piece = Piece::new([4, 12, 4, 10])?;
//! assert!(piece.to_string().starts_with("        +---+"));
//!
//! let set = design(Cuboid::CUBE, 1, true, &|_| true)?;
//! assert_eq!(solve(&set.pieces, Cuboid::CUBE, Goal::All, &|_| true).count, 1);
//! # Ok::<(), mazurka_pieces::Error>(())
//! ```

mod assembly;
mod cuboid;
mod cutting;
mod design;
mod drawing;
mod error;
mod piece;
mod read;
mod solve;

pub use assembly::{Assembly, Placement};
pub use cuboid::{Cuboid, Face};
pub use cutting::Material;
pub use design::{Design, Grade, design};
pub use error::Error;
pub use piece::{Corner, Piece, Pose};
pub use read::{Reading, read};
pub use solve::{Goal, Obstacle, Solutions, Watch, solve};

/// The most pieces in a set.
pub const MAX_PIECES: usize = 160;
