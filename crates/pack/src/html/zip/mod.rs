//! Packs a game's files into a ZIP, as a size competition such as js13kGames asks for.

mod archive;
mod index;
mod inline;
mod tags;

use std::collections::BTreeMap;

use archive::Entry;
use rayon::prelude::*;

use super::{LIMIT, Options, deflate::compress_file};
use crate::progress::{Tally, stage};
use crate::{Error, Packed, Progress};

const INDEX: &str = "index.html";

/// The byte order mark of UTF-8, which outranks any charset that a server sends.
const MARK: &str = "\u{feff}";

/// The longest path that most systems can make.
const LONGEST_NAME: usize = 4096;

type Files = BTreeMap<String, Vec<u8>>;

/// A ZIP, and where its bytes went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zip {
    /// The file to write.
    pub bytes: Vec<u8>,
    /// What it holds, with `index.html` first.
    pub members: Vec<Member>,
    /// `index.html`. Its stub and its costs are counted after the ZIP's own compression.
    pub page: Packed,
    /// The scripts and style sheets that were moved into the page.
    pub inlined: Vec<String>,
    /// Those that the page links, and that were not given.
    pub missing: Vec<String>,
}

impl Zip {
    /// The most files that may be given.
    pub const MOST_FILES: usize = 1000;
    /// The most bytes that they may have in all.
    pub const MOST_BYTES: usize = LIMIT;
}

/// A file in a ZIP.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    /// Its path.
    pub name: String,
    /// The bytes that it takes, without its headers.
    pub size: usize,
}

/// The smallest ZIP of `files`, whose paths are parted by `/`. One must be `index.html`, and its
/// scripts and style sheets are moved into it. With [`Tiny`](super::Mode::Tiny) or
/// [`Fast`](super::Mode::Fast), the page does not unpack itself.
///
/// ```
/// use mazurka_pack::html::{Options, zip};
///
/// let files = [("index.html", "<script src=game.js></script>"), ("game.js", "alert(13)")];
/// let files = files.map(|(name, text)| (name.into(), text.into())).into();
/// assert_eq!(zip(&files, &Options::default().effort(1), &|_| {})?.inlined, ["game.js"]);
/// # Ok::<(), mazurka_pack::Error>(())
/// ```
pub fn zip(
    files: &BTreeMap<String, Vec<u8>>,
    options: &Options,
    progress: Progress,
) -> Result<Zip, Error> {
    check(files)?;
    let text = page_text(files.get(INDEX).ok_or(Error::NoIndex)?)?;
    let (site, effort) = (inline::inline(&text, files), options.effort.clamp(1, 9));

    let (index, mut page) =
        index::index(&site.page, options.mode, effort, &stage(progress, 0.0, 0.8))?;
    page.notes.extend(site.notes);
    let rest = stage(progress, 0.8, 1.0);
    let tally = Tally::new(site.others.len(), &rest);
    let others = site.others.par_iter().map(|(name, bytes)| {
        let entry = Entry::new(name, bytes, compress_file(bytes, effort).bytes);
        tally.add();
        entry
    });
    let others: Vec<Entry> = others.collect::<Result<_, _>>()?;
    progress(1.0);

    let entries: Vec<Entry> = [index].into_iter().chain(others).collect();
    let member = |entry: &Entry| Member { name: entry.name.clone(), size: entry.data.len() };
    Ok(Zip {
        bytes: archive::write(&entries),
        members: entries.iter().map(member).collect(),
        page,
        inlined: site.absorbed,
        missing: site.missing,
    })
}

fn check(files: &Files) -> Result<(), Error> {
    let size = files.values().map(Vec::len).sum();
    let is_bad = |name: &&String| {
        name.len() > LONGEST_NAME
            || name.contains(['\\', '\0'])
            || name.split('/').any(|part| ["", ".", ".."].contains(&part))
    };
    if files.len() > Zip::MOST_FILES {
        Err(Error::TooManyFiles { count: files.len(), limit: Zip::MOST_FILES })
    } else if size > Zip::MOST_BYTES {
        Err(Error::TooLarge { size, limit: Zip::MOST_BYTES })
    } else {
        files.keys().find(is_bad).map_or(Ok(()), |name| Err(Error::BadName(name.clone())))
    }
}

fn page_text(bytes: &[u8]) -> Result<String, Error> {
    let text = str::from_utf8(bytes).map_err(|fault| {
        let before = &bytes[..fault.valid_up_to()];
        Error::IndexNotUtf8(1 + before.iter().filter(|&&byte| byte == b'\n').count())
    })?;
    Ok(inline::tidy(text))
}
