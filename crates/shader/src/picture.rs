//! Pictures that shaders sample.

use crate::Error;

/// The most pixels along a side of a texture or a frame.
pub const MAX_SIDE: u32 = 16_384;

/// A picture, with its mipmaps.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(crate) size: [u32; 2],
    /// RGBA bytes, bottom row first, and each level after the one before.
    pub(crate) texels: Vec<u32>,
    pub(crate) level_starts: Vec<u32>,
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Picture({}x{})", self.size[0], self.size[1])
    }
}

impl Picture {
    /// A picture from 8-bit RGBA, top row first. Its texture coordinates start at the bottom left.
    ///
    /// # Panics
    /// If `rgba` is not of that size.
    pub fn new(width: u32, height: u32, rgba: &[u8]) -> Result<Self, Error> {
        if [width, height].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(Error::Size { what: "a texture", width, height });
        }
        assert_eq!(rgba.len(), 4 * width as usize * height as usize);
        let rows = rgba.as_chunks().0.chunks(width as usize).rev();
        let texels = rows.flatten().map(|&texel| u32::from_le_bytes(texel)).collect();
        let (mut picture, mut size) =
            (Self { size: [width, height], texels, level_starts: vec![0] }, [width, height]);
        while size != [1, 1] {
            size = picture.add_level(size);
        }
        Ok(picture)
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

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its 8-bit RGBA in the order that OpenGL takes: bottom row first.
    pub fn rgba_from_bottom(&self) -> Vec<u8> {
        let texels = &self.texels[..(self.size[0] * self.size[1]) as usize];
        texels.iter().flat_map(|texel| texel.to_le_bytes()).collect()
    }

    /// Adds a level of half the last one's size, by sampling that one linearly.
    fn add_level(&mut self, size: [u32; 2]) -> [u32; 2] {
        let (first, half) =
            (self.level_starts[self.level_starts.len() - 1], size.map(|side| (side / 2).max(1)));
        self.level_starts.push(self.texels.len() as u32);
        let taps = |axis: usize, index: u32| {
            let place = (index as f32 + 0.5) * size[axis] as f32 / half[axis] as f32 - 0.5;
            [
                (place as u32, 1.0 - place.fract()),
                ((place as u32 + 1).min(size[axis] - 1), place.fract()),
            ]
        };
        for (rows, x) in (0..half[1]).flat_map(|y| (0..half[0]).map(move |x| (taps(1, y), x))) {
            let mut sum = [0.5; 4];
            for ((row, down), (column, across)) in
                rows.into_iter().flat_map(|row| taps(0, x).map(|column| (row, column)))
            {
                let texel = self.texels[(first + row * size[0] + column) as usize].to_le_bytes();
                sum.iter_mut()
                    .zip(texel)
                    .for_each(|(sum, part)| *sum += f32::from(part) * down * across);
            }
            self.texels.push(u32::from_le_bytes(sum.map(|part| part as u8)));
        }
        half
    }
}
