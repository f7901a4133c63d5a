//! One conformance suite, which every back end must pass.

mod arrays;
mod bindings;
mod desktop;
mod frames;
mod functions;
mod hashes;
mod language;
mod limits;
mod loops;
mod programs;
mod rig;
mod shapes;
mod sound;
mod textures;
mod threads;
mod undefined;
