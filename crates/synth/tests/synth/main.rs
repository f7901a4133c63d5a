//! Tunes, judged by their samples.

mod ear;
mod effects;
mod envelopes;
mod errors;
mod examples;
mod filters;
mod midi;
mod midi_files;
mod notes;
mod released;
mod timbres;
