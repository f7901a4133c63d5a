//! Groups of flags that several commands share, and what they mean.

mod animation;
mod dlls;
mod generation;
mod link_line;
mod look;
mod output;
pub mod search;
mod shader;
mod source;
pub mod values;

pub use animation::AnimationFlags;
pub use dlls::DllFlags;
pub use generation::GenerationFlags;
pub use link_line::LinkLine;
pub use look::LookFlags;
pub use output::OutputFlags;
pub use search::SearchFlags;
pub use shader::{InputFlags, ShaderFlags};
pub use source::{Source, SourceFlags};
