//! Files that Blender saved, against the corners that it listed for them.

use std::process::Command;

use super::*;

fn assert_is_scene(model: &Model, listing: &str, what: &str) {
    assert_same_rows(&corners(model), &listing.lines().map(numbers).collect::<Vec<_>>(), what);
}

#[test]
fn every_version_gives_the_corners_that_blender_lists() {
    for (version, bytes) in files::BLENDS {
        let model = read(bytes);
        assert_is_scene(&model, include_str!("fixtures/scene.txt"), version);
        assert_eq!(model.triangles(), 18, "objects share a mesh unless their materials differ");
        assert_eq!(model.warnings, ["`parent` has the modifier `Round`, which is not applied"]);
        let dotted = model.materials.iter().find(|material| material.name == "dotted").unwrap();
        assert!(dotted.texture.as_ref().unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn sheared_and_mirrored_objects_survive_as_glb() {
    let model = read(glb(&read(files::BLENDS[0].1)));
    assert_is_scene(&model, include_str!("fixtures/scene.txt"), "GLB");
}

#[test]
fn pointer_size_byte_order_and_gzip_make_no_difference() {
    for (pointer_size, is_big) in [(4, false), (4, true), (8, false), (8, true)] {
        let bytes = files::old_blend(pointer_size, is_big);
        assert_eq!(read(&bytes).meshes, read(files::STL.replace("wedge", "")).meshes);
        assert_eq!(read(files::gzip(&bytes)), read(&bytes));
    }
}

#[test]
fn a_list_that_loops_is_an_error() {
    let mut bytes = files::old_blend(4, false);
    // The first `Base` becomes its own successor.
    bytes[56] = 2;
    assert_eq!(error(bytes, ""), "byte 32: a list loops or is too long");
}

#[test]
#[ignore = "needs Blender"]
fn the_installed_blender_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mesh/fixtures/scene.py");
    let options = ["-b", "--factory-startup", "--python-exit-code", "1", "-P", script, "--"];
    let output = Command::new("blender").args(options).arg(folder.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let listing = std::fs::read_to_string(folder.path().join("scene.txt")).unwrap();
    for name in ["scene.blend", "plain.blend"] {
        assert_is_scene(&read(std::fs::read(folder.path().join(name)).unwrap()), &listing, name);
    }
}
