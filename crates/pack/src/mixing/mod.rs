//! The compressor of the Windows and Linux packers: two models, one coder, and their x86 decoders.

mod ans;
pub(crate) mod calls;
mod file;
mod mixer;
pub(crate) mod scan;
mod table;
mod trial;
mod tune;
mod weights;

use ans::Odds;
pub(crate) use file::{Model, Stub, prelude};
pub(crate) use mixer::{MOST_MODELS, Mixer};
pub(crate) use scan::Scan;
pub(crate) use table::Table;

trait Predictor {
    /// The odds of the next bit. `partial` is a one and then the byte's bits so far. None if the
    /// decoder's arithmetic would overflow.
    fn odds(&mut self, known: &[u8], partial: u8) -> Option<Odds>;

    fn learn(&mut self, bit: bool);
}

/// Shows `visit` each bit of `image`, with its odds.
fn replay(
    model: &mut impl Predictor,
    image: &[u8],
    mut visit: impl FnMut(bool, Odds),
) -> Option<()> {
    for (index, &byte) in image.iter().enumerate() {
        for shift in (0..8).rev() {
            let partial = ((u16::from(byte) | 256) >> (shift + 1)) as u8;
            let bit = byte >> shift & 1 == 1;
            visit(bit, model.odds(&image[..index], partial)?);
            model.learn(bit);
        }
    }
    Some(())
}

/// The bytes that `image` packs to, or infinity if it cannot be packed.
fn size(model: &mut impl Predictor, image: &[u8]) -> f64 {
    const RESCALE: f64 = (1u128 << 120) as f64;
    let (mut chance, mut bytes) = (1.0, 0.0);
    let done = replay(model, image, |bit, odds| {
        chance *= odds.of(bit);
        if chance < 1.0 / RESCALE {
            (chance, bytes) = (chance * RESCALE, bytes + 15.0);
        }
    });
    // Rounded, since logarithms differ in their last digit from one system to another.
    done.map_or(f64::INFINITY, |()| bytes - (chance.log2() * 128.0).round() / 1024.0)
}
