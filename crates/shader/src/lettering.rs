//! Where the text of a picture stands, so that an intro can draw it with a font of the system's.

/// Lines of bold white text, each centred, on nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Lettering {
    /// The font's size, in texels to the em.
    pub em: u32,
    /// The lines that have any text.
    pub lines: Vec<Line>,
}

/// One line of text. Places are in texels from the picture's top left.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Its letters.
    pub text: String,
    /// Where it begins in DejaVu Sans Bold.
    pub left: u32,
    /// What its letters stand on.
    pub baseline: u32,
}
