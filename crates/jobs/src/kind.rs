//! Tells apart the things that one argument may name.

use std::path::Path;

use crate::{fetch::is_url, load};

/// What a command has been given.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Kind {
    /// A maze's file, or a size to generate.
    Maze,
    /// GLSL, a folder of passes, or Shadertoy's JSON.
    Shader,
    /// A 3D model's file or URL.
    Model,
}

impl Kind {
    /// By content, and failing that by name. None for a pipe, which cannot be read twice.
    pub fn of(source: &Path) -> Option<Self> {
        if is_url(source) {
            return Some(Self::Model);
        } else if source.is_dir() {
            return Some(Self::Shader);
        } else if source == Path::new("-") || source.exists() && !source.is_file() {
            return None;
        }
        let bytes = load::read(source).unwrap_or_default();
        let extension = source.extension().unwrap_or_default().to_ascii_lowercase();
        Some(match extension.to_str().unwrap_or("") {
            _ if mazurka_mesh::recognise(&bytes, &source.to_string_lossy()).is_some() => {
                Self::Model
            }
            _ if is_shader(&bytes) => Self::Shader,
            "frag" | "glsl" | "fs" => Self::Shader,
            "3ds" | "blend" | "obj" | "stl" | "ply" | "gltf" | "glb" => Self::Model,
            _ => Self::Maze,
        })
    }
}

pub(crate) fn is_shader(bytes: impl AsRef<[u8]>) -> bool {
    let holds = |word: &&str| memchr::memmem::find(bytes.as_ref(), word.as_bytes()).is_some();
    ["mainImage", "void main"].iter().any(holds)
}
