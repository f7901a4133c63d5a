//! Textures, which are sampled, drawn to and read back.

use std::cell::Cell;

use glow::{HasContext, PixelPackData, PixelUnpackData, TEXTURE_2D};

use super::context::check;
use crate::{Error, Filter, Wrap};

/// A texture and the framebuffer that draws to it. Its context must be current.
pub(crate) struct Texture {
    handle: glow::Texture,
    framebuffer: glow::Framebuffer,
    width: i32,
    height: i32,
    floats: bool,
    has_fresh_mipmaps: Cell<bool>,
}

impl Texture {
    /// A texture that holds `rgba`, which is always bytes, or else zeros.
    pub(crate) fn new(
        gl: &glow::Context,
        size: [u32; 2],
        floats: bool,
        rgba: Option<&[u8]>,
    ) -> Result<Self, Error> {
        // SAFETY: the context is current, and the parameter is one integer.
        let limit = unsafe { gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) } as u32;
        if !size.iter().all(|side| (1..=limit).contains(side)) {
            return Err(Error::Size { width: size[0], height: size[1], limit });
        }
        let [width, height] = size.map(|side| side as i32);
        rgba.map_or(Ok(()), |rgba| check_length(width, height, rgba))?;
        let (format, channel) = match (floats, rgba) {
            (true, None) => (glow::RGBA32F, glow::FLOAT),
            _ => (glow::RGBA8, glow::UNSIGNED_BYTE),
        };
        // SAFETY: the context is current, and `rgba` has four bytes for each pixel, which is all that is read.
        let (handle, framebuffer) = unsafe {
            let handle = gl.create_texture().map_err(Error::Driver)?;
            let framebuffer = gl.create_framebuffer().map_err(Error::Driver)?;
            let pixels = PixelUnpackData::Slice(rgba);
            gl.bind_texture(TEXTURE_2D, Some(handle));
            gl.tex_image_2d(
                TEXTURE_2D,
                0,
                format as i32,
                width,
                height,
                0,
                glow::RGBA,
                channel,
                pixels,
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                TEXTURE_2D,
                Some(handle),
                0,
            );
            (handle, framebuffer)
        };
        check(gl)?;
        let texture = Self {
            handle,
            framebuffer,
            width,
            height,
            floats,
            has_fresh_mipmaps: Cell::new(false),
        };
        if rgba.is_none() {
            texture.begin_drawing(gl);
        }
        check(gl).map(|()| texture)
    }

    /// Makes this the target, and clears it to zero.
    pub(crate) fn begin_drawing(&self, gl: &glow::Context) {
        self.has_fresh_mipmaps.set(false);
        // SAFETY: the context is current, and the framebuffer is its own.
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            gl.viewport(0, 0, self.width, self.height);
            gl.clear(glow::COLOR_BUFFER_BIT);
        }
    }

    /// Binds this to the active unit, whose own sampler object is `sampler`.
    pub(crate) fn bind(
        &self,
        gl: &glow::Context,
        sampler: glow::Sampler,
        filter: Filter,
        wrap: Wrap,
    ) {
        let (minify, magnify) = match filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST),
            Filter::Linear => (glow::LINEAR, glow::LINEAR),
            Filter::Mipmap => (glow::LINEAR_MIPMAP_LINEAR, glow::LINEAR),
        };
        let edge = match wrap {
            Wrap::Clamp => glow::CLAMP_TO_EDGE,
            Wrap::Repeat => glow::REPEAT,
        };
        let needs_mipmaps = filter == Filter::Mipmap && !self.has_fresh_mipmaps.replace(true);
        // SAFETY: the context is current, and the texture and the sampler are its own.
        unsafe {
            gl.bind_texture(TEXTURE_2D, Some(self.handle));
            if needs_mipmaps {
                gl.generate_mipmap(TEXTURE_2D);
            }
            gl.sampler_parameter_i32(sampler, glow::TEXTURE_MIN_FILTER, minify as i32);
            gl.sampler_parameter_i32(sampler, glow::TEXTURE_MAG_FILTER, magnify as i32);
            gl.sampler_parameter_i32(sampler, glow::TEXTURE_WRAP_S, edge as i32);
            gl.sampler_parameter_i32(sampler, glow::TEXTURE_WRAP_T, edge as i32);
        }
    }

    pub(crate) fn read(&self, gl: &glow::Context, rgba: &mut [u8]) -> Result<(), Error> {
        if self.floats {
            return Err(Error::FloatRead);
        }
        check_length(self.width, self.height, rgba)?;
        let pixels = PixelPackData::Slice(Some(rgba));
        // SAFETY: the context is current, and `rgba` has four bytes for each pixel, which is all that is written.
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            gl.read_pixels(0, 0, self.width, self.height, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
        }
        check(gl)
    }
}

fn check_length(width: i32, height: i32, rgba: &[u8]) -> Result<(), Error> {
    let expected = (width as usize).saturating_mul(height as usize).saturating_mul(4);
    if rgba.len() == expected {
        Ok(())
    } else {
        Err(Error::PixelCount { expected, found: rgba.len() })
    }
}
