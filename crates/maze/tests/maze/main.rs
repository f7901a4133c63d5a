//! Tests of the public interface.

mod generators;
mod golden;
mod octile;
mod sequences;
mod solvers;
mod stats;
mod texture;
mod variants;
