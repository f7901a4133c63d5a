//! The magic number, version and checksum around the payload. Every version keeps this layout.

use crate::Error;

/// The first byte cannot begin UTF-8, and is no character in Latin-1 or Windows-1252.
const MAGIC: [u8; 4] = *b"\x8dMZK";
const VERSION: u8 = 1;

/// Whether `bytes` begin with the magic number of an `.mzk` file.
pub fn is_mzk(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC)
}

pub(crate) fn seal(payload: &[u8]) -> Vec<u8> {
    let mut file = [&MAGIC[..], &[VERSION], payload].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// The payload. The checksum comes first, so that damage is never taken for a newer version.
pub(crate) fn open(file: &[u8]) -> Result<&[u8], Error> {
    if !is_mzk(file) {
        return Err(Error::NotMzk);
    }
    let (covered, checksum) = file.split_last_chunk().ok_or(Error::Damaged)?;
    if crc32fast::hash(covered) != u32::from_le_bytes(*checksum) {
        return Err(Error::Damaged);
    }
    match covered.get(MAGIC.len()..) {
        Some([VERSION, payload @ ..]) => Ok(payload),
        Some([0, ..]) => Err(Error::Malformed("there is no version 0")),
        Some(&[version, ..]) => Err(Error::NewerVersion { version, newest: VERSION }),
        _ => Err(Error::Damaged),
    }
}
