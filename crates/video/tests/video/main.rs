//! The library, tested through its public interface. Tests that need an outside judge are ignored
//! by default; run them with `cargo test -- --ignored`.

mod apng;
mod avi;
#[cfg(feature = "mp4")]
mod chromium;
mod ffmpeg;
mod gif;
mod movie;
#[cfg(feature = "mp4")]
mod mp4;
mod players;
mod refusals;
mod riff;
mod rle8;
mod y4m;
