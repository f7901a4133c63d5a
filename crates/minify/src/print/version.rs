//! The first lines of a whole shader, which depend on what it uses.

use std::collections::BTreeSet;

use mazurka_glsl::{BinaryOp, Builtin, Scalar, Shape, Storage, Type, UnaryOp};

use crate::program::Program;
use crate::tree::{Kind, Node, element};

/// The earliest desktop version that has everything in the program, implicit conversions aside.
pub fn needed(program: &Program) -> u32 {
    let table = &program.table;
    let fields = table.used_structs.iter().flat_map(|&id| &table.structs[id].fields);
    let mut version = fields.map(|(_, ty)| of_type(ty)).fold(110, u32::max);
    program
        .root
        .walk(&mut |node| version = version.max(of_type(&node.ty)).max(of_node(node, program)));
    version
}

fn of_type(ty: &Type) -> u32 {
    match ty {
        Type::Vector(Scalar::Uint, _) => 130,
        Type::Matrix { columns, rows } if columns != rows => 120,
        Type::Array(each, _) if matches!(**each, Type::Array(..)) => 430,
        Type::Array(each, _) => of_type(each).max(120),
        Type::Opaque(opaque) => match opaque.shape {
            Shape::Cubes => 400,
            Shape::Line | Shape::Volume | Shape::Cube if ty.texture_shape().is_some() => 110,
            _ => 150,
        },
        _ => 110,
    }
}

fn of_node(node: &Node, program: &Program) -> u32 {
    use BinaryOp::*;
    let is_matrix = |node: &Node| matches!(node.ty, Type::Matrix { .. });
    match node.kind {
        Kind::Binary(op) | Kind::Assign(Some(op))
            if matches!(op, Remainder | ShiftLeft | ShiftRight | BitAnd | BitOr | BitXor) =>
        {
            130
        }
        Kind::Switch | Kind::Unary(UnaryOp::Complement) => 130,
        Kind::Construct if is_matrix(node) && is_matrix(&node.parts[0]) => 120,
        Kind::Builtin(builtin) => of_builtin(builtin, node),
        Kind::Declare(id) | Kind::Function(id) => {
            let symbol = &program.table.symbols[id];
            of_type(&symbol.ty).max(match symbol.storage {
                _ if symbol.implied => 110,
                Storage::Output if symbol.qualifiers != "out" => 330,
                Storage::Output => 130,
                Storage::Input if symbol.qualifiers != "in" => 130,
                Storage::Uniform if symbol.qualifiers.contains("binding") => 420,
                Storage::Uniform if !node.parts.is_empty() => 120,
                _ => 110,
            })
        }
        _ => 110,
    }
}

fn of_builtin(builtin: Builtin, call: &Node) -> u32 {
    use Builtin::*;
    let is_float = call.scalar() == Some(Scalar::Float);
    match builtin {
        OuterProduct | Transpose => 120,
        Abs | Sign | Min | Max | Clamp if !is_float => 130,
        Mix if !is_float => 450,
        Mix if call.parts[2].scalar() == Some(Scalar::Bool) => 130,
        Sinh | Cosh | Tanh | Asinh | Acosh | Atanh | Trunc | Round | RoundEven | Modf | Isnan
        | Isinf => 130,
        // 1.40 has `inverse`, but glslang does not agree, and that version has no `gl_Color`.
        Inverse | Determinant => 150,
        FloatBitsToInt | FloatBitsToUint | IntBitsToFloat | UintBitsToFloat => 330,
        PackUnorm2x16 | UnpackUnorm2x16 => 400,
        PackSnorm2x16 | UnpackSnorm2x16 | PackHalf2x16 | UnpackHalf2x16 => 420,
        Texture | TextureProj => 110,
        _ if let Some(version) = of_late_builtin(builtin) => version,
        _ if call.parts[0].ty.is_opaque() => 130,
        _ => 110,
    }
}

/// The desktop version of a function that GLSL ES 3.00 lacks, and that is printed as it is.
pub fn of_late_builtin(builtin: Builtin) -> Option<u32> {
    use Builtin::*;
    match builtin {
        TextureGather
        | TextureGatherOffset
        | TextureGatherOffsets
        | TextureQueryLod
        | Frexp
        | Ldexp
        | PackUnorm4x8
        | PackSnorm4x8
        | UnpackUnorm4x8
        | UnpackSnorm4x8
        | UaddCarry
        | UsubBorrow
        | UmulExtended
        | ImulExtended
        | BitfieldExtract
        | BitfieldInsert
        | BitfieldReverse
        | BitCount
        | FindLsb
        | FindMsb
        | InterpolateAtCentroid
        | InterpolateAtSample
        | InterpolateAtOffset => Some(400),
        TextureQueryLevels => Some(430),
        TextureSamples | DFdxFine | DFdyFine | FwidthFine | DFdxCoarse | DFdyCoarse
        | FwidthCoarse => Some(450),
        _ => None,
    }
}

pub fn desktop(program: &Program, version: u32) -> String {
    match version {
        110 => String::new(),
        _ if version >= 420 || version >= 150 && program.old_input().is_some() => {
            format!("#version {version} compatibility\n")
        }
        _ => format!("#version {version}\n"),
    }
}

pub fn embedded(program: &Program) -> String {
    let is_integer = |ty: &Type| matches!(element(ty), Type::Vector(Scalar::Int | Scalar::Uint, _));
    // The default for integers may be 16 bits, which is enough only for counting to a small number.
    let is_counter = |node: &Node| match node.kind {
        Kind::Variable(id) => !program.table.symbols[id].is_external(),
        Kind::Step { .. } | Kind::Assign(None) | Kind::Choose | Kind::Sequence => true,
        _ => node.number().is_some_and(|value| value.abs() < 32767.0),
    };
    let needs_integers = program.root.any(&|node| is_integer(&node.ty) && !is_counter(node));
    let integers = if needs_integers { "precision highp int;" } else { "" };
    // A sampler has no default precision, or one too low for a buffer's floats.
    let mut samplers = BTreeSet::new();
    program.root.walk(&mut |node| {
        let ty = element(node.declared().map_or(&node.ty, |id| &program.table.symbols[id].ty));
        samplers.extend(ty.is_opaque().then(|| format!("precision highp {};", ty.name(&[]))));
    });
    format!("#version 300 es\nprecision highp float;{integers}{}", String::from_iter(samplers))
}
