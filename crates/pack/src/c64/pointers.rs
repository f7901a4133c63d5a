//! The pointers that LOAD and RUN leave at a program's end. After a packed file has loaded they mark
//! that file's end, so they are put right for a program that may look at them.

use std::ops::Range;

use super::program::{Program, Start};

/// Where BASIC's variables, arrays and free memory begin. They only make sense together.
pub(super) const VARIABLES: Range<usize> = 0x2d..0x33;
/// Where the KERNAL stopped loading.
pub(super) const LOAD_END: Range<usize> = 0xae..0xb0;

/// The part of the BASIC ROM that edits, clears and runs a program.
const INTERPRETER: Range<usize> = 0xa400..0xa900;

/// The addresses of those that `program` needs. Code cannot be told from data, so every byte is taken
/// for the start of an instruction. A false alarm costs only bytes.
pub(super) fn needed(program: &Program, start: Start) -> Vec<usize> {
    let uses = |pointers: &Range<usize>| {
        program.bytes.array_windows().any(|&instruction| may_use(instruction, pointers))
    };
    // RUN sets BASIC's own pointers.
    let is_wanted = |pointers: &Range<usize>| {
        (*pointers != VARIABLES || matches!(start, Start::At(_))) && uses(pointers)
    };
    [VARIABLES, LOAD_END].into_iter().filter(is_wanted).flat_map(|it| it.step_by(2)).collect()
}

fn may_use([opcode, low, high]: [u8; 3], pointers: &Range<usize>) -> bool {
    let (short, long) = (usize::from(low), usize::from(u16::from_le_bytes([low, high])));
    // An index may count from the pointer before, as BASIC's do from the start of its text.
    let indexed = pointers.start - 2..pointers.end;
    match opcode {
        // lda, ldx, ldy, cmp, cpx, cpy, adc, sbc, inc and dec
        0xa5 | 0xa6 | 0xa4 | 0xc5 | 0xe4 | 0xc4 | 0x65 | 0xe5 | 0xe6 | 0xc6 => {
            pointers.contains(&short)
        }
        0xad | 0xae | 0xac | 0xcd | 0xec | 0xcc | 0x6d | 0xed | 0xee | 0xce => {
            pointers.contains(&long)
        }
        // lda and sta through a pointer
        0xb1 | 0x91 | 0xa1 | 0x81 => pointers.contains(&short),
        // lda, ldx and ldy with an index
        0xb4..=0xb6 => indexed.contains(&short),
        0xb9 | 0xbc..=0xbe => indexed.contains(&long),
        // jsr and jmp
        0x20 | 0x4c => *pointers == VARIABLES && INTERPRETER.contains(&long),
        _ => false,
    }
}

/// Code that sets them, and changes only A.
pub(super) fn code(program: &Program, start: Start) -> String {
    let (pointers, end) = (needed(program, start), program.load_end());
    if pointers.is_empty() {
        return String::new();
    }
    let stores = |offset: usize| -> String {
        pointers.iter().map(|pointer| format!(" sta {}\n", pointer + offset)).collect()
    };
    format!(" lda #<{end}\n{} lda #>{end}\n{}", stores(0), stores(1))
}
