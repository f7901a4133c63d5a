//! What GLSL's words and operators mean before a shader declares anything.

use crate::{BinaryOp, Builtin, Host, Opaque, Scalar, Storage, Type};

/// An operator, and how tightly it binds.
pub(crate) fn binary_operator(text: &str) -> Option<(BinaryOp, u8)> {
    use BinaryOp::*;
    Some(match text {
        "||" => (Or, 0),
        "^^" => (Xor, 1),
        "&&" => (And, 2),
        "|" => (BitOr, 3),
        "^" => (BitXor, 4),
        "&" => (BitAnd, 5),
        "==" => (Equal, 6),
        "!=" => (NotEqual, 6),
        "<" => (Less, 7),
        "<=" => (LessOrEqual, 7),
        ">" => (Greater, 7),
        ">=" => (GreaterOrEqual, 7),
        "<<" => (ShiftLeft, 8),
        ">>" => (ShiftRight, 8),
        "+" => (Add, 9),
        "-" => (Subtract, 9),
        "*" => (Multiply, 10),
        "/" => (Divide, 10),
        "%" => (Remainder, 10),
        _ => return None,
    })
}

/// Whether a word cannot be a name. Those that only some versions reserve can.
pub(crate) fn is_keyword(word: &str) -> bool {
    matches!(word, "if" | "else" | "for" | "while" | "do" | "switch" | "case" | "default")
        || matches!(word, "break" | "continue" | "return" | "discard" | "struct" | "true" | "false")
        || matches!(word, "const" | "in" | "out" | "inout" | "uniform" | "varying")
        || matches!(word, "lowp" | "mediump" | "highp")
        || Type::from_keyword(word).is_some()
}

/// The variables that need no declaration, with their type's name and an array's length.
pub(crate) const PREDECLARED: [(&str, Storage, &str, Option<usize>); 29] = [
    ("iResolution", Storage::Uniform, "vec3", None),
    ("iTime", Storage::Uniform, "float", None),
    ("iGlobalTime", Storage::Uniform, "float", None),
    ("iTimeDelta", Storage::Uniform, "float", None),
    ("iFrameRate", Storage::Uniform, "float", None),
    ("iSampleRate", Storage::Uniform, "float", None),
    ("iFrame", Storage::Uniform, "int", None),
    ("iChannelTime", Storage::Uniform, "float", Some(4)),
    ("iChannelResolution", Storage::Uniform, "vec3", Some(4)),
    ("iMouse", Storage::Uniform, "vec4", None),
    ("iDate", Storage::Uniform, "vec4", None),
    ("iChannel0", Storage::Uniform, "sampler2D", None),
    ("iChannel1", Storage::Uniform, "sampler2D", None),
    ("iChannel2", Storage::Uniform, "sampler2D", None),
    ("iChannel3", Storage::Uniform, "sampler2D", None),
    ("gl_FragCoord", Storage::Input, "vec4", None),
    ("gl_FrontFacing", Storage::Input, "bool", None),
    ("gl_PointCoord", Storage::Input, "vec2", None),
    ("gl_HelperInvocation", Storage::Input, "bool", None),
    ("gl_PrimitiveID", Storage::Input, "int", None),
    ("gl_Layer", Storage::Input, "int", None),
    ("gl_ViewportIndex", Storage::Input, "int", None),
    ("gl_SampleID", Storage::Input, "int", None),
    ("gl_SamplePosition", Storage::Input, "vec2", None),
    ("gl_Color", Storage::Input, "vec4", None),
    ("gl_TexCoord", Storage::Input, "vec4", Some(1)),
    ("gl_FragColor", Storage::Output, "vec4", None),
    ("gl_FragData", Storage::Output, "vec4", Some(1)),
    ("gl_FragDepth", Storage::Output, "float", None),
];

pub(crate) fn predeclared(name: &str, host: &Host) -> Option<(Storage, Type)> {
    let &(_, storage, keyword, length) = PREDECLARED.iter().find(|entry| entry.0 == name)?;
    if let Some(number) = name.strip_prefix("iChannel").and_then(|it| it.parse::<usize>().ok()) {
        return Some((storage, Opaque::sampler(host.channels[number]).into()));
    }
    let ty = Type::from_keyword(keyword)?;
    Some((storage, length.map_or(ty.clone(), |length| Type::Array(Box::new(ty), length))))
}

pub(crate) const fn vec(size: usize) -> Type {
    Type::Vector(Scalar::Float, size)
}

/// The built-in function of this name, or the one that replaced it.
pub(crate) fn builtin(name: &str) -> Option<Builtin> {
    let shaped = ["texture2DRect", "texture1D", "texture2D", "texture3D", "textureCube"];
    if let Some(rest) = shaped.iter().find_map(|shaped| name.strip_prefix(shaped)) {
        let rest = rest.strip_suffix("EXT").or(rest.strip_suffix("ARB")).unwrap_or(rest);
        return format!("texture{rest}").parse().ok();
    }
    match name {
        "texelFetch2D" => Some(Builtin::TexelFetch),
        "textureSize2D" => Some(Builtin::TextureSize),
        _ => name.parse().ok().filter(|builtin: &Builtin| !builtin.needs_pipeline()),
    }
}

/// Why a type that GLSL has cannot be used.
pub(crate) fn unsupported_type(word: &str) -> Option<String> {
    let is_double = word.strip_prefix('d').is_some_and(|rest| {
        Type::from_keyword(rest).is_some_and(|ty| ty.scalar() == Some(Scalar::Float))
    });
    (word == "double" || is_double)
        .then(|| format!("`{word}` is not supported: there are no doubles"))
}

/// Whether this is a name that GLSL has for doubles, for another stage or in an old version alone.
pub(crate) fn is_unsupported_name(word: &str) -> bool {
    const NAMES: &str = "packDouble2x32 unpackDouble2x32 noise1 noise2 noise3 noise4 ftransform \
        barrier EmitVertex EndPrimitive subroutine";
    const FAMILIES: &str = "gl_ texture2DArray shadow1D shadow2D atomicCounter memoryBarrier";
    NAMES.split(' ').any(|name| name == word)
        || FAMILIES.split(' ').any(|family| word.starts_with(family))
}

/// Whether a word names one of GLSL's own types.
pub fn is_type(word: &str) -> bool {
    Type::from_keyword(word).is_some()
        || Opaque::from_name(word).is_some()
        || unsupported_type(word).is_some()
}

/// Whether some version of GLSL, or Shadertoy, gives a word a meaning.
pub fn is_known(word: &str) -> bool {
    const WORDS: &str = "layout precision invariant precise flat smooth noperspective centroid sample \
        patch attribute buffer shared readonly writeonly coherent restrict volatile defined \
        main mainImage mainSound mainCubemap mainVR";
    is_keyword(word)
        || is_type(word)
        || is_unsupported_name(word)
        || WORDS.split(' ').any(|known| known == word)
        || PREDECLARED.iter().any(|entry| entry.0 == word)
        || builtin(word).is_some()
        || word.parse::<Builtin>().is_ok()
}
