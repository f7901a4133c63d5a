//! What a caller asks for.

use std::path::{Path, PathBuf};

use mazurka_pack::{html, windows::Imports};

use crate::Song;

/// The longest intro that has an end. Its music is held in memory, at 176 KB a second.
pub const MAX_SECONDS: f64 = 1800.0;

/// The most samples in a still. A native host counts them in a float.
pub const MAX_SAMPLES: u32 = 1_000_000;

/// What an intro runs on. It parses from, and displays as, its name on the command line.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Target {
    /// A 32-bit program that uses OpenGL and the system's sound.
    #[default]
    Windows,
    /// An x86-64 program that uses SDL2 and OpenGL.
    Linux,
    /// A page that uses WebGL 2 and Web Audio.
    Html,
}

impl Target {
    /// The target that an output's name suggests.
    pub fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("html" | "htm") => Self::Html,
            Some("" | "elf") => Self::Linux,
            _ => Self::Windows,
        }
    }

    /// The usual end of its files' names, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Windows => "exe",
            Self::Linux => "",
            Self::Html => "html",
        }
    }
}

/// How to make an intro.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// What it runs on.
    pub target: Target,
    /// The picture's width and height.
    pub size: [u32; 2],
    /// Whether it takes the whole screen.
    pub is_full_screen: bool,
    /// When it ends. By default that is with the tune, or if it is silent, only on Escape. For a still, this is
    /// how long it takes samples: by default 25 seconds, or until it has its [`samples`](field@Self::samples).
    pub seconds: Option<f64>,
    /// A uniform or varying that is fed the time in seconds.
    pub clock: Option<String>,
    /// What that clock counts in a second.
    pub clock_rate: f64,
    /// Values for other uniforms and varyings.
    pub uniforms: Vec<(String, Vec<f64>)>,
    /// How hard to search, from 1 to 9.
    pub effort: u8,
    /// For Windows, folders with the DLLs that it will run with.
    pub dll_path: Vec<PathBuf>,
    /// For Windows, how it finds its imports. The default is the linker's.
    pub imports: Option<Imports>,
    /// For Windows, whether to save bytes with a clock that moves in steps of 16 ms, and a window that
    /// is enlarged on a scaled display.
    pub is_bare: bool,
    /// For a page, how it is packed, which decides where it opens.
    pub mode: html::Mode,
    /// Whether it takes samples of the [accumulated](mazurka_shader::Scene::accumulated) scene, and then shows
    /// that picture until Escape. Each sample is a frame, 1/60 of a second after the last.
    pub is_still: bool,
    /// The samples at which a still is finished. This implies [`is_still`](field@Self::is_still).
    pub samples: Option<u32>,
    /// For Windows, a song to play in place of a tune.
    pub song: Option<Song>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            target: Target::default(),
            size: [1280, 720],
            is_full_screen: true,
            seconds: None,
            clock: None,
            clock_rate: 1.0,
            uniforms: Vec::new(),
            effort: 5,
            dll_path: Vec::new(),
            imports: None,
            is_bare: false,
            mode: html::Mode::Auto,
            is_still: false,
            samples: None,
            song: None,
        }
    }
}

impl Options {
    /// Sets [`target`](field@Self::target).
    #[must_use]
    pub fn target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// Sets the width and the height.
    #[must_use]
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: [width, height], ..self }
    }

    /// Sets [`is_full_screen`](field@Self::is_full_screen).
    #[must_use]
    pub fn is_full_screen(self, is_full_screen: bool) -> Self {
        Self { is_full_screen, ..self }
    }

    /// Sets [`seconds`](field@Self::seconds).
    #[must_use]
    pub fn seconds(self, seconds: Option<f64>) -> Self {
        Self { seconds, ..self }
    }

    /// Sets [`clock`](field@Self::clock).
    #[must_use]
    pub fn clock(self, clock: Option<String>) -> Self {
        Self { clock, ..self }
    }

    /// Sets [`clock_rate`](field@Self::clock_rate).
    #[must_use]
    pub fn clock_rate(self, clock_rate: f64) -> Self {
        Self { clock_rate, ..self }
    }

    /// Sets [`uniforms`](field@Self::uniforms).
    #[must_use]
    pub fn uniforms(self, uniforms: Vec<(String, Vec<f64>)>) -> Self {
        Self { uniforms, ..self }
    }

    /// Sets [`effort`](field@Self::effort).
    #[must_use]
    pub fn effort(self, effort: u8) -> Self {
        Self { effort, ..self }
    }

    /// Sets [`dll_path`](field@Self::dll_path).
    #[must_use]
    pub fn dll_path(self, dll_path: Vec<PathBuf>) -> Self {
        Self { dll_path, ..self }
    }

    /// Sets [`imports`](field@Self::imports).
    #[must_use]
    pub fn imports(self, imports: Option<Imports>) -> Self {
        Self { imports, ..self }
    }

    /// Sets [`is_bare`](field@Self::is_bare).
    #[must_use]
    pub fn is_bare(self, is_bare: bool) -> Self {
        Self { is_bare, ..self }
    }

    /// Sets [`mode`](field@Self::mode).
    #[must_use]
    pub fn mode(self, mode: html::Mode) -> Self {
        Self { mode, ..self }
    }

    /// Sets [`is_still`](field@Self::is_still).
    #[must_use]
    pub fn is_still(self, is_still: bool) -> Self {
        Self { is_still, ..self }
    }

    /// Sets [`samples`](field@Self::samples).
    #[must_use]
    pub fn samples(self, samples: Option<u32>) -> Self {
        Self { samples, ..self }
    }

    /// Sets [`song`](field@Self::song).
    #[must_use]
    pub fn song(self, song: Option<Song>) -> Self {
        Self { song, ..self }
    }
}
