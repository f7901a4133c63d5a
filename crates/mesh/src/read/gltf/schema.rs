//! The parts of glTF's JSON that are read.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

/// Declares objects whose members may all be left out.
macro_rules! objects {
    ($($name:ident { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase", expecting = "an object, as glTF 2.0 has here")]
        pub(super) struct $name { $(pub $field: $kind),* }
    )*};
}

objects! {
    Root {
        extensions_required: Vec<String>,
        scene: usize,
        scenes: Vec<Scene>,
        nodes: Vec<Node>,
        meshes: Vec<Mesh>,
        accessors: Vec<Accessor>,
        buffer_views: Vec<View>,
        buffers: Vec<Source>,
        images: Vec<Source>,
        textures: Vec<Texture>,
        materials: Vec<Material>,
        animations: Vec<IgnoredAny>,
        skins: Vec<IgnoredAny>,
    }
    Scene { nodes: Vec<usize> }
    Node {
        children: Vec<usize>,
        mesh: Option<usize>,
        skin: Option<usize>,
        matrix: Option<[f32; 16]>,
        translation: [f32; 3],
        rotation: [f32; 4],
        scale: Option<[f32; 3]>,
    }
    Mesh { name: String, primitives: Vec<Primitive> }
    Primitive {
        attributes: HashMap<String, usize>,
        indices: Option<usize>,
        material: Option<usize>,
        mode: Option<u32>,
    }
    Accessor {
        buffer_view: Option<usize>,
        byte_offset: usize,
        component_type: u32,
        normalized: bool,
        count: usize,
        r#type: String,
        sparse: Option<Sparse>,
    }
    Sparse { count: usize, indices: Slice, values: Slice }
    Slice { buffer_view: usize, byte_offset: usize, component_type: u32 }
    View { buffer: usize, byte_offset: usize, byte_length: usize, byte_stride: usize }
    Source { uri: Option<String>, buffer_view: Option<usize> }
    Texture { source: Option<usize> }
    Material { name: String, pbr_metallic_roughness: Surface, extensions: Extensions }
    Surface {
        base_color_factor: Option<[f32; 4]>,
        base_color_texture: Option<Map>,
        diffuse_factor: Option<[f32; 4]>,
        diffuse_texture: Option<Map>,
    }
    Map { index: usize, tex_coord: usize, extensions: Extensions }
    Transform { offset: [f32; 2], rotation: f32, scale: Option<[f32; 2]>, tex_coord: Option<usize> }
}

#[derive(Default, Deserialize)]
pub(super) struct Extensions {
    #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
    pub glossy: Option<Box<Surface>>,
    #[serde(rename = "KHR_texture_transform")]
    pub transform: Option<Transform>,
}

impl Material {
    /// The base colour and its map, in whichever shading model the material prefers.
    pub fn base(&self) -> (Option<[f32; 4]>, Option<&Map>) {
        let metallic = &self.pbr_metallic_roughness;
        match &self.extensions.glossy {
            Some(glossy) => (glossy.diffuse_factor, glossy.diffuse_texture.as_ref()),
            None => (metallic.base_color_factor, metallic.base_color_texture.as_ref()),
        }
    }
}
