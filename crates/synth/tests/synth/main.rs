//! Tunes, judged by their samples.

mod ear;
mod errors;
mod examples;
mod notes;
mod timbres;
