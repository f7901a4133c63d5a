//! Finds and reads files as Windows would: in any letter case, and with either slash.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{Options, Problem};

/// Above the largest library in Windows' SDK.
const MOST_BYTES: u64 = 256 << 20;

/// Where the linker finds its objects, libraries and DLLs. It opens no file in any other way.
pub trait Folders: Sync {
    /// A file's length in bytes. It is an error unless `path` is a regular file.
    fn length(&self, path: &Path) -> io::Result<u64>;

    /// A file's bytes.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The paths of the files and folders directly in `folder`, which is `.` for the current one.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
}

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Folders for Disk {
    fn length(&self, path: &Path) -> io::Result<u64> {
        let facts = path.metadata()?;
        if facts.is_file() { Ok(facts.len()) } else { Err(unsuitable()) }
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }
}

fn unsuitable() -> io::Error {
    io::Error::other(format!("it is not a file of up to {} MiB", MOST_BYTES >> 20))
}

pub(super) struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(folders: &dyn Folders, path: &Path) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let bytes = folders.length(path).and_then(|length| {
            if length > MOST_BYTES { Err(unsuitable()) } else { folders.read(path) }
        });
        match bytes {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(cause) => Err(Problem::Unreadable { file: name, cause: cause.to_string() }),
        }
    }
}

/// `name` in the first folder of `search` that holds it.
pub(super) fn find(folders: &dyn Folders, search: &[PathBuf], name: &str) -> Option<PathBuf> {
    search.iter().find_map(|folder| as_spelled(folders, &folder.join(name)))
}

pub(super) fn as_spelled(folders: &dyn Folders, path: &Path) -> Option<PathBuf> {
    if folders.length(path).is_ok() || folders.list(path).is_ok_and(|paths| !paths.is_empty()) {
        return Some(path.into());
    }
    let path = PathBuf::from(path.to_str()?.replace('\\', "/"));
    let name = path.file_name()?;
    let (folder, entries) = match path.parent()? {
        parent if parent.as_os_str().is_empty() => (PathBuf::new(), folders.list(Path::new("."))),
        parent => {
            let folder = as_spelled(folders, parent)?;
            let entries = folders.list(&folder);
            (folder, entries)
        }
    };
    let entries = entries.ok()?;
    let names = entries.iter().filter_map(|entry| entry.file_name());
    Some(folder.join(names.filter(|it| it.eq_ignore_ascii_case(name)).min()?))
}

/// A library by MSVC's name, or else MinGW's library or the DLL that it stands for.
pub(super) fn library(folders: &dyn Folders, name: &str, options: &Options) -> Option<PathBuf> {
    let lower = name.to_lowercase();
    let stem = lower.strip_suffix(".lib").unwrap_or(&lower);
    let names = [format!("{stem}.lib"), format!("lib{stem}.a"), format!("lib{stem}.dll.a")];
    let found = names.iter().find_map(|name| find(folders, &options.library_path, name));
    found.or_else(|| find(folders, &options.dll_path, &format!("{stem}.dll")))
}
