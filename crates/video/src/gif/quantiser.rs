//! Gives an RGB patch a palette of its own: exact if its colours fit, and NeuQuant's if not.

use std::collections::HashMap;

use color_quant::NeuQuant;

use crate::patch::Patch;

pub(super) struct Image {
    pub palette: Vec<u8>,
    pub indices: Vec<u8>,
    pub clear: Option<u8>,
}

/// Unchanged pixels are left transparent, so that they do not flicker as the palette changes.
pub(super) fn quantise(patch: &Patch) -> Image {
    let pixels = patch.pixels.as_chunks::<3>().0;
    let under = patch.under.as_ref().map(|under| under.as_chunks::<3>().0);
    let is_changed = |at: usize| under.is_none_or(|under| under[at] != pixels[at]);
    let changed: Vec<_> =
        (0..pixels.len()).filter(|&at| is_changed(at)).map(|at| pixels[at]).collect();

    let needs_clear = changed.len() < pixels.len();
    let room = 256 - usize::from(needs_clear);
    let (mut palette, chosen) = exact(&changed, room).unwrap_or_else(|| learned(&changed, room));
    if !needs_clear {
        return Image { palette, indices: chosen, clear: None };
    }
    let clear = (palette.len() / 3) as u8;
    palette.extend([0; 3]);
    let mut indices = vec![clear; pixels.len()];
    for (at, index) in (0..pixels.len()).filter(|&at| is_changed(at)).zip(chosen) {
        indices[at] = index;
    }
    Image { palette, indices, clear: Some(clear) }
}

/// A palette and indices into it, unless there are more than `room` colours.
fn exact(pixels: &[[u8; 3]], room: usize) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut palette, mut indices) = (Vec::new(), Vec::with_capacity(pixels.len()));
    let mut known = HashMap::new();
    for run in pixels.chunk_by(|a, b| a == b) {
        let index = *known.entry(run[0]).or_insert_with(|| {
            palette.extend(run[0]);
            palette.len() / 3 - 1
        });
        if index == room {
            return None;
        }
        indices.resize(indices.len() + run.len(), index as u8);
    }
    Some((palette, indices))
}

fn learned(pixels: &[[u8; 3]], room: usize) -> (Vec<u8>, Vec<u8>) {
    const TRAINING_PIXELS: usize = 20_000;
    // The network needs about that many samples to settle, so a small patch is shown repeatedly.
    let opaque = pixels.iter().map(|&[red, green, blue]| [red, green, blue, 255]);
    let rgba: Vec<_> = opaque.cycle().take(pixels.len().max(TRAINING_PIXELS)).collect();
    let sample_every = (rgba.len() / TRAINING_PIXELS).min(30) as i32;
    let network = NeuQuant::new(sample_every, room, rgba.as_flattened());
    let indices = rgba[..pixels.len()].iter().map(|pixel| network.index_of(pixel) as u8).collect();
    (network.color_map_rgb(), indices)
}
