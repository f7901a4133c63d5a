//! Several shaders at once, with shared names.

use std::collections::{BTreeMap, BTreeSet};

use mazurka_minify::{Minified, Options, Source};

use crate::{glslang::link, rig::*};

const FILES: [&str; 6] =
    ["hills.vert", "hills.tesc", "hills.tese", "hills.geom", "hills.frag", "sums.comp"];

fn pipeline() -> [Source; 6] {
    FILES.map(|name| {
        let path = format!("{}/tests/pipeline/{name}", env!("CARGO_MANIFEST_DIR"));
        Source { name: name.into(), text: std::fs::read_to_string(path).unwrap() }
    })
}

fn renamed(shaders: &[Source], trials: usize) -> Vec<Minified> {
    scrambled_together(shaders, &Options::default().rename_externals(true), trials)
}

#[test]
fn each_old_name_has_one_new_name_of_its_own() {
    for trials in [0, 100, 1000] {
        let all = renamed(&pipeline(), trials);
        let pairs: BTreeSet<_> = all.iter().flat_map(|shader| shader.names.clone()).collect();
        let new_names: BTreeMap<_, _> = pairs.iter().cloned().collect();
        let distinct: BTreeSet<_> = new_names.values().collect();
        assert_eq!((new_names.len(), distinct.len()), (pairs.len(), pairs.len()), "{pairs:?}");
        for old in ["swell", "controlTint", "brightness", "faceTint", "running", "marks"] {
            assert!(
                new_names[old].len() <= 2 && all.iter().all(|it| !it.text.contains(old)),
                "{old}"
            );
        }
        // A host finds a block by this name.
        assert!(
            all[0].text.contains("uniform Camera{") && all.iter().all(|it| it.notes.is_empty())
        );
    }
}

#[test]
fn a_name_that_one_shader_must_keep_is_kept_in_all() {
    let texts = [
        "#version 400\nout vec3 tint; uniform double zoom; void main() { gl_Position = vec4(tint = vec3(zoom), 1); }",
        "#version 400\nin vec3 tint; uniform float fade; out vec4 c; void main() { c = vec4(tint, fade); }",
    ];
    let all = renamed(&texts.map(|text| Source { name: "a.glsl".into(), text: text.into() }), 100);
    assert!(all.iter().all(|it| it.text.contains("vec3 tint;")), "{all:?}");
    assert!(all[0].notes[0].contains("doubles") && !all[1].text.contains("fade"), "{all:?}");
}

#[test]
fn a_blocks_instance_never_takes_the_name_of_another_stages_uniform() {
    let texts = [
        "#version 330\nuniform View { vec4 eye; } view; void main() { gl_Position = view.eye; }",
        "#version 330\nuniform vec4 a, e, t; out vec4 c; void main() { c = a + e + t; }",
    ];
    let shaders = texts.map(|text| Source { name: "a.glsl".into(), text: text.into() });
    for (round, renames) in (0..40).zip([true, false].into_iter().cycle()) {
        let options = Options::default().rename_externals(renames);
        let all = scrambled_together(&shaders, &options, round * 10);
        let instance = all[0].text.split_once('}').unwrap().1.split_once(';').unwrap().0;
        assert!(all[1].names.iter().all(|pair| pair.1 != instance), "{all:?}");
        assert_eq!(instance == "view", !renames);
    }
}

#[test]
fn code_that_two_shaders_have_starts_with_the_same_names() {
    let noise =
        "float noise(vec2 at) { vec2 cell = floor(at); return fract(cell.x * cell.y * at.x); }";
    let shader = |globals: &str, more: &str| {
        let body =
            format!("gl_FragColor = vec4(noise(gl_FragCoord.xy), noise(gl_FragCoord.yx), {more});");
        Source {
            name: "a.frag".into(),
            text: format!("{globals} {noise} void main() {{ {body} }}"),
        }
    };
    let all = scrambled_together(
        &[shader("", "0, 1"), shader("float n;", "n++, n++")],
        &Options::default(),
        0,
    );
    let (start, end) = (all[0].text.find('(').unwrap(), all[0].text.find('}').unwrap());
    let function = &all[0].text[start..end];
    assert!(all[1].text.contains(function), "{all:?}");
}

#[test]
#[ignore = "needs glslangValidator"]
fn glslang_links_the_renamed_stages() {
    for trials in [0, 300, 2000] {
        let all = renamed(&pipeline(), trials);
        let named: Vec<(&str, &str)> =
            FILES.into_iter().zip(all.iter().map(|it| &*it.text)).collect();
        for flags in [&[][..], &["-DNIGHT"]] {
            assert!(link(&named[..5], flags).contains("Camera: offset -1, type ffffffff, size 80"));
        }
        assert!(link(&named[5..], &[]).contains("Sums: "));
    }
}
