//! What a sampler is wired to, as a setting or a comment says it.

use std::{
    ffi::OsStr,
    fmt,
    path::{Path, PathBuf},
};

use mazurka_shader::{Filter, Wrap};
use os_str_bytes::OsStrBytesExt;

/// The passes that other passes read, in the order that they run.
pub(super) const BUFFERS: [&str; 5] = ["buffer-a", "buffer-b", "buffer-c", "buffer-d", "cube-a"];

/// The cube's place in [`BUFFERS`].
pub(super) const CUBE: usize = 4;

/// What begins a texture of words.
pub(crate) const TEXT: &str = "text:";

/// The words that may follow a texture.
pub(super) const WORDS: &str =
    "nearest, linear, mipmap, clamp, repeat, cube, volume, video, srgb, flip and noflip";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    File(PathBuf),
    /// One of Shadertoy's own files, by its name.
    Media(String),
    /// Its place in [`BUFFERS`].
    Buffer(usize),
    /// Words to draw.
    Text(String),
    Noise,
    Black,
    Keyboard,
    /// A sound's spectrum and wave, with the name of the file that an export plays.
    Music(Option<String>),
}

/// What a texture is, if it is not a flat and still picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Kind {
    Cube,
    Volume,
    Video,
}

/// How a file becomes texels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Reading {
    pub kind: Option<Kind>,
    /// Whether its last row comes first. Unless this says, that is so for all but a cube.
    pub flips: Option<bool>,
    pub is_srgb: bool,
}

/// A texture and how it is read: a file, `text:` and words, `noise`, `black`, `keyboard`, `music`,
/// `buffer-a` to `buffer-d` or `cube-a`, then after commas any of `nearest`, `linear`, `mipmap`, `clamp`, `repeat`,
/// `cube`, `volume`, `video`, `srgb`, `flip` and `noflip`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wire {
    pub(super) origin: Origin,
    pub(super) filter: Option<Filter>,
    pub(super) wrap: Option<Wrap>,
    pub(super) reading: Reading,
}

impl From<Origin> for Wire {
    fn from(origin: Origin) -> Self {
        Self { origin, filter: None, wrap: None, reading: Reading::default() }
    }
}

/// The buffer that `Buffer A`, `buffer-a`, `bufA`, `Cube A` and so on name.
pub(super) fn buffer_named(name: &str) -> Option<usize> {
    let plain: String = name.to_lowercase().chars().filter(|c| !" -_".contains(*c)).collect();
    if plain == "cubea" || plain == "cubemapa" {
        return Some(CUBE);
    }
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
        let (mut filter, mut wrap, mut reading) = (None, None, Reading::default());
        let gaps: &[char] = if trimmed(text).starts_with(TEXT) { &[','] } else { &[',', ' '] };
        loop {
            text = trimmed(text);
            let splits = gaps.iter().copied().filter_map(|gap| text.rsplit_once(gap));
            let Some((rest, word)) = splits.min_by_key(|split| split.1.len()) else { break };
            match word.to_string_lossy().trim_start().to_lowercase().as_str() {
                word if let Ok(named) = word.parse() => filter = filter.or(Some(named)),
                word if let Ok(named) = word.parse() => wrap = wrap.or(Some(named)),
                word if let Ok(named) = word.parse() => reading.kind = reading.kind.or(Some(named)),
                word @ ("flip" | "noflip") => {
                    reading.flips = reading.flips.or(Some(word == "flip"))
                }
                "srgb" => reading.is_srgb = true,
                _ => break,
            }
            text = rest;
        }
        let origin = match buffer_named(&text.to_string_lossy()) {
            _ if let Some(words) = text.strip_prefix(TEXT) => {
                Origin::Text(words.to_string_lossy().into())
            }
            _ if text.eq_ignore_ascii_case("noise") => Origin::Noise,
            _ if text.eq_ignore_ascii_case("black") => Origin::Black,
            _ if text.eq_ignore_ascii_case("keyboard") => Origin::Keyboard,
            _ if text.eq_ignore_ascii_case("music") => Origin::Music(None),
            buffer => buffer.map_or_else(|| Origin::File(text.into()), Origin::Buffer),
        };
        Self { origin, filter, wrap, reading }
    }
}

impl fmt::Display for Wire {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.origin {
            Origin::File(path) => path.display().fmt(out)?,
            Origin::Media(name) => out.write_str(name)?,
            Origin::Buffer(number) => out.write_str(BUFFERS[*number])?,
            Origin::Keyboard => out.write_str("keyboard")?,
            Origin::Music(_) => out.write_str("music")?,
            Origin::Text(words) => write!(out, "{TEXT}{words}")?,
            Origin::Noise => out.write_str("noise")?,
            Origin::Black => out.write_str("black")?,
        }
        self.filter.iter().try_for_each(|filter| write!(out, ",{filter}"))?;
        self.wrap.iter().try_for_each(|wrap| write!(out, ",{wrap}"))?;
        let Reading { kind, flips, is_srgb } = self.reading;
        kind.iter().try_for_each(|kind| write!(out, ",{kind}"))?;
        out.write_str(flips.map_or("", |flips| if flips { ",flip" } else { ",noflip" }))?;
        out.write_str(if is_srgb { ",srgb" } else { "" })
    }
}

impl Wire {
    /// Whether it is a file or a sound that an export names and does not hold.
    pub(super) fn is_named_by_export(&self) -> bool {
        matches!(self.origin, Origin::Media(_) | Origin::Music(Some(_)))
    }

    /// This in the place of `other`, and read as that is unless it says otherwise.
    pub(super) fn like(&self, other: &Self) -> Self {
        let reading = Reading {
            kind: self.reading.kind.or(other.reading.kind),
            flips: self.reading.flips.or(other.reading.flips),
            is_srgb: self.reading.is_srgb || other.reading.is_srgb,
        };
        let (filter, wrap) = (self.filter.or(other.filter), self.wrap.or(other.wrap));
        Self { origin: self.origin.clone(), filter, wrap, reading }
    }

    /// The sampler and wire in a line such as `// iChannel0: wood.jpg, clamp`. Other prose is no wire.
    pub(super) fn in_comment(line: &str, folder: &Path) -> Option<(String, Self)> {
        let (name, text) = line.trim().strip_prefix("//")?.split_once([':', '='])?;
        let number = name.trim().to_lowercase().strip_prefix("ichannel")?.parse::<u8>().ok()?;
        let mut wire = Self::from(OsStr::new(text.trim()));
        if matches!(&wire.origin, Origin::Text(words) if words.is_empty() || words.starts_with(' '))
        {
            return None;
        }
        if let Origin::File(path) = &mut wire.origin {
            let is_volume = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("bin"));
            if text.contains("://") || !is_volume && image::ImageFormat::from_path(&*path).is_err()
            {
                return None;
            }
            *path = folder.join(&*path);
        }
        Some((format!("iChannel{number}"), wire))
    }
}
