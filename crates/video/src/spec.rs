//! What a movie is (size, rate, colours, sound), and the limits on it.

use crate::rate::Rate;
use crate::{AviCodec, Error, Format};

/// AAC's rates, as far as they fit in the 16 bits that MP4 gives them.
pub(crate) const AAC_RATES: [u32; 9] =
    [8000, 11_025, 12_000, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000];

/// A movie's size, frame rate, kind of pixel and sound.
///
/// Frames are stored top row first, with no padding. Colours are sRGB. The frame rate becomes a
/// fraction: 12.5 is 25/2, and 29.97 is 30000/1001.
#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub(crate) width: u32,
    pub(crate) height: u32,
    fps: f64,
    pub(crate) palette: Option<Vec<[u8; 3]>>,
    pub(crate) sound: Option<Sound>,
    pub(crate) quality: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sound {
    pub sample_rate: u32,
    pub channels: u16,
}

impl Spec {
    /// Frames of one byte a pixel, each an index into `palette`.
    ///
    /// ```
    /// use mazurka_video::{Format, Spec};
    ///
    /// let black_and_white = Spec::paletted(200, 220, 10.0, &[[0; 3], [255; 3]]);
    /// assert!(black_and_white.check(Format::Gif).is_ok());
    /// ```
    pub fn paletted(width: u32, height: u32, fps: f64, palette: &[[u8; 3]]) -> Spec {
        Spec { width, height, fps, palette: Some(palette.to_vec()), sound: None, quality: None }
    }

    /// Frames of three bytes a pixel: red, green and blue.
    ///
    /// ```
    /// use mazurka_video::{Format, Spec};
    ///
    /// assert!(Spec::rgb(640, 360, 29.97).check(Format::Apng).is_ok());
    /// ```
    pub fn rgb(width: u32, height: u32, fps: f64) -> Spec {
        Spec { width, height, fps, palette: None, sound: None, quality: None }
    }

    /// Adds a mono or stereo track of 16-bit sound, which only AVI and MP4 can carry.
    ///
    /// ```
    /// use mazurka_video::{AviCodec, Format, Spec};
    ///
    /// let spec = Spec::rgb(640, 360, 30.0).with_sound(44_100, 2);
    /// assert!(spec.check(Format::Avi(AviCodec::Rgb24)).is_ok());
    /// assert!(spec.check(Format::Gif).is_err());
    /// ```
    #[must_use]
    pub fn with_sound(self, sample_rate: u32, channels: u16) -> Spec {
        Spec { sound: Some(Sound { sample_rate, channels }), ..self }
    }

    /// Sets an MP4's sharpness against its size, from 1 for the smallest file to 10 for the sharpest. Each
    /// two steps down double the quantiser. Paletted frames have 9 by default and RGB frames 7. The other
    /// formats have no such choice.
    ///
    /// ```
    /// use mazurka_video::{Format, Spec};
    ///
    /// assert!(Spec::rgb(640, 360, 30.0).with_quality(11).check(Format::Gif).is_err());
    /// ```
    #[must_use]
    pub fn with_quality(self, quality: u8) -> Spec {
        Spec { quality: Some(quality), ..self }
    }

    /// Whether `format` can hold this movie. It allocates nothing, so it can be asked before any
    /// slow work. Opening a [`Writer`](crate::Writer) makes the same check.
    ///
    /// ```
    /// use mazurka_video::{Format, Spec};
    ///
    /// let error = Spec::rgb(640, 360, 0.0).check(Format::Y4m).unwrap_err();
    /// assert_eq!(error.to_string(), "the frame rate must be from 0.01 to 1000 a second, not 0");
    /// ```
    pub fn check(&self, format: Format) -> Result<(), Error> {
        if format == Format::Mp4 && !cfg!(feature = "mp4") {
            return Err(Error::Mp4Disabled);
        }
        self.check_size(format)?;
        if !(0.01..=1000.0).contains(&self.fps) {
            return Err(Error::FrameRate(self.fps));
        }
        if let Some(quality) = self.quality.filter(|quality| !(1..=10).contains(quality)) {
            return Err(Error::Quality(quality));
        }
        match &self.palette {
            Some(palette) if !(1..=256).contains(&palette.len()) => {
                return Err(Error::PaletteSize(palette.len()));
            }
            None if matches!(format, Format::Avi(AviCodec::Rle8 | AviCodec::Raw8)) => {
                return Err(Error::NeedsPalette(format));
            }
            _ => {}
        }
        self.sound.map_or(Ok(()), |sound| sound.check(format))
    }

    fn check_size(&self, format: Format) -> Result<(), Error> {
        let Spec { width, height, .. } = *self;
        let (short, long) = (width.min(height), width.max(height));
        if short == 0 {
            return Err(Error::ZeroSize);
        }
        let limit = if format == Format::Mp4 && (long > 3840 || short > 2160) {
            "3840x2160 or 2160x3840"
        } else if long > 32767 {
            // AVI's frame rectangle is signed and 16 bits wide.
            "32767 pixels a side"
        } else if width * height > 1 << 27 {
            // This keeps a frame well inside one AVI segment, and within what ffmpeg opens.
            "134217728 pixels a frame (11585x11585)"
        } else {
            return Ok(());
        };
        Err(Error::TooLarge { format, width, height, limit })
    }

    /// Only meaningful once `check` has passed.
    pub(crate) fn rate(&self) -> Rate {
        Rate::new(self.fps)
    }

    /// Bytes a pixel.
    pub(crate) fn depth(&self) -> usize {
        if self.palette.is_some() { 1 } else { 3 }
    }
}

impl Sound {
    fn check(self, format: Format) -> Result<(), Error> {
        if !format.holds_sound() {
            Err(Error::SoundUnsupported(format))
        } else if format == Format::Mp4 && !AAC_RATES.contains(&self.sample_rate) {
            Err(Error::Mp4SampleRate(self.sample_rate))
        } else if !(1000..=384_000).contains(&self.sample_rate) {
            Err(Error::SampleRate(self.sample_rate))
        } else if !(1..=2).contains(&self.channels) {
            Err(Error::Channels(self.channels))
        } else {
            Ok(())
        }
    }
}
