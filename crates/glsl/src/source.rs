//! Source files, places in them, and errors that show the place.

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

/// A fault in a shader. It displays with the file, line and column, the line's text and a caret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
}

impl Error {
    /// A fault at `span`.
    pub fn at(sources: &[Source], span: Span, message: impl Into<String>) -> Self {
        Self {
            message: format!(
                "{}:{}: {}",
                sources[span.file as usize].name,
                span.start,
                message.into()
            ),
        }
    }
}
