//! Links 32-bit COFF objects into a tiny, compressed Windows program.

mod coff;
mod dll;
mod fitting;
mod folders;
mod gather;
mod imports;
mod layout;
mod library;
mod listing;
mod place;
mod problem;
mod program;
mod resolve;
mod search;
mod symbols;

use std::path::PathBuf;

use place::Placer;
pub use problem::Problem;
use program::{Chunk, Program};
use search::Search;

use crate::{
    Error, Packed, Progress,
    climb::{patience, stage},
};

/// Past this size the 1k header's weaker model never wins.
const SMALL_FILE: f64 = 2600.0;

/// A header that starts further behind than this is not searched.
const CATCH_UP: f64 = 1.07;

/// Whether a program has a console. It parses from its name on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Subsystem {
    /// It has none.
    #[default]
    Windows,
    /// It has one.
    Console,
}

/// A header, and the decoder in it. It parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Header {
    /// The smaller decoder, for up to 8 KiB of code and data.
    #[strum(serialize = "1k")]
    Small,
    /// The stronger model.
    #[strum(serialize = "4k")]
    Large,
}

/// How a program finds its imports. It parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Imports {
    /// By 32-bit hashes, with forwarding followed as it starts. It needs no DLLs to link.
    Safe,
    /// By 24-bit hashes, checked against and with forwarding followed in the DLLs given.
    Hashed,
    /// By a short hash that is only known to work with the very DLLs given.
    Fitted,
}

/// How to link.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The function that starts the program. By default, the first of `WinMainCRTStartup`,
    /// `mainCRTStartup`, `start` and `main` that is defined.
    pub entry: Option<String>,
    /// Whether the program has a console.
    pub subsystem: Subsystem,
    /// Folders to look for libraries in.
    pub library_path: Vec<PathBuf>,
    /// Folders with the DLLs that the program will run with.
    pub dll_path: Vec<PathBuf>,
    /// By default, whichever gives the smaller file.
    pub header: Option<Header>,
    /// By default safe, or with a `dll_path` fitted under the 1k header and hashed under the 4k one.
    pub imports: Option<Imports>,
    /// How hard to search, from 1 to 9.
    pub effort: u8,
    /// Whether to look in kernel32, msvcrt and the libraries that objects ask for.
    pub default_libraries: bool,
    /// Whether to run C++'s global constructors.
    pub constructors: bool,
    /// Whether even code whose address is taken may lose its alignment.
    pub unalign_code: bool,
    /// Whether the program can use addresses above 2 GiB.
    pub large_addresses: bool,
    /// Pairs of DLLs, of which the second is loaded in place of the first.
    pub replace_dlls: Vec<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            entry: None,
            subsystem: Subsystem::Windows,
            library_path: Vec::new(),
            dll_path: Vec::new(),
            header: None,
            imports: None,
            effort: 5,
            default_libraries: true,
            constructors: true,
            unalign_code: false,
            large_addresses: false,
            replace_dlls: Vec::new(),
        }
    }
}

/// Links objects, libraries and DLLs. The result's stream has been decoded and compared.
pub fn link(files: &[PathBuf], options: &Options, progress: Progress) -> Result<Packed, Error> {
    pack(&gather::gather(files, options)?, options, progress)
}

/// Links one of Mazurka's own hosts, in which a name such as `kernel32.Sleep` is that import's slot
/// and `scratch` is that many zeros. It starts at the beginning of the first section, and panics if
/// the source has a mistake. It is no part of the stable interface.
#[doc(hidden)]
pub fn link_assembly(
    source: &str,
    constants: &[(&str, i64)],
    scratch: u32,
    options: &Options,
    progress: Progress,
) -> Result<Packed, Error> {
    let mut program = Program::default();
    let scratch = Chunk::start(program.add(Chunk::zeros("scratch", scratch, 4)));
    program.entry = Chunk::start(program.assemble(source, constants, &[("scratch", scratch)]));
    pack(&program, options, progress)
}

fn pack(program: &Program, options: &Options, progress: Progress) -> Result<Packed, Error> {
    let mut searches = vec![start(program, options.header.unwrap_or(Header::Large), options)?];
    if options.header.is_none() && searches[0].size() < SMALL_FILE {
        searches.extend(start(program, Header::Small, options).ok());
        let sizes: Vec<f64> = searches.iter().map(Search::size).collect();
        let mut is_close =
            sizes.iter().map(|size| sizes.iter().all(|other| *size < other * CATCH_UP));
        searches.retain(|_| is_close.next() == Some(true));
    }
    let share = 1.0 / searches.len() as f64;
    let mut results = Vec::new();
    for (index, mut search) in searches.into_iter().enumerate() {
        search.run(share, &stage(progress, index as f64 * share, (index + 1) as f64 * share));
        let notes = note(search.imports()).map(String::from).into_iter().collect();
        results.push(Packed { notes, ..search.finish()? });
    }
    progress(1.0);
    Ok(results.into_iter().reduce(Packed::or_smaller).expect("one header is always kept"))
}

/// Of the forms of import that the options allow, the smallest that works.
fn start<'a>(
    program: &Program,
    header: Header,
    options: &'a Options,
) -> Result<Search<'a>, Problem> {
    let forms = match (options.imports, options.dll_path.is_empty(), header) {
        (Some(Imports::Safe), ..) | (None, true, _) => vec![Imports::Safe],
        (Some(form), true, _) => return Err(Problem::NeedsDlls(form)),
        (Some(form), ..) => vec![form],
        (None, _, Header::Small) => vec![Imports::Fitted, Imports::Hashed, Imports::Safe],
        (None, _, Header::Large) => vec![Imports::Hashed, Imports::Safe],
    };
    let tries = 256 + (6000.0 * patience(options.effort)) as usize;
    let add = |form| imports::add(program.clone(), form, &options.dll_path, tries);
    let mut linked = add(forms[0]);
    for &form in &forms[1..] {
        if let Err(Problem::Unhashable(_)) = linked {
            linked = add(form);
        }
    }
    Search::new(Placer::new(linked?), header, options)
}

fn note(imports: Imports) -> Option<&'static str> {
    match imports {
        Imports::Safe => None,
        Imports::Hashed => Some(
            "it needs DLLs that forward the same functions as those in --dll-path; --imports safe does not",
        ),
        Imports::Fitted => Some(
            "it is only known to run with the very DLLs in --dll-path; for other systems use --imports hashed or safe",
        ),
    }
}
