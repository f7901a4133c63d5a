//! Tests of the public interface.

mod films;
mod plans;
mod walks;
