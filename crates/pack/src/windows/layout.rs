//! The choices that the search makes about where things go.

use fastrand::Rng;

use super::{place::Placer, program::Target};

/// The image starts one of these 64 KiB pages: above the largest file, and low enough for the
/// coder's state to have a byte to spare.
const PAGES: std::ops::Range<u8> = 0x60..0xe0;

/// The choices that change a program's packed size, but not what it does.
#[derive(Clone, PartialEq)]
pub(super) struct Layout {
    /// The initialised chunks, in runs that have their own models.
    pub parts: Vec<Vec<usize>>,
    /// The others, each with the logarithm of an alignment that may make its address cheaper.
    pub zeros: Vec<(usize, u8)>,
    pub page: u8,
    pub importer: usize,
    /// Whether calls are transformed, and if so, whether only near ones.
    pub calls: Option<bool>,
}

impl Placer {
    /// Code, then data, then text.
    pub fn first_layout(&self) -> Layout {
        let (mut zeros, mut used): (Vec<usize>, _) =
            (0..self.linked.movable).partition(|&it| self.chunk(it).is_zero());
        zeros.retain(|&chunk| self.chunk(chunk).size > 0 || chunk < self.linked.slots);
        used.retain(|&chunk| !self.is_fitted() || chunk != self.linked.names);
        let is_entry = |chunk| matches!(self.linked.program.entry, Target::At { chunk: it, .. } if it == chunk);
        used.sort_by_key(|&chunk| {
            (!is_entry(chunk), std::cmp::Reverse(self.chunk(chunk).alignment))
        });
        let mut parts = vec![Vec::new(); 3];
        for index in used {
            let chunk = self.chunk(index);
            let letters = chunk.bytes.iter().filter(|byte| (9..127).contains(*byte)).count();
            let is_text = letters * 5 > chunk.bytes.len() * 4;
            parts[if chunk.is_code || is_entry(index) { 0 } else { 1 + usize::from(is_text) }]
                .push(index);
        }
        let [code, data, text] = parts.try_into().expect("there are three");
        let has_bytes = |part: &Vec<usize>| part.iter().any(|&chunk| self.chunk(chunk).size > 0);
        let mut parts = vec![code];
        parts.extend([data, text].into_iter().filter(has_bytes));
        zeros.sort_by_key(|&chunk| self.chunk(chunk).size);
        let aligned = |(place, chunk)| match self.chunk(chunk).size {
            _ if place == 0 => (chunk, 16),
            0..256 => (chunk, 0),
            256..0x1_0000 => (chunk, 8),
            _ => (chunk, 16),
        };
        let zeros = zeros.into_iter().enumerate().map(aligned).collect();
        Layout { parts, zeros, page: 0x6a, importer: 0, calls: None }
    }

    pub fn change(&self, layout: &mut Layout, rng: &mut Rng) {
        let zeros = &mut layout.zeros;
        match rng.u8(..32) {
            0 | 1 => layout.page = rng.u8(PAGES),
            2..6 if self.linked.importers.len() > 1 => {
                layout.importer = rng.usize(..self.linked.importers.len())
            }
            6..9 if !zeros.is_empty() => {
                let place = rng.usize(..zeros.len());
                zeros[place].1 = [0, 2, 4, 8, 12, 16][rng.usize(..6)];
            }
            9..12 if !zeros.is_empty() => {
                // The alignments stay where they are, since the first place's matters most.
                let (a, b) = (rng.usize(..zeros.len()), rng.usize(..zeros.len()));
                (zeros[a].0, zeros[b].0) = (zeros[b].0, zeros[a].0);
            }
            _ => layout.move_chunks(rng),
        }
    }
}

impl Layout {
    /// This layout with no call transform, and with each.
    pub fn with_each_transform(&self) -> [Self; 3] {
        [None, Some(false), Some(true)].map(|calls| Self { calls, ..self.clone() })
    }

    /// Joins a part to the one before it.
    pub fn merge(&mut self, part: usize) {
        let chunks = self.parts.remove(part);
        self.parts[part - 1].extend(chunks);
    }

    /// Moves a chunk or a few, most often within their part.
    fn move_chunks(&mut self, rng: &mut Rng) {
        let places = self
            .parts
            .iter()
            .enumerate()
            .flat_map(|(part, chunks)| (0..chunks.len()).map(move |at| (part, at)));
        let Some((part, at)) = rng.choice(places.collect::<Vec<_>>()) else { return };
        let count = if rng.u8(..4) == 0 { rng.usize(2..=4) } else { 1 };
        let end = self.parts[part].len().min(at + count);
        let moved: Vec<usize> = self.parts[part].drain(at..end).collect();
        let part = if rng.u8(..4) == 0 { rng.usize(..self.parts.len()) } else { part };
        let at = rng.usize(..=self.parts[part].len());
        self.parts[part].splice(at..at, moved);
    }
}
