//! Packs a script or a page into a self-extracting page, or a game's files into a ZIP.
//!
//! ```
//! use mazurka_pack::html::{Mode, Options, Source, pack};
//!
//! let script = "document.body.append('la ');".repeat(100);
//! let options = Options::default().mode(Mode::Tiny);
//! assert!(pack(&script, Source::of(&script), &options, &|_| {})?.bytes.len() < 300);
//! # Ok::<(), mazurka_pack::Error>(())
//! ```

pub(crate) mod deflate;
mod link;
mod mixing;
mod outline;
mod page;
mod program;
mod rawtext;
#[doc(hidden)]
pub mod script;
mod zip;

use page::Builder;
use program::Program;
pub use zip::{Member, Zip, zip};

use crate::{Error, Packed, Progress, progress::stage};

const LIMIT: usize = 8 << 20;

/// Past either of these, context mixing would keep a visitor waiting too long.
const MIXING_LIMIT: usize = 160 << 10;
const MIXING_MEMORY: usize = 1 << 30;

/// A text that deflates to less than this cannot pay for the context mixing decoder.
const MIXING_FLOOR: usize = 600;

/// What a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// JavaScript: a classic script or a module.
    Script,
    /// HTML.
    Page,
}

impl Source {
    /// A page if `text` begins with a tag, or else a script.
    pub fn of(text: &str) -> Self {
        let start = text.trim_start_matches('\u{feff}').trim_start();
        if start.starts_with('<') { Self::Page } else { Self::Script }
    }

    /// `text` if it is a page, or else the least page that runs it.
    pub fn page(self, text: &str) -> String {
        Program::page(text, self).text
    }
}

/// Which pages to try. It parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    /// The smallest that opens from disk.
    #[default]
    Auto,
    /// Deflate, from disk.
    Tiny,
    /// Deflate in plain ASCII, from disk or from any server.
    Fast,
    /// The smallest, even if it needs a web server.
    Best,
}

/// How to pack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Which pages to try.
    pub mode: Mode,
    /// How hard to search, from 1 to 9.
    pub effort: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Auto, effort: 5 }
    }
}

impl Options {
    /// Sets [`mode`](field@Self::mode).
    #[must_use]
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Sets [`effort`](field@Self::effort).
    #[must_use]
    pub fn effort(self, effort: u8) -> Self {
        Self { effort, ..self }
    }
}

/// The smallest page that `options` allow, decoded and compared. Its notes say what it needs.
pub fn pack(
    text: &str,
    source: Source,
    options: &Options,
    progress: Progress,
) -> Result<Packed, Error> {
    if text.len() > LIMIT {
        return Err(Error::TooLarge { size: text.len(), limit: LIMIT });
    }
    // A browser would drop a byte order mark too.
    let text = text.trim_start_matches('\u{feff}');
    let program = Program::new(text, source);
    let builder = Builder { program: &program, effort: options.effort.clamp(1, 9) };
    let packed = match options.mode {
        Mode::Tiny => builder.linked(progress)?,
        Mode::Fast => builder.ascii(progress)?,
        Mode::Auto | Mode::Best => {
            let stored = page::stored(Program::page(text, source));
            stored.or_smaller(smallest(&builder, options.mode == Mode::Best, progress)?)
        }
    };
    progress(1.0);
    Ok(packed)
}

/// On a tie the earlier wins, since it asks less of the browser.
fn smallest(builder: &Builder, served: bool, progress: Progress) -> Result<Packed, Error> {
    let text = builder.program.text.as_bytes();
    let may_mix = (MIXING_FLOOR..=MIXING_LIMIT).contains(&text.len());
    let deflated = if may_mix { 0.2 } else { 1.0 };
    let linked = if served { deflated / 2.0 } else { deflated };

    let mut best = builder.linked(&stage(progress, 0.0, linked))?;
    if served {
        best = best.or_smaller(builder.served(&stage(progress, linked, deflated))?);
    }
    if may_mix && best.bytes.len() - best.stub >= MIXING_FLOOR {
        let mixed = mixing::search(text, builder.effort, &stage(progress, deflated, 0.9));
        if mixed.memory() <= MIXING_MEMORY {
            best = best.or_smaller(builder.mixed_linked(&mixed, &stage(progress, 0.9, 0.95))?);
            if served {
                best = best.or_smaller(builder.mixed_served(&mixed, &stage(progress, 0.95, 1.0))?);
            }
        }
    }
    Ok(best)
}
