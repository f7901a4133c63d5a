//! Loads a maze from a file or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use mazurka_formats::{Format, Reading};

use crate::{Error, naming::name_of};

/// The largest file that is read.
pub const MAX_INPUT_BYTES: u64 = 1 << 30;

/// Reads a maze in the format `from`, or else in whichever its content shows. `-` is standard input.
pub fn load(path: &Path, from: Option<Format>) -> Result<Reading, Error> {
    let bytes = read(path)?;
    mazurka_formats::read(&bytes, from)
        .map_err(|cause| Error::Content { name: name_of(path, "input"), cause })
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    crate::ledger::enter_input(path)?;
    read_within_limit(path).map_err(|cause| Error::Read { name: name_of(path, "input"), cause })
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is past the limit of {MAX_INPUT_BYTES} bytes"));
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_INPUT_BYTES {
            return Err(too_large());
        }
        file.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if bytes.len() as u64 > MAX_INPUT_BYTES { Err(too_large()) } else { Ok(bytes) }
}
