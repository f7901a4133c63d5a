//! The device on WebAssembly, which has no EGL: it has the same methods, and never opens.

use std::convert::Infallible;

use crate::{Error, Filter, ProgramId, ProgramSpec, Shape, Texels, TextureId, Wrap};

/// An OpenGL device. There is none on this target.
pub struct Gpu(Infallible);

#[allow(missing_docs, reason = "with no device, only `open` can be called")]
impl Gpu {
    /// Fails with [`Error::NoLibrary`].
    pub fn open() -> Result<Self, Error> {
        Err(Error::NoLibrary("WebAssembly cannot load the system's libraries".into()))
    }

    pub fn name(&self) -> &str {
        match self.0 {}
    }

    pub fn is_hardware(&self) -> bool {
        match self.0 {}
    }

    pub fn compile(&mut self, _: &ProgramSpec) -> Result<ProgramId, Error> {
        match self.0 {}
    }

    pub fn picture(&mut self, _: u32, _: u32, _: &[u8]) -> Result<TextureId, Error> {
        match self.0 {}
    }

    pub fn target(&mut self, _: u32, _: u32, _: bool) -> Result<TextureId, Error> {
        match self.0 {}
    }

    pub fn draw(
        &mut self,
        _: ProgramId,
        _: &[(&str, &[f64])],
        _: &[(&str, TextureId, Filter, Wrap)],
        _: [f32; 2],
        _: TextureId,
    ) -> Result<(), Error> {
        match self.0 {}
    }

    pub fn texture(&mut self, _: Shape, _: [u32; 3], _: bool) -> Result<TextureId, Error> {
        match self.0 {}
    }

    pub fn write(&mut self, _: TextureId, _: Texels) -> Result<(), Error> {
        match self.0 {}
    }

    pub fn draw_over(
        &mut self,
        _: ProgramId,
        _: &[(&str, &[f64])],
        _: &[(&str, TextureId, Filter, Wrap)],
        _: TextureId,
        _: u32,
    ) -> Result<(), Error> {
        match self.0 {}
    }

    pub fn read(&mut self, _: TextureId, _: &mut [u8]) -> Result<(), Error> {
        match self.0 {}
    }
}
