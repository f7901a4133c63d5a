//! Turns a glTF primitive into a mesh of just the vertices that it uses.

use std::collections::HashMap;

use glam::{Affine2, Vec2};

use super::data::{Accessor, Data};
use super::item;
use super::schema::Primitive;
use crate::error::Result;
use crate::read::Scene;
use crate::{Mesh, space};

const TRIANGLES: u32 = 4;
const STRIP: u32 = 5;
const FAN: u32 = 6;

pub(super) fn read(primitive: &Primitive, data: &Data, scene: &mut Scene) -> Result<Mesh> {
    let attribute =
        |name: &str| primitive.attributes.get(name).map(|&i| data.accessor(i)).transpose();
    let mode = primitive.mode.unwrap_or(TRIANGLES);
    let (Some(positions), TRIANGLES..=FAN) = (attribute("POSITION")?, mode) else {
        scene.warn("points and lines are left out");
        return Ok(Mesh::default());
    };
    let indices = primitive.indices.map(|i| data.accessor(i)).transpose()?;
    let corners = indices.as_ref().unwrap_or(&positions).count;
    let count = if mode == TRIANGLES { corners / 3 } else { corners.saturating_sub(2) };
    scene.triangles.allows(count)?;

    let (mut triangles, mut used, mut renumbered) = (Vec::new(), Vec::new(), HashMap::new());
    for i in 0..count {
        let corners = match mode {
            STRIP => [i, i + 1 + i % 2, i + 2 - i % 2],
            FAN => [i + 1, i + 2, 0],
            _ => [3 * i, 3 * i + 1, 3 * i + 2],
        };
        let [a, b, c] = corners
            .map(|corner| indices.as_ref().map_or(Ok(corner), |indices| indices.index(corner)));
        let vertices = [a?, b?, c?];
        let [a, b, c] = vertices.map(|vertex| positions.floats(vertex));
        if ![a?, b?, c?].into_iter().all(space::is_finite) {
            // A face that is left out took as long to read as any other.
            scene.triangles.spend(1)?;
            scene.warn_of_lost_vertices();
            continue;
        }
        triangles.push(vertices.map(|vertex| {
            *renumbered.entry(vertex).or_insert_with(|| {
                used.push(vertex);
                used.len() as u32 - 1
            })
        }));
    }

    let material =
        primitive.material.map(|i| item(&data.root.materials, i, "material")).transpose()?;
    let map = material.and_then(|material| material.base().1);
    let transform = map.and_then(|map| map.extensions.transform.as_ref());
    let set = transform.and_then(|t| t.tex_coord).or(map.map(|map| map.tex_coord)).unwrap_or(0);
    let mut mesh = Mesh {
        name: String::new(),
        positions: gather(Some(positions), &used)?,
        normals: gather(attribute("NORMAL")?, &used)?,
        uvs: gather(attribute(&format!("TEXCOORD_{set}"))?, &used)?,
        colours: gather(attribute("COLOR_0")?, &used)?,
        triangles,
        material: primitive.material,
    };
    if let Some(transform) = transform {
        let (scale, offset) = (transform.scale.map_or(Vec2::ONE, Vec2::from), transform.offset);
        let matrix =
            Affine2::from_scale_angle_translation(scale, -transform.rotation, offset.into());
        mesh.uvs.iter_mut().for_each(|uv| *uv = matrix.transform_point2((*uv).into()).into());
    }
    Ok(mesh)
}

fn gather<const N: usize>(accessor: Option<Accessor>, used: &[usize]) -> Result<Vec<[f32; N]>> {
    accessor.map_or(Ok(Vec::new()), |accessor| used.iter().map(|&i| accessor.floats(i)).collect())
}
