//! Movies to test with, held whole in memory.

use std::io::Cursor;

use mazurka_video::{AviCodec, Format, Rect, Spec, Writer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const RLE8: Format = Format::Avi(AviCodec::Rle8);
pub const RAW8: Format = Format::Avi(AviCodec::Raw8);
pub const RGB24: Format = Format::Avi(AviCodec::Rgb24);

#[derive(Clone, Debug)]
pub struct Movie {
    pub width: u32,
    pub height: u32,
    pub fps: f64,
    pub palette: Vec<[u8; 3]>,
    /// Whether the writer is given colours rather than indices.
    pub rgb: bool,
    pub frames: Vec<(Vec<u8>, Rect)>,
}

impl Movie {
    /// One frame, all of colour 0.
    pub fn blank(width: u32, height: u32, palette: Vec<[u8; 3]>) -> Movie {
        let frames = vec![(vec![0; (width * height) as usize], Rect::default())];
        Movie { width, height, fps: 10.0, palette, rgb: false, frames }
    }

    /// Noise, then a mix of repeats, solid boxes, noisy boxes and sparse specks.
    pub fn random(width: u32, height: u32, colours: u32, frames: usize, seed: u64) -> Movie {
        let mut dice = Dice(seed);
        let palette = (0..colours).map(|i| [i, dice.below(256), dice.below(256)].map(|c| c as u8));
        let mut movie = Movie::blank(width, height, palette.collect());
        movie.frames[0].0.fill_with(|| dice.below(colours) as u8);
        for _ in 1..frames {
            let (x, y) = (dice.below(width), dice.below(height));
            let (width, height) = (1 + dice.below(width - x), 1 + dice.below(height - y));
            let (style, solid) = (dice.below(4), dice.below(colours) as u8);
            let rect = if style == 0 { Rect::default() } else { Rect { x, y, width, height } };
            movie.paint(rect, |old| match style {
                1 => solid,
                2 if dice.below(20) > 0 => old,
                _ => dice.below(colours) as u8,
            });
        }
        movie
    }

    /// Black lines on white, on a 10-pixel lattice, with a blue trail that grows a step a frame.
    pub fn line_art(cells: u32, frames: u32) -> Movie {
        let side = 10 * cells + 20;
        let mut dice = Dice(7);
        let mut movie = Movie::blank(side, side, vec![[255; 3], [0; 3], [0, 0, 255]]);
        for cell in 0..cells * cells {
            let corner = (10 + cell / cells * 10) * side + 10 + cell % cells * 10;
            let step = [1, side][dice.below(2) as usize];
            (0..=10).for_each(|along| movie.frames[0].0[(corner + along * step) as usize] = 1);
        }
        for step in 0..frames - 1 {
            let (x, y) = (13 + step % (cells - 1) * 10, 13 + step / (cells - 1) * 10);
            movie.paint(Rect { x, y, width: 15, height: 5 }, |_| 2);
        }
        movie
    }

    /// White, then frames in which every pixel is a random corner of the colour cube.
    #[cfg(feature = "mp4")]
    pub fn blizzard() -> Movie {
        let (white, black, blue) = ([255; 3], [0; 3], [0, 0, 255]);
        let others = [[255, 0, 0], [0, 255, 0], [255, 255, 0], [255, 0, 255], [0, 255, 255]];
        let mut movie = Movie::blank(160, 160, [&[white, black, blue][..], &others].concat());
        let (whole, mut dice) = (Rect { x: 0, y: 0, width: 160, height: 160 }, Dice(1));
        (0..4).for_each(|_| movie.paint(whole, |_| dice.below(8) as u8));
        movie
    }

    /// Adds a frame: the last one, with each pixel of `rect` passed through `brush`.
    pub fn paint(&mut self, rect: Rect, mut brush: impl FnMut(u8) -> u8) {
        let mut pixels = self.frames.last().unwrap().0.clone();
        for y in rect.y..rect.y + rect.height {
            for x in rect.x..rect.x + rect.width {
                let pixel = &mut pixels[(y * self.width + x) as usize];
                *pixel = brush(*pixel);
            }
        }
        self.frames.push((pixels, rect));
    }

    pub fn repeat(&mut self, times: usize) {
        (0..times).for_each(|_| self.paint(Rect::default(), |old| old));
    }

    pub fn spec(&self) -> Spec {
        if self.rgb {
            Spec::rgb(self.width, self.height, self.fps)
        } else {
            Spec::paletted(self.width, self.height, self.fps, &self.palette)
        }
    }

    /// Every frame as RGB.
    pub fn pictures(&self) -> Vec<Vec<u8>> {
        self.frames.iter().map(|(indices, _)| self.picture(indices)).collect()
    }

    fn picture(&self, indices: &[u8]) -> Vec<u8> {
        indices.iter().flat_map(|&index| self.palette[usize::from(index)]).collect()
    }

    pub fn write(&self, format: Format) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let mut writer = Writer::new(&mut file, format, &self.spec()).unwrap();
        for (indices, changed) in &self.frames {
            let pixels = if self.rgb { &self.picture(indices) } else { indices };
            writer.frame(pixels, *changed).unwrap();
        }
        writer.finish().unwrap();
        file.into_inner()
    }
}

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * u64::from(limit)) >> 32) as u32
    }
}

/// Small movies, and some wide or tall enough to overflow a one-byte count.
pub fn movies() -> impl Strategy<Value = Movie> {
    let size = prop_oneof![(1..40u32, 1..40u32), (250..700u32, 1..4u32), (1..4u32, 250..700u32)];
    let colours = prop_oneof![1..6u32, 1..=256u32, 255..=256u32];
    (size, colours, 1..12usize, any::<u64>(), any::<bool>()).prop_map(
        |((width, height), colours, frames, seed, rgb)| Movie {
            rgb,
            ..Movie::random(width, height, colours, frames, seed)
        },
    )
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Peak signal-to-noise ratio, in decibels.
pub fn psnr(a: &[u8], b: &[u8]) -> f64 {
    assert_eq!(a.len(), b.len());
    let error: f64 = a.iter().zip(b).map(|(&a, &b)| f64::from(a.abs_diff(b)).powi(2)).sum();
    10.0 * (255.0 * 255.0 * a.len() as f64 / error).log10()
}

/// An MP4 with a rising tone that swells to 10,000 and fades, and that tone's samples.
#[cfg(feature = "mp4")]
pub fn humming_mp4(rate: u32, channels: u16, tenths: usize) -> (Vec<u8>, Vec<i16>) {
    let count = rate as usize * tenths / 10;
    let sample = |index: usize, channel: u16| {
        let time = index as f64 / f64::from(rate);
        let swell = (std::f64::consts::PI * index as f64 / count as f64).sin();
        (10_000.0 * swell * ((2000.0 + 900.0 * f64::from(channel) + 50.0 * time) * time).sin())
            as i16
    };
    let samples: Vec<i16> = (0..count)
        .flat_map(|index| (0..channels).map(move |channel| sample(index, channel)))
        .collect();
    let mut file = std::io::Cursor::new(Vec::new());
    let spec = Spec::rgb(16, 16, 10.0).with_sound(rate, channels);
    let mut writer = Writer::new(&mut file, Format::Mp4, &spec).unwrap();
    for share in samples.chunks(samples.len() / tenths) {
        writer.frame(&[99; 16 * 16 * 3], Rect::default()).unwrap();
        writer.sound(share).unwrap();
    }
    writer.finish().unwrap();
    (file.into_inner(), samples)
}
