//! Minifying, packing, linking and intros.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use mazurka_kit::steps;
use mazurka_maze::Puzzle;
use mazurka_minify::Minified;
use mazurka_pack::{Packed, Progress, c64, html, linux, windows};
use mazurka_shader::Scene;
use mazurka_synth::Tune;

use crate::{Error, task, twins};

/// Minifies the files at `paths` as one shader. `effort` is from 1 to 9.
pub fn minify(
    paths: &[PathBuf],
    options: &mazurka_minify::Options,
    effort: u8,
    progress: Progress,
) -> Result<Minified, Error> {
    let sources: Result<Vec<_>, _> =
        paths.iter().map(|path| steps::read_source(&task(), path)).collect();
    Ok(steps::shrink(&sources?, options, effort, progress)?)
}

/// What a packed file runs on.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum PackTarget {
    /// The Commodore 64.
    C64,
    /// Linux on x86 or x86-64.
    Linux,
    /// A web browser.
    Html,
    /// A web browser, once it is unzipped.
    Zip,
}

twins!(PackTarget: C64, Linux, Html, Zip);

impl PackTarget {
    /// The target that a file's name or first bytes suggest. A C64 program has no mark of its own.
    pub fn of(file: &Path) -> Self {
        Self::of_kit(steps::target_of(&task(), file))
    }
}

/// A packed program, or a raw stream. It displays as a summary.
pub struct Packing(steps::Packing);

impl Packing {
    /// Merges `.prg` files and packs them; with `raw`, into a stream with no stub. With `threads` of 0, all are used.
    pub fn c64(
        files: &[PathBuf],
        options: &c64::Options,
        raw: bool,
        threads: usize,
    ) -> Result<Self, Error> {
        let (name, program) = steps::merge(&task(), files)?;
        Ok(Self(steps::on_threads(threads, || steps::Packing::new(name, program, options, raw))?))
    }

    /// The file to write.
    pub fn bytes(&self) -> &[u8] {
        self.0.bytes()
    }

    /// Whether the program has a byte at `address`.
    pub fn holds(&self, address: u16) -> bool {
        self.0.holds(address)
    }

    /// The source of the stream's decoder.
    pub fn decoder(&self) -> &str {
        self.0.decoder()
    }

    /// A web page that shows what each byte costs.
    pub fn heat_map(&self) -> String {
        self.0.heat_map()
    }
}

impl fmt::Display for Packing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A packed program or page. It displays as a summary.
pub struct SelfExtractor(steps::SelfExtractor);

impl SelfExtractor {
    /// Links COFF objects and libraries into a Windows program.
    pub fn windows(
        files: &[PathBuf],
        options: &windows::Options,
        progress: Progress,
    ) -> Result<Self, Error> {
        Ok(Self(steps::SelfExtractor::windows(&task(), files, options, progress)?))
    }

    /// Packs an ELF program.
    pub fn linux(file: &Path, options: &linux::Options, progress: Progress) -> Result<Self, Error> {
        Ok(Self(steps::SelfExtractor::named(
            file,
            linux::pack(&task().read(file)?, options, progress),
        )?))
    }

    /// Packs a script or a page.
    pub fn html(file: &Path, options: &html::Options, progress: Progress) -> Result<Self, Error> {
        let (text, source) = steps::read_script(&task(), file)?;
        Ok(Self(steps::SelfExtractor::named(file, html::pack(&text, source, options, progress))?))
    }

    /// Makes an intro.
    pub fn intro(
        scene: &Scene,
        tune: Option<&Tune>,
        options: &mazurka_intro::Options,
        progress: Progress,
    ) -> Result<Self, Error> {
        Ok(Self(steps::SelfExtractor::intro(&task(), scene, tune, options, progress)?))
    }

    /// The file, with its costs and notes.
    pub fn packed(&self) -> &Packed {
        self.0.packed()
    }

    /// A web page that shows what each section, symbol and byte costs.
    pub fn heat_map(&self) -> String {
        self.0.heat_map()
    }
}

impl fmt::Display for SelfExtractor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The walk along a maze's shortest path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stroll {
    /// Its shader.
    pub scene: Scene,
    /// How long it takes.
    pub seconds: f64,
    /// How many times as fast as usual it goes.
    pub pace: f64,
}

impl Stroll {
    /// A walk that takes `seconds`, or its own time. None if the maze has no path.
    pub fn through(puzzle: &Puzzle, seconds: Option<f64>) -> Result<Option<Self>, Error> {
        let walk = steps::Walk::through(puzzle, seconds)?;
        Ok(walk.map(|steps::Walk { scene, seconds, pace }| Self { scene, seconds, pace }))
    }
}
