//! Tests of reading and writing models, through the public interface.

mod blend;
mod damage;
mod files;
mod flaws;
mod gltf;
mod judges;
mod polygons;
mod reading;
mod writing;

use glam::{Mat4, Vec3};
use mazurka_mesh::{Error, Model};

fn try_read(bytes: impl AsRef<[u8]>, name: &str) -> Result<Model, Error> {
    mazurka_mesh::read(bytes.as_ref(), name, &|_| None)
}

/// Reads with no help from a name.
fn read(bytes: impl AsRef<[u8]>) -> Model {
    try_read(bytes, "").unwrap()
}

fn error(bytes: impl AsRef<[u8]>, name: &str) -> String {
    try_read(bytes, name).unwrap_err().to_string()
}

fn glb(model: &Model) -> Vec<u8> {
    let mut bytes = Vec::new();
    model.write_glb(&mut bytes).unwrap();
    bytes
}

fn stl(model: &Model) -> Vec<u8> {
    let mut bytes = Vec::new();
    model.write_stl(&mut bytes).unwrap();
    bytes
}

fn is_near(a: &[f32], b: &[f32], tolerance: f32) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() <= tolerance)
}

#[track_caller]
fn assert_near(a: &[f32], b: &[f32]) {
    assert!(is_near(a, b, 2e-3), "{a:?} is not {b:?}");
}

/// For each corner of each placed triangle: its position, normal, texture coordinate, vertex
/// colour and material colour, in the columns of `fixtures/scene.txt`.
fn corners(model: &Model) -> Vec<Vec<f32>> {
    let mut rows = Vec::new();
    for instance in &model.instances {
        let (mesh, matrix) =
            (&model.meshes[instance.mesh], Mat4::from_cols_array(&instance.matrix));
        let base = mesh.material.map_or([1.0; 4], |index| model.materials[index].colour);
        for triangle in mesh.triangles.iter().map(|triangle| triangle.map(|i| i as usize)) {
            let [a, b, c] = triangle.map(|i| Vec3::from(mesh.positions[i]));
            for i in triangle {
                let position = matrix.transform_point3(mesh.positions[i].into()).to_array();
                let normal = mesh.normals.get(i).map_or((b - a).cross(c - a), |&n| n.into());
                let normal = matrix.inverse().transpose().transform_vector3(normal).normalize();
                let (uv, colour) = (mesh.uvs.get(i).unwrap_or(&[0.0, 1.0]), mesh.colours.get(i));
                let colour = &colour.unwrap_or(&[1.0; 4])[..3];
                rows.push([&position[..], &normal.to_array(), uv, colour, &base[..3]].concat());
            }
        }
    }
    rows
}

/// Each row of either list has a match in the other.
#[track_caller]
fn assert_same_rows(ours: &[Vec<f32>], theirs: &[Vec<f32>], what: &str) {
    for (these, those, whose) in [(ours, theirs, "our"), (theirs, ours, "their")] {
        let lone = these.iter().find(|row| !those.iter().any(|other| is_near(row, other, 0.01)));
        assert_eq!(lone, None, "{what}: {whose} corner has no match");
    }
}

fn numbers(line: &str) -> Vec<f32> {
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}
