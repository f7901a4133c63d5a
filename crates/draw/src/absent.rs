//! Stand-ins for the features that are off. Each fails with a message, so callers need no conditions of their own.

#[cfg(not(feature = "pdf"))]
impl crate::Picture {
    /// Fails, since the `pdf` feature is off.
    pub fn write_pdf(&self, _: &mut dyn std::io::Write) -> Result<(), crate::Error> {
        Err(crate::Error::LeftOut("support for PDF files"))
    }
}

#[cfg(not(feature = "raster"))]
impl crate::Picture {
    /// Fails, since the `raster` feature is off.
    pub fn to_rgb(&self) -> Result<Vec<u8>, crate::Error> {
        Err(crate::Error::LeftOut("support for drawing pictures as pixels"))
    }

    /// Fails, since the `raster` feature is off.
    pub fn write_png(&self, _: &mut dyn std::io::Write) -> Result<(), crate::Error> {
        self.to_rgb().map(drop)
    }
}

/// One line of text. None can be made, since the `lettering` feature is off.
#[cfg(not(feature = "lettering"))]
#[derive(Clone, Debug)]
pub struct Text(std::convert::Infallible);

#[cfg(not(feature = "lettering"))]
impl Text {
    /// Fails, since there is no font.
    pub fn new(_: &str, _: f64) -> Result<Self, crate::Error> {
        Err(crate::Error::LeftOut("lettering, which words, captions and the names of layers need"))
    }

    /// The length of the line.
    pub fn width(&self) -> f64 {
        match self.0 {}
    }

    /// The letters' outlines.
    pub fn outline(&self, _: [f64; 2]) -> crate::Path {
        match self.0 {}
    }
}
