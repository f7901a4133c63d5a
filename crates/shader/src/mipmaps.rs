//! Derives the rest of a texture from its first level: smaller levels, a cube's borders, and quads.

use crate::{
    Shape, cube,
    layout::{Layout, Level},
};

/// Four bytes or four floats.
trait Texel: bytemuck::Pod {
    fn unpack(self) -> [f32; 4];
    fn pack(parts: [f32; 4]) -> Self;
}

impl Texel for u32 {
    fn unpack(self) -> [f32; 4] {
        self.to_le_bytes().map(f32::from)
    }

    fn pack(parts: [f32; 4]) -> Self {
        Self::from_le_bytes(parts.map(|part| (part + 0.5) as u8))
    }
}

impl Texel for [f32; 4] {
    fn unpack(self) -> [f32; 4] {
        self
    }

    fn pack(parts: [f32; 4]) -> Self {
        parts
    }
}

/// Fills in everything but the first level's own texels.
pub(crate) fn complete(layout: &Layout, words: &mut [u32]) {
    if layout.floats {
        complete_as::<[f32; 4]>(layout, bytemuck::cast_slice_mut(words));
    } else {
        complete_as(layout, words);
    }
}

fn complete_as<T: Texel>(layout: &Layout, texels: &mut [T]) {
    for number in 0..layout.levels {
        let level = layout.level(number);
        if number > 0 {
            halve(&layout.level(number - 1), &level, texels);
        }
        if layout.shape == Shape::Cube {
            fill_borders(&level, texels);
        }
    }
}

fn blend(from: [f32; 4], to: [f32; 4], share: f32) -> [f32; 4] {
    std::array::from_fn(|part| from[part] + (to[part] - from[part]) * share)
}

/// Samples the larger level linearly at the centres of the smaller one's texels, as drivers do.
fn halve<T: Texel>(large: &Level, small: &Level, texels: &mut [T]) {
    let [columns, rows, layers] = [0, 1, 2].map(|axis| {
        let (side, half) = (large.size[axis], small.size[axis]);
        let taps = |index: u32| {
            let place = (index as f32 + 0.5) * side as f32 / half as f32 - 0.5;
            ([place as usize, (place as usize + 1).min(side as usize - 1)], place.fract())
        };
        (0..half).map(taps).collect::<Vec<_>>()
    });
    let (source, target) = texels.split_at_mut(small.origin);
    for (z, &(layers, deep)) in layers.iter().enumerate() {
        for (y, &(rows, up)) in rows.iter().enumerate() {
            let [near, far] =
                layers.map(|z| rows.map(|y| &source[large.index([0, y as i32], z)..]));
            let row = &mut target[z * small.layer + y * small.stride..];
            for (texel, &([left, right], across)) in row.iter_mut().zip(&columns) {
                let line = |row: &[T]| blend(row[left].unpack(), row[right].unpack(), across);
                let square = |[low, high]: [&[T]; 2]| blend(line(low), line(high), up);
                let colour = square(near);
                *texel =
                    T::pack(if deep > 0.0 { blend(colour, square(far), deep) } else { colour });
            }
        }
    }
}

fn fill_borders<T: Texel>(level: &Level, texels: &mut [T]) {
    let side = level.size[0] as i32;
    for face in 0..6 {
        for (along, edge) in (0..side).flat_map(|along| [(along, -1), (along, side)]) {
            for place in [[along, edge], [edge, along]] {
                let (next, found) = cube::beyond(face, place, side);
                texels[level.index(place, face)] = texels[level.index(found, next)];
            }
        }
        // Only three texels meet at a corner, and OpenGL takes their mean for the fourth.
        for [x, y] in [[-1, -1], [-1, side], [side, -1], [side, side]] {
            let [inner_x, inner_y] = [x, y].map(|it| it.clamp(0, side - 1));
            let [a, b, c] = [[inner_x, y], [x, inner_y], [inner_x, inner_y]]
                .map(|place| texels[level.index(place, face)].unpack());
            texels[level.index([x, y], face)] = T::pack(blend(blend(a, b, 0.5), c, 1.0 / 3.0));
        }
    }
}

/// For a texture of bytes, four words for each texel: red, green, blue and alpha. A word has that
/// colour of the texel, of the next in its row, and of the two in the next row, wrapping at the edges.
/// So a linear lookup reads one place in memory, and not four.
pub(crate) fn quads(layout: &Layout, texels: &[u32]) -> Vec<u32> {
    let first = -(layout.border() as i32);
    let mut words = vec![0; 4 * layout.texels()];
    for level in (0..layout.levels).map(|number| layout.level(number)) {
        let [width, height, depth] = level.size.map(|side| side as i32);
        let next =
            |texel: i32, side: i32| if texel + 1 == side && first == 0 { 0 } else { texel + 1 };
        for (y, z) in (0..depth as usize).flat_map(|z| (first..height).map(move |y| (y, z))) {
            let above = next(y, height);
            for x in first..width {
                let right = next(x, width);
                let square = [[x, y], [right, y], [x, above], [right, above]]
                    .map(|place| texels[level.index(place, z)].to_le_bytes());
                for colour in 0..4 {
                    words[4 * level.index([x, y], z) + colour] =
                        u32::from_le_bytes(square.map(|texel| texel[colour]));
                }
            }
        }
    }
    words
}
