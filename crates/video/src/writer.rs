//! The public writer: it checks each call, then hands it to the format's encoder.

use std::fmt;
use std::io::{Seek, Write};

use crate::canvas::Canvas;
use crate::sink::Sink;
use crate::{Error, Format, Rect, Spec, apng, avi, gif, y4m};

/// One format's way of writing. Everything it is given has been checked.
pub(crate) trait Encoder {
    fn frame(&mut self, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error>;

    fn sound(&mut self, _samples: &[i16], _sink: &mut Sink) -> Result<(), Error> {
        Err(Error::NoSoundTrack)
    }

    /// Called after at least one frame, which `canvas` still holds.
    fn finish(self: Box<Self>, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error>;
}

/// Writes one movie, a frame at a time. See the [crate's example](crate).
///
/// It makes small writes, so give it a [`BufWriter`](std::io::BufWriter) rather than a bare file.
/// The output is not a valid movie until [`finish`](Writer::finish) succeeds.
///
/// A call refused for its arguments changes nothing, and the movie can go on. After any other
/// failure, later calls return [`Error::Broken`].
pub struct Writer<'a> {
    sink: Sink<'a>,
    canvas: Canvas,
    encoder: Box<dyn Encoder>,
    channels: Option<u16>,
    broken: bool,
}

impl<'a> Writer<'a> {
    /// Starts a movie in any format, at the output's current position.
    ///
    /// ```
    /// use mazurka_video::{Format, Rect, Spec, Writer};
    ///
    /// let file = std::io::BufWriter::new(tempfile::tempfile()?);
    /// let mut writer = Writer::new(file, Format::Apng, &Spec::rgb(1, 1, 25.0))?;
    /// writer.frame(&[255, 128, 0], Rect::default())?;
    /// writer.finish()?;
    /// # Ok::<(), mazurka_video::Error>(())
    /// ```
    pub fn new(out: impl Write + Seek + 'a, format: Format, spec: &Spec) -> Result<Self, Error> {
        Writer::open(Sink::new(out), format, spec)
    }

    /// Starts a movie on an output that cannot seek, in a format that does not
    /// [need to](Format::needs_seek).
    ///
    /// ```
    /// use mazurka_video::{Format, Rect, Spec, Writer};
    ///
    /// let mut pipe = Vec::new();
    /// let mut writer = Writer::streaming(&mut pipe, Format::Y4m, &Spec::rgb(1, 1, 25.0))?;
    /// writer.frame(&[255, 128, 0], Rect::default())?;
    /// writer.finish()?;
    /// assert!(pipe.starts_with(b"YUV4MPEG2 W1 H1 F25:1"));
    /// # Ok::<(), mazurka_video::Error>(())
    /// ```
    pub fn streaming(out: impl Write + 'a, format: Format, spec: &Spec) -> Result<Self, Error> {
        if format.needs_seek() {
            return Err(Error::NeedsSeek(format));
        }
        Writer::open(Sink::pipe(out), format, spec)
    }

    fn open(mut sink: Sink<'a>, format: Format, spec: &Spec) -> Result<Self, Error> {
        spec.check(format)?;
        let encoder: Box<dyn Encoder> = match format {
            Format::Avi(codec) => Box::new(avi::Avi::new(spec, codec, &mut sink)?),
            Format::Gif => Box::new(gif::Gif::new(spec)?),
            Format::Apng => Box::new(apng::Apng::new(spec, &mut sink)?),
            #[cfg(feature = "mp4")]
            Format::Mp4 => Box::new(crate::mp4::Mp4::new(spec, &mut sink)?),
            #[cfg(not(feature = "mp4"))]
            Format::Mp4 => return Err(Error::Mp4Disabled),
            Format::Y4m => Box::new(y4m::Y4m::new(spec, &mut sink)?),
        };
        Ok(Writer::with_encoder(sink, encoder, spec))
    }

    pub(crate) fn with_encoder(sink: Sink<'a>, encoder: Box<dyn Encoder>, spec: &Spec) -> Self {
        let channels = spec.sound.map(|sound| sound.channels);
        Writer { sink, canvas: Canvas::new(spec), encoder, channels, broken: false }
    }

    /// Adds a frame. `pixels` is the whole frame, but only the part inside `changed` is read: the
    /// rest is taken to be as it was. An empty rectangle repeats the last frame, and a generous
    /// one costs time but no space. The first frame is read whole, whatever `changed` says.
    ///
    /// ```
    /// use mazurka_video::{Format, Rect, Spec, Writer};
    ///
    /// let spec = Spec::paletted(2, 1, 10.0, &[[0; 3], [255; 3]]);
    /// let mut writer = Writer::streaming(Vec::new(), Format::Gif, &spec)?;
    /// writer.frame(&[0, 0], Rect::default())?;
    /// writer.frame(&[0, 1], Rect { x: 1, y: 0, width: 1, height: 1 })?;
    /// writer.frame(&[0, 1], Rect::default())?; // Held for another tenth of a second.
    /// writer.finish()?;
    /// # Ok::<(), mazurka_video::Error>(())
    /// ```
    pub fn frame(&mut self, pixels: &[u8], changed: Rect) -> Result<(), Error> {
        self.check_unbroken()?;
        self.canvas.update(pixels, changed)?;
        self.encoder.frame(&self.canvas, &mut self.sink).inspect_err(|_| self.broken = true)
    }

    /// Adds to the sound track; stereo samples alternate left and right. It is written as it
    /// comes, so give each frame's share next to that frame to keep the file interleaved.
    ///
    /// ```
    /// use mazurka_video::{AviCodec, Format, Rect, Spec, Writer};
    ///
    /// let spec = Spec::rgb(1, 1, 25.0).with_sound(8000, 2);
    /// let file = std::io::Cursor::new(Vec::new());
    /// let mut writer = Writer::new(file, Format::Avi(AviCodec::Rgb24), &spec)?;
    /// writer.frame(&[0, 0, 0], Rect::default())?;
    /// writer.sound(&[0; 2 * 8000 / 25])?;
    /// writer.finish()?;
    /// # Ok::<(), mazurka_video::Error>(())
    /// ```
    pub fn sound(&mut self, samples: &[i16]) -> Result<(), Error> {
        self.check_unbroken()?;
        let channels = self.channels.ok_or(Error::NoSoundTrack)?;
        if !samples.len().is_multiple_of(channels.into()) {
            return Err(Error::SampleCount(samples.len()));
        }
        self.encoder.sound(samples, &mut self.sink).inspect_err(|_| self.broken = true)
    }

    /// Completes the movie and flushes the output.
    ///
    /// ```
    /// use mazurka_video::{Error, Format, Spec, Writer};
    ///
    /// let writer = Writer::streaming(Vec::new(), Format::Gif, &Spec::rgb(8, 8, 25.0))?;
    /// assert!(matches!(writer.finish(), Err(Error::NoFrames)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn finish(mut self) -> Result<(), Error> {
        self.check_unbroken()?;
        if self.canvas.is_blank() {
            return Err(Error::NoFrames);
        }
        self.encoder.finish(&self.canvas, &mut self.sink)?;
        Ok(self.sink.flush()?)
    }

    fn check_unbroken(&self) -> Result<(), Error> {
        if self.broken { Err(Error::Broken) } else { Ok(()) }
    }
}

impl fmt::Debug for Writer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Writer").field("written", &self.sink.position()).finish_non_exhaustive()
    }
}
