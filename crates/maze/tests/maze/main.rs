//! Tests of the public interface.

mod costs;
mod generators;
mod golden;
mod graphs;
mod octile;
mod sequences;
#[cfg(feature = "serde")]
mod serial;
mod solvers;
mod spelling;
mod stats;
mod texture;
mod variants;
