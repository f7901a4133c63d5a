//! The binary, used as a person or a script would use it.

mod bad_input;
mod desk;
mod help;
mod movies;
mod samples;
mod solving;
mod terminal;
