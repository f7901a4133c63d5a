//! Packs Commodore 64 programs into files that start with RUN.

mod assemble;
mod layout;
mod pointers;
mod program;
mod stream;
mod verify;

use std::ops::Range;

use layout::{Built, IO, LOW_TAIL, Plan};
pub use program::Program;
use program::{BASIC, MEMORY, Start};
use rayon::prelude::*;
use stream::Search;
pub use stream::Stream;
use strum::VariantArray;

use crate::Error;

/// A PAL machine's cycles in a second, less those that the screen and the interrupts take.
const CYCLES_A_SECOND: f64 = 920_000.0;

/// `fast` gives up size until it unpacks in this many cycles a byte.
const FAST_CYCLES: u64 = 75;

/// A format and its decoder. It parses from, and displays as, its name on the command line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    /// The least overhead.
    Tiny,
    /// Small, and quick to unpack.
    Fast,
    /// The smallest stream, and slow to unpack.
    Best,
}

/// How to pack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The mode; none to try all and keep the smallest.
    pub mode: Option<Mode>,
    /// Where the program begins; none for its SYS line, or else RUN.
    pub start: Option<u16>,
    /// How hard to search, from 1 to 9.
    pub effort: u8,
    /// The longest that unpacking may take on a real machine.
    pub max_seconds: f64,
    /// The value of `$01` when the program begins.
    pub port: u8,
    /// Whether interrupts are enabled then.
    pub interrupts: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: None, start: None, effort: 5, max_seconds: 60.0, port: 0x37, interrupts: true }
    }
}

impl Options {
    /// Sets [`mode`](field@Self::mode).
    #[must_use]
    pub fn mode(self, mode: Option<Mode>) -> Self {
        Self { mode, ..self }
    }

    /// Sets [`start`](field@Self::start).
    #[must_use]
    pub fn start(self, start: Option<u16>) -> Self {
        Self { start, ..self }
    }

    /// Sets [`effort`](field@Self::effort).
    #[must_use]
    pub fn effort(self, effort: u8) -> Self {
        Self { effort, ..self }
    }

    /// Sets [`max_seconds`](field@Self::max_seconds).
    #[must_use]
    pub fn max_seconds(self, max_seconds: f64) -> Self {
        Self { max_seconds, ..self }
    }

    /// Sets [`port`](field@Self::port).
    #[must_use]
    pub fn port(self, port: u8) -> Self {
        Self { port, ..self }
    }

    /// Sets [`interrupts`](field@Self::interrupts).
    #[must_use]
    pub fn interrupts(self, interrupts: bool) -> Self {
        Self { interrupts, ..self }
    }
}

/// A self-extracting file that has been run and checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Packed {
    /// The `.prg` file.
    pub bytes: Vec<u8>,
    /// The compressed part of it.
    pub stream: Stream,
    /// The cycles from its start to the program's.
    pub cycles: u64,
    /// The memory from `$0100` up that it may overwrite outside the program, apart from the top of the stack.
    pub overwrites: Vec<Range<usize>>,
}

impl Packed {
    /// About how long a real machine takes to unpack it.
    pub fn seconds(&self) -> f64 {
        self.cycles as f64 / CYCLES_A_SECOND
    }
}

/// The smallest result of the modes that work, or else the fault of the one that fits most layouts.
fn smallest<T: Send>(
    mode: Option<Mode>,
    make: impl Fn(Mode) -> Result<T, Error> + Sync,
    size: fn(&T) -> usize,
) -> Result<T, Error> {
    let modes = Mode::VARIANTS.par_iter().filter(|&&each| mode.is_none_or(|mode| mode == each));
    let results: Vec<_> = modes.map(|&mode| (mode, make(mode))).collect();
    let rank = |(mode, result): &(Mode, Result<T, Error>)| {
        result.as_ref().map_or(usize::MAX - usize::from(*mode == Mode::Fast), size)
    };
    results.into_iter().min_by_key(rank).expect("there is a mode").1
}

fn stream(bytes: &[u8], address: usize, mode: Mode, search: Search) -> Result<Stream, Error> {
    let mismatch = || Error::Unverified { mode, problem: "its stream decodes wrongly".into() };
    Stream::new(bytes, address + bytes.len(), mode, search).ok_or_else(mismatch)
}

/// Compresses a program's bytes alone, for a program that calls the decoder itself.
pub fn compress(program: &Program, options: &Options) -> Result<Stream, Error> {
    let search = Search { effort: options.effort.into(), penalty: 0.0 };
    // A stream may be unpacked anywhere, so its end is marked as for the top of memory.
    smallest(
        options.mode,
        |mode| stream(&program.bytes, MEMORY - 1 - program.bytes.len(), mode, search),
        |stream| stream.bytes.len(),
    )
}

/// Packs `program`.
pub fn pack(program: &Program, options: &Options) -> Result<Packed, Error> {
    let start =
        options.start.map_or_else(|| program.start(), |address| Ok(Start::At(address.into())))?;
    let in_mode = |mode| {
        let search = |penalty| Search { effort: options.effort.into(), penalty };
        let mut packed = attempt(program, start, options, mode, search(0.0))?;
        // In a short file the stub's own cycles are most of the time, and no parse changes those.
        let is_slow = |packed: &Packed| {
            mode == Mode::Fast && packed.cycles > FAST_CYCLES * program.bytes.len().max(256) as u64
        };
        for penalty in [0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 12.0] {
            if is_slow(&packed) {
                packed = attempt(program, start, options, mode, search(penalty))?;
            }
        }
        match packed.seconds() {
            seconds if seconds > options.max_seconds => {
                Err(Error::TooSlow { mode, seconds, cap: options.max_seconds })
            }
            _ => Ok(packed),
        }
    };
    smallest(options.mode, in_mode, |packed| packed.bytes.len())
}

fn attempt(
    program: &Program,
    start: Start,
    options: &Options,
    mode: Mode,
    search: Search,
) -> Result<Packed, Error> {
    let refuse = |problem: String| Error::Layout {
        mode,
        start: program.address,
        last: program.end().max(program.address + 1) - 1,
        problem,
    };
    let without = |tail: usize| {
        stream(&program.bytes[..program.bytes.len() - tail], program.address, mode, search)
    };
    let (mut stream, mut tail) = (without(0)?, 0);
    let fits = |length: usize| match BASIC + length {
        end if end > IO => Err(refuse(format!(
            "the packed file would end at ${end:04X}, and LOAD stops at ${IO:04X}"
        ))),
        _ => Ok(()),
    };
    fits(stream.bytes.len())?;
    let roomy = Plan { program, start, options, stream: &stream }.roomy();
    let Built { bytes, mut overwrites } = match roomy {
        Some(built) => built,
        None => loop {
            let shortfall =
                (program.address + stream.lead + stream.bytes.len()).saturating_sub(MEMORY);
            if tail > 0 && (shortfall == 0 || tail == program.bytes.len()) || tail >= LOW_TAIL.len()
            {
                break Plan { program, start, options, stream: &stream }
                    .tight(tail)
                    .map_err(refuse)?;
            } else if tail == program.bytes.len() {
                return Err(refuse("there is no room for the stream".into()));
            }
            tail = (tail + shortfall + 2).min(program.bytes.len());
            stream = without(tail)?;
        },
    };
    fits(bytes.len() - 2)?;
    overwrites.push(BASIC..BASIC + bytes.len() - 2);
    let cycles = verify::run(&bytes, program, start, options, &overwrites)
        .map_err(|problem| Error::Unverified { mode, problem })?;
    stream.costs.resize(program.bytes.len(), 8.0);
    Ok(Packed { bytes, stream, cycles, overwrites: outside(overwrites, program) })
}

/// The parts of `ranges` that are not the program, joined and in order.
fn outside(ranges: Vec<Range<usize>>, program: &Program) -> Vec<Range<usize>> {
    let is_hit = |address: &usize| {
        !(program.address..program.end()).contains(address)
            && ranges.iter().any(|range| range.contains(address))
    };
    let addresses: Vec<usize> = (0..MEMORY).filter(is_hit).collect();
    addresses.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[0] + run.len()).collect()
}
