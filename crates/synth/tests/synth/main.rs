//! Tunes, judged by their samples.

mod ear;
mod envelopes;
mod errors;
mod examples;
mod notes;
mod timbres;
