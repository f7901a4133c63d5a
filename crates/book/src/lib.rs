//! Lays mazes out as a print-ready book or a worksheet.
//!
//! ```
//! use mazurka_book::{Book, Spec};
//!
//! let spec = Spec::from_toml("title = 'Rainy Days'\ntrim = '6x9'\ncount = 20")?;
//! let book = Book::new(&spec, None, &|_| {})?;
//! assert_eq!((book.entries().len(), book.pages() % 2), (20, 0));
//!
//! let mut pdf = Vec::new();
//! book.write(&mut pdf)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), mazurka_book::Error>(())
//! ```

mod art;
mod book;
mod choose;
mod front;
mod grid;
mod layout;
mod lettering;
mod pages;
mod spec;
mod trim;

pub use book::{Book, Entry};
pub use spec::{Chapter, Spec, Words};
pub use trim::Trim;

/// Why a book could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("line {line}, column {column}: {problem}")]
    Toml { line: usize, column: usize, problem: String },
    #[error("{0}")]
    Request(String),
    #[error("the font has no {letter:?}, which is in \"{text}\"; name one that has with --font")]
    MissingGlyph { letter: char, text: String },
    #[error(transparent)]
    Maze(#[from] mazurka_maze::Error),
    #[error(transparent)]
    View(#[from] mazurka_views::Error),
    #[error(transparent)]
    Draw(#[from] mazurka_draw::Error),
}

fn refuse<T>(why: impl Into<String>) -> Result<T, Error> {
    Err(Error::Request(why.into()))
}
