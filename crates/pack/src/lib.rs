//! Compresses programs into self-extracting ones. Each is decoded and compared before it is returned.
//!
//! ```
//! use mazurka_pack::c64::{Options, Program, pack};
//!
//! let program = Program::from_prg(&[&[0x00, 0xc0][..], &[0xea; 999], &[0x60]].concat())?;
//! let mut options = Options::default();
//! options.start = Some(0xc000);
//! assert!(pack(&program, &options)?.bytes.len() < 100);
//! # Ok::<(), mazurka_pack::Error>(())
//! ```

pub mod c64;
mod climb;
mod error;
mod gauge;
pub mod html;
pub mod linux;
mod lz;
mod mixing;
mod packed;
mod progress;
pub mod windows;

pub use error::Error;
pub use gauge::Gauge;
pub use packed::{Packed, Span};
pub use progress::Progress;
