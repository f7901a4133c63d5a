//! Why a program could not be packed.

use crate::{c64::Mode, windows::Problem};

/// Why a program could not be packed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a program begins with a two-byte load address, but this has {0} bytes")]
    NoLoadAddress(usize),
    #[error(
        "it loads at ${start:04X}-${last:04X}, but a program must lie within $0400-$FFFF; a .prg begins with its load address, which ACME writes with -f cbm"
    )]
    OutOfRange { start: usize, last: usize },
    #[error("it overlaps an earlier file with different bytes, first at ${0:04X}")]
    Overlap(usize),
    #[error("it loads at ${0:04X} with no BASIC line; say where it begins with ‹start› ADDRESS")]
    NoStart(usize),
    #[error("its SYS line does not give a plain address; say where it begins with ‹start› ADDRESS")]
    UnclearSys,
    #[error("{mode} cannot unpack to ${start:04X}-${last:04X}: {problem}")]
    Layout { mode: Mode, start: usize, last: usize, problem: String },
    #[error(
        "{mode} takes {seconds:.1} s to unpack, past the cap of {cap} s; raise ‹max_seconds›, or use a quicker mode"
    )]
    TooSlow { mode: Mode, seconds: f64, cap: f64 },
    #[error(
        "the {mode} file failed its check in the emulator ({problem}); this is a fault in Mazurka"
    )]
    Unverified { mode: Mode, problem: String },
    #[error("it has {size} bytes, and the limit is {limit}")]
    TooLarge { size: usize, limit: usize },
    #[error("it has {size} bytes, and ‹mode› tiny takes up to {limit}; use another mode")]
    TooLargeForTiny { size: usize, limit: usize },
    #[error("the {0} file did not decode to its input; this is a fault in Mazurka")]
    Mismatch(String),
    #[error("{0}")]
    NotLinux(String),
    #[error("it has no index.html, which is the page that a ZIP opens with")]
    NoIndex,
    #[error("index.html, line {0}: this is not UTF-8; save the file as UTF-8")]
    IndexNotUtf8(usize),
    #[error("it has {count} files, and the limit is {limit}")]
    TooManyFiles { count: usize, limit: usize },
    #[error("{0:?} cannot be the name of a file in a ZIP")]
    BadName(String),
    #[error(transparent)]
    Link(#[from] Problem),
}
