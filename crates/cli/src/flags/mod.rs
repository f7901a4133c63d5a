//! Groups of flags that several commands share, and what they mean.

mod animation;
mod generation;
mod look;
mod output;
mod shader;
mod source;
pub mod values;

pub use animation::AnimationFlags;
pub use generation::GenerationFlags;
pub use look::LookFlags;
pub use output::OutputFlags;
pub use shader::ShaderFlags;
pub use source::{Source, SourceFlags};
