//! Tests of the public interface.

mod generators;
mod solvers;
