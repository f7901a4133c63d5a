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
mod error;
mod front;
mod grid;
mod layout;
mod lettering;
mod pages;
mod spec;
mod trim;

pub use book::{Book, Entry};
pub use error::Error;
use error::refuse;
pub use spec::{Chapter, Spec, Words};
pub use trim::Trim;
