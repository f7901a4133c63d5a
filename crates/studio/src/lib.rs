#![doc = include_str!("../README.md")]

mod assets;
mod error;
mod guard;
mod page;
mod server;
mod tasks;
mod worker;

pub use error::Error;
pub use page::Page;
pub use server::Studio;
pub use tasks::work;
