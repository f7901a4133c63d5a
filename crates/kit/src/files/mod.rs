//! Where inputs come from and outputs go. A task touches files only through [`Files`].

mod disk;
mod memory;
#[cfg(feature = "net")]
mod net;
mod output;

use std::{
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    time::Duration,
};

pub use disk::{Disk, MAX_INPUT_BYTES, discard_unfinished};
pub use memory::Memory;
pub use output::Output;

/// Named inputs and outputs. [`Disk`] and [`Memory`] are its two forms.
pub trait Files: Sync {
    /// The whole of a file.
    fn read(&self, name: &Path) -> io::Result<Vec<u8>>;

    /// Begins a file, which replaces any of that name only when it is committed.
    fn create(&self, name: &Path) -> io::Result<Box<dyn Draft>>;

    /// What the name leads to.
    fn entry(&self, name: &Path) -> Entry;

    /// A file's length, so that one past a limit need not be read.
    fn length(&self, name: &Path) -> io::Result<u64> {
        self.read(name).map(|bytes| bytes.len() as u64)
    }

    /// The names of what is in a folder, each with the folder before it.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The one name that all the names of a file share, whether or not it exists yet. A stream has none.
    fn true_name(&self, name: &Path) -> Option<PathBuf> {
        Some(name.components().filter(|part| *part != std::path::Component::CurDir).collect())
    }

    /// The bytes at an `http` or `https` address, within limits of time and size. Only [`Disk`] fetches any.
    fn fetch(&self, _url: &str, _time: Duration, _bytes: u64) -> io::Result<Vec<u8>> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "no address can be fetched here"))
    }
}

/// A file that is being written. Dropping it leaves no trace.
pub trait Draft: Write + Seek + Send + Sync {
    /// Puts it in place.
    fn commit(self: Box<Self>) -> io::Result<()>;

    /// The name that it will have, unless it is a stream or a device.
    fn target(&self) -> Option<&Path>;

    /// A folder on disk with room for work that is too large for memory.
    fn scratch(&self) -> Option<PathBuf> {
        None
    }

    /// Whether it is a terminal, where what is written is looked at and not kept.
    fn is_screen(&self) -> bool {
        false
    }

    /// Lets whoever may read it run it too.
    fn make_executable(&self) -> io::Result<()> {
        Ok(())
    }
}

/// What a name leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// Nothing.
    Missing,
    /// A file.
    File,
    /// A folder.
    Folder,
    /// A pipe or a device, which cannot be read twice.
    Stream,
}
