//! What a model has in it.

use std::fmt;

use mazurka_mesh::Model;

/// What a model has in it. It displays as a table.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct ModelReport {
    /// The format that it was read from.
    pub format: Option<String>,
    /// Its triangles, with each stored mesh counted once.
    pub triangles: usize,
    /// Its vertices, counted in the same way.
    pub vertices: usize,
    /// Its stored meshes.
    pub meshes: usize,
    /// How many times a mesh is placed.
    pub instances: usize,
    /// Its materials.
    pub materials: usize,
    /// The materials that have a texture.
    pub textures: usize,
    /// Its lowest and highest corners.
    pub bounds: Option<[[f32; 3]; 2]>,
    /// What could not be read.
    pub warnings: Vec<String>,
}

impl ModelReport {
    /// Counts each stored mesh once.
    #[doc(hidden)]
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
