//! Source files, and places in them.

/// One file of GLSL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The name that errors give.
    pub name: String,
    /// The text.
    pub text: String,
}

/// A place in the sources. Inside a macro's expansion, it is where the macro was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// Which source.
    pub file: u32,
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}
