//! Links 32-bit COFF objects into a tiny, compressed Windows program.
//!
//! Objects may come from MSVC, Clang, MinGW, NASM or rustc. Only the sections that the entry point
//! reaches are kept. There is no C runtime start-up, thread-local storage, exception table, resource,
//! export or import by number.

mod advice;
mod coff;
mod dll;
mod fitting;
mod folders;
mod gather;
mod imports;
#[doc(hidden)]
pub mod joined;
mod layout;
mod library;
mod listing;
mod options;
mod place;
mod problem;
mod program;
mod resolve;
mod search;
mod symbols;

use std::path::PathBuf;

use dll::Dlls;
pub use folders::{Disk, Folders};
use imports::Linked;
pub use options::{Header, Imports, Options, Subsystem};
use place::Placer;
pub use problem::Problem;
use program::{Chunk, Program};
use search::Search;

use crate::{Error, Packed, Progress, climb::patience, progress::stage};

/// Past this size the 1k header's weaker model never wins.
const SMALL_FILE: f64 = 2600.0;

/// Before each level of effort, a header whose file is this many times the other's is given up.
const CATCH_UP: [f64; 9] = [1.07, 1.04, 1.025, 1.015, 1.01, 1.005, 1.005, 1.005, 1.005];

/// How many hashes are tried for fitted imports up to the default effort. Each takes about 0.1 ms.
const FITTING_TRIES: f64 = 8192.0;

/// Links the objects, libraries and DLLs at `files`, and any that they need from the folders in
/// `options`. The result's stream has been decoded and compared.
pub fn link(files: &[PathBuf], options: &Options, progress: Progress) -> Result<Packed, Error> {
    link_in(&Disk, files, options, progress)
}

/// The same as [`link`], with every file and folder looked up in `folders`.
pub fn link_in(
    folders: &dyn Folders,
    files: &[PathBuf],
    options: &Options,
    progress: Progress,
) -> Result<Packed, Error> {
    pack(folders, &gather::gather(folders, files, options)?, options, progress)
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
    link_assembly_in(&Disk, source, constants, scratch, options, progress)
}

/// The same as [`link_assembly`], with the DLLs looked up in `folders`.
#[doc(hidden)]
pub fn link_assembly_in(
    folders: &dyn Folders,
    source: &str,
    constants: &[(&str, i64)],
    scratch: u32,
    options: &Options,
    progress: Progress,
) -> Result<Packed, Error> {
    let mut program = Program::default();
    let scratch = Chunk::start(program.add(Chunk::zeros("scratch", scratch, 4)));
    program.entry = Chunk::start(program.assemble(source, constants, &[("scratch", scratch)]));
    pack(folders, &program, options, progress)
}

/// Each level of effort goes on from the one below, whatever level was asked for, and the smallest file
/// of any level is kept. So more effort never gives a larger file.
fn pack(
    folders: &dyn Folders,
    program: &Program,
    options: &Options,
    progress: Progress,
) -> Result<Packed, Error> {
    let start = |header, patience| start(folders, program, header, options, patience);
    let mut searches = vec![start(options.header.unwrap_or(Header::Large), 1.0)?];
    if options.header.is_none() && searches[0].size() < SMALL_FILE {
        searches.extend(start(Header::Small, 1.0).ok());
    }
    let (mut results, mut spent, whole) = (Vec::new(), 0.0, patience(options.effort));
    for (level, catch_up) in (1..=options.effort.max(1)).zip(CATCH_UP) {
        let least = searches.iter().map(Search::size).fold(f64::INFINITY, f64::min);
        searches.retain(|search| search.size() <= least * catch_up);
        let share = (patience(level) - spent) / searches.len() as f64;
        for search in &mut searches {
            if patience(level) > 1.0 && search.is_fitted() {
                search.borrow_imports(start(search.header(), patience(level))?);
            }
            search.run(share, &stage(progress, spent / whole, ((spent + share) / whole).min(1.0)));
            results.push(search.finish(level)?);
            spent += share;
        }
        spent = patience(level);
        results = Vec::from_iter(results.into_iter().reduce(Packed::or_smaller));
    }
    progress(1.0);
    Ok(results.pop().expect("one header is always kept"))
}

/// Of the forms of import that the options allow, the smallest that works.
fn start<'a>(
    folders: &dyn Folders,
    program: &Program,
    header: Header,
    options: &'a Options,
    patience: f64,
) -> Result<Search<'a>, Problem> {
    let forms = match (options.imports, options.dll_path.is_empty(), header) {
        (Some(Imports::Safe), ..) | (None, true, _) => vec![Imports::Safe],
        (Some(form), true, _) => return Err(Problem::NeedsDlls(form)),
        (Some(form), ..) if !options.imports_fall_back => vec![form],
        (Some(Imports::Fitted), ..) | (None, _, Header::Small) => {
            vec![Imports::Fitted, Imports::Hashed, Imports::Safe]
        }
        (Some(Imports::Hashed), ..) | (None, _, Header::Large) => {
            vec![Imports::Hashed, Imports::Safe]
        }
    };
    let tries = (FITTING_TRIES * patience) as usize;
    let add =
        |form| imports::add(program.clone(), form, Dlls::new(folders, &options.dll_path), tries);
    let mut linked = add(forms[0]);
    for &form in &forms[1..] {
        if let Err(Problem::Unhashable(why)) = linked {
            linked = add(form).map(|linked| Linked { fell_back: Some(why), ..linked });
        }
    }
    Search::new(Placer::new(linked?), header, options)
}
