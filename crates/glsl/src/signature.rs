//! Functions' overloads: those of the built-ins, and the choice of one for a call.

use crate::vocabulary::vec;
use crate::{Builtin, Expr, FunctionId, Opaque, Scalar, Storage, Type, lookup};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Callee {
    Builtin(Builtin),
    Function(FunctionId),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Signature {
    pub callee: Callee,
    pub result: Type,
    pub parameters: Vec<(Type, Storage)>,
}

/// Each overload is a result, a colon and parameters, at a letter each. `f`, `i`, `u` and `b` are
/// scalars, and their capitals are of any one size. `2` to `4` are float vectors, `v` is
/// void, `c` an atomic counter and `M` a square matrix. Other matrices and lookups have no pattern.
fn patterns(builtin: Builtin) -> &'static str {
    use Builtin::*;
    match builtin {
        Radians | Degrees | Sin | Cos | Tan | Asin | Acos | Sinh | Cosh | Tanh | Asinh | Acosh
        | Atanh | Exp | Log | Exp2 | Log2 | Sqrt | Inversesqrt | Floor | Trunc | Round
        | RoundEven | Ceil | Fract | Normalize | DFdx | DFdy | Fwidth => "F:F",
        Atan => "F:F F:FF",
        Pow | Reflect => "F:FF",
        Abs | Sign => "F:F I:I",
        Mod => "F:FF F:Ff",
        Modf => "F:FF",
        Min | Max => "F:FF F:Ff I:II I:Ii U:UU U:Uu",
        Clamp => "F:FFF F:Fff I:III I:Iii U:UUU U:Uuu",
        Mix => "F:FFF F:FFf F:FFB I:IIB U:UUB B:BBB",
        Step => "F:FF F:fF",
        Smoothstep => "F:FFF F:ffF",
        Isnan | Isinf => "B:F",
        FloatBitsToInt => "I:F",
        FloatBitsToUint => "U:F",
        IntBitsToFloat => "F:I",
        UintBitsToFloat => "F:U",
        Fma | Faceforward => "F:FFF",
        PackSnorm2x16 | PackUnorm2x16 | PackHalf2x16 => "u:2",
        UnpackSnorm2x16 | UnpackUnorm2x16 | UnpackHalf2x16 => "2:u",
        Length => "f:F",
        Distance | Dot => "f:FF",
        Cross => "3:33",
        Refract => "F:FFf",
        Determinant => "f:M",
        Inverse => "M:M",
        LessThan | LessThanEqual | GreaterThan | GreaterThanEqual => "B:FF B:II B:UU",
        Equal | NotEqual => "B:FF B:II B:UU B:BB",
        Any | All => "b:B",
        Not => "B:B",
        Frexp | Ldexp => "F:FI",
        PackUnorm4x8 | PackSnorm4x8 => "u:4",
        UnpackUnorm4x8 | UnpackSnorm4x8 => "4:u",
        UaddCarry | UsubBorrow => "U:UUU",
        UmulExtended => "v:UUUU",
        ImulExtended => "v:IIII",
        BitfieldExtract => "I:Iii U:Uii",
        BitfieldInsert => "I:IIii U:UUii",
        BitfieldReverse => "I:I U:U",
        BitCount | FindLsb | FindMsb => "I:I I:U",
        DFdxFine
        | DFdyFine
        | FwidthFine
        | DFdxCoarse
        | DFdyCoarse
        | FwidthCoarse
        | InterpolateAtCentroid => "F:F",
        InterpolateAtSample => "F:Fi",
        InterpolateAtOffset => "F:F2",
        AtomicAdd | AtomicMin | AtomicMax | AtomicAnd | AtomicOr | AtomicXor | AtomicExchange => {
            "i:ii u:uu"
        }
        AtomicCompSwap => "i:iii u:uuu",
        AtomicCounter | AtomicCounterIncrement | AtomicCounterDecrement => "u:c",
        MemoryBarrier | MemoryBarrierAtomicCounter | MemoryBarrierBuffer | MemoryBarrierImage => {
            "v:"
        }
        MemoryBarrierShared | GroupMemoryBarrier | Barrier | EmitVertex | EndPrimitive => "v:",
        AtomicCounterAdd
        | AtomicCounterSubtract
        | AtomicCounterMin
        | AtomicCounterMax
        | AtomicCounterAnd
        | AtomicCounterOr
        | AtomicCounterXor
        | AtomicCounterExchange => "u:cu",
        AtomicCounterCompSwap => "u:cuu",
        EmitStreamVertex | EndStreamPrimitive => "v:i",
        AnyInvocation | AllInvocations | AllInvocationsEqual => "b:b",
        Ftransform => "4:",
        Noise1 => "f:F",
        Noise2 => "2:F",
        Noise3 => "3:F",
        Noise4 => "4:F",
        _ => "",
    }
}

fn letter_type(letter: char, size: usize) -> Type {
    let length = if letter.is_ascii_uppercase() { size } else { 1 };
    match letter.to_ascii_lowercase() {
        'f' => vec(length),
        'i' => Type::Vector(Scalar::Int, length),
        'u' => Type::Vector(Scalar::Uint, length),
        'b' => Type::Vector(Scalar::Bool, length),
        'm' => Type::Matrix { columns: size, rows: size },
        'v' => Type::Void,
        'c' => Type::Opaque(Opaque::COUNTER),
        digit => vec(digit as usize - '0' as usize),
    }
}

pub(crate) fn overloads(builtin: Builtin) -> Vec<Signature> {
    use Builtin::*;
    let callee = Callee::Builtin(builtin);
    let plain = |(result, types): (Type, Vec<Type>)| {
        let parameters = types.into_iter().map(|ty| (ty, Storage::Plain)).collect();
        Signature { callee, result, parameters }
    };
    let mut all: Vec<_> = lookup::overloads(builtin).into_iter().map(plain).collect();
    let takes_scalars = !matches!(
        builtin,
        LessThan | LessThanEqual | GreaterThan | GreaterThanEqual | Equal | NotEqual
    ) && !matches!(builtin, Any | All | Not | Determinant | Inverse);
    for pattern in patterns(builtin).split_whitespace() {
        for size in if takes_scalars { 1 } else { 2 }..=4 {
            let written = builtin.written_arguments(pattern.len() - 2);
            // An atomic function works on the variable itself, so nothing converts.
            let way = if builtin.shares_memory() { Storage::InOut } else { Storage::Out };
            let parameter = |(at, letter)| {
                let storage = if written.contains(&at) { way } else { Storage::Plain };
                (letter_type(letter, size), storage)
            };
            let signature = Signature {
                callee,
                result: letter_type(pattern.as_bytes()[0].into(), size),
                parameters: pattern[2..].chars().enumerate().map(parameter).collect(),
            };
            if !all.contains(&signature) {
                all.push(signature);
            }
        }
    }
    for (columns, rows) in (2..=4).flat_map(|columns| (2..=4).map(move |rows| (columns, rows))) {
        let result = Type::Matrix { columns, rows };
        let types = match builtin {
            MatrixCompMult => vec![result.clone(); 2],
            OuterProduct => vec![vec(rows), vec(columns)],
            Transpose => vec![Type::Matrix { columns: rows, rows: columns }],
            _ => break,
        };
        all.push(plain((result, types)));
    }
    all
}

impl Signature {
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().map(|(ty, _)| ty)
    }

    fn accepts(&self, arguments: &[Expr]) -> bool {
        self.parameters.len() == arguments.len()
            && self.parameters.iter().zip(arguments).all(|((ty, storage), given)| match storage {
                Storage::Out => ty.converts_to(&given.ty),
                Storage::InOut => *ty == given.ty,
                _ => given.ty.converts_to(ty),
            })
    }

    fn exactness<'a>(&'a self, arguments: &'a [Expr]) -> impl Iterator<Item = bool> + 'a {
        self.types().zip(arguments).map(|(ty, given)| *ty == given.ty)
    }

    /// Whether it suits some argument better than `other` does, and none worse.
    fn beats(&self, other: &Self, arguments: &[Expr]) -> bool {
        let pairs = || self.exactness(arguments).zip(other.exactness(arguments));
        pairs().all(|(ours, theirs)| ours || !theirs)
            && pairs().any(|(ours, theirs)| ours != theirs)
    }

    fn makes_unsigned(&self, arguments: &[Expr]) -> bool {
        let mut pairs = self.types().zip(arguments);
        pairs.any(|(ty, given)| *ty != given.ty && ty.scalar() == Some(Scalar::Uint))
    }
}

pub(crate) enum Mismatch {
    NoneFits,
    Ambiguous,
}

/// The overload that GLSL 4.00 calls or, where that is ambiguous, the one that 3.30 does, which
/// has no conversion from `int` to `uint`.
pub(crate) fn choose<'a>(
    overloads: &'a [Signature],
    arguments: &[Expr],
) -> Result<&'a Signature, Mismatch> {
    let best = |fitting: &[&'a Signature]| {
        let better = |a: &'a Signature, b: &'a Signature| if b.beats(a, arguments) { b } else { a };
        fitting.iter().copied().reduce(better).filter(|&best| {
            fitting.iter().all(|&other| std::ptr::eq(best, other) || best.beats(other, arguments))
        })
    };
    let mut fitting: Vec<_> = overloads.iter().filter(|each| each.accepts(arguments)).collect();
    if fitting.is_empty() {
        return Err(Mismatch::NoneFits);
    }
    if let Some(best) = best(&fitting) {
        return Ok(best);
    }
    fitting.retain(|each| !each.makes_unsigned(arguments));
    best(&fitting).ok_or(Mismatch::Ambiguous)
}
