//! An output that is open: buffered, counted, and able to name itself in an error.

use std::{
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{Draft, Files};
use crate::{Error, Written, naming::name_of};

/// A file being written. [`Output::commit`] puts it in place; dropping it leaves any old file as it was.
pub struct Output {
    path: PathBuf,
    name: String,
    writer: BufWriter<Box<dyn Draft>>,
    position: u64,
    length: u64,
}

impl Output {
    /// Opens `path` among `files`.
    pub fn create(files: &dyn Files, path: &Path) -> Result<Self, Error> {
        let name = name_of(path, "output");
        match files.create(path) {
            Ok(draft) => {
                let writer = BufWriter::with_capacity(1 << 16, draft);
                Ok(Self { path: path.into(), name, writer, position: 0, length: 0 })
            }
            Err(cause) => Err(Error::Write { name, cause }),
        }
    }

    /// The output as a message names it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// An error in writing it.
    pub fn error(&self, cause: io::Error) -> Error {
        Error::Write { name: self.name.clone(), cause }
    }

    /// What is being written to.
    pub fn draft(&self) -> &dyn Draft {
        &**self.writer.get_ref()
    }

    /// Adds `bytes`, for a file that was made in memory.
    pub fn filled(mut self, bytes: &[u8]) -> Result<Self, Error> {
        self.write_all(bytes).map_err(|cause| self.error(cause))?;
        Ok(self)
    }

    /// Writes what is still buffered, so that committing cannot fail for want of room.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.flush().map_err(|cause| self.error(cause))
    }

    /// Finishes the file and puts it in place.
    pub fn commit(mut self) -> Result<Written, Error> {
        self.finish()?;
        let Self { path, name, writer, length, .. } = self;
        writer.into_parts().0.commit().map_err(|cause| Error::Write { name, cause })?;
        Ok(Written { path, bytes: length })
    }

    #[cfg(feature = "mazes")]
    pub(crate) fn format_error(&self, error: mazurka_formats::Error) -> Error {
        match error {
            mazurka_formats::Error::Io(cause) => self.error(cause),
            cause => Error::Content { name: self.name.clone(), cause },
        }
    }

    #[cfg(feature = "mazes")]
    pub(crate) fn draw_error(&self, error: mazurka_draw::Error) -> Error {
        match error {
            mazurka_draw::Error::Io(cause) => self.error(cause),
            other => Error::Draw(other),
        }
    }

    #[cfg(feature = "video")]
    pub(crate) fn video_error(&self) -> impl Fn(mazurka_video::Error) -> Error + use<> {
        let name = self.name.clone();
        move |error| match error {
            mazurka_video::Error::Io(cause) => Error::Write { name: name.clone(), cause },
            other => Error::Video(other),
        }
    }

    /// Refuses a stream, for a format whose header is written last. `refusal` follows the output's name.
    #[cfg(any(feature = "video", feature = "datasets"))]
    pub(crate) fn check_seeks(&mut self, refusal: &str) -> Result<(), Error> {
        match self.stream_position() {
            Ok(_) => Ok(()),
            Err(_) => Err(Error::conflict("output", format!("{} {refusal}", self.name))),
        }
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.writer.write(bytes)?;
        self.position += count as u64;
        self.length = self.length.max(self.position);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Seek for Output {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = self.writer.seek(to)?;
        Ok(self.position)
    }
}
