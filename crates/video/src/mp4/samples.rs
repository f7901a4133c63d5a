//! Where a track's coded samples are in the file. To MP4, a frame is a sample, as is a block of sound.

use super::boxes::Boxes;
use crate::Error;

/// The tables must fit in a box with a 32-bit size.
const MAX_SAMPLES: usize = 1 << 28;
const SAMPLES_PER_CHUNK: u32 = 32;

#[derive(Default)]
pub(super) struct Samples {
    sizes: Vec<u32>,
    /// Runs of samples that lie together: where each begins, and how many it has.
    chunks: Vec<(u64, u32)>,
    end: u64,
}

impl Samples {
    pub fn push(&mut self, start: u64, size: u32) -> Result<(), Error> {
        if self.sizes.len() == MAX_SAMPLES {
            return Err(Error::TooLong("268435456 frames in an MP4"));
        }
        match self.chunks.last_mut() {
            Some((_, count)) if start == self.end && *count < SAMPLES_PER_CHUNK => *count += 1,
            _ => self.chunks.push((start, 1)),
        }
        self.sizes.push(size);
        self.end = start + u64::from(size);
        Ok(())
    }

    pub fn count(&self) -> u32 {
        self.sizes.len() as u32
    }

    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    pub fn tables(&self, boxes: &mut Boxes) {
        boxes.full(b"stsc", 0, 0, |boxes| {
            // A row gives a chunk's number, its samples and their description, until the next row.
            let mut rows: Vec<_> =
                (1..).zip(&self.chunks).map(|(n, chunk)| [n, chunk.1, 1]).collect();
            rows.dedup_by_key(|row| row[1]);
            boxes.u32s(&[rows.len() as u32]).u32s(rows.as_flattened());
        });
        boxes.full(b"stsz", 0, 0, |boxes| {
            boxes.u32s(&[0, self.count()]).u32s(&self.sizes);
        });
        boxes.full(b"co64", 0, 0, |boxes| {
            boxes.u32s(&[self.chunks.len() as u32]);
            for &(start, _) in &self.chunks {
                boxes.u64(start);
            }
        });
    }
}
