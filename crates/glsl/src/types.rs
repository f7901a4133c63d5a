//! GLSL's types.

use crate::{Family, Opaque, Shape};

/// What a vector is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "these are GLSL's names")]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Float,
}

/// An index into [`Shader::structs`](crate::Shader::structs).
pub type StructId = usize;

/// The type of a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// No value.
    Void,
    /// One to four scalars. A plain scalar is a vector of one.
    Vector(Scalar, usize),
    /// Floats, stored a column at a time.
    Matrix {
        /// Two to four.
        columns: usize,
        /// Two to four.
        rows: usize,
    },
    /// One or more elements.
    Array(Box<Type>, usize),
    /// A structure.
    Struct(StructId),
    /// `sampler2D`.
    Sampler,
    /// Any other sampler, an image or an atomic counter.
    Opaque(Opaque),
}

impl From<Opaque> for Type {
    fn from(opaque: Opaque) -> Self {
        if opaque == Opaque::sampler(Shape::Plane) { Self::Sampler } else { Self::Opaque(opaque) }
    }
}

/// A structure's definition.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Struct {
    /// Its name, which is empty if it has none.
    pub name: String,
    /// Its fields' names and types.
    pub fields: Vec<(String, Type)>,
}

impl Scalar {
    pub(crate) fn is_integer(self) -> bool {
        matches!(self, Self::Int | Self::Uint)
    }

    /// Whether this is `other`, or becomes it without being asked.
    pub(crate) fn converts_to(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::Int, Self::Uint) | (Self::Int | Self::Uint, Self::Float)
            )
    }
}

impl Type {
    pub(crate) const BOOL: Self = Self::Vector(Scalar::Bool, 1);
    pub(crate) const INT: Self = Self::Vector(Scalar::Int, 1);
    pub(crate) const UINT: Self = Self::Vector(Scalar::Uint, 1);
    pub(crate) const FLOAT: Self = Self::Vector(Scalar::Float, 1);

    /// How many scalars a value holds. A sampler counts as one, and void as none.
    pub fn scalar_count(&self, structs: &[Struct]) -> usize {
        match self {
            Self::Void => 0,
            Self::Vector(_, size) => *size,
            Self::Matrix { columns, rows } => columns * rows,
            Self::Array(element, length) => element.scalar_count(structs) * length,
            Self::Struct(id) => {
                structs[*id].fields.iter().map(|(_, ty)| ty.scalar_count(structs)).sum()
            }
            Self::Sampler | Self::Opaque(_) => 1,
        }
    }

    /// How GLSL spells it.
    pub fn name(&self, structs: &[Struct]) -> String {
        match self {
            Self::Void => "void".into(),
            Self::Vector(scalar, size) => {
                let (alone, prefix) = match scalar {
                    Scalar::Bool => ("bool", "b"),
                    Scalar::Int => ("int", "i"),
                    Scalar::Uint => ("uint", "u"),
                    Scalar::Float => ("float", ""),
                };
                if *size == 1 { alone.into() } else { format!("{prefix}vec{size}") }
            }
            Self::Matrix { columns, rows } if columns == rows => format!("mat{rows}"),
            Self::Matrix { columns, rows } => format!("mat{columns}x{rows}"),
            Self::Array(element, length) => {
                let mut name = element.name(structs);
                let brackets = if *length == 0 { "[]".into() } else { format!("[{length}]") };
                name.insert_str(name.find('[').unwrap_or(name.len()), &brackets);
                name
            }
            Self::Struct(id) if structs[*id].name.is_empty() => "struct".into(),
            Self::Struct(id) => structs[*id].name.clone(),
            Self::Sampler => "sampler2D".into(),
            Self::Opaque(opaque) => opaque.name(),
        }
    }

    /// The type that a keyword names.
    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        let size = |digit: &u8| (b'2'..=b'4').contains(digit).then(|| usize::from(digit - b'0'));
        Some(match word.as_bytes() {
            b"void" => Self::Void,
            b"bool" => Self::BOOL,
            b"int" => Self::INT,
            b"uint" => Self::UINT,
            b"float" => Self::FLOAT,
            b"sampler2D" => Self::Sampler,
            [b'v', b'e', b'c', n] => Self::Vector(Scalar::Float, size(n)?),
            [b'b', b'v', b'e', b'c', n] => Self::Vector(Scalar::Bool, size(n)?),
            [b'i', b'v', b'e', b'c', n] => Self::Vector(Scalar::Int, size(n)?),
            [b'u', b'v', b'e', b'c', n] => Self::Vector(Scalar::Uint, size(n)?),
            [b'm', b'a', b't', n] => Self::Matrix { columns: size(n)?, rows: size(n)? },
            [b'm', b'a', b't', c, b'x', r] => Self::Matrix { columns: size(c)?, rows: size(r)? },
            _ => return None,
        })
    }

    /// What a scalar, vector or matrix is made of.
    pub fn scalar(&self) -> Option<Scalar> {
        match self {
            Self::Vector(scalar, _) => Some(*scalar),
            Self::Matrix { .. } => Some(Scalar::Float),
            _ => None,
        }
    }

    /// Whether it is a sampler, an image or an atomic counter.
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Sampler | Self::Opaque(_))
    }

    /// The shape of a sampler that gives floats, as `sampler2D` and `samplerCube` do.
    pub fn texture_shape(&self) -> Option<Shape> {
        match *self {
            Self::Sampler => Some(Shape::Plane),
            Self::Opaque(Opaque { family: Family::Sampler, shape, scalar: Scalar::Float }) => {
                Some(shape)
            }
            _ => None,
        }
    }

    pub(crate) fn is_scalar(&self) -> bool {
        matches!(self, Self::Vector(_, 1))
    }

    pub(crate) fn is_scalar_integer(&self) -> bool {
        matches!(self, Self::Vector(scalar, 1) if scalar.is_integer())
    }

    /// What indexing gives, and how many of them there are.
    pub(crate) fn elements(&self) -> Option<(Self, usize)> {
        match self {
            Self::Vector(scalar, size @ 2..) => Some((Self::Vector(*scalar, 1), *size)),
            Self::Matrix { columns, rows } => Some((Self::Vector(Scalar::Float, *rows), *columns)),
            Self::Array(element, length) => Some(((**element).clone(), *length)),
            _ => None,
        }
    }

    /// Whether this is `other`, or becomes it without being asked.
    pub(crate) fn converts_to(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Vector(from, n), Self::Vector(to, m)) => n == m && from.converts_to(*to),
            _ => self == other,
        }
    }

    /// Whether an array's length was left out. It is 0 until an initialiser supplies it.
    pub(crate) fn is_unsized(&self) -> bool {
        matches!(self, Self::Array(element, length) if *length == 0 || element.is_unsized())
    }

    /// This type, with the lengths that were left out taken from `other`.
    pub(crate) fn sized_like(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Array(element, length), Self::Array(other, known)) => Self::Array(
                Box::new(element.sized_like(other)),
                if *length == 0 { *known } else { *length },
            ),
            _ => self.clone(),
        }
    }
}
