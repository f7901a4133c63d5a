//! Output files that appear whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use tempfile::TempPath;

use crate::{Error, naming::name_of};

/// The temporary files in use, for [`discard_unfinished`].
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Removes the temporary file of every open [`Output`], then calls `exit` before another can be
/// made. For a signal handler, where destructors do not run.
pub fn discard_unfinished(exit: impl FnOnce()) {
    let unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    for path in unfinished.iter() {
        fs::remove_file(path).ok();
    }
    exit();
}

/// A temporary file that is listed for as long as it lives.
struct Draft {
    path: TempPath,
    _listing: Listing,
}

struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner).retain(|path| *path != self.0);
    }
}

enum Sink {
    Stdout(io::Stdout),
    File(File),
}

/// A file being written beside its target. [`Output::commit`] renames it into place; dropping it
/// leaves the target as it was. `-` is standard output. Devices and pipes are written directly.
pub struct Output {
    name: String,
    writer: BufWriter<Sink>,
    rename: Option<(Draft, PathBuf)>,
}

impl Output {
    /// Opens the output. Do this before the slow part of a job, so that a bad path fails at once.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let name = name_of(path, "output");
        match open(path) {
            Ok((sink, rename)) => {
                if let Some((_, target)) = &rename {
                    crate::ledger::enter_output(path, target)?;
                }
                Ok(Self { name, writer: BufWriter::with_capacity(1 << 16, sink), rename })
            }
            Err(cause) => Err(Error::Write { name, cause }),
        }
    }

    /// Writes straight into `file`, which messages call `name`.
    #[doc(hidden)]
    pub fn into_file(name: &str, file: File) -> Self {
        Self { name: name.into(), writer: BufWriter::new(Sink::File(file)), rename: None }
    }

    /// The output as a message names it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// An error in writing this output.
    pub fn error(&self, cause: io::Error) -> Error {
        Error::Write { name: self.name.clone(), cause }
    }

    /// Lets whoever may read the file run it too.
    pub fn make_executable(&self) -> Result<(), Error> {
        #[cfg(unix)]
        if let (Sink::File(file), Some(_)) = (self.writer.get_ref(), &self.rename) {
            use std::os::unix::fs::PermissionsExt;
            let mode = file.metadata().map_err(|cause| self.error(cause))?.permissions().mode();
            let permissions = fs::Permissions::from_mode(mode | (mode & 0o444) >> 2);
            file.set_permissions(permissions).map_err(|cause| self.error(cause))?;
        }
        Ok(())
    }

    /// Adds `bytes`, for a file that was made in memory.
    pub fn filled(mut self, bytes: &[u8]) -> Result<Self, Error> {
        self.write_all(bytes).map_err(|cause| self.error(cause))?;
        Ok(self)
    }

    /// Finishes the file and puts it in place.
    pub fn commit(mut self) -> Result<(), Error> {
        self.writer.flush().map_err(|cause| self.error(cause))?;
        let Self { name, writer, rename } = self;
        drop(writer);
        let Some((draft, target)) = rename else { return Ok(()) };
        draft.path.persist(target).map_err(|failure| Error::Write { name, cause: failure.error })
    }

    /// Puts none of `outputs` in place until all are written, since it is writing that fails on a full disk.
    pub fn commit_all(mut outputs: Vec<Self>) -> Result<(), Error> {
        outputs.iter_mut().try_for_each(|out| out.flush().map_err(|cause| out.error(cause)))?;
        outputs.into_iter().try_for_each(Self::commit)
    }

    /// Where it will be, unless it is a stream or a device.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.rename.as_ref().map(|(_, target)| target.as_path())
    }

    pub(crate) fn format_error(&self, error: mazurka_formats::Error) -> Error {
        match error {
            mazurka_formats::Error::Io(cause) => self.error(cause),
            cause => Error::Content { name: self.name.clone(), cause },
        }
    }

    pub(crate) fn draw_error(&self, error: mazurka_draw::Error) -> Error {
        match error {
            mazurka_draw::Error::Io(cause) => self.error(cause),
            other => Error::Draw(other),
        }
    }

    pub(crate) fn video_error(&self) -> impl Fn(mazurka_video::Error) -> Error + use<> {
        let name = self.name.clone();
        move |error| match error {
            mazurka_video::Error::Io(cause) => Error::Write { name: name.clone(), cause },
            other => Error::Video(other),
        }
    }

    pub(crate) fn check_takes(&mut self, format: mazurka_video::Format) -> Result<(), Error> {
        if format.needs_seek() && self.stream_position().is_err() {
            return Err(Error::Request(format!(
                "{} can only take y4m or gif; other formats need a file",
                self.name
            )));
        }
        Ok(())
    }
}

fn open(path: &Path) -> io::Result<(Sink, Option<(Draft, PathBuf)>)> {
    if path == Path::new("-") {
        return Ok((Sink::Stdout(io::stdout()), None));
    }
    let existing = fs::metadata(path).ok();
    if existing.is_some() {
        // A rename would replace even a read-only file, so ask first.
        let file = File::options().write(true).open(path)?;
        if !file.metadata()?.is_file() {
            return Ok((Sink::File(file), None));
        }
    }
    let target = real_path(path)?;
    let mut unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    let mut cause = None;
    let made = tempfile::Builder::new().prefix(".mazurka-").make_in(
        target.parent().unwrap_or(&target),
        |draft| {
            // Kept apart, because the library adds the temporary name to the message.
            File::create_new(draft).map_err(|error| cause.insert(error).kind().into())
        },
    );
    let (file, path) = made.map_err(|error| cause.unwrap_or(error))?.into_parts();
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    unfinished.push(path.to_path_buf());
    Ok((Sink::File(file), Some((Draft { _listing: Listing(path.to_path_buf()), path }, target))))
}

/// Follows symbolic links, even to a file that is not there yet, so that the link itself is kept.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        found => return found,
    }
    let path = std::path::absolute(path)?;
    match (fs::read_link(&path), path.parent(), path.file_name()) {
        (Ok(onward), Some(folder), _) => real_path(&folder.join(onward)),
        (Err(_), Some(folder), Some(name)) if !is_folder_name(&path) => {
            Ok(fs::canonicalize(folder)?.join(name))
        }
        _ => Err(io::ErrorKind::NotFound.into()),
    }
}

fn is_folder_name(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(out) => out.write(bytes),
            Self::File(out) => out.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(out) => out.flush(),
            Self::File(out) => out.flush(),
        }
    }
}

impl Seek for Sink {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        match self {
            Self::Stdout(_) => Err(io::ErrorKind::NotSeekable.into()),
            Self::File(file) => file.seek(to),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Seek for Output {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.writer.seek(to)
    }
}
