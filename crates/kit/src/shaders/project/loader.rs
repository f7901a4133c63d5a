//! Turns wires into channels. What several passes read is loaded once.

use std::{collections::HashMap, ffi::OsStr, path::PathBuf};

use mazurka_shader::{Channel, Feed, Picture};

use super::{
    Project, Wire, lettering, listening,
    media::{self, Folder, StandIn},
    wire::{BUFFERS, CUBE, Kind, Origin, Reading},
};
use crate::{Entry, Error, task::Task};

/// The side of a picture that stands in for one of a site other than Shadertoy.
const STAND_IN_SIDE: u32 = 512;

pub(super) struct Loader<'a> {
    pub task: &'a Task<'a>,
    pub project: &'a Project,
    /// The names of the scene's buffers, in order.
    pub buffers: Vec<String>,
    pub is_export: bool,
    /// Each pass and sampler that has a wire of its own, and whether one from the settings replaced it.
    pub settled: Vec<(String, String, bool)>,
    /// The samplers for which a site has taken the settings into account.
    pub fed_by_site: Vec<String>,
    media: Folder,
    channels: HashMap<(Origin, Reading), Channel>,
}

impl<'a> Loader<'a> {
    pub fn new(task: &'a Task<'a>, project: &'a Project) -> Result<Self, Error> {
        Ok(Self {
            task,
            project,
            buffers: Vec::new(),
            is_export: false,
            settled: Vec::new(),
            fed_by_site: Vec::new(),
            media: Folder::open(task, project.media.as_deref())?,
            channels: HashMap::new(),
        })
    }

    /// The sampler with this name, reading what `wire` says.
    pub fn channel(&mut self, name: &str, wire: &Wire) -> Result<Channel, Error> {
        let key = (wire.origin.clone(), wire.reading);
        let channel = match self.channels.get(&key) {
            Some(known) => known.clone().name(name.into()),
            None => self.load(name, wire)?,
        };
        self.channels.insert(key, channel.clone());
        let (filter, wrap) = (channel.filter, channel.wrap);
        Ok(channel.filter(wire.filter.unwrap_or(filter)).wrap(wire.wrap.unwrap_or(wrap)))
    }

    /// A sampler that a site feeds with a picture, and reads as the words in `how` say. The picture is the one in
    /// the settings, or `own` if there is such a file, or the file of the sampler's name among the media.
    pub fn picture(
        &mut self,
        name: &str,
        how: &str,
        own: Option<PathBuf>,
        stand_in: StandIn,
    ) -> Result<Channel, Error> {
        let like = Wire::from(OsStr::new(&format!("black,{how}")));
        let given =
            self.project.wires.iter().rfind(|given| given.0 == name).map(|given| given.1.clone());
        let file = own
            .filter(|path| self.task.entry(path) == Entry::File)
            .or_else(|| self.media.picture(name));
        self.fed_by_site.push(name.into());
        if let Some(wire) = given.or(file.map(|path| Origin::File(path).into())) {
            return self.channel(name, &wire.like(&like));
        }
        self.task.warn(format!(
            "{name} reads a stand-in; add ‹texture› {name}=FILE, or ‹media› with a folder that has {name}.png"
        ));
        let picture = media::oriented(stand_in.picture([STAND_IN_SIDE; 2])?, like.reading);
        Ok(self.channel(name, &like)?.feed(Feed::Picture(picture.into())))
    }

    fn load(&mut self, name: &str, wire: &Wire) -> Result<Channel, Error> {
        match &wire.origin {
            Origin::Text(words) if wire.reading == Reading::default() => {
                lettering::channel(name, words, self.project.size)
            }
            _ => Ok(Channel::new(name, self.feed(name, wire)?)),
        }
    }

    fn feed(&mut self, name: &str, wire: &Wire) -> Result<Feed, Error> {
        let (task, reading) = (self.task, wire.reading);
        let picture = match (&wire.origin, reading.kind) {
            (Origin::Buffer(letter), _) => return self.buffer(name, *letter),
            (Origin::Text(_), _) => {
                let message = format!(
                    "the text for {name} takes only nearest, linear, mipmap, clamp and repeat"
                );
                return Err(Error::conflict("texture", message));
            }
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
