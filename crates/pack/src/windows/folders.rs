//! Finds and reads files as Windows would: in any letter case, and with either slash.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::Problem;

/// Above the largest library in Windows' SDK.
const MOST_BYTES: u64 = 256 << 20;

pub(super) struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let unreadable = |cause: String| Problem::Unreadable { file: name.clone(), cause };
        let facts = path.metadata().map_err(|cause| unreadable(cause.to_string()))?;
        if !facts.is_file() || facts.len() > MOST_BYTES {
            return Err(unreadable(format!("it is not a file of up to {} MiB", MOST_BYTES >> 20)));
        }
        let bytes = fs::read(path).map_err(|cause| unreadable(cause.to_string()))?;
        Ok(Self { name, bytes })
    }
}

/// The first of `folders` to hold `name`.
pub(super) fn find(folders: &[PathBuf], name: &str) -> Option<PathBuf> {
    folders.iter().find_map(|folder| as_spelled(&folder.join(name)))
}

pub(super) fn as_spelled(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.into());
    }
    let path = PathBuf::from(path.to_str()?.replace('\\', "/"));
    let name = path.file_name()?;
    let folder = match path.parent()? {
        parent if parent.as_os_str().is_empty() => PathBuf::new(),
        parent => as_spelled(parent)?,
    };
    let entries = fs::read_dir(Path::new(".").join(&folder)).ok()?.flatten();
    let names = entries.map(|entry| entry.file_name()).filter(|it| it.eq_ignore_ascii_case(name));
    Some(folder.join(names.min()?))
}

/// A library by MSVC's name, or else MinGW's library or the DLL that it stands for.
pub(super) fn library(name: &str, folders: &[PathBuf], dlls: &[PathBuf]) -> Option<PathBuf> {
    let lower = name.to_lowercase();
    let stem = lower.strip_suffix(".lib").unwrap_or(&lower);
    let names = [format!("{stem}.lib"), format!("lib{stem}.a"), format!("lib{stem}.dll.a")];
    let found = names.iter().find_map(|name| find(folders, name));
    found.or_else(|| find(dlls, &format!("{stem}.dll")))
}
