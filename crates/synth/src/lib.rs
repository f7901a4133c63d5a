//! Compiles a tune, which is a short TOML file, to a small sound shader.
//!
//! ```
//! use mazurka_synth::{SAMPLE_RATE, Source, Tune};
//!
//! let text = r#"
//!     tempo = 120
//!     instruments.flute = { wave = "triangle", release = 0.5 }
//!     patterns.rise = "C4 E4 G4 -"
//!     order.flute = "rise rise+5"
//! "#;
//! let tune = Tune::read(&Source { name: "song.toml".into(), text: text.into() })?;
//! assert_eq!(tune.seconds(), Some(4.5));
//! assert!(tune.shader().text.contains("vec2 mainSound(int"));
//!
//! let mut second = vec![[0; 2]; SAMPLE_RATE as usize];
//! tune.sound()?.render(0, &mut second)?;
//! assert!(second.iter().any(|&[left, _right]| left > 1000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod fault;
mod file;
mod glsl;
mod instrument;
mod limits;
mod note;
mod order;
mod pattern;
mod score;
mod tables;
mod track;
mod tune;

pub use mazurka_glsl::{Error, Source};
pub use mazurka_shader::{SAMPLE_RATE, Sound};
pub use tune::Tune;
