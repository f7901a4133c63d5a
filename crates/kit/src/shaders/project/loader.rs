//! Turns wires into channels. What several passes read is loaded once.

use std::{collections::HashMap, path::PathBuf};

use mazurka_shader::{Channel, Feed, Picture};

use super::{
    Project, Wire, listening,
    media::{self, Folder, StandIn},
    wire::{BUFFERS, CUBE, Kind, Origin, Reading},
};
use crate::{Error, task::Task};

pub(super) struct Loader<'a> {
    pub task: &'a Task<'a>,
    pub project: &'a Project,
    /// The names of the scene's buffers, in order.
    pub buffers: Vec<String>,
    pub is_export: bool,
    /// Each pass and sampler that has a wire of its own, and whether one from the settings replaced it.
    pub settled: Vec<(String, String, bool)>,
    media: Folder,
    feeds: HashMap<(Origin, Reading), Feed>,
}

impl<'a> Loader<'a> {
    pub fn new(task: &'a Task<'a>, project: &'a Project) -> Result<Self, Error> {
        Ok(Self {
            task,
            project,
            buffers: Vec::new(),
            is_export: false,
            settled: Vec::new(),
            media: Folder::open(task, project.media.as_deref())?,
            feeds: HashMap::new(),
        })
    }

    /// The sampler with this name, reading what `wire` says.
    pub fn channel(&mut self, name: &str, wire: &Wire) -> Result<Channel, Error> {
        let key = (wire.origin.clone(), wire.reading);
        let feed = match self.feeds.get(&key) {
            Some(known) => known.clone(),
            None => self.feed(name, wire)?,
        };
        self.feeds.insert(key, feed.clone());
        let channel = Channel::new(name, feed);
        let (filter, wrap) = (channel.filter, channel.wrap);
        Ok(channel.filter(wire.filter.unwrap_or(filter)).wrap(wire.wrap.unwrap_or(wrap)))
    }

    /// A sampler that a site feeds with a picture of its own. That is the file of the same name among
    /// the media, if there is one.
    #[allow(dead_code, reason = "it is for the sites")]
    pub fn stand_in(&mut self, name: &str, stand_in: StandIn) -> Result<Channel, Error> {
        if self.project.wires.iter().any(|given| given.0 == name) {
            return self.channel(name, &Origin::Black.into());
        }
        if let Some(path) = self.media.picture(name) {
            return self.channel(name, &Origin::File(path).into());
        }
        self.task.warn(format!(
            "{name} reads a stand-in; add ‹texture› {name}=FILE, or ‹media› with a folder that has {name}.png"
        ));
        Ok(Channel::new(name, Feed::Picture(stand_in.picture([512; 2])?.into())))
    }

    fn feed(&mut self, name: &str, wire: &Wire) -> Result<Feed, Error> {
        let (task, reading) = (self.task, wire.reading);
        let picture = match (&wire.origin, reading.kind) {
            (Origin::Buffer(letter), _) => return self.buffer(name, *letter),
            (Origin::Keyboard, _) => return Ok(Feed::Keyboard),
            (Origin::Music(file), _) => {
                let file: Option<PathBuf> = file.as_ref().and_then(|file| self.media.find(file));
                return listening::music(self, file.as_deref());
            }
            (Origin::File(path), _) => return media::read(task, path, reading),
            (Origin::Media(file), _) => return self.media.feed(task, file, reading),
            (Origin::Noise, Some(Kind::Volume)) => StandIn::NoiseVolume.picture([32; 2])?,
            (Origin::Noise, Some(Kind::Cube)) => media::cube_from_panorama(&Picture::noise())?,
            (Origin::Noise, _) => Picture::noise(),
            (Origin::Black, Some(Kind::Volume)) => Picture::volume([1; 3], &[0, 0, 0, 255])?,
            (Origin::Black, Some(Kind::Cube)) => Picture::cube_of(1, |_| [0, 0, 0, 255])?,
            (Origin::Black, _) => Picture::new(1, 1, &[0, 0, 0, 255])?,
        };
        Ok(Feed::Picture(picture.into()))
    }

    fn buffer(&self, sampler: &str, letter: usize) -> Result<Feed, Error> {
        let name = BUFFERS[letter];
        let missing = || {
            let cure = match letter {
                CUBE => format!("put {name}.frag in a folder of passes"),
                _ => format!("add ‹{}› FILE", name.replace('-', "_")),
            };
            let reason = format!("{sampler} reads {name}, but there is none; {cure}");
            Error::input(self.project.path.display(), reason)
        };
        self.buffers.iter().position(|known| known == name).map(Feed::Buffer).ok_or_else(missing)
    }
}
