//! Streams solved mazes to NumPy archives or JSON Lines, laid out as the maze-dataset package does.
//!
//! ```
//! use mazurka_dataset::{Dataset, Sink};
//! use mazurka_maze::{Recipe, Size};
//!
//! let dataset = Dataset::new(Recipe::new(Size::new(4, 3), 1), 0..100);
//! let mut lines = Vec::new();
//! let tally = dataset.write(vec![Sink::JsonLines(&mut lines)], &mut |_, _| {})?;
//! assert_eq!(tally.written, [100]);
//! assert!(lines.starts_with(br#"{"index":0,"#));
//! # Ok::<(), mazurka_dataset::Error>(())
//! ```

mod error;
mod json;
mod npz;
mod sample;
mod settings;
mod stream;
mod tokens;

pub use error::Error;
pub use settings::Dataset;
pub use stream::{Seekable, Sink, Tally};
