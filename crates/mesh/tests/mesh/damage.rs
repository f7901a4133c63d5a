//! Damaged files give an error or a sound model.

use std::io::Read;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;

fn damage(file: &[u8], name: &str, cases: u32, most_edits: usize) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let byte = prop_oneof![any::<u8>(), Just(0), Just(255), b'0'..=b'9'];
    let edits = prop::collection::vec((any::<Index>(), byte), 1..most_edits);
    let cut = prop::option::weighted(0.1, any::<Index>());
    let outcome = TestRunner::new(config).run(&(edits, cut), |(edits, cut)| {
        let mut bytes = file.to_vec();
        edits.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        bytes.truncate(cut.map_or(file.len(), |cut| cut.index(file.len())));
        match try_read(&bytes, name) {
            Ok(model) => prop_assert_eq!(corners(&read(glb(&model))).len(), corners(&model).len()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn small_files_of_every_format_survive_damage() {
    let model = read(files::three_ds());
    let samples = [
        ("a.obj", files::OBJ.into()),
        ("a.stl", files::STL.into()),
        ("a.stl", stl(&model)),
        ("a.ply", files::PLY.into()),
        ("a.ply", files::binary_ply(true)),
        ("a.gltf", files::GLTF.into()),
        ("a.glb", glb(&model)),
        ("a.3ds", files::three_ds()),
        ("a.blend", files::old_blend(4, true)),
        ("a.blend", files::gzip(&files::old_blend(8, false))),
    ];
    for (name, bytes) in samples {
        damage(&bytes, name, 1000, 4);
    }
}

#[test]
fn real_blend_files_survive_damage() {
    for (_, mut packed) in files::BLENDS {
        damage(packed, "a.blend", 20, 3);
        let mut plain = Vec::new();
        while let Ok(mut frame) = ruzstd::decoding::StreamingDecoder::new(&mut packed) {
            frame.read_to_end(&mut plain).unwrap();
        }
        damage(&plain, "a.blend", 60, 200);
    }
}

#[test]
fn errors_say_where() {
    let cases: [(Vec<u8>, &str, &str); 9] = [
        (Vec::new(), "a.obj", "the file is empty"),
        (files::OBJ.replace("-2/", "9/").into(), "", "line 9: there is no vertex 9"),
        (files::OBJ.replace("v 2 1", "v 2,5 1").into(), "a.obj", "line 4: `2,5` has a comma"),
        (files::STL.replace("2 3", "2 z").into(), "", "line 6: `z` is not a number"),
        (files::PLY.replace("3 0 1 2", "3 0 1 7").into(), "", "line 16: there is no vertex 7"),
        (files::GLTF.replace("[1]}", "[1}").into(), "a.gltf", "at line 4 column"),
        (stl(&read(files::STL))[..100].into(), "a.stl", "byte 84: needs 50 bytes"),
        (files::three_ds()[..40].into(), "", "byte 12: needs"),
        (files::old_blend(4, false)[..60].into(), "", "byte 56: needs 8 bytes"),
    ];
    for (bytes, name, expected) in cases {
        let message = error(bytes, name);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn huge_counts_are_refused_before_anything_is_allocated() {
    let stl = [&[0; 80][..], &[255; 4]].concat();
    let ply = files::PLY.replace("vertex 3", "vertex 4000000000");
    let gltf = files::GLTF.replace(r#""bufferView": 0,"#, "").replace(": 3,", ": 4000000000,");
    for (bytes, name) in [(stl, "a.stl"), (ply.into(), ""), (gltf.into(), "")] {
        assert!(error(bytes, name).contains("over the limit"));
    }
}

#[test]
fn instancing_is_limited() {
    let nodes = vec![r#"{"mesh": 0}"#; 600].join(",");
    let primitives = vec![r#"{"attributes": {"POSITION": 0}}"#; 600].join(",");
    let accessor = r#"{"componentType": 5126, "count": 3, "type": "VEC3"}"#;
    let file = format!(
        r#"{{"nodes": [{nodes}], "meshes": [{{"primitives": [{primitives}]}}], "accessors": [{accessor}]}}"#
    );
    assert!(error(file, "a.gltf").ends_with("over the limit of 262144 objects"));
}
