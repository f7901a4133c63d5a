//! Tests of the public interface.

mod drawings;
mod strategies;
