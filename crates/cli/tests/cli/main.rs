//! The binary, used as a person or a script would use it.

mod bad_input;
mod converting;
mod cubes;
mod desk;
mod display;
mod extracting;
mod help;
mod intros;
mod linking;
mod minifying;
mod models;
mod movies;
mod music;
mod packing;
mod pages;
mod pictures;
mod rendering;
mod samples;
mod sequences;
mod shaders;
mod shapes;
mod solving;
mod studio;
mod terminal;
mod wine;
