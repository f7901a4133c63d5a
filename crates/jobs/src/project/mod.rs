//! Loads a shader with its other passes and its textures.

mod shadertoy;
mod wire;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use mazurka_shader::{Channel, Feed, Pass, Picture, Scene, Source};
pub use wire::Wire;
use wire::{Origin, buffer_named};

use crate::{Error, load, naming::name_of};

/// The largest file of GLSL that is read.
pub const MAX_SHADER_BYTES: usize = 16 << 20;

/// Where a scene's parts are.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Project {
    /// A shader, a folder of passes, or a Shadertoy JSON export.
    pub path: PathBuf,
    /// Code that goes before every pass, in place of the project's own.
    pub common: Option<PathBuf>,
    /// Buffers A to D, in place of the project's own.
    pub buffers: [Option<PathBuf>; 4],
    /// Samplers by name. They override the image's own, and serve buffers that name nothing for them.
    pub wires: Vec<(String, Wire)>,
}

/// A pass, and the samplers that it names for itself.
struct Draft {
    source: Source,
    wires: Vec<(String, Wire)>,
}

#[derive(Default)]
struct Parts {
    common: Option<Draft>,
    buffers: [Option<Draft>; 4],
    image: Option<Draft>,
}

impl Project {
    /// The project at `path`, as it describes itself.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), common: None, buffers: Default::default(), wires: Vec::new() }
    }

    /// Reads everything. Each file that is tried is added to `files`, even if this then fails.
    pub fn load(&self, files: &mut Vec<PathBuf>) -> Result<Scene, Error> {
        let mut parts = self.own_parts(files)?;
        for (part, path) in parts
            .buffers
            .iter_mut()
            .chain([&mut parts.common])
            .zip(self.buffers.iter().chain([&self.common]))
        {
            if let Some(path) = path {
                *part = Some(Draft::read(path, files)?);
            }
        }
        let no_image = || {
            Error::Request(format!("{} has no image pass, such as image.frag", self.path.display()))
        };
        let mut image = parts.image.ok_or_else(no_image)?;
        image.wires.retain(|own| self.wires.iter().all(|given| given.0 != own.0));
        let present: Vec<usize> =
            (0..4).filter(|&letter| parts.buffers[letter].is_some()).collect();
        let mut pictures = HashMap::new();
        let mut pass = |draft: &Draft| {
            let mut pass = Pass::new(
                parts.common.iter().chain([draft]).map(|draft| draft.source.clone()).collect(),
            );
            let given =
                self.wires.iter().filter(|given| draft.wires.iter().all(|own| own.0 != given.0));
            for (name, wire) in given.chain(&draft.wires) {
                let feed = match &wire.origin {
                    Origin::Buffer(letter) => Feed::Buffer(present.binary_search(letter).map_err(|_| {
                        let letter = char::from(b'a' + *letter as u8);
                        Error::Request(format!("{}: {name} reads buffer-{letter}, but there is none; add --buffer-{letter} FILE", draft.source.name))
                    })?),
                    origin => Feed::Picture(match pictures.get(origin) {
                        Some(known) => Arc::clone(known),
                        None => pictures.entry(origin.clone()).or_insert(Arc::new(picture(origin, files)?)).clone(),
                    }),
                };
                let mut channel = Channel::new(name, feed);
                (channel.filter, channel.wrap) =
                    (wire.filter.unwrap_or(channel.filter), wire.wrap.unwrap_or(channel.wrap));
                pass.channels.push(channel);
            }
            Ok::<_, Error>(pass)
        };
        let mut scene = Scene::from(pass(&image)?);
        scene.buffers = parts.buffers.iter().flatten().map(pass).collect::<Result<_, _>>()?;
        Ok(scene)
    }

    fn own_parts(&self, files: &mut Vec<PathBuf>) -> Result<Parts, Error> {
        let mut parts = Parts::default();
        if !self.path.is_dir() {
            let draft = Draft::read(&self.path, files)?;
            let is_json = draft.source.text.trim_start().starts_with(['{', '[']);
            return if is_json {
                shadertoy::read(&draft.source)
            } else {
                Ok(Parts { image: Some(draft), ..parts })
            };
        }
        let entries = self
            .path
            .read_dir()
            .map_err(|cause| Error::Read { name: name_of(&self.path, "input"), cause })?;
        for path in entries.flatten().map(|entry| entry.path()) {
            let [stem, extension] = [path.file_stem(), path.extension()]
                .map(|part| part.unwrap_or_default().to_string_lossy().to_lowercase());
            let part = match stem.as_str() {
                _ if !["frag", "glsl", "fs"].contains(&extension.as_str()) => continue,
                "image" => &mut parts.image,
                "common" => &mut parts.common,
                _ if let Some(letter) = buffer_named(&stem) => &mut parts.buffers[letter],
                _ => continue,
            };
            if let Some(other) = part.replace(Draft::read(&path, files)?) {
                return Err(Error::Request(format!(
                    "{} and {} are the same pass; remove one",
                    other.source.name,
                    path.display()
                )));
            }
        }
        Ok(parts)
    }
}

impl Draft {
    fn read(path: &Path, files: &mut Vec<PathBuf>) -> Result<Self, Error> {
        files.push(path.to_owned());
        let (bytes, name) = (load::read(path)?, name_of(path, "input"));
        if bytes.len() > MAX_SHADER_BYTES {
            return Err(Error::Request(format!(
                "{name} is past the limit of {MAX_SHADER_BYTES} bytes for a shader"
            )));
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        let wires = text
            .split(['\n', '\r'])
            .filter_map(|line| Wire::in_comment(line, path.parent().unwrap_or(path)))
            .collect();
        Ok(Self { source: Source { name, text }, wires })
    }
}

/// One file of GLSL.
pub(crate) fn read_source(path: &Path) -> Result<Source, Error> {
    Ok(Draft::read(path, &mut Vec::new())?.source)
}

fn picture(origin: &Origin, files: &mut Vec<PathBuf>) -> Result<Picture, Error> {
    Ok(match origin {
        Origin::File(path) => {
            files.push(path.clone());
            if let Some((_, word)) =
                path.to_string_lossy().rsplit_once(',').filter(|_| !path.exists())
            {
                return Err(Error::Request(format!(
                    "there is no file {}, and '{word}' is none of nearest, linear, mipmap, clamp and repeat",
                    path.display()
                )));
            }
            let pixels = mazurka_formats::read_pixels(&load::read(path)?);
            let (width, height, rgba) =
                pixels.map_err(|cause| Error::Content { name: name_of(path, "input"), cause })?;
            Picture::new(width, height, &rgba)?
        }
        Origin::Noise => Picture::noise(),
        _ => Picture::new(1, 1, &[0, 0, 0, 255])?,
    })
}
