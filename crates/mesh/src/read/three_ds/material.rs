//! The materials of a .3ds file.

use super::chunk;
use crate::Material;
use crate::error::Result;
use crate::read::binary::{Cursor, Scalar};
use crate::read::{Scene, colour};

const NAME: usize = 0xa000;
const DIFFUSE: usize = 0xa020;
const TRANSPARENCY: usize = 0xa050;
const TEXTURE: usize = 0xa200;
const FILE_NAME: usize = 0xa300;

const FLOAT_COLOUR: usize = 0x10;
const BYTE_COLOUR: usize = 0x11;
const LINEAR_BYTE_COLOUR: usize = 0x12;
const LINEAR_FLOAT_COLOUR: usize = 0x13;
const WHOLE_PERCENTAGE: usize = 0x30;
const FLOAT_PERCENTAGE: usize = 0x31;

pub(super) fn read(content: Cursor, scene: &mut Scene) -> Result<Material> {
    let (mut name, mut diffuse, mut clear, mut texture) = (String::new(), None, 0.0, None);
    chunk::each(content, |property, mut content| {
        if property == NAME {
            name = content.string()?;
        }
        if ![DIFFUSE, TRANSPARENCY, TEXTURE].contains(&property) {
            return Ok(());
        }
        chunk::each(content, |tag, mut value| {
            match (property, tag) {
                (DIFFUSE, FLOAT_COLOUR | LINEAR_FLOAT_COLOUR) => {
                    diffuse.get_or_insert(value.floats()?);
                }
                (DIFFUSE, BYTE_COLOUR | LINEAR_BYTE_COLOUR) => {
                    diffuse.get_or_insert(value.fractions(Scalar::U8)?);
                }
                (TRANSPARENCY, WHOLE_PERCENTAGE) => clear = value.number(Scalar::I16)? / 100.0,
                (TRANSPARENCY, FLOAT_PERCENTAGE) => clear = value.number(Scalar::F32)?,
                (TEXTURE, FILE_NAME) => texture = scene.texture_file(&value.string()?)?,
                _ => {}
            }
            Ok(())
        })
    })?;
    // A map replaces the diffuse colour.
    let [red, green, blue] = diffuse.filter(|_| texture.is_none()).unwrap_or([1.0; 3]);
    Ok(Material {
        name,
        colour: colour::from_srgb([red, green, blue, 1.0 - clear as f32]),
        texture,
    })
}
