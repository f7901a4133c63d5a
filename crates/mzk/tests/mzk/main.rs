//! Tests of the `.mzk` file through its public interface.

mod claims;
mod compression;
mod damage;
mod examples;
mod forgery;
mod frozen;
mod round_trips;
mod strategies;
