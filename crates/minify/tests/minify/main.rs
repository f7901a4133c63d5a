//! A minified shader must draw what the original does.

mod conditionals;
mod corpus;
mod desktop;
mod dialects;
mod generated;
mod glslang;
mod judges;
mod limits;
mod rewriting;
mod rig;
mod stages;
mod together;
mod tokens;
