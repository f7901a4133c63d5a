//! Renders GLSL fragment shaders, as people write them, on the CPU or the GPU.
//!
//! ```
//! use mazurka_shader::{Pass, Renderer, Settings, Source};
//!
//! let text = "void mainImage(out vec4 colour, vec2 at) { colour = vec4(at / iResolution.xy, iTime, 1); }";
//! let scene = Pass::new(vec![Source { name: "ramp.frag".into(), text: text.into() }]).into();
//! let mut settings = Settings::default();
//! (settings.width, settings.height) = (2, 1);
//! let mut rgb = Vec::new();
//! Renderer::new(&scene, &settings)?.frame(30, &mut rgb)?;
//! assert_eq!(rgb, [64, 128, 255, 191, 128, 255]);
//! # Ok::<(), mazurka_shader::Error>(())
//! ```

mod bindings;
mod compile;
mod cpu;
mod device;
mod error;
mod gpu;
mod inputs;
mod ir;
mod lower;
mod optimise;
mod picture;
mod processor;
mod renderer;
mod scene;
mod sound;
mod threads;

pub use bindings::bindings;
pub use compile::MAX_FRAME_PIXELS;
pub use cpu::MAX_WORK;
pub use error::Error;
pub use lower::MAX_OPERATIONS;
pub use mazurka_glsl::Source;
pub use picture::{MAX_SIDE, Picture};
pub use renderer::{MAX_CATCH_UP, Renderer};
pub use scene::{Backend, Channel, Feed, Filter, Pass, Scene, Settings, Wrap};
pub use sound::{SAMPLE_RATE, Sound};
