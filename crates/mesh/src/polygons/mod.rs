//! Faces as modelling programs keep them, and their conversion to indexed triangles.

mod ears;
mod normals;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use crate::error::Result;
use crate::limits::{self, Budget};
use crate::{Mesh, space};

/// Faces of any size and material, whose corners have their own attributes.
#[derive(Default)]
pub(crate) struct Polygons {
    corners: Vec<Corner>,
    faces: Vec<Face>,
    /// Edges that are never smoothed across, as pairs of vertices with the lesser first.
    pub creases: HashSet<[usize; 2]>,
    /// Faces that meet at more than this many radians are not smoothed together.
    pub crease_angle: Option<f32>,
    /// Whether a face was left out for a vertex that is not at a finite position.
    pub has_lost_faces: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Corner {
    /// Corners with the same number are joined, which matters to smoothing.
    pub vertex: usize,
    pub position: [f32; 3],
    pub normal: Option<[f32; 3]>,
    /// With the origin at the bottom left, as every format but glTF has it.
    pub uv: Option<[f32; 2]>,
    pub colour: Option<[f32; 4]>,
}

/// Which of its neighbours a face shares normals with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Smoothing {
    Flat,
    /// Those in the same group.
    Group(u32),
    /// Those that have one of these bits.
    Mask(u32),
}

struct Face {
    corners: Range<usize>,
    material: Option<usize>,
    smoothing: Smoothing,
}

impl Polygons {
    /// Adds a face. Points and lines are left out, as is a face that is not at a finite position.
    pub fn push(
        &mut self,
        corners: impl ExactSizeIterator<Item = Result<Corner>>,
        material: Option<usize>,
        smoothing: Smoothing,
    ) -> Result<()> {
        if corners.len() < 3 {
            return Ok(());
        }
        let start = self.corners.len();
        limits::TRIANGLES.allows(self.triangles().saturating_add(corners.len() - 2))?;
        for corner in corners {
            let corner = corner?;
            self.corners.push(Corner { normal: corner.normal.and_then(space::unit), ..corner });
        }
        if !self.corners[start..].iter().all(|corner| space::is_finite(corner.position)) {
            self.corners.truncate(start);
            self.has_lost_faces = true;
            return Ok(());
        }
        self.faces.push(Face { corners: start..self.corners.len(), material, smoothing });
        Ok(())
    }

    fn triangles(&self) -> usize {
        self.corners.len() - 2 * self.faces.len()
    }

    fn outline(&self, face: &Face) -> Vec<[f32; 3]> {
        self.corners[face.corners.clone()].iter().map(|corner| corner.position).collect()
    }

    /// Makes a mesh for each material.
    pub fn into_meshes(mut self, name: &str, clipping: &mut Budget) -> Result<Vec<Mesh>> {
        normals::complete(&mut self);
        let mut by_material = BTreeMap::<_, Vec<_>>::new();
        for face in &self.faces {
            by_material.entry(face.material).or_default().push(face);
        }
        by_material.values().map(|faces| self.mesh(name, faces, clipping)).collect()
    }

    fn mesh(&self, name: &str, faces: &[&Face], clipping: &mut Budget) -> Result<Mesh> {
        let all = || faces.iter().flat_map(|face| &self.corners[face.corners.clone()]);
        let has_normals = all().any(|corner| corner.normal.is_some());
        let has_uvs = all().any(|corner| corner.uv.is_some());
        let has_colours = all().any(|corner| corner.colour.is_some());

        let mut mesh = Mesh { name: name.into(), material: faces[0].material, ..Mesh::default() };
        let mut known = HashMap::new();
        for face in faces {
            let indices = self.corners[face.corners.clone()].iter().map(|corner| {
                let normal = corner.normal.unwrap_or([0.0, 1.0, 0.0]);
                let [u, v] = corner.uv.unwrap_or_default();
                let colour = corner.colour.unwrap_or([1.0; 4]);
                let key = (
                    corner.position.map(f32::to_bits),
                    normal.map(f32::to_bits),
                    [u, v].map(f32::to_bits),
                    colour.map(f32::to_bits),
                );
                *known.entry(key).or_insert_with(|| {
                    mesh.positions.push(corner.position);
                    mesh.normals.extend(has_normals.then_some(normal));
                    mesh.uvs.extend(has_uvs.then_some([u, 1.0 - v]));
                    mesh.colours.extend(has_colours.then_some(colour));
                    mesh.positions.len() as u32 - 1
                })
            });
            let indices: Vec<u32> = indices.collect();
            let triangles = ears::triangulate(&self.outline(face), clipping)?;
            mesh.triangles.extend(triangles.iter().map(|triangle| triangle.map(|i| indices[i])));
        }
        Ok(mesh)
    }
}
