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

use crate::{Entry, Error, naming::name_of, task::Task};

/// The largest file of GLSL that is read.
pub const MAX_SHADER_BYTES: usize = 16 << 20;

/// Where a scene's parts are.
#[derive(Clone, Debug)]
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
    /// Reads everything.
    pub fn load(&self, task: &Task) -> Result<Scene, Error> {
        let mut parts = self.own_parts(task)?;
        for (part, path) in parts
            .buffers
            .iter_mut()
            .chain([&mut parts.common])
            .zip(self.buffers.iter().chain([&self.common]))
        {
            if let Some(path) = path {
                *part = Some(Draft::read(task, path)?);
            }
        }
        let no_image =
            || Error::input(self.path.display(), "it has no image pass, such as image.frag");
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
                        Error::input(&draft.source.name, format!("{name} reads buffer-{letter}, but there is none; add ‹buffer_{letter}› FILE"))
                    })?),
                    origin => Feed::Picture(match pictures.get(origin) {
                        Some(known) => Arc::clone(known),
                        None => pictures.entry(origin.clone()).or_insert(Arc::new(picture(task, origin)?)).clone(),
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

    fn own_parts(&self, task: &Task) -> Result<Parts, Error> {
        let mut parts = Parts::default();
        if task.entry(&self.path) != Entry::Folder {
            let draft = Draft::read(task, &self.path)?;
            let is_json = draft.source.text.trim_start().starts_with(['{', '[']);
            return if is_json {
                shadertoy::read(&draft.source)
            } else {
                Ok(Parts { image: Some(draft), ..parts })
            };
        }
        let entries = task
            .context
            .files
            .list(&self.path)
            .map_err(|cause| Error::Read { name: name_of(&self.path, "input"), cause })?;
        for path in entries {
            let [stem, extension] = [path.file_stem(), path.extension()]
                .map(|part| part.unwrap_or_default().to_string_lossy().to_lowercase());
            let part = match stem.as_str() {
                _ if !["frag", "glsl", "fs"].contains(&extension.as_str()) => continue,
                "image" => &mut parts.image,
                "common" => &mut parts.common,
                _ if let Some(letter) = buffer_named(&stem) => &mut parts.buffers[letter],
                _ => continue,
            };
            if let Some(other) = part.replace(Draft::read(task, &path)?) {
                let reason = format!("it and {} are the same pass; remove one", other.source.name);
                return Err(Error::input(path.display(), reason));
            }
        }
        Ok(parts)
    }
}

impl Draft {
    fn read(task: &Task, path: &Path) -> Result<Self, Error> {
        let (bytes, name) = (task.read(path)?, name_of(path, "input"));
        if bytes.len() > MAX_SHADER_BYTES {
            return Err(Error::input(
                name,
                format!("it is past the limit of {MAX_SHADER_BYTES} bytes for a shader"),
            ));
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
pub fn read_source(task: &Task, path: &Path) -> Result<Source, Error> {
    Ok(Draft::read(task, path)?.source)
}

fn picture(task: &Task, origin: &Origin) -> Result<Picture, Error> {
    Ok(match origin {
        Origin::File(path) => {
            let bytes = task.read(path).map_err(|error| match path.to_string_lossy().rsplit_once(',') {
                Some((_, word)) if task.entry(path) == Entry::Missing => Error::input(
                    path.display(),
                    format!("there is no such file, and '{word}' is none of nearest, linear, mipmap, clamp and repeat"),
                ),
                _ => error,
            })?;
            let pixels = mazurka_formats::read_pixels(&bytes);
            let (width, height, rgba) =
                pixels.map_err(|cause| Error::Content { name: name_of(path, "input"), cause })?;
            Picture::new(width, height, &rgba)?
        }
        Origin::Noise => Picture::noise(),
        _ => Picture::new(1, 1, &[0, 0, 0, 255])?,
    })
}
