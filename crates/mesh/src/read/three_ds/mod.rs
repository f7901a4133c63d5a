//! 3D Studio's .3ds: an editor section of meshes and materials, and a keyframer that places them.

mod chunk;
mod keyframer;
mod material;
mod object;
mod placings;

use std::collections::HashMap;

use glam::Mat4;

use super::Scene;
use super::binary::Cursor;
use crate::error::Result;
use placings::Placings;

const MATERIAL: usize = 0xafff;
const OBJECT: usize = 0x4000;
const TRIANGLE_MESH: usize = 0x4100;

pub(crate) fn matches(bytes: &[u8], is_named: bool) -> bool {
    let tag = |offset| Cursor::new(bytes).after(offset).and_then(|mut at| at.count(2)).ok();
    tag(0) == Some(chunk::MAIN)
        && (is_named || matches!(tag(6), Some(chunk::VERSION | chunk::EDITOR)))
}

pub(super) fn read(bytes: &[u8], scene: &mut Scene) -> Result<()> {
    let mut file = Cursor::new(bytes).after(2)?;
    let length = file.count(4)?.saturating_sub(6);
    let (mut editor, mut nodes) = (Cursor::default(), Vec::new());
    // Exporters get the outermost length wrong; a file cut short still fails further in.
    chunk::each(file.take(length.min(file.rest.len()))?, |tag, content| {
        match tag {
            chunk::EDITOR => editor = content,
            chunk::KEYFRAMER => nodes = keyframer::nodes(content)?,
            _ => {}
        }
        Ok(())
    })?;

    let mut materials = HashMap::new();
    chunk::each(editor, |tag, content| {
        if tag == MATERIAL {
            let material = material::read(content, scene)?;
            let name = material.name.clone();
            if materials.insert(name.clone(), scene.material(material)?).is_some() {
                scene.warn(&format!("several materials are named `{name}`; the last is used"));
            }
        }
        Ok(())
    })?;

    let mut placings = Placings::new(nodes);
    each_mesh(editor, |name, _| {
        placings.count(name);
        Ok(())
    })?;
    each_mesh(editor, |name, content| {
        let (polygons, to_local) = object::read(content, &materials)?;
        // Vertices are stored in world space, so a mesh that no node names stays as it is.
        let matrices = match (placings.take(name, scene), to_local) {
            (nodes, Some(to_local)) if !nodes.is_empty() => {
                nodes.iter().map(|&node| node * to_local).collect()
            }
            _ => vec![Mat4::IDENTITY],
        };
        let meshes = scene.polygons(name, polygons);
        let place = |meshes: std::ops::Range<_>| {
            matrices.iter().try_for_each(|&matrix| scene.place(meshes.clone(), matrix))
        };
        meshes.and_then(place).map_err(|error| error.at_byte(content.offset))
    })
}

/// Calls `visit` with the name and the content of each triangle mesh.
fn each_mesh(editor: Cursor, mut visit: impl FnMut(&str, Cursor) -> Result<()>) -> Result<()> {
    chunk::each(editor, |tag, mut content| {
        if tag != OBJECT {
            return Ok(());
        }
        let name = content.string()?;
        chunk::each(content, |tag, content| match tag {
            TRIANGLE_MESH => visit(&name, content),
            _ => Ok(()),
        })
    })
}
