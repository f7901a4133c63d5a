//! The triangle meshes of a .3ds file.

use std::collections::HashMap;

use glam::{Affine3A, Mat4, Vec3};

use super::chunk;
use crate::error::Result;
use crate::polygons::{Corner, Polygons, Smoothing};
use crate::read::binary::{Cursor, index};
use crate::space;

const VERTICES: usize = 0x4110;
const FACES: usize = 0x4120;
const FACE_MATERIAL: usize = 0x4130;
const UVS: usize = 0x4140;
const SMOOTHING: usize = 0x4150;
const MATRIX: usize = 0x4160;

struct Face {
    offset: usize,
    vertices: [usize; 3],
    material: Option<usize>,
    smoothing: Smoothing,
}

/// Returns the faces, and the matrix that takes them to the object's own space if there is one.
pub(super) fn read(
    content: Cursor,
    materials: &HashMap<String, usize>,
) -> Result<(Polygons, Option<Mat4>)> {
    let (mut positions, mut uvs, mut faces) = (Vec::new(), Vec::new(), Vec::new());
    let mut matrix = Mat4::IDENTITY;
    chunk::each(content, |tag, mut content| {
        match tag {
            VERTICES => positions = chunk::list(&mut content, Cursor::floats::<3>)?,
            UVS => uvs = chunk::list(&mut content, Cursor::floats::<2>)?,
            FACES => faces = read_faces(content, materials)?,
            MATRIX => matrix = Affine3A::from_cols_array(&content.floats()?).into(),
            _ => {}
        }
        Ok(())
    })?;

    // The format splits vertices along texture seams, which must not show in the shading.
    let mut welded = HashMap::new();
    let mut polygons = Polygons::default();
    for face in faces {
        let corners = face.vertices.iter().map(|&i| {
            let position = positions[index(i as f64, positions.len(), "vertex")?];
            let vertex = *welded.entry(position.map(|x| (x + 0.0).to_bits())).or_insert(i);
            Ok(Corner { vertex, position, uv: uvs.get(i).copied(), ..Corner::default() })
        });
        polygons
            .push(corners, face.material, face.smoothing)
            .map_err(|e| e.at_byte(face.offset))?;
    }
    // A mirrored object's own space has x reversed.
    let flip =
        Mat4::from_scale(Vec3::new(if space::mirrors(matrix) { -1.0 } else { 1.0 }, 1.0, 1.0));
    Ok((polygons, matrix.try_inverse().map(|inverse| flip * inverse).filter(Mat4::is_finite)))
}

fn read_faces(mut content: Cursor, materials: &HashMap<String, usize>) -> Result<Vec<Face>> {
    let mut faces = chunk::list(&mut content, |cursor| {
        let mut row = cursor.take(8)?;
        let (offset, vertices) = (row.offset, [row.count(2)?, row.count(2)?, row.count(2)?]);
        Ok(Face { offset, vertices, material: None, smoothing: Smoothing::Flat })
    })?;
    let count = faces.len();
    chunk::each(content, |tag, mut content| {
        if tag == FACE_MATERIAL {
            let material = materials.get(&content.string()?).copied();
            for face in chunk::list(&mut content, |cursor| cursor.count(2))? {
                let face =
                    index(face as f64, count, "face").map_err(|e| e.at_byte(content.offset))?;
                faces[face].material = material;
            }
        } else if tag == SMOOTHING {
            for face in faces.iter_mut().take(content.rest.len() / 4) {
                let mask = content.unsigned(4)? as u32;
                face.smoothing = if mask == 0 { Smoothing::Flat } else { Smoothing::Mask(mask) };
            }
        }
        Ok(())
    })?;
    Ok(faces)
}
