//! Loads a 3D model with the files beside it, describes it and writes it.

use std::{
    fmt,
    path::{Component, Path, PathBuf},
};

use mazurka_mesh::Model;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::{
    Error, Output,
    fetch::{Fetcher, is_url},
    load,
    naming::{format_of, name_of},
};

const UNSAFE_IN_PATH: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'%').add(b'?');

/// Reads a model from a file, from standard input for `-`, or from a URL.
///
/// Its materials and textures come only from its own folder or below, so that a stranger's model cannot
/// have another of the user's files put in a page.
pub fn load_model(source: &Path) -> Result<Model, Error> {
    let name = name_of(source, "input");
    let model = if is_url(source) {
        let (fetcher, path) = (Fetcher::new(), name.split(['?', '#']).next().unwrap_or(&name));
        let folder = path.rsplit_once('/').map_or(path, |parts| parts.0);
        let get = |it: &str| {
            fetcher.get(&format!("{folder}/{}", utf8_percent_encode(it, UNSAFE_IN_PATH))).ok()
        };
        mazurka_mesh::read(&fetcher.get(&name)?, path, &|it| get(below(it)?))
    } else {
        let get = |it: &str| in_any_case(source.with_file_name(it));
        mazurka_mesh::read(&load::read(source)?, &name, &|it| load::read(&get(below(it)?)?).ok())
    };
    model.map_err(|cause| Error::Model { name, cause })
}

/// Models that were made on Windows often spell a file's name in another case.
fn in_any_case(path: PathBuf) -> Option<PathBuf> {
    if path.is_file() {
        return Some(path);
    }
    let (name, entries) = (path.file_name()?, path.with_file_name(".").read_dir().ok()?);
    let alike = entries.flatten().filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    alike.map(|entry| entry.path()).filter(|path| path.is_file()).min()
}

fn below(path: &str) -> Option<&str> {
    let mut parts = Path::new(path).components();
    parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir)).then_some(path)
}

/// Something that a model can be written as. It parses from, and displays as, its extension.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum ModelFormat {
    /// Binary glTF.
    Glb,
    /// Binary STL.
    Stl,
}

impl ModelFormat {
    /// The format that a path's extension names. Standard output gets GLB.
    pub fn for_path(path: &Path) -> Result<Self, Error> {
        format_of(path, Self::Glb)
    }
}

/// Writes a model, and commits the output.
pub fn write_model(model: &Model, format: ModelFormat, mut out: Output) -> Result<(), Error> {
    let written = match format {
        ModelFormat::Glb => model.write_glb(&mut out),
        ModelFormat::Stl => model.write_stl(&mut out),
    };
    written.map_err(|cause| out.error(cause))?;
    out.commit()
}

/// What a model has in it. It displays as a table, and serialises as `model --json` prints it.
#[derive(Clone, Debug, serde::Serialize)]
pub struct ModelReport {
    format: Option<String>,
    triangles: usize,
    vertices: usize,
    meshes: usize,
    instances: usize,
    materials: usize,
    textures: usize,
    bounds: Option<[[f32; 3]; 2]>,
    warnings: Vec<String>,
}

impl ModelReport {
    /// Counts each stored mesh once.
    pub fn new(model: &Model) -> Self {
        Self {
            format: model.format.map(|format| format.to_string()),
            triangles: model.triangles(),
            vertices: model.meshes.iter().map(|mesh| mesh.positions.len()).sum(),
            meshes: model.meshes.len(),
            instances: model.instances.len(),
            materials: model.materials.len(),
            textures: model.materials.iter().filter(|it| it.texture.is_some()).count(),
            bounds: model.bounds(),
            warnings: model.warnings.clone(),
        }
    }
}

impl fmt::Display for ModelReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "format      {}", self.format.as_deref().unwrap_or("none"))?;
        writeln!(out, "triangles   {}\nvertices    {}", self.triangles, self.vertices)?;
        writeln!(out, "meshes      {}, placed {} times", self.meshes, self.instances)?;
        write!(out, "materials   {}, {} with a texture", self.materials, self.textures)?;
        let Some([low, high]) = self.bounds else { return Ok(()) };
        let [x, y, z] = [0, 1, 2].map(|axis| high[axis] - low[axis]);
        write!(out, "\nsize        {x:.4} wide, {y:.4} high, {z:.4} deep")
    }
}
