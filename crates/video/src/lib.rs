//! Frames and sound become AVI, GIF, APNG, MP4 or Y4M, with no ffmpeg.
//!
//! Describe the movie with a [`Spec`], open a [`Writer`], and hand it each frame with the
//! rectangle that changed. The length need not be known first.
//!
//! ```
//! use mazurka_video::{AviCodec, Format, Rect, Spec, Writer};
//!
//! let spec = Spec::paletted(64, 48, 10.0, &[[255, 255, 255], [0, 0, 255]]);
//! let mut file = std::io::Cursor::new(Vec::new());
//! let mut writer = Writer::new(&mut file, Format::Avi(AviCodec::Rle8), &spec)?;
//!
//! // A blue line grows across a white page, a pixel a frame.
//! let mut pixels = vec![0; 64 * 48];
//! for x in 0..64 {
//!     pixels[24 * 64 + x as usize] = 1;
//!     writer.frame(&pixels, Rect { x, y: 24, width: 1, height: 1 })?;
//! }
//! writer.finish()?;
//! assert!(file.get_ref().starts_with(b"RIFF"));
//! # Ok::<(), mazurka_video::Error>(())
//! ```
//!
//! The default feature `mp4` builds OpenH264 from source, which needs a C++ compiler.

mod apng;
mod avi;
mod canvas;
mod error;
mod fields;
mod format;
mod gif;
#[cfg(feature = "mp4")]
mod mp4;
mod patch;
mod rate;
mod rect;
mod sink;
mod spec;
mod writer;
mod y4m;
mod yuv;

pub use error::Error;
pub use format::{AviCodec, Format};
pub use rect::Rect;
pub use spec::Spec;
pub use writer::Writer;
