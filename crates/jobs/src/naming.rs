//! What a file's name says, and names that are made from another.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    str::FromStr,
};

use strum::VariantArray;

use crate::Error;

/// The format that `path`'s extension names, or `piped` for standard output.
pub(crate) fn format_of<T>(path: &Path, piped: T) -> Result<T, Error>
where
    T: Display + FromStr + VariantArray,
{
    if path == Path::new("-") {
        return Ok(piped);
    }
    let named = path.extension().and_then(|end| end.to_str()?.parse().ok());
    named.ok_or_else(|| unknown_format(path, T::VARIANTS))
}

pub(crate) fn unknown_format(path: &Path, names: impl IntoIterator<Item = impl Display>) -> Error {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    Error::Request(format!(
        "cannot tell the format of {} from its name; change its extension, or add --to with one of {}",
        path.display(),
        names.join(", ")
    ))
}

/// `path` with a hyphen and `suffix` before its extension.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// A path as a message names it; `-` is the given standard stream.
pub(crate) fn name_of(path: &Path, stream: &str) -> String {
    if path == Path::new("-") { format!("standard {stream}") } else { path.display().to_string() }
}
