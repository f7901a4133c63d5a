//! Packs program files, and says where the bytes went.

mod c64;
mod extractor;
mod heat_map;

use std::{fs::File, io::Read, path::Path};

pub use c64::Packing;
pub use extractor::SelfExtractor;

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
}

impl PackTarget {
    /// The target that a file's name or first bytes suggest. A C64 program has no mark of its own.
    pub fn of(file: &Path) -> Self {
        let is_web = |end: &std::ffi::OsStr| {
            ["js", "mjs", "html", "htm"].iter().any(|it| end.eq_ignore_ascii_case(it))
        };
        let mut start = [0; 4];
        // A pipe cannot be read twice.
        let is_read =
            file.is_file() && File::open(file).and_then(|mut it| it.read_exact(&mut start)).is_ok();
        match () {
            () if is_read && start == *b"\x7fELF" => Self::Linux,
            () if file.extension().is_some_and(is_web) => Self::Html,
            () => Self::C64,
        }
    }
}
