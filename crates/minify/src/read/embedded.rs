//! Fits a program to GLSL ES 3.00, and finds what cannot be fitted.

use mazurka_glsl::{Builtin, Scalar, Shape, Type};

use crate::print::version::of_late_builtin;
use crate::program::Program;
use crate::tree::{INT, Id, Kind, Node};

/// Reads each `sampler1D` as a `sampler2D` of one row, and gives derivatives their plain names.
pub fn fit(program: &mut Program) {
    use Builtin::*;
    program.root.rewrite(&mut |node| match node.kind {
        Kind::Builtin(DFdxFine | DFdxCoarse) => node.kind = Kind::Builtin(DFdx),
        Kind::Builtin(DFdyFine | DFdyCoarse) => node.kind = Kind::Builtin(DFdy),
        Kind::Builtin(FwidthFine | FwidthCoarse) => node.kind = Kind::Builtin(Fwidth),
        Kind::Builtin(builtin) if node.parts[0].ty.texture_shape() == Some(Shape::Line) => {
            read_one_row(node, builtin)
        }
        _ => {}
    });
    program.root.rewrite(&mut |node| flatten(&mut node.ty));
    program.table_mut().symbols.iter_mut().for_each(|symbol| flatten(&mut symbol.ty));
}

fn flatten(ty: &mut Type) {
    match ty {
        Type::Array(each, _) => flatten(each),
        _ if ty.texture_shape() == Some(Shape::Line) => *ty = Type::Sampler,
        _ => {}
    }
}

fn read_one_row(call: &mut Node, builtin: Builtin) {
    let name = builtin.to_string();
    if builtin == Builtin::TextureSize {
        call.ty = Type::Vector(Scalar::Int, 2);
        *call = Node::swizzle(call.take(), &[0]);
        return;
    }
    // The name lists the arguments that follow the coordinate.
    let first = 2 + usize::from(name.contains("Lod") || name.contains("Fetch"));
    let count = 2 * usize::from(name.contains("Grad")) + usize::from(name.contains("Offset"));
    for at in [1].into_iter().chain(first..first + count) {
        let part = &mut call.parts[at];
        // With one row, any height will do. So a projected `vec2` can serve as its own.
        *part = match (part.width(), part.scalar()) {
            (1, Some(scalar)) => {
                let parts = vec![part.take(), Node::literal(INT, 0)];
                Node::new(Kind::Construct, Type::Vector(scalar, 2), parts)
            }
            (2, _) => Node::swizzle(part.take(), &[0, 1, 1]),
            _ => continue,
        };
    }
}

/// What a node uses that only desktop GLSL has.
pub fn lacking(node: &Node, program: &Program) -> Option<String> {
    let symbols = &program.table.symbols;
    let converts_back = |(&parameter, argument): (&Id, &Node)| {
        symbols[parameter].is_written_back() && symbols[parameter].ty != argument.ty
    };
    match (node.kind, &node.ty) {
        (_, Type::Array(each, _)) if matches!(**each, Type::Array(..)) => {
            Some("an array of arrays".into())
        }
        (_, ty @ Type::Opaque(opaque))
            if !matches!(
                opaque.shape,
                Shape::Plane | Shape::Planes | Shape::Volume | Shape::Cube
            ) =>
        {
            Some(format!("`{}`", ty.name(&[])))
        }
        (Kind::Builtin(Builtin::Mix), _) if node.scalar() != Some(Scalar::Float) => {
            Some("`mix` of integers or booleans".into())
        }
        (Kind::Builtin(builtin), _) => of_late_builtin(builtin).map(|_| format!("`{builtin}`")),
        (Kind::Call(id), _)
            if symbols[id].parameters.iter().zip(&node.parts).any(converts_back) =>
        {
            Some("an `out` argument of another type".into())
        }
        _ => None,
    }
}
