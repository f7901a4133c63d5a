//! The variables and functions that each stage of OpenGL's pipeline has, in any version or profile.
//!
//! The stages are letters: `v` for vertex, `c` and `e` for tessellation control and evaluation, `g` for
//! geometry, `f` for fragment and `k` for compute.

use crate::Storage::{self, Const, Input, Output, Uniform};
use crate::{Builtin, Opaque, ShaderType, vocabulary};

const ALL: &str = "vcegfk";

/// Stages, a storage, a type, and names without their `gl_`. An array's length is left open.
const VARIABLES: &[(&str, Storage, &str, &str)] = &[
    ("v", Input, "int", "VertexID InstanceID VertexIndex InstanceIndex"),
    ("v", Input, "int", "DrawID BaseVertex BaseInstance DrawIDARB BaseVertexARB BaseInstanceARB"),
    ("v", Input, "vec4", "Vertex MultiTexCoord0 MultiTexCoord1 MultiTexCoord2 MultiTexCoord3"),
    ("v", Input, "vec4", "MultiTexCoord4 MultiTexCoord5 MultiTexCoord6 MultiTexCoord7"),
    ("v", Input, "vec3", "Normal"),
    ("v", Input, "float", "FogCoord"),
    ("vf", Input, "vec4", "Color SecondaryColor"),
    ("veg", Output, "vec4", "Position ClipVertex"),
    ("veg", Output, "vec4", "FrontColor BackColor FrontSecondaryColor BackSecondaryColor"),
    ("veg", Output, "float", "PointSize FogFragCoord"),
    ("veg", Output, "float[]", "ClipDistance CullDistance"),
    ("veg", Output, "vec4[]", "TexCoord"),
    ("veg", Output, "int", "Layer ViewportIndex"),
    ("ceg", Input, "gl_PerVertex[]", "in"),
    ("c", Output, "gl_PerVertex[]", "out"),
    ("ce", Input, "int", "PatchVerticesIn"),
    ("cef", Input, "int", "PrimitiveID"),
    ("cg", Input, "int", "InvocationID"),
    ("c", Output, "float[4]", "TessLevelOuter"),
    ("c", Output, "float[2]", "TessLevelInner"),
    ("e", Input, "float[4]", "TessLevelOuter"),
    ("e", Input, "float[2]", "TessLevelInner"),
    ("e", Input, "vec3", "TessCoord"),
    ("g", Input, "int", "PrimitiveIDIn"),
    ("g", Output, "int", "PrimitiveID"),
    ("f", Input, "float", "FogFragCoord"),
    ("f", Input, "float[]", "ClipDistance CullDistance"),
    ("f", Input, "vec4[]", "TexCoord"),
    ("f", Input, "int[]", "SampleMaskIn"),
    ("f", Output, "int[]", "SampleMask"),
    ("f", Output, "vec4[]", "FragData"),
    ("f", Output, "float", "FragDepthEXT"),
    ("f", Uniform, "int", "NumSamples"),
    ("k", Input, "uvec3", "NumWorkGroups WorkGroupID LocalInvocationID GlobalInvocationID"),
    ("k", Input, "uint", "LocalInvocationIndex"),
    ("k", Const, "uvec3", "WorkGroupSize"),
    ("k", Const, "ivec3", "MaxComputeWorkGroupCount MaxComputeWorkGroupSize"),
    (ALL, Const, "int", "MaxLights MaxClipPlanes MaxClipDistances MaxDrawBuffers MaxPatchVertices"),
    (ALL, Const, "int", "MaxTextureUnits MaxTextureCoords MaxTextureImageUnits MaxTessGenLevel"),
    (ALL, Const, "int", "MaxVertexAttribs MaxVertexUniformVectors MaxFragmentUniformVectors"),
    (ALL, Uniform, "mat3", "NormalMatrix"),
    (ALL, Uniform, "float", "NormalScale"),
    (ALL, Uniform, "mat4", "ModelViewMatrix ProjectionMatrix ModelViewProjectionMatrix"),
    (ALL, Uniform, "mat4[]", "TextureMatrix"),
    (ALL, Uniform, "vec4[]", "ClipPlane TextureEnvColor EyePlaneS EyePlaneT EyePlaneR EyePlaneQ"),
    (ALL, Uniform, "vec4[]", "ObjectPlaneS ObjectPlaneT ObjectPlaneR ObjectPlaneQ"),
    (ALL, Uniform, "gl_DepthRangeParameters", "DepthRange"),
    (ALL, Uniform, "gl_FogParameters", "Fog"),
    (ALL, Uniform, "gl_MaterialParameters", "FrontMaterial BackMaterial"),
    (ALL, Uniform, "gl_LightSourceParameters[]", "LightSource"),
    (ALL, Uniform, "gl_LightModelParameters", "LightModel"),
    (ALL, Uniform, "gl_LightModelProducts", "FrontLightModelProduct BackLightModelProduct"),
    (ALL, Uniform, "gl_LightProducts[]", "FrontLightProduct BackLightProduct"),
];

/// A structure, a type, and the fields of that type.
const FIELDS: &[(&str, &str, &str)] = &[
    ("gl_PerVertex", "vec4", "gl_Position gl_ClipVertex gl_FrontColor gl_BackColor"),
    ("gl_PerVertex", "float", "gl_PointSize"),
    ("gl_PerVertex", "float[]", "gl_ClipDistance gl_CullDistance"),
    ("gl_PerVertex", "vec4[]", "gl_TexCoord"),
    ("gl_DepthRangeParameters", "float", "near far diff"),
    ("gl_FogParameters", "vec4", "color"),
    ("gl_FogParameters", "float", "density start end scale"),
    ("gl_MaterialParameters", "vec4", "emission ambient diffuse specular"),
    ("gl_MaterialParameters", "float", "shininess"),
    ("gl_LightSourceParameters", "vec4", "ambient diffuse specular position halfVector"),
    ("gl_LightSourceParameters", "vec3", "spotDirection"),
    ("gl_LightSourceParameters", "float", "spotExponent spotCutoff spotCosCutoff"),
    ("gl_LightSourceParameters", "float", "constantAttenuation linearAttenuation"),
    ("gl_LightSourceParameters", "float", "quadraticAttenuation"),
    ("gl_LightModelParameters", "vec4", "ambient"),
    ("gl_LightModelProducts", "vec4", "sceneColor"),
    ("gl_LightProducts", "vec4", "ambient diffuse specular"),
];

/// The storage of a variable, and its type as GLSL spells it.
pub(crate) fn variable(name: &str, stage: ShaderType) -> Option<(Storage, &'static str)> {
    let name = name.strip_prefix("gl_")?;
    // Each of the old matrices has these three relatives.
    let matrix = name.strip_suffix("Transpose").unwrap_or(name);
    let matrix = matrix.strip_suffix("Inverse").unwrap_or(matrix);
    let name = if matrix.ends_with("Matrix") { matrix } else { name };
    let mut rows = VARIABLES.iter().filter(|row| row.0.contains(stage.letter()));
    rows.find(|row| row.3.split(' ').any(|it| it == name)).map(|row| (row.1, row.2))
}

/// The name and the type of each field of a built-in structure.
pub(crate) fn fields(name: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = FIELDS.iter().filter(move |row| row.0 == name);
    rows.flat_map(|row| row.2.split(' ').map(|field| (field, row.1)))
}

/// The built-in function of this name, or the one that replaced it.
pub(crate) fn function(name: &str, stage: ShaderType) -> Option<Builtin> {
    use Builtin::*;
    let layered = name.strip_prefix("texture1DArray").or(name.strip_prefix("texture2DArray"));
    let modern = layered.map_or(name.into(), |rest| format!("texture{rest}"));
    let builtin = vocabulary::builtin(&modern).or_else(|| name.parse().ok())?;
    let stages = match builtin {
        Ftransform => "v",
        Barrier => "ck",
        EmitVertex | EndPrimitive | EmitStreamVertex | EndStreamPrimitive => "g",
        _ => ALL,
    };
    stages.contains(stage.letter()).then_some(builtin)
}

/// Whether a name is one of a driver's limits that is not listed here, or a type that only Vulkan has.
pub(crate) fn is_unsupported(name: &str, is_type: bool) -> bool {
    let family = name.strip_prefix(['i', 'u']).unwrap_or(name);
    let is_vulkan = matches!(name, "sampler" | "samplerShadow")
        || family.starts_with("subpassInput")
        || family
            .strip_prefix("texture")
            .is_some_and(|shape| Opaque::from_name(&format!("sampler{shape}")).is_some());
    name.starts_with("gl_Max") || name.starts_with("gl_Min") || is_type && is_vulkan
}
