//! Functions' overloads: those of the built-ins, and the choice of one for a call.

use crate::vocabulary::vec;
use crate::{Builtin, Expr, FunctionId, Scalar, Storage, Type};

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
/// scalars, and their capitals are of any one size. `2` to `4` are float vectors, `p` is an
/// `ivec2`, `s` a sampler, `M` a square matrix, and `O` is an `out F`.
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
        Modf => "F:FO",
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
        MatrixCompMult | OuterProduct | Transpose => "",
        Determinant => "f:M",
        Inverse => "M:M",
        LessThan | LessThanEqual | GreaterThan | GreaterThanEqual => "B:FF B:II B:UU",
        Equal | NotEqual => "B:FF B:II B:UU B:BB",
        Any | All => "b:B",
        Not => "B:B",
        TextureSize => "p:si",
        Texture => "4:s2 4:s2f",
        TextureProj => "4:s3 4:s3f 4:s4 4:s4f",
        TextureLod => "4:s2f",
        TextureOffset => "4:s2p 4:s2pf",
        TexelFetch => "4:spi",
        TexelFetchOffset => "4:spip",
        TextureProjOffset => "4:s3p 4:s3pf 4:s4p 4:s4pf",
        TextureLodOffset => "4:s2fp",
        TextureProjLod => "4:s3f 4:s4f",
        TextureProjLodOffset => "4:s3fp 4:s4fp",
        TextureGrad => "4:s222",
        TextureGradOffset => "4:s222p",
        TextureProjGrad => "4:s322 4:s422",
        TextureProjGradOffset => "4:s322p 4:s422p",
    }
}

fn letter_type(letter: char, size: usize) -> Type {
    let length = if letter.is_ascii_uppercase() { size } else { 1 };
    match letter.to_ascii_lowercase() {
        'f' | 'o' => vec(length),
        'i' => Type::Vector(Scalar::Int, length),
        'u' => Type::Vector(Scalar::Uint, length),
        'b' => Type::Vector(Scalar::Bool, length),
        'm' => Type::Matrix { columns: size, rows: size },
        'p' => Type::Vector(Scalar::Int, 2),
        's' => Type::Sampler,
        digit => vec(digit as usize - '0' as usize),
    }
}

pub(crate) fn overloads(builtin: Builtin) -> Vec<Signature> {
    use Builtin::*;
    let callee = Callee::Builtin(builtin);
    let mut all = Vec::new();
    let takes_scalars = !matches!(
        builtin,
        LessThan | LessThanEqual | GreaterThan | GreaterThanEqual | Equal | NotEqual
    ) && !matches!(builtin, Any | All | Not | Determinant | Inverse);
    for pattern in patterns(builtin).split_whitespace() {
        for size in if takes_scalars { 1 } else { 2 }..=4 {
            let parameter = |letter| {
                (
                    letter_type(letter, size),
                    if letter == 'O' { Storage::Out } else { Storage::Plain },
                )
            };
            let signature = Signature {
                callee,
                result: letter_type(pattern.as_bytes()[0].into(), size),
                parameters: pattern[2..].chars().map(parameter).collect(),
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
        let parameters = types.into_iter().map(|ty| (ty, Storage::Plain)).collect();
        all.push(Signature { callee, result, parameters });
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
