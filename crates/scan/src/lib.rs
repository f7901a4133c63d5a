//! Finds the maze in a picture, and draws a path on that picture. This crate does no input or output.
//!
//! ```
//! use mazurka_scan::{Layout, scan};
//!
//! let tiles = ["# ###", "#   #", "### #"].concat();
//! let pixel = |tile| if tile == '#' { [0, 0, 0, 255] } else { [255; 4] };
//! let mut rgba: Vec<u8> = tiles.chars().flat_map(pixel).collect();
//!
//! let found = scan(5, 3, &rgba, None)?;
//! assert_eq!(found.layout(), Layout::Tiles);
//! found.draw_path(&mut rgba, &[1, 6, 7, 8, 13], [255, 0, 0]);
//! assert_eq!(rgba[4..8], [255, 0, 0, 255]);
//! # Ok::<(), mazurka_scan::Error>(())
//! ```

mod blobs;
mod canvas;
mod error;
mod freeform;
mod lattice;
mod marks;
mod mask;
mod pixels;
mod rect;
mod scan;
mod tiles;
mod tones;

pub use error::Error;
pub use scan::{Layout, Scan, scan};
