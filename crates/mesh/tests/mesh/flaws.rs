//! The flaws that exporters leave in files that are otherwise sound.

use super::*;

const LOST: &str = "vertices that are not at a finite position are left out, with their faces";
const SQUARE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

/// The mesh of each instance and how far it is moved along x, and the number of warnings.
fn placed(objects: &[&[u8]], nodes: &[(&[u8], f32)]) -> (Vec<(usize, f32)>, usize) {
    let model = read(files::three_ds_scene(objects, nodes));
    (model.instances.iter().map(|it| (it.mesh, it.matrix[12])).collect(), model.warnings.len())
}

#[test]
fn objects_of_one_name_take_a_node_each() {
    let (legs, top): (&[u8], &[u8]) = (b"Chair leg", b"Seat");
    assert_eq!(
        placed(&[legs, top, legs], &[(legs, 5.), (legs, 7.), (top, 9.)]),
        (vec![(0, 5.), (1, 9.), (2, 7.)], 0)
    );
    assert_eq!(placed(&[legs, legs], &[(legs, 5.)]), (vec![(0, 5.), (1, 0.)], 1));
    assert_eq!(
        placed(&[legs, legs], &[(legs, 5.), (legs, 7.), (legs, 9.)]),
        (vec![(0, 5.), (1, 7.), (1, 9.)], 1)
    );
}

#[test]
fn names_that_are_not_utf_8_are_told_apart_or_warned_of() {
    assert_eq!(
        placed(&[b"\xe0", b"\xe1"], &[(b"\xe1", 7.), (b"\xe0", 5.)]),
        (vec![(0, 5.), (1, 7.)], 0)
    );
    let model = read([b"o caf\xe9\n", SQUARE.as_bytes(), b"f 1 2 3"].concat());
    assert!(model.warnings[0].starts_with("some names are not UTF-8"));
}

#[test]
fn a_binary_ply_header_may_have_any_line_ending() {
    let mut file = files::binary_ply(false);
    let body = file.windows(11).position(|bytes| bytes == b"end_header\n").unwrap() + 11;
    // The body's first byte could be taken for the end of a line.
    file[body] = b'\n';
    let header = str::from_utf8(&file[..body]).unwrap();
    for ending in ["\r", "\r\n", " \r\n", "\r\r\n"] {
        let saved = [header.replace('\n', ending).as_bytes(), &file[body..]].concat();
        assert_eq!(read(saved), read(&file), "{ending:?}");
    }
}

#[test]
fn a_face_goes_without_a_normal_or_a_texture_coordinate_that_is_not_there() {
    for corner in ["1//0", "1//9", "1/0/1", "1/-2/1"] {
        let model = read(format!("{SQUARE}vt 0 0\nvn 0 0 1\nf {corner} 2//1 3//1\nf 1 3 4"));
        assert_eq!((model.triangles(), model.warnings.len()), (2, 1), "{corner}");
        assert!(model.meshes[0].normals.iter().all(|&normal| normal == [0., 0., 1.]));
    }
}

#[test]
fn only_the_faces_of_a_vertex_that_is_not_finite_are_lost() {
    for word in ["nan", "-nan(ind)", "inf", "1e99", "1.#QNAN0", "-1.#IND00", "1.#INF"] {
        let obj = format!("{SQUARE}v 0 0 {word} # lost\nf 1 2 3\nf 1 3 4\n");
        let ply = format!(
            "ply\nformat ascii 1.0\nelement vertex 5\nproperty float x\nproperty float y\n\
             property float z\nelement face 3\nproperty list uchar int vertex_indices\nend_header\n\
             {}0 0 {word}\n3 0 1 2\n3 0 1 4\n3 0 2 3\n",
            SQUARE.replace("v ", "")
        );
        let stl = [files::STL, &files::STL.replace("2 3", &format!("2 {word}")), files::STL];
        for file in [obj.clone(), obj + "f 1 2 5", ply, stl.join("\n")] {
            let model = read(&file);
            assert_eq!((model.triangles(), model.warnings), (2, vec![LOST.into()]), "{file}");
        }
    }
    let whole = read(format!("{}f 1 2 3\nf 1 3 4", SQUARE.replace("v 0 1", "v 0 0.625")));
    for mut file in [glb(&whole), stl(&whole)] {
        let at = file.windows(4).rposition(|bytes| bytes == 0.625f32.to_le_bytes()).unwrap();
        file[at..at + 4].copy_from_slice(&f32::NAN.to_le_bytes());
        let model = read(file);
        assert_eq!((model.triangles(), model.warnings), (1, vec![LOST.into()]));
    }
}
