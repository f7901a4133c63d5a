//! MP4: H.264 frames and AAC sound go into one `mdat` box, and the tables that find them follow it.

mod aac;
mod boxes;
mod h264;
mod level;
mod movie;
mod picture;
mod samples;
mod track;

use crate::canvas::Canvas;
use crate::sink::Sink;
use crate::writer::Encoder;
use crate::{Error, Spec};
use aac::Aac;
use boxes::Boxes;
use h264::H264;
use picture::Picture;
use track::Track;

pub(crate) struct Mp4 {
    codec: H264,
    picture: Picture,
    track: Track,
    sound: Option<Aac>,
    data_start: u64,
}

impl Mp4 {
    pub fn new(spec: &Spec, sink: &mut Sink) -> Result<Mp4, Error> {
        let codec = H264::new(spec)?;
        let mut boxes = Boxes::default();
        boxes.add(b"ftyp", |boxes| {
            boxes.bytes(b"isom").u32s(&[0]).bytes(b"isomiso2avc1mp41");
        });
        // A size of 1 says that a 64-bit size follows the name.
        sink.write(&boxes.u32s(&[1]).bytes(b"mdat").u64(0).0)?;
        let picture = Picture::new(spec.width, spec.height);
        let track = Track::new(picture.size(), spec.rate());
        Ok(Mp4 {
            codec,
            picture,
            track,
            sound: spec.sound.map(Aac::new),
            data_start: sink.position(),
        })
    }
}

impl Encoder for Mp4 {
    fn frame(&mut self, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        const SEQUENCE_PARAMETERS: u8 = 7;
        const PICTURE_PARAMETERS: u8 = 8;
        self.picture.repaint(canvas);
        let coded = self.codec.encode(&self.picture)?;
        let start = sink.position();
        for unit in coded.units {
            match unit.first().map(|header| header & 0x1F) {
                Some(SEQUENCE_PARAMETERS) => self.track.sequence_parameters = unit,
                Some(PICTURE_PARAMETERS) => self.track.picture_parameters = unit,
                _ => {
                    sink.write(&(unit.len() as u32).to_be_bytes())?;
                    sink.write(&unit)?;
                }
            }
        }
        match sink.position() - start {
            0 => Err(Error::encoder("OpenH264 skipped a frame")),
            size => self.track.push(start, size as u32, coded.key),
        }
    }

    fn sound(&mut self, samples: &[i16], sink: &mut Sink) -> Result<(), Error> {
        self.sound.as_mut().ok_or(Error::NoSoundTrack)?.push(samples, sink)
    }

    fn finish(mut self: Box<Self>, _: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        self.track.settle_level();
        let mut sound = self.sound.filter(|sound| sound.length > 0);
        if let Some(sound) = &mut sound {
            sound.finish(sink)?;
        }
        let mdat = self.data_start - 16;
        sink.amend(mdat + 8, &(sink.position() - mdat).to_be_bytes())?;
        Ok(sink.write(&movie::movie_box(&self.track, sound.as_ref()))?)
    }
}
