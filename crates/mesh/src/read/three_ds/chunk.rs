//! The tagged, nested chunks that a .3ds file is made of.

use crate::Error;
use crate::error::Result;
use crate::read::binary::Cursor;

pub(super) const MAIN: usize = 0x4d4d;
pub(super) const VERSION: usize = 0x0002;
pub(super) const EDITOR: usize = 0x3d3d;
pub(super) const KEYFRAMER: usize = 0xb000;

/// Calls `visit` with the tag and content of each chunk in a row.
pub(super) fn each<'a>(
    mut cursor: Cursor<'a>,
    mut visit: impl FnMut(usize, Cursor<'a>) -> Result<()>,
) -> Result<()> {
    while cursor.rest.len() >= 6 {
        let offset = cursor.offset;
        let (tag, length) = (cursor.count(2)?, cursor.count(4)?);
        let Some(length) = length.checked_sub(6) else {
            return Err(Error::new("a chunk is shorter than its own header").at_byte(offset));
        };
        visit(tag, cursor.take(length)?)?;
    }
    Ok(())
}

/// A 16-bit count, and that many items.
pub(super) fn list<'a, T>(
    cursor: &mut Cursor<'a>,
    mut item: impl FnMut(&mut Cursor<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    (0..cursor.count(2)?).map(|_| item(cursor)).collect()
}
