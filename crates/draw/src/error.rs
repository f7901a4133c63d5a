//! Why something could not be drawn.

/// Why something could not be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("it is not a TrueType or OpenType font")]
    NotAFont,
    #[error("cannot make the PDF: {0}")]
    Pdf(String),
    #[error("'{0}' is not an opaque colour; use a CSS name such as navy, or #RRGGBB")]
    NotAColour(String),
    #[error("a picture of {width}x{height} pixels is past the limit of {max} a side")]
    TooLarge { width: u64, height: u64, max: u32 },
    #[error("the font has no letter {0:?}; it covers Latin, Greek and Cyrillic")]
    MissingGlyph(char),
    #[error("this program was built without {0}")]
    LeftOut(&'static str),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
