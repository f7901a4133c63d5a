#![doc = include_str!("../README.md")]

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
mod warnings;

pub use book::{Book, Entry};
pub use error::Error;
use error::refuse;
pub use spec::{Chapter, Spec, Words};
pub use trim::Trim;
