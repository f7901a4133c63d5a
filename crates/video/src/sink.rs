//! The caller's output, with a count of the bytes written and a way to amend earlier ones.

use std::io::{self, Seek, SeekFrom, Write};

pub(crate) trait Output: Write + Seek {}

impl<T: Write + Seek> Output for T {}

pub(crate) struct Sink<'a> {
    out: Box<dyn Output + 'a>,
    position: u64,
}

impl<'a> Sink<'a> {
    pub fn new(out: impl Write + Seek + 'a) -> Self {
        Sink { out: Box::new(out), position: 0 }
    }

    pub fn pipe(out: impl Write + 'a) -> Self {
        Sink::new(Pipe(out))
    }

    /// Counted from the movie's first byte, wherever in the output that is.
    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.position += bytes.len() as u64;
        self.out.write_all(bytes)
    }

    /// Overwrites bytes already written, and returns to the end.
    pub fn amend(&mut self, at: u64, bytes: &[u8]) -> io::Result<()> {
        let back = (self.position - at) as i64;
        self.out.seek(SeekFrom::Current(-back))?;
        self.out.write_all(bytes)?;
        self.out.seek(SeekFrom::Current(back - bytes.len() as i64))?;
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// An output that refuses to seek, as a real pipe does.
struct Pipe<W>(W);

impl<W: Write> Write for Pipe<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl<W> Seek for Pipe<W> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::NotSeekable.into())
    }
}
