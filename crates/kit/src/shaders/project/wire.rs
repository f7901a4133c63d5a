//! What a sampler is wired to, as a setting or a comment says it.

use std::{
    ffi::OsStr,
    fmt,
    path::{Path, PathBuf},
};

use mazurka_shader::{Filter, Wrap};
use os_str_bytes::OsStrBytesExt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    File(PathBuf),
    /// 0 for buffer A.
    Buffer(usize),
    Noise,
    Black,
}

/// A texture and how it is read: a picture file, `noise`, `black` or `buffer-a` to `buffer-d`, then
/// after commas any of `nearest`, `linear`, `mipmap`, `clamp` and `repeat`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wire {
    pub(super) origin: Origin,
    pub(super) filter: Option<Filter>,
    pub(super) wrap: Option<Wrap>,
}

/// The buffer that `Buffer A`, `buffer-a`, `bufA` and so on name.
pub(super) fn buffer_named(name: &str) -> Option<usize> {
    let plain: String = name.to_lowercase().chars().filter(|c| !" -_".contains(*c)).collect();
    let letter = plain.strip_prefix("buffer").or_else(|| plain.strip_prefix("buf"))?;
    ["a", "b", "c", "d"].iter().position(|&known| known == letter)
}

fn trimmed(mut text: &OsStr) -> &OsStr {
    while let Some(rest) = text.strip_suffix(' ').or(text.strip_suffix(',')) {
        text = rest;
    }
    text.trim_start_matches(' ')
}

impl From<&OsStr> for Wire {
    fn from(mut text: &OsStr) -> Self {
        let (mut filter, mut wrap) = (None, None);
        loop {
            text = trimmed(text);
            let splits = [',', ' '].into_iter().filter_map(|gap| text.rsplit_once(gap));
            let Some((rest, word)) = splits.min_by_key(|split| split.1.len()) else { break };
            let word = word.to_string_lossy();
            match (word.parse(), word.parse()) {
                (Ok(named), _) => filter = filter.or(Some(named)),
                (_, Ok(named)) => wrap = wrap.or(Some(named)),
                _ => break,
            }
            text = rest;
        }
        let origin = match buffer_named(&text.to_string_lossy()) {
            _ if text.eq_ignore_ascii_case("noise") => Origin::Noise,
            _ if text.eq_ignore_ascii_case("black") => Origin::Black,
            buffer => buffer.map_or_else(|| Origin::File(text.into()), Origin::Buffer),
        };
        Self { origin, filter, wrap }
    }
}

impl fmt::Display for Wire {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.origin {
            Origin::File(path) => path.display().fmt(out)?,
            Origin::Buffer(number) => write!(out, "buffer-{}", char::from(b'a' + *number as u8))?,
            Origin::Noise => out.write_str("noise")?,
            Origin::Black => out.write_str("black")?,
        }
        self.filter.iter().try_for_each(|filter| write!(out, ",{filter}"))?;
        self.wrap.iter().try_for_each(|wrap| write!(out, ",{wrap}"))
    }
}

impl Wire {
    /// The sampler and wire in a line such as `// iChannel0: wood.jpg, clamp`. Other prose is no wire.
    pub(super) fn in_comment(line: &str, folder: &Path) -> Option<(String, Self)> {
        let (name, text) = line.trim().strip_prefix("//")?.split_once([':', '='])?;
        let number = name.trim().to_lowercase().strip_prefix("ichannel")?.parse::<u8>().ok()?;
        let mut wire = Self::from(OsStr::new(text.trim()));
        if let Origin::File(path) = &mut wire.origin {
            image::ImageFormat::from_path(&*path).ok().filter(|_| !text.contains("://"))?;
            *path = folder.join(&*path);
        }
        Some((format!("iChannel{number}"), wire))
    }
}
