//! The sample models, with assimp and Blender as judges.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use mazurka_mesh::Format;

use super::*;

const MODELS: &str = "/usr/share/assimp/models";

/// Each sample's path and model, and the triangles that it is listed with.
fn samples() -> Vec<(PathBuf, Model, usize)> {
    let folder = PathBuf::from(std::env::var_os("MAZURKA_SAMPLES").expect("MAZURKA_SAMPLES"));
    let table = fs::read_to_string(folder.join("models/expected.tsv")).unwrap();
    let sample = |row: &str| {
        let (name, triangles) = row.split_once('\t').unwrap();
        let path = Path::new(MODELS).join(name);
        let beside = |name: &str| fs::read(path.with_file_name(name)).ok();
        let model = mazurka_mesh::read(&fs::read(&path).unwrap(), name, &beside).expect(name);
        (path, model, triangles.parse().unwrap())
    };
    table.lines().skip(1).map(sample).collect()
}

/// The position and texture coordinate of each placed triangle's corners, as assimp has them.
fn assimp(path: &Path) -> Vec<Vec<f32>> {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.obj");
    let output =
        Command::new("assimp").arg("export").args([path, &out]).arg("-tri").output().unwrap();
    assert!(output.status.success(), "{path:?}: {output:?}");
    let text = String::from_utf8_lossy(&fs::read(out).unwrap()).into_owned();
    let rows = |start| text.lines().filter_map(move |line| line.strip_prefix(start));
    let [positions, uvs] = ["v ", "vt "].map(|start| rows(start).map(numbers).collect::<Vec<_>>());
    let corner = |word: &str| {
        let mut indices = word.split('/').map(|part| part.parse::<usize>().ok());
        let position = &positions[indices.next().flatten().unwrap() - 1][..3];
        let uv =
            indices.next().flatten().map_or([0.0, 1.0], |i| [uvs[i - 1][0], 1.0 - uvs[i - 1][1]]);
        [position, &uv].concat()
    };
    rows("f ").flat_map(str::split_whitespace).map(corner).collect()
}

#[track_caller]
fn assert_same_shape(model: &Model, theirs: &[Vec<f32>], is_z_up: bool, path: &Path) {
    assert_eq!(corners(model).len(), theirs.len(), "{path:?}");
    let points = theirs
        .iter()
        .map(|p| if is_z_up { Vec3::new(p[0], p[2], -p[1]) } else { Vec3::from_slice(p) });
    let [low, high] = [Vec3::min, Vec3::max].map(|pick| points.clone().reduce(pick).unwrap());
    let (ours, theirs) = (model.bounds().unwrap(), [low.to_array(), high.to_array()]);
    let tolerance = 1e-4 * low.distance(high);
    assert!(
        is_near(ours.as_flattened(), theirs.as_flattened(), tolerance),
        "{path:?}: {ours:?} {theirs:?}"
    );
}

#[test]
#[ignore = "needs the samples and assimp-testmodels"]
fn samples_have_the_listed_triangles() {
    for (path, model, listed) in samples() {
        // The list is assimp's, which ignores smoothing and so can take two meshes for one.
        let mut shapes: Vec<Vec<_>> = Vec::new();
        for mesh in &model.meshes {
            let shape =
                mesh.triangles.iter().map(|t| t.map(|i| mesh.positions[i as usize])).collect();
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        let counts = [model.triangles(), shapes.iter().map(Vec::len).sum()];
        assert!(counts.contains(&listed), "{path:?}: {counts:?} against {listed}");
    }
}

#[test]
#[ignore = "needs the samples, assimp-testmodels and assimp"]
fn assimp_reads_what_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (path, model, _) in samples() {
        for (name, bytes) in [("a.glb", glb(&model)), ("a.stl", stl(&model))] {
            fs::write(folder.path().join(name), bytes).unwrap();
            assert_same_shape(&model, &assimp(&folder.path().join(name)), name == "a.stl", &path);
        }
    }
}

#[test]
#[ignore = "needs the samples, assimp-testmodels and assimp"]
fn assimp_finds_the_same_corners() {
    for (path, model, _) in samples().iter().filter(|s| s.1.format != Some(Format::Blend)) {
        let (theirs, is_stl) = (assimp(path), model.format == Some(Format::Stl));
        assert_same_shape(model, &theirs, is_stl, path);
        // assimp keeps a texture's transform with the material, and not in the coordinates.
        let is_transformed =
            fs::read_to_string(path).is_ok_and(|t| t.contains("KHR_texture_transform"));
        if !is_stl && !is_transformed && theirs.len() < 12_000 {
            let ours: Vec<_> =
                corners(model).iter().map(|row| [&row[..3], &row[6..8]].concat()).collect();
            assert_same_rows(&ours, &theirs, &path.to_string_lossy());
        }
    }
}

#[test]
#[ignore = "needs the samples, assimp-testmodels and Blender"]
fn blender_finds_the_same_corners_in_its_old_files() {
    let script = "import bpy
for shown in (o for o in bpy.context.scene.objects if o.type == 'MESH'):
    shown.data.calc_loop_triangles()
    layer = next((layer for layer in shown.data.uv_layers if layer.active_render), None)
    for i in (i for triangle in shown.data.loop_triangles for i in triangle.loops):
        u, v = layer.data[i].uv if layer else (0, 0)
        vertex = shown.data.vertices[shown.data.loops[i].vertex_index]
        print('corner', *(shown.matrix_world @ vertex.co), u, 1 - v)";
    for (path, model, _) in samples().iter().filter(|s| s.1.format == Some(Format::Blend)) {
        let options = ["--python-expr", script];
        let output = Command::new("blender").arg("-b").arg(path).args(options).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout);
        let theirs: Vec<_> =
            text.lines().filter_map(|l| l.strip_prefix("corner")).map(numbers).collect();
        assert_same_shape(model, &theirs, true, path);
        let ours: Vec<_> =
            corners(model).iter().map(|c| vec![c[0], -c[2], c[1], c[6], c[7]]).collect();
        assert_same_rows(&ours, &theirs, &path.to_string_lossy());
    }
}
