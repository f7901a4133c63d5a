//! Shapes and text become pixels, SVG or PDF.
//!
//! ```
//! use mazurka_draw::{Colour, Path, Picture};
//!
//! let mut square = Path::default();
//! square.polygon([[1.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0]]);
//! let mut picture = Picture::new(2.0, 1.0, Colour::hex(0xffffff));
//! picture.fill(square, "navy".parse()?);
//! assert_eq!(picture.to_rgb()?, [255, 255, 255, 0, 0, 128]);
//! # Ok::<(), mazurka_draw::Error>(())
//! ```

mod colour;
mod error;
mod font;
mod path;
mod pdf;
mod picture;
mod raster;
mod svg;
mod text;

pub use colour::Colour;
pub use error::Error;
pub use font::{Font, Line};
pub use path::Path;
pub use pdf::Document;
pub use picture::{Cap, Picture};
pub use raster::MAX_SIDE;
pub use text::Text;
