//! The readers. Each has `matches`, which is less strict when the file's name agrees, and `read`.

mod binary;
pub(crate) mod blend;
mod colour;
pub(crate) mod gltf;
mod mtl;
pub(crate) mod obj;
pub(crate) mod ply;
mod scene;
pub(crate) mod stl;
mod text;
pub(crate) mod three_ds;

use crate::error::bail;
use crate::{Error, Format, Model, recognise};
use scene::Scene;

/// Reads a model of any [`Format`]. `name` is only a hint to which.
///
/// `beside` is asked for companion files by relative names with forward slashes. The names come
/// from the file and may contain `..`, so it must decide what is in reach. A missing texture or
/// MTL file is a warning; a missing buffer is an error, and so is a file without triangles.
pub fn read(
    bytes: &[u8],
    name: &str,
    beside: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> Result<Model, Error> {
    if bytes.is_empty() {
        bail!("the file is empty");
    }
    let Some(format) = recognise(bytes, name) else {
        bail!("not a 3ds, blend, OBJ, STL, PLY or glTF model");
    };
    let mut scene = Scene::new(format, beside);
    match format {
        Format::ThreeDs => three_ds::read(bytes, &mut scene),
        Format::Blend => blend::read(bytes, &mut scene),
        Format::Obj => obj::read(bytes, &mut scene),
        Format::Stl => stl::read(bytes, &mut scene),
        Format::Ply => ply::read(bytes, &mut scene),
        Format::Gltf => gltf::read(bytes, &mut scene),
    }?;
    scene.finish()
}
