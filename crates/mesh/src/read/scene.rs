//! The model while it is being read. Everything enters here, so the limits hold for every format.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use glam::{Mat4, Vec4};

use super::colour;
use crate::error::{Result, bail, printable};
use crate::limits::{self, Budget};
use crate::polygons::Polygons;
use crate::{Format, Instance, Material, Mesh, Model, space, write};

pub(crate) struct Scene<'a> {
    model: Model,
    beside: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    files: HashMap<String, Option<Arc<[u8]>>>,
    pub triangles: Budget,
    pub loaded: Budget,
    placed: Budget,
    clipping: Budget,
}

impl<'a> Scene<'a> {
    pub fn new(format: Format, beside: &'a dyn Fn(&str) -> Option<Vec<u8>>) -> Self {
        Self {
            model: Model { format: Some(format), ..Model::default() },
            beside,
            files: HashMap::new(),
            triangles: limits::TRIANGLES,
            loaded: limits::LOADED,
            placed: limits::PLACED,
            clipping: limits::CLIPPING,
        }
    }

    pub fn warn(&mut self, warning: &str) {
        let (warnings, warning) = (&mut self.model.warnings, printable(warning));
        if warnings.len() < limits::WARNINGS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    pub fn warn_of_lost_vertices(&mut self) {
        self.warn("vertices that are not at a finite position are left out, with their faces");
    }

    pub fn material(&mut self, mut material: Material) -> Result<usize> {
        limits::MATERIALS.allows(self.model.materials.len() + 1)?;
        material.colour = colour::clamp(material.colour);
        self.model.materials.push(material);
        Ok(self.model.materials.len() - 1)
    }

    /// Stores meshes without placing them, and returns their indices.
    pub fn meshes(&mut self, meshes: Vec<Mesh>) -> Result<Range<usize>> {
        let start = self.model.meshes.len();
        for mut mesh in meshes.into_iter().filter(|mesh| !mesh.triangles.is_empty()) {
            limits::MESHES.allows(self.model.meshes.len() + 1)?;
            self.triangles.spend(mesh.triangles.len())?;
            mesh.colours.iter_mut().for_each(|colour| *colour = colour::clamp(*colour));
            mesh.uvs
                .as_flattened_mut()
                .iter_mut()
                .filter(|x| !x.is_finite())
                .for_each(|x| *x = 0.0);
            self.model.meshes.push(mesh);
        }
        Ok(start..self.model.meshes.len())
    }

    /// Stores polygons as a mesh for each material.
    pub fn polygons(&mut self, name: &str, polygons: Polygons) -> Result<Range<usize>> {
        if polygons.has_lost_faces {
            self.warn_of_lost_vertices();
        }
        let meshes = polygons.into_meshes(&printable(name), &mut self.clipping)?;
        self.meshes(meshes)
    }

    /// Stores polygons, and places them where they are.
    pub fn add(&mut self, name: &str, polygons: Polygons) -> Result<()> {
        let meshes = self.polygons(name, polygons)?;
        self.place(meshes, Mat4::IDENTITY)
    }

    pub fn place(&mut self, meshes: Range<usize>, matrix: Mat4) -> Result<()> {
        limits::OBJECTS.allows(self.model.instances.len() + meshes.len())?;
        for mesh in meshes {
            let Mesh { triangles, positions, .. } = &self.model.meshes[mesh];
            self.placed.spend(triangles.len())?;
            if !positions.iter().all(|&p| matrix.transform_point3(p.into()).is_finite()) {
                bail!("a vertex is not at a finite position");
            }
            self.model.instances.push(Instance { mesh, matrix: matrix.to_cols_array() });
        }
        Ok(())
    }

    /// Keeps the first of the meshes that differ only in name, and has instances share it.
    pub fn merge_copies(&mut self) {
        let Model { meshes, instances, .. } = &mut self.model;
        let mut known = HashMap::new();
        let (mut indices, mut is_first) = (Vec::new(), Vec::new());
        for Mesh { name: _, positions, normals, uvs, colours, triangles, material } in &*meshes {
            let floats = [
                positions.as_flattened(),
                normals.as_flattened(),
                uvs.as_flattened(),
                colours.as_flattened(),
            ];
            let key = (floats.map(bytemuck::cast_slice::<f32, u32>), triangles, material);
            let next = known.len();
            indices.push(*known.entry(key).or_insert(next));
            is_first.push(known.len() > next);
        }
        instances.iter_mut().for_each(|instance| instance.mesh = indices[instance.mesh]);
        let mut is_first = is_first.into_iter();
        meshes.retain(|_| is_first.next() == Some(true));
    }

    /// A companion file. Paths are often from the author's disk, and DOS put them in capitals,
    /// so the bare name is tried too.
    pub fn file(&mut self, path: &str) -> Result<Option<Arc<[u8]>>> {
        let path = path.replace('\\', "/");
        let bare = path.rsplit(['/', ':']).next().unwrap_or_default();
        let is_relative = !path.starts_with('/') && !path.contains(':');
        let relative = if is_relative { path.trim_start_matches("./") } else { bare };
        for name in [relative, bare, &bare.to_lowercase()] {
            if !self.files.contains_key(name) {
                limits::COMPANIONS.allows(self.files.len() + 1)?;
                let bytes = if name.is_empty() { None } else { (self.beside)(name) };
                self.loaded.spend(bytes.as_ref().map_or(0, Vec::len))?;
                self.files.insert(name.into(), bytes.map(Arc::from));
            }
            if let Some(bytes) = &self.files[name] {
                return Ok(Some(bytes.clone()));
            }
        }
        Ok(None)
    }

    pub fn texture_file(&mut self, path: &str) -> Result<Option<Arc<[u8]>>> {
        let bytes = self.file(path)?;
        Ok(self.texture(path, bytes))
    }

    /// Passes on a usable image, and warns of any other.
    pub fn texture(&mut self, name: &str, bytes: Option<Arc<[u8]>>) -> Option<Arc<[u8]>> {
        let fault = match &bytes {
            None => "was not found",
            Some(bytes) if write::media_type(bytes).is_none() => "is not a PNG or JPEG file",
            Some(_) => return bytes,
        };
        self.warn(&format!("the texture `{name}` {fault}"));
        None
    }

    pub fn finish(mut self) -> Result<Model> {
        let Model { meshes, materials, warnings, .. } = &self.model;
        let names = meshes.iter().map(|it| &it.name).chain(materials.iter().map(|it| &it.name));
        if names.chain(warnings).any(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
            self.warn(
                "some names are not UTF-8, so materials may be mixed up and files not found; \
                 save the model and its materials as UTF-8",
            );
        }
        let mut model = self.model;
        if model.instances.is_empty() {
            let reasons: String = model.warnings.iter().map(|text| format!("; {text}")).collect();
            bail!("the model has no triangles to show{reasons}");
        }
        if matches!(model.format, Some(Format::ThreeDs | Format::Blend | Format::Stl)) {
            for mesh in &mut model.meshes {
                mesh.positions
                    .iter_mut()
                    .chain(&mut mesh.normals)
                    .for_each(|p| *p = space::y_up(*p));
            }
            let turn = Mat4::from_cols(Vec4::X, Vec4::NEG_Z, Vec4::Y, Vec4::W);
            for instance in &mut model.instances {
                instance.matrix = (turn * instance.transform() * turn.transpose()).to_cols_array();
            }
        }
        Ok(model)
    }
}
