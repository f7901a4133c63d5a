//! Blender's .blend: a dump of its memory, with a catalogue that makes every version readable.

mod dna;
mod file;
mod layers;
mod material;
mod mesh;
mod objects;
mod record;
mod transform;

use super::Scene;
use crate::error::{Result, bail};
use crate::limits;
use file::File;
use record::Record;

pub(crate) fn matches(bytes: &[u8], is_named: bool) -> bool {
    let has_magic = |start: &[u8]| {
        matches!(start.strip_prefix(file::MAGIC), Some([b'_' | b'-' | b'0'..=b'9', ..]))
    };
    file::unpack(bytes, 8).is_ok_and(|start| has_magic(&start))
        || is_named && (file::is_compressed(bytes) || bytes.starts_with(file::MAGIC))
}

pub(super) fn read(bytes: &[u8], scene: &mut Scene) -> Result<()> {
    let unpacked = file::unpack(bytes, limits::UNPACKED.most + 1)?;
    if !file::is_compressed(bytes) {
        return read_plain(bytes, scene);
    }
    limits::UNPACKED.allows(unpacked.len())?;
    read_plain(&unpacked, scene).map_err(|error| error.within("after decompressing"))
}

fn read_plain(bytes: &[u8], scene: &mut Scene) -> Result<()> {
    let file = File::read(bytes)?;
    let first =
        |code: &[u8]| Record::new(&file, file.blocks.iter().find(|block| block.code == code)?);
    let current = first(b"GLOB").and_then(|global| global.cast("FileGlobal")?.get("curscene"));
    let Some(source) = current.or_else(|| first(b"SC\0\0")) else { bail!("the file has no scene") };
    objects::place(source, scene)?;
    // Duplicating an object in Blender copies its mesh.
    scene.merge_copies();
    Ok(())
}
