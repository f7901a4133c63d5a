//! Real shaders, and ones that use each corner of the language.

use std::path::Path;

use crate::rig::*;

/// Each file in a folder of the repository that ends in `.frag`.
fn read(folder: &str) -> Vec<String> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "frag"));
    paths.sort();
    assert!(paths.len() > 3);
    paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

pub fn all() -> Vec<String> {
    [read("../../examples/shaders"), read("tests/shaders")].concat()
}

#[test]
fn every_shader_keeps_its_picture_in_every_dialect() {
    for text in all() {
        let before = picture(&text);
        assert!(before.chunks(3).any(|pixel| pixel != &before[..3]), "blank:\n{text}");
        for dialect in DIALECTS {
            for small in [scrambled(&text, dialect, 0), scrambled(&text, dialect, 400)] {
                assert_alike(&before, &picture(&small), &small);
            }
        }
    }
}
