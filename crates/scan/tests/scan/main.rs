//! Pictures of known mazes, read back.

mod drawing;
mod freeform;
mod lattices;
mod picture;
mod polarity;
mod sizes;
mod style;
mod tiles;
