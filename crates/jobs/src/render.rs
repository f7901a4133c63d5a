//! Renders a shader's frames into a still, numbered pictures or a video.

use std::{
    ffi::OsString,
    ops::Range,
    path::{Path, PathBuf},
    sync::mpsc,
};

use image::{ExtendedColorType, ImageEncoder, ImageError, codecs};
use mazurka_shader::{Renderer, Settings, Sound};
use mazurka_video::{AviCodec, Format, Rect, Spec, Writer};
use os_str_bytes::OsStrBytesExt;

use crate::{
    Error, MAX_FRAMES, Output,
    soundtrack::{Soundtrack, check_holds_sound, with_track},
    video_format,
};

/// Where frames go.
pub struct Reel {
    kind: Kind,
    sound: Option<Sound>,
}

enum Kind {
    /// A name with a number in it: the text before, the least digits, and the text after.
    Numbered(OsString, usize, OsString),
    Still(Output, PathBuf),
    Video(Output, Format),
}

fn is_jpeg(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("jpg") || end.eq_ignore_ascii_case("jpeg"))
}

/// The path before a `%d` or `%04d` in the file's name, the least digits, and the rest of the name.
fn numbering(path: &Path) -> Option<(OsString, usize, OsString)> {
    let name = path.file_name()?;
    let (before, rest) = name.split_once('%').filter(|parts| !parts.1.contains('%'))?;
    let (digits, after) = rest.split_once('d')?;
    let digits = format!("0{}", digits.to_str()?).parse().ok().filter(|&digits| digits < 20)?;
    Some((path.parent()?.join(before).into(), digits, after.into()))
}

impl Reel {
    /// Opens an output. A name with `%d` or `%04d` takes a picture for each frame. `.png` is a still
    /// unless it `moves`, and the rest are as for a movie, unless `to` names the format.
    pub fn open(path: &Path, to: Option<Format>, moves: bool) -> Result<Self, Error> {
        let is_png = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("png"));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let pattern = numbering(path);
        let kind = match (pattern, to) {
            (Some((before, digits, after)), None) if is_png || is_jpeg(path) => {
                Kind::Numbered(before, digits, after)
            }
            (Some(_), _) => {
                return Err(Error::Request(
                    "numbered frames are .png or .jpg, with no --to".into(),
                ));
            }
            (None, None) if is_png && name.contains('%') => {
                return Err(Error::Request("number the frames with one %d or %04d".into()));
            }
            (_, None) if moves && is_jpeg(path) => {
                return Err(Error::Request(
                    "a JPEG is one frame; number them, as in frame%04d.jpg".into(),
                ));
            }
            (_, None) if !moves && (is_png || is_jpeg(path)) => {
                Kind::Still(Output::create(path)?, path.to_owned())
            }
            (_, to) => {
                let format = to
                    .map_or_else(|| video_format(path), Ok)
                    .map_err(|error| Error::Request(format!("{error}; a still is .png or .jpg")))?;
                let mut out = Output::create(path)?;
                out.check_takes(format)?;
                Kind::Video(
                    out,
                    if matches!(format, Format::Avi(_)) {
                        Format::Avi(AviCodec::Rgb24)
                    } else {
                        format
                    },
                )
            }
        };
        Ok(Self { kind, sound: None })
    }

    /// Adds a sound track, which keeps the shader's time. Only AVI and MP4 can have one.
    pub fn with_sound(self, sound: Sound) -> Result<Self, Error> {
        let Kind::Video(_, format) = self.kind else {
            return Err(Error::Request(
                "pictures cannot be written with sound; AVI and MP4 can".into(),
            ));
        };
        check_holds_sound(format)?;
        Ok(Self { sound: Some(sound), ..self })
    }

    /// Whether it holds just one frame.
    pub fn is_still(&self) -> bool {
        matches!(self.kind, Kind::Still(..))
    }

    /// Writes each frame that arrives, and sends its memory back. Commits only if all that are `wanted` arrive.
    fn record(
        self,
        settings: &Settings,
        frames: mpsc::Receiver<(u64, Vec<u8>)>,
        wanted: Range<u64>,
        spent: mpsc::Sender<Vec<u8>>,
    ) -> Result<(), Error> {
        let Settings { width, height, fps, start, .. } = *settings;
        match self.kind {
            Kind::Still(out, path) => {
                frames.recv().map_or(Ok(()), |(_, rgb)| still(&rgb, settings, &path, out))
            }
            Kind::Numbered(before, digits, after) => {
                frames.into_iter().try_for_each(|(index, rgb)| {
                    let number = OsString::from(format!("{index:0digits$}"));
                    let path = PathBuf::from(OsString::from_iter([&*before, &number, &after]));
                    still(&rgb, settings, &path, Output::create(&path)?)
                })
            }
            Kind::Video(mut out, format) => {
                let (failure, mut written) = (out.video_error(), 0);
                let spec = with_track(Spec::rgb(width, height, fps), self.sound.as_ref());
                let mut soundtrack = self
                    .sound
                    .as_ref()
                    .map(|sound| Soundtrack::new(sound, start + wanted.start as f64 / fps, fps));
                let mut writer = Writer::new(&mut out, format, &spec).map_err(&failure)?;
                for (_, rgb) in frames {
                    writer.frame(&rgb, Rect { x: 0, y: 0, width, height }).map_err(&failure)?;
                    if let Some(soundtrack) = &mut soundtrack {
                        soundtrack.accompany(&mut writer, &failure)?;
                    }
                    written += 1;
                    spent.send(rgb).ok();
                }
                if written < wanted.end - wanted.start {
                    return Ok(());
                }
                writer.finish().map_err(failure)?;
                out.commit()
            }
        }
    }
}

fn still(rgb: &[u8], settings: &Settings, path: &Path, mut out: Output) -> Result<(), Error> {
    let (&Settings { width, height, .. }, colours) = (settings, ExtendedColorType::Rgb8);
    let written = match is_jpeg(path) {
        true => codecs::jpeg::JpegEncoder::new_with_quality(&mut out, 92)
            .write_image(rgb, width, height, colours),
        false => codecs::png::PngEncoder::new(&mut out).write_image(rgb, width, height, colours),
    };
    written.map_err(|error| {
        out.error(if let ImageError::IoError(cause) = error {
            cause
        } else {
            std::io::Error::other(error)
        })
    })?;
    out.commit()
}

/// Renders `frames` while another thread encodes them. `progress` gets the frames done and the total.
pub fn render(
    renderer: &mut Renderer,
    frames: Range<u64>,
    reel: Reel,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<(), Error> {
    let (count, settings) = (frames.end.saturating_sub(frames.start), renderer.settings().clone());
    if !(1..=MAX_FRAMES).contains(&count) {
        return Err(Error::Request(format!(
            "{count} frames were asked for; the limits are 1 to {MAX_FRAMES}"
        )));
    }
    let ((send, receive), (give_back, spent)) = (mpsc::sync_channel(2), mpsc::channel());
    std::thread::scope(|scope| {
        let encoder = scope.spawn(|| reel.record(&settings, receive, frames.clone(), give_back));
        for (done, index) in (1..).zip(frames.clone()) {
            let mut rgb = spent.try_recv().unwrap_or_default();
            renderer.frame(index, &mut rgb)?;
            // The encoder only stops early on an error, which it gives below.
            if send.send((index, rgb)).is_err() {
                break;
            }
            progress(done, count);
        }
        drop(send);
        encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
