//! The memories that a kernel's lookups read, on the processor.

use std::{collections::HashMap, sync::Arc};

use crate::{
    Feed, Picture,
    inputs::Inputs,
    ir::{Memory, Program},
    mipmaps,
};

/// The memory with a sampler's texels.
pub(crate) fn texels_of(sampler: usize) -> Memory {
    Memory::Channel(2 * sampler)
}

/// The memory with a sampler's [quads](mipmaps::quads).
pub(crate) fn quads_of(sampler: usize) -> Memory {
    Memory::Channel(2 * sampler + 1)
}

/// The quads of the pictures that some programs filter, by each picture's address and levels.
#[derive(Default)]
pub(crate) struct Quads(HashMap<(usize, u32), Vec<u32>>);

fn key(picture: &Arc<Picture>, levels: u32) -> (usize, u32) {
    (Arc::as_ptr(picture).addr(), levels)
}

impl Quads {
    /// Makes those that `program` reads.
    pub fn add(&mut self, inputs: &Inputs, program: &Program) {
        for (number, sampler) in inputs.samplers.iter().enumerate() {
            if let Feed::Picture(picture) = &sampler.channel.feed
                && program.memories.contains(&quads_of(number))
            {
                self.0
                    .entry(key(picture, sampler.layout.levels))
                    .or_insert_with(|| mipmaps::quads(&sampler.layout, &picture.words));
            }
        }
    }

    /// Each memory of a program. `changing` gives the texels of the sampler with a number, if it
    /// reads something other than a picture.
    pub fn memories<'a>(
        &'a self,
        inputs: &'a Inputs,
        changing: impl Fn(usize) -> &'a [u32],
    ) -> Vec<&'a [u32]> {
        let samplers = inputs.samplers.iter().enumerate();
        let both = samplers.flat_map(|(number, sampler)| match &sampler.channel.feed {
            Feed::Picture(picture) => {
                let quads = self.0.get(&key(picture, sampler.layout.levels));
                [&picture.words[..], quads.map_or(&[], Vec::as_slice)]
            }
            _ => [changing(number), &[]],
        });
        both.collect()
    }
}
