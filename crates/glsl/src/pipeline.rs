//! The stages of OpenGL's pipeline, and how to tell which one a shader is for.

use crate::Source;
use crate::token::Token;

/// The stage of OpenGL's pipeline that a shader is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "these are OpenGL's names")]
pub enum ShaderType {
    Vertex,
    #[strum(serialize = "tessellation control")]
    TessControl,
    #[strum(serialize = "tessellation evaluation")]
    TessEvaluation,
    Geometry,
    Fragment,
    Compute,
}

/// Each type, its files' extensions, and the words that suggest it. The first that fits is taken.
const SIGNS: [(ShaderType, &str, &str); 6] = [
    (
        ShaderType::Fragment,
        "frag fs fsh",
        "gl_FragCoord gl_FragColor gl_FragData discard mainImage mainSound mainCubemap",
    ),
    (ShaderType::Compute, "comp cs csh", "local_size_x local_size_y local_size_z local_size_x_id"),
    (ShaderType::Geometry, "geom gs gsh", "EmitVertex EmitStreamVertex gl_PrimitiveIDIn"),
    (ShaderType::TessControl, "tesc tcs", "gl_out gl_InvocationID"),
    (ShaderType::TessEvaluation, "tese tes", "gl_TessCoord gl_in"),
    (
        ShaderType::Vertex,
        "vert vs vsh",
        "gl_Position gl_PointSize gl_VertexID gl_InstanceID gl_VertexIndex gl_Vertex",
    ),
];

impl ShaderType {
    /// The type that the code shows, or else the one that the file's name does.
    pub(crate) fn guess(sources: &[Source], code: &[Token]) -> Self {
        let name = sources.last().map(|source| source.name.to_lowercase()).unwrap_or_default();
        // The type may come before a last extension, as in `sky.vert.glsl`.
        let is_named = |ends: &str| {
            name.rsplit('.').take(2).any(|end| end != name && ends.split(' ').any(|it| it == end))
        };
        let is_shown =
            |words: &str| words.split(' ').any(|word| code.iter().any(|token| token.is(word)));
        let named = SIGNS.iter().find(|signs| is_named(signs.1)).map(|signs| signs.0);
        let shown = SIGNS.iter().find(|signs| is_shown(signs.2)).map(|signs| signs.0);
        match (named, shown) {
            // These stages have a vertex shader's words, and some of one another's.
            (Some(named), Some(shown)) if named.has_primitives() && shown.has_vertices() => named,
            _ => shown.or(named).unwrap_or(Self::Fragment),
        }
    }

    /// Whether its inputs are arrays, with an element for each vertex.
    pub(crate) fn has_primitives(self) -> bool {
        matches!(self, Self::TessControl | Self::TessEvaluation | Self::Geometry)
    }

    fn has_vertices(self) -> bool {
        self == Self::Vertex || self.has_primitives()
    }

    /// The letter that stands for it in the tables of built-in names.
    pub(crate) fn letter(self) -> char {
        ['v', 'c', 'e', 'g', 'f', 'k'][self as usize]
    }
}
