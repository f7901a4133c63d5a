//! The binary, used as a person or a script would use it.

mod bad_input;
mod desk;
mod help;
mod movies;
mod pictures;
mod samples;
mod shapes;
mod solving;
mod terminal;
