//! Self-contained WebGL pages, and the local server behind the studio.
//!
//! ```
//! use mazurka_maze::{Recipe, Size};
//! use mazurka_studio::Page;
//!
//! let puzzle = Recipe::new(Size::new(12, 8), 1).build(&mut ())?;
//! let html = Page::new("Twelve by eight").maze(&puzzle.into())?;
//! assert!(html.contains("<title>Twelve by eight</title>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assets;
mod error;
mod guard;
mod page;
mod playable;
mod server;
mod tasks;
mod worker;

pub use error::Error;
pub use page::Page;
pub use server::Studio;
pub use tasks::work;
