//! The range coder, in any base up to 256.

use super::model::{Forest, Mixer, Model, Walk, Window, depth};

/// The range is topped up whenever it falls below this.
const FLOOR: i64 = 1_000_000;

/// The part of `range` that means a one.
fn split(range: i64, odds: f64) -> i64 {
    ((range - 2) as f64 / (1.0 + odds) + 1.0) as i64
}

/// A coded text.
pub(in crate::html) struct Number {
    /// It decodes whatever digits come after these, even the -1 that `indexOf` gives at the end.
    pub digits: Vec<u8>,
    /// The bits spent on each byte of the text.
    pub costs: Vec<f32>,
}

pub(super) fn encode(model: &Model, text: &[u8], walks: &[&Walk], base: i64) -> Number {
    let (mut digits, mut range, mut costs) = (Vec::new(), 1, Vec::new());
    Mixer::new(model).run(text, walks, |bit, odds| {
        while range < FLOOR {
            range *= base;
            digits.push(0);
        }
        let ones = split(range, odds);
        let part = if bit { ones } else { range - ones };
        if !bit {
            add(&mut digits, ones, base);
        }
        costs.push((range as f64 / part as f64).log2() as f32);
        range = part;
    });
    // Aim for the middle of the range, and drop the digits that cannot carry it outside.
    digits.push(0);
    range *= base;
    add(&mut digits, range / 2, base);
    digits.truncate(digits.len() - (range / 3).ilog(base) as usize);
    let costs = costs.chunks(depth(text) as usize).map(|bits| bits.iter().sum()).collect();
    Number { digits, costs }
}

fn add(digits: &mut [u8], mut carry: i64, base: i64) {
    for digit in digits.iter_mut().rev() {
        carry += i64::from(*digit);
        *digit = (carry % base) as u8;
        carry /= base;
        if carry == 0 {
            break;
        }
    }
}

/// Decodes `length` bytes of `depth` bits each.
pub(super) fn decode(
    model: &Model,
    digits: &[u8],
    base: i64,
    length: usize,
    depth: u32,
) -> Vec<u8> {
    let mut digits = digits.iter().copied().map(i64::from);
    let mut forests: Vec<Forest> = model.masks.iter().map(|&mask| Forest::new(mask)).collect();
    let (mut mixer, mut window) = (Mixer::new(model), Window::default());
    let (mut offset, mut range) = (0i64, 1);
    let next_byte = |_| {
        forests.iter_mut().for_each(|forest| forest.start(&window));
        let mut byte = 0;
        for _ in 0..depth {
            while range < FLOOR {
                range *= base;
                offset = offset.wrapping_mul(base).wrapping_add(digits.next().unwrap_or(-1));
            }
            let visits: Vec<_> = forests.iter_mut().map(Forest::visit).collect();
            let bit = mixer.step(&visits, |odds| {
                let ones = split(range, odds);
                let bit = offset < ones;
                (offset, range) = if bit { (offset, ones) } else { (offset - ones, range - ones) };
                bit
            });
            forests.iter_mut().for_each(|forest| forest.record(bit));
            byte = byte << 1 | u8::from(bit);
        }
        window.push(byte, model.shape);
        byte
    };
    (0..length).map(next_byte).collect()
}
