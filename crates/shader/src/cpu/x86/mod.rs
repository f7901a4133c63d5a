//! The tuned back end: generated x86-64, for AVX2 or AVX-512.

mod allocate;
mod encode;
mod opcodes;
mod schedule;

use memmap2::{Mmap, MmapMut};

use super::{Batch, Line, code::Code};
use crate::{
    Error,
    ir::{Id, Program},
};

/// Lays `program` out for [`Generated::new`].
pub(super) fn prepare(program: &mut Program, wide: bool) -> Code {
    schedule::schedule(program, if wide { 24 } else { 4 });
    Code::new(program, PARTS)
}

/// Packets that are interleaved. Two gain about 10% over one; four diverge more than they gain.
const PARTS: u32 = 2;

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

/// The scratch memory: the table, then the slots. AVX-512 can spread one word over a vector as it
/// reads it, so its table holds words; AVX2's holds whole vectors.
struct Layout {
    wide: bool,
    table_length: u32,
    has_slot: Vec<bool>,
    slots: Vec<u32>,
}

impl Layout {
    fn vector_bytes(&self) -> u32 {
        32 << u32::from(self.wide)
    }

    fn entry_bytes(&self) -> u32 {
        if self.wide { 4 } else { 32 }
    }

    fn slot_offset(&self, slot: u32) -> u32 {
        (self.table_length * self.entry_bytes()).next_multiple_of(64) + slot * self.vector_bytes()
    }

    /// Where a value is, and whether it is one word.
    fn offset(&self, value: Id) -> (u32, bool) {
        if value < self.table_length {
            (value * self.entry_bytes(), self.wide)
        } else {
            (self.slot_offset(self.slots[value as usize]), false)
        }
    }

    /// The first of two registers that are never allocated.
    fn spare(&self) -> u8 {
        spare(self.wide)
    }
}

fn spare(wide: bool) -> u8 {
    if wide { 30 } else { 14 }
}

pub(super) struct Generated {
    code: Mmap,
    pub lanes: usize,
    outputs: usize,
    entry_words: usize,
    scratch_lines: usize,
}

impl Generated {
    /// `code` has [`PARTS`] interleaved, and `outputs` for each lane.
    pub fn new(code: &Code, wide: bool, outputs: usize) -> Result<Self, Error> {
        assert!(is_supported(wide));
        let (machine, has_slot) = allocate::allocate(code, spare(wide).into(), wide);
        let (slots, slot_count) = code.slots(|value| has_slot[value]);
        let layout = Layout { wide, table_length: code.table.len() as u32, has_slot, slots };
        let bytes =
            encode::encode(code, &machine, &layout).expect("every instruction can be encoded");
        Ok(Self {
            code: executable(&bytes).map_err(Error::NoExecutableMemory)?,
            lanes: (PARTS * layout.vector_bytes() / 4) as usize,
            outputs,
            entry_words: layout.entry_bytes() as usize / 4,
            scratch_lines: layout.slot_offset(slot_count).div_ceil(64) as usize,
        })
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
    /// memories must be longer than the last index that the code's gathers from it allow.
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
