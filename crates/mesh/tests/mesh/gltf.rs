//! What is particular to glTF.

use serde_json::{Value, json};

use super::*;

fn edited(edit: impl FnOnce(&mut Value)) -> String {
    let mut root = serde_json::from_str(files::GLTF).unwrap();
    edit(&mut root);
    root.to_string()
}

#[test]
fn a_node_is_placed_by_its_parent() {
    assert_eq!(read(files::GLTF).bounds(), Some([[0.0, 0.0, 5.0], [2.0, 3.0, 5.0]]));
}

#[test]
fn a_node_cannot_be_its_own_ancestor() {
    let file = edited(|root| root["nodes"][1]["children"] = json!([0]));
    assert!(error(file, "").starts_with("node 0 is in the scene twice"));
}

#[test]
fn a_buffer_is_asked_for_by_its_decoded_name_and_must_exist() {
    let file = edited(|root| root["buffers"][0]["uri"] = "data/my%20part.bin".into());
    let beside = |name: &str| (name == "data/my part.bin").then(|| files::floats(&files::TRIANGLE));
    let model = mazurka_mesh::read(file.as_bytes(), "", &beside).unwrap();
    assert_eq!(model.meshes[0].positions.as_flattened(), files::TRIANGLE);
    assert_eq!(error(file, ""), "buffer 0: `data/my%20part.bin` was not found");
}

#[test]
fn sparse_elements_replace_dense_ones() {
    // The buffer starts with a zero byte, and has (0 1 0) at byte 24.
    let indices = json!({ "bufferView": 0, "componentType": 5121 });
    let sparse =
        json!({ "count": 1, "indices": indices, "values": { "bufferView": 0, "byteOffset": 24 } });
    let model = read(edited(|root| root["accessors"][0]["sparse"] = sparse));
    assert_eq!(model.meshes[0].positions, [[0., 1., 0.], [1., 0., 0.], [0., 1., 0.]]);
}

#[test]
fn a_texture_transform_is_applied_to_the_coordinates() {
    let model = read(edited(|root| {
        let transform =
            json!({ "offset": [5, 5], "scale": [2, 1], "rotation": std::f32::consts::FRAC_PI_2 });
        let map = json!({ "index": 0, "texCoord": 1, "extensions": { "KHR_texture_transform": transform } });
        root["materials"] = json!([{ "pbrMetallicRoughness": { "baseColorTexture": map } }]);
        (root["textures"], root["images"]) =
            (json!([{ "source": 0 }]), json!([{ "uri": "a.png" }]));
        root["meshes"][0]["primitives"][0] =
            json!({ "attributes": { "POSITION": 0, "TEXCOORD_1": 0 }, "material": 0 });
    }));
    assert_near(model.meshes[0].uvs.as_flattened(), &[5.0, 5.0, 5.0, 3.0, 6.0, 5.0]);
    assert_eq!(model.warnings, ["the texture `a.png` was not found"]);
}
