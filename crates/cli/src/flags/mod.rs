//! Groups of flags that several commands share, and what they mean.

mod animation;
mod cutting;
mod dlls;
mod generation;
mod link_line;
mod look;
mod output;
mod search;
mod shader;
mod source;
mod threads;
pub mod values;

pub use animation::AnimationFlags;
pub use cutting::CuttingFlags;
pub use dlls::DllFlags;
pub use generation::{GenerationFlags, seed_or_random};
pub use link_line::LinkLine;
pub use look::LookFlags;
pub use output::{Destination, OutputFlags};
pub use search::SearchFlags;
pub use shader::{InputFlags, PassFlags, ShaderFlags};
pub use source::{Source, SourceFlags};
pub use threads::ThreadFlag;
