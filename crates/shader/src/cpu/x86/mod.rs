//! The tuned back end: generated x86-64, for AVX2 or AVX-512.

mod access;
mod allocate;
mod assembler;
mod encode;
mod joins;
mod machine;
mod opcodes;
mod schedule;
mod select;

use machine::{Register, Slot};
use memmap2::{Mmap, MmapMut};

use super::{Batch, Line, code::Code, sharing::Sharing};
use crate::{
    Error,
    ir::{Id, Program},
};

/// Whether this processor can run the code, with `wide` for AVX-512.
pub(super) fn is_supported(wide: bool) -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && (!wide || is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq"))
}

/// Whether the system lets a process run code that it wrote. Hardened ones do not.
pub(super) fn may_execute() -> bool {
    executable(&[0]).is_ok()
}

fn executable(bytes: &[u8]) -> std::io::Result<Mmap> {
    let mut memory = MmapMut::map_anon(bytes.len())?;
    memory.copy_from_slice(bytes);
    memory.make_exec()
}

/// The scratch memory: the table, the other slots, and then the local memories. AVX-512 can spread
/// one word over a vector as it reads it, so its table holds words; AVX2's holds whole vectors.
struct Layout {
    wide: bool,
    /// The vectors in a packet.
    parts: u32,
    /// The bits of each of the table's entries, if it is a constant.
    table: Vec<Option<u32>>,
    /// The last slot is spare.
    slot_count: u32,
    /// As [`Code::locals`].
    locals: Vec<u32>,
}

impl Layout {
    fn vector_bytes(&self) -> u32 {
        32 << u32::from(self.wide)
    }

    fn packet_bytes(&self) -> u32 {
        self.parts * self.vector_bytes()
    }

    fn entry_bytes(&self) -> u32 {
        if self.wide { 4 } else { 32 }
    }

    fn constant(&self, slot: Slot) -> Option<u32> {
        self.table.get(slot as usize).copied().flatten()
    }

    /// Where a slot is, and whether it is one word.
    fn offset(&self, slot: Slot) -> (u32, bool) {
        let entries = self.table.len() as u32;
        match slot.checked_sub(entries) {
            None => (slot * self.entry_bytes(), self.wide),
            Some(slot) => (
                (entries * self.entry_bytes()).next_multiple_of(64) + slot * self.vector_bytes(),
                false,
            ),
        }
    }

    /// Where an element is, by its number among all the local memories'.
    fn local_offset(&self, element: u32) -> u32 {
        self.offset(self.slot_count).0 + element * self.packet_bytes()
    }

    /// The register that is never allocated, which is the last.
    fn spare(&self) -> Register {
        if self.wide { 31 } else { 15 }
    }
}

pub(super) struct Generated {
    code: Mmap,
    pub lanes: usize,
    outputs: usize,
    entry_words: usize,
    scratch_lines: usize,
}

impl Generated {
    /// The code, and the uniform nodes that it reads.
    pub fn new(program: &mut Program, wide: bool) -> Result<(Self, Vec<Id>), Error> {
        assert!(is_supported(wide));
        select::select(program, wide);
        let (sharing, parts) = (Sharing::new(program), if wide { 2 } else { 4 });
        let code =
            Code::new(program, &sharing, parts, |run| schedule::chunk(program, &sharing, run));
        let lives = code.lives();
        let (slots, count) = code.slots(&lives);
        let table = code.table.iter().map(|&id| program.constant(id)).collect();
        let layout =
            Layout { wide, parts, table, slot_count: count + 1, locals: code.locals.clone() };
        let machine = allocate::allocate(&code, &layout, &lives, &slots);
        let bytes =
            encode::encode(&code, &machine, &layout).expect("every instruction can be encoded");
        let generated = Self {
            code: executable(&bytes).map_err(Error::NoExecutableMemory)?,
            lanes: layout.packet_bytes() as usize / 4,
            outputs: program.outputs.len(),
            entry_words: layout.entry_bytes() as usize / 4,
            scratch_lines: layout.local_offset(code.locals[code.locals.len() - 1]).div_ceil(64)
                as usize,
        };
        Ok((generated, code.table))
    }

    pub fn scratch(&self, table: &[u32]) -> Vec<Line> {
        let mut lines = vec![Line([0; 16]); self.scratch_lines];
        let entries =
            bytemuck::cast_slice_mut::<Line, u32>(&mut lines).chunks_mut(self.entry_words);
        entries.zip(table).for_each(|(entry, &bits)| entry.fill(bits));
        lines
    }

    /// Fails with the region of a loop that goes past the limit.
    ///
    /// # Safety
    /// `scratch` must come from [`Self::scratch`] with this code's table, and each of the batch's
    /// memories must be longer than the last index that the code's reads from it allow. The
    /// last is the loops' tables, and an array has three words more.
    #[allow(unsafe_code, reason = "it calls generated code")]
    pub unsafe fn run(&self, scratch: &mut [Line], batch: Batch) -> Result<(), usize> {
        // On Windows too: the compiler then saves the registers that its convention keeps.
        type Kernel = unsafe extern "sysv64" fn(
            *mut Line,
            *const u32,
            *const u32,
            *mut u32,
            *const *const u32,
            usize,
        ) -> u32;
        let packets = batch.xs.len() / self.lanes;
        assert!(packets > 0 && batch.ys.len() == self.lanes && scratch.len() == self.scratch_lines);
        assert_eq!(batch.out.len(), packets * self.lanes * self.outputs);
        let memories: Vec<*const u32> =
            batch.memories.iter().map(|memory| memory.as_ptr()).collect();
        // SAFETY: the mapping holds a whole function of this type, in instructions that `new` checked
        // the processor has. It touches the scratch, `packets` of input and output, whose lengths were
        // just checked, and the memories at indexes that it clamps to the table's limits.
        let status = unsafe {
            let kernel = std::mem::transmute::<*const u8, Kernel>(self.code.as_ptr());
            kernel(
                scratch.as_mut_ptr(),
                batch.xs.as_ptr(),
                batch.ys.as_ptr(),
                batch.out.as_mut_ptr(),
                memories.as_ptr(),
                packets,
            )
        };
        status.checked_sub(1).map_or(Ok(()), |region| Err(region as usize))
    }
}
