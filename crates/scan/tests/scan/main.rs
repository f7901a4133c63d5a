//! Pictures of known mazes, read back.

mod camera;
mod drawing;
mod freeform;
mod lattices;
mod photos;
mod picture;
mod polarity;
mod sizes;
mod style;
mod tiles;
