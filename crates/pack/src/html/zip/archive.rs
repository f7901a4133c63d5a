//! Writes a ZIP with no field that can be left out.

use miniz_oxide::inflate::decompress_to_vec;

use crate::Error;

const STORED: u16 = 0;
const DEFLATED: u16 = 8;

/// The flag that says that a name is in UTF-8.
const UNICODE_NAME: u16 = 1 << 11;

/// The first of January 1980, so that the same files always give the same bytes.
const DATE: u16 = 1 << 5 | 1;

/// ZIP 2.0 as written by MS-DOS, which leaves permissions to whoever unpacks it.
const VERSION: u16 = 20;

/// A file as the archive holds it.
pub(super) struct Entry {
    pub name: String,
    pub data: Vec<u8>,
    method: u16,
    length: usize,
    checksum: u32,
}

impl Entry {
    /// Checks that `deflated` gives `bytes` back, and keeps the shorter of the two.
    pub fn new(name: &str, bytes: &[u8], deflated: Vec<u8>) -> Result<Self, Error> {
        if !decompress_to_vec(&deflated).is_ok_and(|inflated| inflated == bytes) {
            return Err(Error::Mismatch("ZIP".into()));
        }
        let (method, data) = if deflated.len() < bytes.len() {
            (DEFLATED, deflated)
        } else {
            (STORED, bytes.into())
        };
        let (length, checksum) = (bytes.len(), crc32fast::hash(bytes));
        Ok(Self { name: name.into(), data, method, length, checksum })
    }

    /// What its own header and its line in the directory both say.
    fn fields(&self) -> Vec<u8> {
        let flags = if self.name.is_ascii() { 0 } else { UNICODE_NAME };
        let (time, extra) = (0, 0);
        [
            shorts(&[VERSION, flags, self.method, time, DATE]),
            longs(&[self.checksum, self.data.len() as u32, self.length as u32]),
            shorts(&[self.name.len() as u16, extra]),
        ]
        .concat()
    }
}

fn shorts(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub(super) fn write(entries: &[Entry]) -> Vec<u8> {
    let (mut bytes, mut directory) = (Vec::new(), Vec::new());
    for entry in entries {
        let (fields, name, place) = (entry.fields(), entry.name.as_bytes(), bytes.len() as u32);
        bytes.extend([&b"PK\x03\x04"[..], &fields, name, &entry.data].concat());
        // It has no comment, is on the first disk, and has no attributes.
        let rest = [shorts(&[0, 0, 0]), longs(&[0, place])].concat();
        directory.extend([&b"PK\x01\x02"[..], &shorts(&[VERSION]), &fields, &rest, name].concat());
    }
    let count = entries.len() as u16;
    let extent = longs(&[directory.len() as u32, bytes.len() as u32]);
    let end = [&b"PK\x05\x06"[..], &shorts(&[0, 0, count, count]), &extent, &shorts(&[0])].concat();
    [bytes, directory, end].concat()
}
