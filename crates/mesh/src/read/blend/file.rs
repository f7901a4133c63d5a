//! The container of a .blend file: perhaps compressed, then blocks of memory with their addresses.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Read};

use flate2::read::MultiGzDecoder;
use ruzstd::decoding::StreamingDecoder;

use super::dna::Dna;
use crate::Error;
use crate::error::{Result, bail};
use crate::limits::{self, Budget};
use crate::read::binary::Cursor;

pub(super) const MAGIC: &[u8] = b"BLENDER";
const GZIP: &[u8] = b"\x1f\x8b";
const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";

pub(super) struct File<'a> {
    /// Such as 279 for 2.79, and 402 for 4.2.
    pub version: usize,
    pub pointer_size: usize,
    pub dna: Dna,
    pub blocks: Vec<Block<'a>>,
    /// By owner and address.
    addresses: HashMap<(Option<usize>, u64), usize>,
    links: Cell<Budget>,
}

pub(super) struct Block<'a> {
    pub code: &'a [u8],
    pub layout: usize,
    /// The block, such as a mesh, that this is a part of. Addresses are unique only within it.
    pub owner: usize,
    pub data: Cursor<'a>,
}

pub(super) fn is_compressed(bytes: &[u8]) -> bool {
    bytes.starts_with(GZIP) || bytes.starts_with(ZSTD)
}

/// Decompresses no more than `most` bytes.
pub(super) fn unpack(bytes: &[u8], most: usize) -> Result<Cow<'_, [u8]>> {
    if !is_compressed(bytes) {
        return Ok(bytes.into());
    }
    let (mut rest, mut out) = (bytes, Vec::new());
    let mut run = || -> io::Result<usize> {
        if rest.starts_with(GZIP) {
            return MultiGzDecoder::new(&mut rest).take(most as u64).read_to_end(&mut out);
        }
        // Blender writes many frames, and then a table of them that is not needed here.
        while rest.starts_with(ZSTD) && out.len() < most {
            let frame = StreamingDecoder::new(&mut rest).map_err(io::Error::other)?;
            frame.take((most - out.len()) as u64).read_to_end(&mut out)?;
        }
        Ok(out.len())
    };
    match run() {
        Ok(_) => Ok(out.into()),
        Err(error) => bail!("byte {}: cannot decompress: {error}", bytes.len() - rest.len()),
    }
}

impl<'a> File<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let (pointer_size, order, digits) = match bytes.strip_prefix(MAGIC).unwrap_or_default() {
            [b'_', order, rest @ ..] if rest.len() >= 3 => (4, order, &rest[..3]),
            [b'-', order, rest @ ..] if rest.len() >= 3 => (8, order, &rest[..3]),
            [b'1', b'7', b'-', b'0', b'1', order, rest @ ..] if rest.len() >= 4 => {
                (8, order, &rest[..4])
            }
            _ => bail!("byte 0: the header is not one that Blender 5 or earlier writes"),
        };
        let Ok(version) = String::from_utf8_lossy(digits).parse() else {
            bail!("byte 9: the version is not a number");
        };
        let is_wide = digits.len() == 4;
        let cursor = Cursor { big_endian: *order == b'V', ..Cursor::new(bytes) };
        let mut cursor = cursor.after(if is_wide { 17 } else { 12 })?;

        let (mut blocks, mut addresses, mut owner) = (Vec::new(), HashMap::new(), 0);
        while let code = cursor.take(4)?.rest
            && code != b"ENDB"
        {
            limits::BLOCKS.allows(blocks.len() + 1).map_err(|e| e.at_byte(cursor.offset))?;
            let word = if is_wide { 8 } else { 4 };
            let (first, address) = (cursor.count(4)?, cursor.unsigned(pointer_size)?);
            let (second, _count) = (cursor.count(word)?, cursor.take(word)?);
            let (length, layout) = if is_wide { (second, first) } else { (first, second) };
            let is_part = code == b"DATA";
            owner = if is_part { owner } else { blocks.len() };
            addresses.insert((is_part.then_some(owner), address), blocks.len());
            blocks.push(Block { code, layout, owner, data: cursor.take(length)? });
        }
        let Some(catalogue) = blocks.iter().find(|block| block.code == b"DNA1") else {
            return Err(Error::new("the catalogue of structures is missing").at_byte(cursor.offset));
        };
        let dna = Dna::read(catalogue.data, pointer_size)?;
        Ok(Self { version, pointer_size, dna, blocks, addresses, links: Cell::new(limits::LINKS) })
    }

    /// The block that a pointer within `owner` leads to.
    pub fn follow(&self, owner: usize, address: u64) -> Option<&Block<'a>> {
        let find = |owner| self.addresses.get(&(owner, address)).filter(|_| address != 0);
        Some(&self.blocks[*find(Some(owner)).or_else(|| find(None))?])
    }

    /// Counts steps through lists and collections, which may loop or multiply.
    pub fn step(&self, count: usize) -> Result<()> {
        let mut links = self.links.get();
        links.spend(count)?;
        self.links.set(links);
        Ok(())
    }
}
