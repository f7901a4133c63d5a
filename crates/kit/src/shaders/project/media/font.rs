//! A stand-in for Shadertoy's font: 16x16 cells, in the order of their codes from the top left.
//!
//! Red is a glyph's ink. Alpha is a half plus the distance to its outline, in cells, which is negative
//! inside. Green and blue are that distance's slope to the right and downward, about a half.

use mazurka_draw::{Colour, Text};
use mazurka_shader::{Error, Picture};

/// Texels along a side of a cell.
const CELL: usize = 64;
const SIDE: usize = 16 * CELL;

/// Shaders set glyphs half a cell apart, so wider ones are squeezed to this many texels.
const WIDEST: f64 = 30.0;
const EM: f64 = 48.0;
const BASELINE: f64 = 48.0;

/// What the codes that have no glyph in Latin-1 show.
const FROM_0: &str = "◀◁◂◃▶▸▹▷■●♩♪♫♭♮♯←↑→↓↔↕↖↗↘↙↺↻★☻◐◑";
const FROM_128: &str = "αβγδεθλμξπρστφψωΓΔΘΛΠΣΦΨΩ∞ƒ∘∫∂∇√";

pub(super) fn atlas() -> Result<Picture, Error> {
    let mut texels = vec![[0; 4]; SIDE * SIDE];
    for code in 0..=255u8 {
        let letter = match code {
            0..32 => FROM_0.chars().nth(code.into()),
            128..160 => FROM_128.chars().nth((code - 128).into()),
            _ => Some(code.into()),
        };
        let ink = letter.and_then(ink).unwrap_or_else(|| vec![0.0; CELL * CELL]);
        let corner = usize::from(code / 16) * CELL * SIDE + usize::from(code % 16) * CELL;
        for (index, [x, y]) in to_outline(&ink).into_iter().enumerate() {
            let sign = if ink[index] > 0.5 { -1.0 } else { 1.0 };
            let length = (x * x + y * y).sqrt().max(1e-6);
            let parts = [
                ink[index],
                0.5 - 0.5 * sign * x / length,
                0.5 - 0.5 * sign * y / length,
                0.5 + sign * length / CELL as f32,
            ];
            texels[corner + index / CELL * SIDE + index % CELL] =
                parts.map(|part| (part * 255.0 + 0.5) as u8);
        }
    }
    Picture::new(SIDE as u32, SIDE as u32, texels.as_flattened())
}

/// How much of each texel of a cell the glyph covers; none if the font lacks it.
fn ink(letter: char) -> Option<Vec<f32>> {
    let text = Text::new(&letter.to_string(), EM).ok()?;
    let mut sheet = mazurka_draw::Picture::new(CELL as f64, CELL as f64, Colour::hex(0));
    sheet.fill(text.outline([(CELL as f64 - text.width()) / 2.0, BASELINE]), Colour::hex(0xffffff));
    let (rgb, squeeze) = (sheet.to_rgb().ok()?, (text.width() / WIDEST).max(1.0) as f32);
    let texel = |index: usize| {
        let (row, middle) =
            (&rgb[3 * (index - index % CELL)..][..3 * CELL], CELL as f32 / 2.0 - 0.5);
        let x =
            (((index % CELL) as f32 - middle) * squeeze + middle).clamp(0.0, CELL as f32 - 1.01);
        let (left, right) = (f32::from(row[3 * x as usize]), f32::from(row[3 * x as usize + 3]));
        (left + (right - left) * x.fract()) / 255.0
    };
    Some((0..CELL * CELL).map(texel).collect())
}

/// For each texel, the way to the nearest point of the outline. Points are found where the ink crosses a
/// half between two texels, and are handed on to neighbours in a sweep down and a sweep up.
fn to_outline(ink: &[f32]) -> Vec<[f32; 2]> {
    let mut ways = vec![[SIDE as f32; 2]; CELL * CELL];
    let offer = |ways: &mut [[f32; 2]], index: usize, [x, y]: [f32; 2]| {
        let [best_x, best_y] = ways[index];
        if x * x + y * y < best_x * best_x + best_y * best_y {
            ways[index] = [x, y];
        }
    };
    for index in 0..CELL * (CELL - 1) {
        for (next, [x, y]) in [(index + 1, [1.0, 0.0]), (index + CELL, [0.0, 1.0])] {
            if (ink[index] > 0.5) != (ink[next] > 0.5) {
                let share = (0.5 - ink[index]) / (ink[next] - ink[index]);
                offer(&mut ways, index, [x * share, y * share]);
                offer(&mut ways, next, [x * (share - 1.0), y * (share - 1.0)]);
            }
        }
    }
    let mut take = |x: usize, y: usize, across: isize, down: isize| {
        let (from_x, from_y) = (x.wrapping_add_signed(across), y.wrapping_add_signed(down));
        if from_x < CELL && from_y < CELL {
            let way = ways[from_y * CELL + from_x];
            offer(&mut ways, y * CELL + x, [way[0] + across as f32, way[1] + down as f32]);
        }
    };
    for (y, down) in (0..CELL).map(|y| (y, -1)).chain((0..CELL).rev().map(|y| (y, 1))) {
        for x in 0..CELL {
            take(x, y, -1, 0);
            (-1..=1).for_each(|across| take(x, y, across, down));
        }
        (0..CELL).rev().for_each(|x| take(x, y, 1, 0));
    }
    ways
}
