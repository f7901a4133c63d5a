//! Tells the formats apart by their content.

use std::fmt;

use crate::read::{blend, gltf, obj, ply, stl, three_ds};

/// A kind of model file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// 3D Studio's .3ds.
    ThreeDs,
    /// Blender's own files.
    Blend,
    /// Wavefront OBJ.
    Obj,
    /// STL, ASCII or binary.
    Stl,
    /// Stanford PLY, ASCII or binary.
    Ply,
    /// glTF, as .gltf or .glb.
    Gltf,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::ThreeDs => "3ds",
            Self::Blend => "blend",
            Self::Obj => "obj",
            Self::Stl => "stl",
            Self::Ply => "ply",
            Self::Gltf => "gltf",
        })
    }
}

/// Finds the format of a whole file. The ending of `name` counts only where the content could be
/// a damaged file of that format.
pub fn recognise(bytes: &[u8], name: &str) -> Option<Format> {
    type Test = fn(&[u8], bool) -> bool;
    // STL comes late because a binary one may start with anything.
    let tests: [(Format, Test); 6] = [
        (Format::Blend, blend::matches),
        (Format::Gltf, gltf::matches),
        (Format::Ply, ply::matches),
        (Format::ThreeDs, three_ds::matches),
        (Format::Stl, stl::matches),
        (Format::Obj, obj::matches),
    ];
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_named = |format: Format| ending.eq_ignore_ascii_case(&format.to_string());
    let sure = tests.iter().find(|(_, test)| test(bytes, false));
    let found =
        sure.or_else(|| tests.iter().find(|(format, test)| is_named(*format) && test(bytes, true)));
    found.map(|&(format, _)| format)
}
