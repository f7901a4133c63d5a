//! Tests of the public interface.

mod drawings;
mod json;
mod lines;
mod mouse;
mod movingai;
mod stored;
mod strategies;
mod underscores;
