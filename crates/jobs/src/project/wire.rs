//! What a sampler is wired to, as a flag or a comment says it.

use std::path::{Path, PathBuf};

use mazurka_shader::{Filter, Wrap};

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

impl From<&str> for Wire {
    fn from(mut text: &str) -> Self {
        let (mut filter, mut wrap) = (None, None);
        while let Some((rest, word)) = text.trim_end_matches([' ', ',']).rsplit_once([',', ' ']) {
            match (word.parse(), word.parse()) {
                (Ok(named), _) => filter = filter.or(Some(named)),
                (_, Ok(named)) => wrap = wrap.or(Some(named)),
                _ => break,
            }
            text = rest;
        }
        let origin = match text.trim_matches([' ', ',']) {
            name if name.eq_ignore_ascii_case("noise") => Origin::Noise,
            name if name.eq_ignore_ascii_case("black") => Origin::Black,
            name => buffer_named(name).map_or_else(|| Origin::File(name.into()), Origin::Buffer),
        };
        Self { origin, filter, wrap }
    }
}

impl Wire {
    /// The sampler and wire in a line such as `// iChannel0: wood.jpg, clamp`. Other prose is no wire.
    pub(super) fn in_comment(line: &str, folder: &Path) -> Option<(String, Self)> {
        let (name, text) = line.trim().strip_prefix("//")?.split_once([':', '='])?;
        let number = name.trim().to_lowercase().strip_prefix("ichannel")?.parse::<u8>().ok()?;
        let mut wire = Self::from(text.trim());
        if let Origin::File(path) = &mut wire.origin {
            image::ImageFormat::from_path(&*path).ok().filter(|_| !text.contains("://"))?;
            *path = folder.join(&*path);
        }
        Some((format!("iChannel{number}"), wire))
    }
}
