//! Gives a program's chunks their addresses, and fills in its references.

use super::{
    Imports,
    imports::Linked,
    layout::Layout,
    program::{BASE, Chunk, Origin, Target},
};
use crate::{Span, mixing::calls};

/// Windows keeps its own DLLs near the top of the low 2 GiB.
pub(super) const MEMORY_END: u64 = 0x5000_0000;

/// One entry of an import table. An entry of zeros ends the table.
const IMPORT_ENTRY_BYTES: u32 = 20;

/// A program, with the pieces of start-up code that a layout may use.
pub(super) struct Placer {
    pub linked: Linked,
    /// For all calls, and for near ones.
    restore_calls: [usize; 2],
    /// Empty chunks that mark where transformed calls begin and end.
    calls: [usize; 2],
    jump: usize,
}

pub(super) struct Placed {
    pub image: Vec<u8>,
    pub address: u32,
    /// Where each part ends in the image.
    pub ends: Vec<usize>,
    pub memory_end: u32,
    /// The initialised chunks and their offsets.
    offsets: Vec<(usize, usize)>,
}

impl Placer {
    pub fn new(mut linked: Linked) -> Self {
        let program = &mut linked.program;
        let calls = [(); 2].map(|()| program.add(Chunk::zeros("", 0, 1)));
        let source =
            ["%define rsi esi\n", calls::SOURCE, "section .text$calls\nrestore_calls"].concat();
        let outside = [("CALLS", Chunk::start(calls[0])), ("CALLS_END", Chunk::start(calls[1]))];
        let restore_calls = [0, 1].map(|is_near| {
            let chunk = program.assemble(&source, &[("IS_NEAR", is_near)], &outside);
            program.chunks[chunk].labels = vec![(0, "restore_calls".into())];
            chunk
        });
        let jump =
            program.assemble("section .text$entry\njmp entry", &[], &[("entry", program.entry)]);
        Self { linked, restore_calls, calls, jump }
    }

    pub fn chunk(&self, index: usize) -> &Chunk {
        &self.linked.program.chunks[index]
    }

    pub fn is_fitted(&self) -> bool {
        self.linked.form == Imports::Fitted
    }

    /// The bytes of initialised and of uninitialised chunks, with the most padding that they may need.
    pub fn sizes(&self) -> [u64; 2] {
        let mut sizes = [0; 2];
        for chunk in &self.linked.program.chunks[..self.linked.movable] {
            sizes[usize::from(chunk.is_zero())] +=
                u64::from(chunk.size) + u64::from(chunk.alignment) - 1;
        }
        sizes
    }

    /// None if the program would not fit in memory.
    pub fn place(&self, layout: &Layout) -> Option<Placed> {
        let Linked { program, names, stride, .. } = &self.linked;
        let importer = &self.linked.importers[layout.importer];
        let address = u32::from(layout.page) << 16;
        let mut placed = Placed {
            image: Vec::new(),
            address,
            ends: Vec::new(),
            memory_end: 0,
            offsets: Vec::new(),
        };
        if let Some(is_near) = layout.calls {
            self.append(&mut placed, self.restore_calls[usize::from(is_near)]);
        }
        let calls_start = placed.image.len();
        self.append(&mut placed, importer.chunk);
        let falls_in = layout.parts[0].first().is_some_and(|&first| {
            Chunk::start(first) == program.entry && self.chunk(first).alignment == 1
        });
        if !falls_in {
            self.append(&mut placed, self.jump);
        }
        for part in &layout.parts {
            part.iter().for_each(|&chunk| self.append(&mut placed, chunk));
            placed.ends.push(placed.image.len());
        }
        if self.is_fitted() {
            if *stride > 0 && self.may_name_dll(&placed, *stride) {
                placed.image.extend(std::iter::repeat_n(b'*', *stride));
            }
            self.append(&mut placed, *names);
        }
        let end = address + placed.image.len() as u32;

        // The header's import table is the decoder's last address, read as an offset from the base.
        // Graphics drivers walk that table, so neither the program nor the decoder may write there.
        let import_table = u64::from(BASE + address)..u64::from(BASE + end + IMPORT_ENTRY_BYTES);
        let mut addresses = vec![0; program.chunks.len()];
        let mut free = u64::from(end + importer.scratch);
        for &(chunk, bits) in &layout.zeros {
            let alignment = self.chunk(chunk).alignment.max(1 << bits).into();
            let size = u64::from(self.chunk(chunk).size);
            free = free.next_multiple_of(alignment);
            if free < import_table.end && free + size > import_table.start {
                free = import_table.end.next_multiple_of(alignment);
            }
            addresses[chunk] = free as u32;
            free += size;
        }
        free = free.max(import_table.end);
        placed.memory_end = (free <= MEMORY_END).then_some(free as u32)?;
        let mut calls_end = 0;
        for &(chunk, offset) in &placed.offsets {
            addresses[chunk] = address + offset as u32;
            calls_end = if self.chunk(chunk).is_code {
                offset + self.chunk(chunk).size as usize
            } else {
                calls_end
            };
        }
        let calls = calls_start..calls_end.saturating_sub(4);
        (addresses[self.calls[0]], addresses[self.calls[1]]) =
            (address + calls.start as u32, address + calls.end as u32);
        let slots = if self.is_fitted() { end } else { addresses[self.linked.slots] };
        self.relocate(&mut placed, |target| match target {
            Target::At { chunk, offset } => addresses[chunk].wrapping_add(offset),
            Target::Absolute(address) => address,
            Target::Slot(slot) => slots.wrapping_add_signed(importer.slots[slot]),
        });
        if let Some(is_near) = layout.calls {
            if calls.is_empty() {
                return None;
            }
            calls::transform(
                &mut placed.image[calls.start..],
                calls.len(),
                address + calls.start as u32,
                is_near,
            );
        }
        while !self.is_fitted() && placed.image.pop_if(|byte| *byte == 0).is_some() {}
        placed.ends.iter_mut().for_each(|end| *end = placed.image.len().min(*end));
        *placed.ends.last_mut()? = placed.image.len();
        Some(placed)
    }

    fn append(&self, placed: &mut Placed, index: usize) {
        let chunk = self.chunk(index);
        let offset = placed.image.len().next_multiple_of(chunk.alignment as usize);
        placed.offsets.push((index, offset));
        placed.image.resize(offset, 0);
        placed.image.extend(&chunk.bytes);
        placed.image.resize(offset + chunk.size as usize, 0);
    }

    /// Whether the fitted importer might load what lies before the first name. That runs on into the
    /// name unless it has a zero, and a reference may yet put one there.
    fn may_name_dll(&self, placed: &Placed, stride: usize) -> bool {
        let Some(start) = placed.image.len().checked_sub(stride) else { return true };
        let is_open = |&(chunk, offset): &(usize, usize)| {
            self.chunk(chunk).fixups.iter().any(|fixup| offset + fixup.offset as usize + 4 > start)
        };
        let mut name = placed.image[start..].iter().take_while(|&&byte| byte != 0);
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-/\\: ".contains(byte);
        placed.offsets.iter().any(is_open) || name.all(is_plain)
    }

    fn relocate(&self, placed: &mut Placed, address_of: impl Fn(Target) -> u32) {
        for &(chunk, start) in &placed.offsets {
            for fixup in &self.chunk(chunk).fixups {
                let offset = start + fixup.offset as usize;
                let origin = match fixup.origin {
                    Origin::Zero => 0,
                    Origin::Base => BASE,
                    Origin::AfterField => placed.address + offset as u32 + 4,
                };
                let field = placed.image[offset..].first_chunk_mut().expect("it was checked");
                let value = u32::from_le_bytes(*field).wrapping_add(address_of(fixup.target));
                *field = value.wrapping_sub(origin).to_le_bytes();
            }
        }
    }

    /// The image's sections and symbols.
    pub fn spans(&self, placed: &Placed) -> (Vec<Span>, Vec<Span>) {
        let (mut sections, mut symbols) = (Vec::new(), Vec::new());
        for &(index, start) in &placed.offsets {
            let chunk = self.chunk(index);
            let within =
                |offset: u32| (start + offset.min(chunk.size) as usize).min(placed.image.len());
            sections.push(Span { name: chunk.name.clone(), range: within(0)..within(chunk.size) });
            let mut labels = chunk.labels.clone();
            labels.sort();
            let ends = labels.iter().skip(1).map(|label| label.0).chain([chunk.size]);
            let span = |((offset, name), end): (&(u32, String), u32)| Span {
                name: name.clone(),
                range: within(*offset)..within(end),
            };
            symbols.extend(labels.iter().zip(ends).map(span));
        }
        [&mut sections, &mut symbols]
            .into_iter()
            .for_each(|spans| spans.retain(|span| !span.range.is_empty()));
        (sections, symbols)
    }
}
