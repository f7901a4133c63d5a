//! Reads 3D models (.3ds, .blend, OBJ, STL, PLY and glTF), and writes them as GLB or STL.
//!
//! ```
//! let square = b"v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n";
//! let model = mazurka_mesh::read(square, "square.obj", &|_| None)?;
//! assert_eq!(model.triangles(), 2);
//! assert_eq!(model.bounds(), Some([[0.0, 0.0, 0.0], [2.0, 1.0, 0.0]]));
//!
//! let mut glb = Vec::new();
//! model.write_glb(&mut glb)?;
//! assert!(glb.starts_with(b"glTF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod extrude;
mod format;
mod limits;
mod model;
mod polygons;
mod read;
mod space;
mod write;

pub use error::Error;
pub use format::{Format, recognise};
pub use model::{Instance, Material, Mesh, Model};
pub use read::read;
