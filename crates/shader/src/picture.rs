//! Pictures that shaders sample.

use crate::{Error, Shape, cube, layout::Layout, mipmaps};

/// The most pixels along a side of a texture or a frame.
pub const MAX_SIDE: u32 = 16_384;

/// The most texels along a side of a cube map.
pub const MAX_CUBE_SIDE: u32 = 4096;

/// The most texels along a side of a volume.
pub const MAX_VOLUME_SIDE: u32 = 512;

/// A picture, a cube map or a volume, with its mipmaps.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(crate) layout: Layout,
    pub(crate) words: Vec<u32>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Picture({}x{})", self.layout.size[0], self.layout.size[1])
    }
}

impl Picture {
    /// A picture from 8-bit RGBA, top row first. Its texture coordinates start at the bottom left.
    ///
    /// # Panics
    /// If `rgba` is not of that size. So too for the other constructors.
    pub fn new(width: u32, height: u32, rgba: &[u8]) -> Result<Self, Error> {
        let layout = checked(Shape::Plane, [width, height, 1], false)?;
        let words = words_of(rgba);
        Ok(Self::of_rows(layout, words.chunks(width as usize).rev()))
    }

    /// A cube map from the 8-bit RGBA of its faces +x, -x, +y, -y, +z and -z, each as its file has it.
    pub fn cube(side: u32, rgba: &[u8]) -> Result<Self, Error> {
        Self::of_words(Shape::Cube, [side, side, 6], false, &words_of(rgba))
    }

    /// A cube map whose 8-bit RGBA is `colour` of each texel's direction, a unit vector.
    pub fn cube_of(side: u32, colour: impl Fn([f32; 3]) -> [u8; 4]) -> Result<Self, Error> {
        let (layout, side) = (checked(Shape::Cube, [side, side, 6], false)?, side as i32);
        let texel = |index: i32| {
            let place = [index % side, index / side % side];
            let ray = cube::direction((index / side / side) as usize, place, side);
            let length = (ray.iter().map(|part| part * part).sum::<i32>() as f32).sqrt();
            u32::from_le_bytes(colour(ray.map(|part| part as f32 / length)))
        };
        let words: Vec<u32> = (0..6 * side * side).map(texel).collect();
        Ok(Self::of_rows(layout, words.chunks(side as usize)))
    }

    /// A volume from 8-bit RGBA, which starts at 0, 0, 0 and runs along x, then y, then z.
    pub fn volume(size: [u32; 3], rgba: &[u8]) -> Result<Self, Error> {
        Self::of_words(Shape::Volume, size, false, &words_of(rgba))
    }

    /// A picture of floats, bottom row first.
    pub fn floats(width: u32, height: u32, texels: &[[f32; 4]]) -> Result<Self, Error> {
        Self::of_words(Shape::Plane, [width, height, 1], true, bytemuck::cast_slice(texels))
    }

    /// A volume of floats, in the order of [`volume`](Self::volume).
    pub fn float_volume(size: [u32; 3], texels: &[[f32; 4]]) -> Result<Self, Error> {
        Self::of_words(Shape::Volume, size, true, bytemuck::cast_slice(texels))
    }

    /// 256x256 of white noise. Green and alpha repeat red and blue from 37,17 texels back, which is
    /// what shaders that make 3D noise from one lookup expect.
    pub fn noise() -> Self {
        let random = |x: u32, y: u32| {
            let mix = |state: u32| (state ^ state >> 15).wrapping_mul(0x2c1b_3c6d);
            mix(mix(mix((y % 256 * 256 + x % 256 + 1).wrapping_mul(0x9e37_79b9)))).to_be_bytes()
        };
        let texel = |index: u32| {
            let (x, y) = (index % 256, 255 - index / 256);
            let (here, back) = (random(x, y), random(x.wrapping_sub(37), y.wrapping_sub(17)));
            [here[0], back[0], here[1], back[1]]
        };
        Self::new(256, 256, &(0..1 << 16).flat_map(texel).collect::<Vec<u8>>())
            .expect("the size is allowed")
    }

    /// Opaque black.
    pub(crate) fn blank(shape: Shape, [width, height]: [u32; 2]) -> Self {
        let size = [width, height, if shape == Shape::Cube { 6 } else { 1 }];
        let layout = Layout::packed(shape, size, false);
        Self { layout, words: vec![0xff00_0000; layout.words()] }
    }

    /// The same upside down. A cube's top and bottom change places too.
    #[must_use]
    pub fn flipped(&self) -> Self {
        let swapped = |z| if self.shape() == Shape::Cube && z / 2 == 1 { z ^ 1 } else { z };
        let [_, height, depth] = self.layout.size;
        let layer = |z| (0..height).rev().map(move |y| self.row(y, swapped(z)));
        Self::of_rows(self.layout, (0..depth).flat_map(layer))
    }

    /// The same as floats, with red, green and blue taken from sRGB to linear light.
    #[must_use]
    pub fn linearised(&self) -> Self {
        let linear = |level: f32| match level {
            ..=0.04045 => level / 12.92,
            _ => ((level + 0.055) / 1.055).powf(2.4),
        };
        let mut texels = self.floats_from_bottom();
        texels.iter_mut().flat_map(|texel| &mut texel[..3]).for_each(|part| *part = linear(*part));
        Self::of_words(self.shape(), self.layout.size, true, bytemuck::cast_slice(&texels))
            .expect("the size is allowed")
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        [self.layout.size[0], self.layout.size[1]]
    }

    /// Its layers: 1 for a plane, and 6 for a cube.
    pub fn depth(&self) -> u32 {
        self.layout.size[2]
    }

    /// A plane, a cube or a volume.
    pub fn shape(&self) -> Shape {
        self.layout.shape
    }

    /// Whether it holds floats, not bytes.
    pub fn is_float(&self) -> bool {
        self.layout.floats
    }

    /// Its 8-bit RGBA in the order that OpenGL takes: bottom row first, and layer after layer.
    pub fn rgba_from_bottom(&self) -> Vec<u8> {
        if self.is_float() {
            self.first_level().map(|word| (f32::from_bits(word) * 255.0).round() as u8).collect()
        } else {
            self.first_level().flat_map(u32::to_le_bytes).collect()
        }
    }

    /// The same as floats, where a byte is from 0 to 1.
    pub fn floats_from_bottom(&self) -> Vec<[f32; 4]> {
        if self.is_float() {
            return bytemuck::cast_slice(&self.first_level().collect::<Vec<u32>>()).to_vec();
        }
        let parts = |word: u32| word.to_le_bytes().map(|byte| f32::from(byte) / 255.0);
        self.first_level().map(parts).collect()
    }

    fn first_level(&self) -> impl Iterator<Item = u32> {
        let [_, height, depth] = self.layout.size;
        (0..depth).flat_map(move |z| (0..height).flat_map(move |y| self.row(y, z))).copied()
    }

    fn row(&self, y: u32, z: u32) -> &[u32] {
        let (level, words) = (self.layout.level(0), self.layout.words_in_texel());
        &self.words[level.index([0, y as i32], z as usize) * words..]
            [..level.size[0] as usize * words]
    }

    fn of_words(shape: Shape, size: [u32; 3], floats: bool, words: &[u32]) -> Result<Self, Error> {
        let layout = checked(shape, size, floats)?;
        Ok(Self::of_rows(layout, words.chunks(size[0] as usize * layout.words_in_texel())))
    }

    fn of_rows<'a>(layout: Layout, mut rows: impl Iterator<Item = &'a [u32]>) -> Self {
        let (level, length) = (layout.level(0), layout.words_in_texel());
        let ([width, height, depth], mut words) = (layout.size, vec![0; layout.words()]);
        for (y, z) in (0..depth as usize).flat_map(|z| (0..height as i32).map(move |y| (y, z))) {
            words[level.index([0, y], z) * length..][..width as usize * length]
                .copy_from_slice(rows.next().expect("there are too few texels for the size"));
        }
        assert!(rows.next().is_none(), "there are too many texels for the size");
        mipmaps::complete(&layout, &mut words);
        Self { layout, words }
    }
}

fn words_of(rgba: &[u8]) -> Vec<u32> {
    rgba.as_chunks().0.iter().map(|&texel| u32::from_le_bytes(texel)).collect()
}

fn checked(shape: Shape, size: [u32; 3], floats: bool) -> Result<Layout, Error> {
    let fits = |most: u32| size.iter().all(|side| (1..=most).contains(side));
    match shape {
        Shape::Cube if !fits(MAX_CUBE_SIDE) => Err(Error::Sides("a cube map", MAX_CUBE_SIDE)),
        Shape::Volume if !fits(MAX_VOLUME_SIDE) => Err(Error::Sides("a volume", MAX_VOLUME_SIDE)),
        _ if fits(MAX_SIDE) => Ok(Layout::packed(shape, size, floats)),
        _ => Err(Error::Size { what: "a texture", width: size[0], height: size[1] }),
    }
}
