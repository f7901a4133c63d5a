//! glTF 2.0, as JSON or in its binary container.

mod data;
mod primitive;
mod schema;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use glam::{Mat4, Quat, Vec3, Vec4};

use super::binary::{Cursor, index};
use super::{Scene, text};
use crate::error::{Result, bail, printable};
use crate::{Error, Material, space};
use data::Data;
use schema::Root;

pub(crate) fn matches(bytes: &[u8], is_named: bool) -> bool {
    #[derive(serde::Deserialize)]
    struct Outline {
        asset: HashMap<String, serde_json::Value>,
    }
    let has_version = || {
        let outline = serde_json::from_str::<Outline>(&text::decode(bytes));
        outline.is_ok_and(|outline| outline.asset.get("version").is_some_and(|v| v.is_string()))
    };
    let is_object = || text::opening(bytes).trim_start().starts_with('{');
    is_binary(bytes) || is_object() && (is_named || has_version())
}

fn is_binary(bytes: &[u8]) -> bool {
    matches!(bytes, [b'g', b'l', b'T', b'F', _, 0, ..])
}

fn item<'a, T>(list: &'a [T], number: usize, of: &str) -> Result<&'a T> {
    Ok(&list[index(number as f64, list.len(), of)?])
}

pub(super) fn read(bytes: &[u8], scene: &mut Scene) -> Result<()> {
    let (json, embedded) = if is_binary(bytes) { chunks(bytes)? } else { (bytes, None) };
    let root: Root =
        serde_json::from_str(text::decode(json).trim_end_matches('\0')).map_err(Error::new)?;
    for extension in &root.extensions_required {
        if extension.ends_with("_compression") {
            bail!("the geometry is compressed with {extension}; export it without");
        } else if !["KHR_materials_", "KHR_texture_", "KHR_mesh_q"]
            .iter()
            .any(|e| extension.starts_with(e))
        {
            scene.warn(&format!("the extension {extension} is ignored"));
        }
    }
    if !root.animations.is_empty() || !root.skins.is_empty() {
        scene.warn("animations and skins are left out");
    }

    let mut files = Vec::new();
    for (number, buffer) in root.buffers.iter().enumerate() {
        let file = buffer.uri.as_ref().map(|uri| {
            data::fetch(uri, scene)?.ok_or_else(|| Error::new(format!("`{uri}` was not found")))
        });
        files.push(file.transpose().map_err(|error| error.within(format!("buffer {number}")))?);
    }
    let buffers = files.iter().map(|file| file.as_deref().map(Cursor::new).or(embedded));
    let data = Data { root: &root, buffers: buffers.map(Option::unwrap_or_default).collect() };
    materials(&data, scene)?;

    let mut meshes = Vec::new();
    for (number, json) in root.meshes.iter().enumerate() {
        let mut range = scene.meshes(Vec::new())?;
        for primitive in &json.primitives {
            let stored = primitive::read(primitive, &data, scene).and_then(|mesh| {
                scene.meshes(vec![crate::Mesh { name: printable(&json.name), ..mesh }])
            });
            range.end = stored.map_err(|error| error.within(format!("mesh {number}")))?.end;
        }
        meshes.push(range);
    }
    nodes(&root, &meshes, scene)
}

/// The JSON and the buffer of a GLB file.
fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<Cursor<'_>>)> {
    let mut file = Cursor::new(bytes).after(4)?;
    let version = file.count(4)?;
    if version != 2 {
        bail!("byte 4: this is version {version} of GLB, and only 2 can be read");
    }
    file.take(4)?;
    let mut chunk = || {
        let (length, kind) = (file.count(4)?, file.take(4)?.rest);
        Ok((kind, file.take(length)?, file.rest.len() >= 8))
    };
    let (b"JSON", json, has_more) = chunk()? else { bail!("byte 16: the first chunk is not JSON") };
    let buffer = has_more.then(chunk).transpose()?.filter(|(kind, ..)| kind == b"BIN\0");
    Ok((json.rest, buffer.map(|(_, buffer, _)| buffer)))
}

fn materials(data: &Data, scene: &mut Scene) -> Result<()> {
    let mut images = HashMap::new();
    for (number, json) in data.root.materials.iter().enumerate() {
        let within = |error: Error| error.within(format!("material {number}"));
        let (colour, map) = json.base();
        let mut texture = None;
        if let Some(map) = map {
            let source = item(&data.root.textures, map.index, "texture").map_err(within)?.source;
            texture = match images.get(&source) {
                Some(known) => Option::clone(known),
                None => image(source, data, scene).map_err(within)?,
            };
            images.insert(source, texture.clone());
        }
        let colour = colour.unwrap_or([1.0; 4]);
        scene.material(Material { name: json.name.clone(), colour, texture })?;
    }
    Ok(())
}

fn image(source: Option<usize>, data: &Data, scene: &mut Scene) -> Result<Option<Arc<[u8]>>> {
    let Some(number) = source else {
        scene.warn("a texture has no PNG or JPEG image");
        return Ok(None);
    };
    let image = item(&data.root.images, number, "image")?;
    let uri = image.uri.as_deref().unwrap_or_default();
    let bytes = match image.buffer_view {
        Some(view) => {
            let bytes = data.view(view)?.0.rest;
            scene.loaded.spend(bytes.len())?;
            Some(bytes.into())
        }
        None => data::fetch(uri, scene)?,
    };
    let is_file = !uri.is_empty() && !uri.starts_with("data:");
    Ok(scene.texture(&if is_file { uri.into() } else { format!("image {number}") }, bytes))
}

/// Places the meshes of the default scene. A file with no scene shows all that it has.
fn nodes(root: &Root, meshes: &[Range<usize>], scene: &mut Scene) -> Result<()> {
    if root.nodes.is_empty() {
        return meshes.iter().try_for_each(|meshes| scene.place(meshes.clone(), Mat4::IDENTITY));
    }
    let tops = if root.scenes.is_empty() {
        let children: HashSet<_> = root.nodes.iter().flat_map(|node| &node.children).collect();
        (0..root.nodes.len()).filter(|node| !children.contains(node)).collect()
    } else {
        item(&root.scenes, root.scene, "scene")?.nodes.clone()
    };
    let mut stack: Vec<_> = tops.iter().rev().map(|&node| (node, Mat4::IDENTITY)).collect();
    let mut seen = HashSet::new();
    while let Some((number, parent)) = stack.pop() {
        let node = item(&root.nodes, number, "node")?;
        if !seen.insert(number) {
            bail!("node {number} is in the scene twice, or is its own ancestor");
        }
        let rotation = Quat::from_vec4(Vec4::from(node.rotation).normalize_or(Vec4::W));
        let scale = node.scale.map_or(Vec3::ONE, Vec3::from);
        let parts = Mat4::from_scale_rotation_translation(scale, rotation, node.translation.into());
        let world = parent * node.matrix.as_ref().map_or(parts, space::affine);
        if let Some(mesh) = node.mesh {
            // The standard has a skinned mesh ignore its node's transform.
            let matrix = if node.skin.is_some() { Mat4::IDENTITY } else { world };
            let placed = item(meshes, mesh, "mesh").and_then(|m| scene.place(m.clone(), matrix));
            placed.map_err(|error| error.within(format!("node {number}")))?;
        }
        stack.extend(node.children.iter().rev().map(|&child| (child, world)));
    }
    Ok(())
}
