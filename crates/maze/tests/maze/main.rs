//! Tests of the public interface.

mod generators;
mod golden;
mod solvers;
mod stats;
mod texture;
mod variants;
