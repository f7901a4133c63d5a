//! Writes instructions and jumps, for vectors of either width.

use iced_x86::{
    Code as Opcode, Encoder, IcedError, Instruction, MemoryOperand, OpKind, Register as Reg,
};

use super::{
    Layout,
    machine::{Index, Label, Place, Register, Slot},
    opcodes::{LOAD, Pair, STORE},
};

// The arguments, in the System V order.
pub(super) const SCRATCH: Reg = Reg::RDI;
pub(super) const XS: Reg = Reg::RSI;
pub(super) const YS: Reg = Reg::RDX;
pub(super) const OUT: Reg = Reg::RCX;
pub(super) const MEMORIES: Reg = Reg::R8;
pub(super) const PACKETS: Reg = Reg::R9;

/// The work that the packet has left.
pub(super) const WORK: Reg = Reg::R10;
/// The address of the memory that was last read.
pub(super) const BASE: Reg = Reg::R11;
/// The shared index that was last used.
pub(super) const ROW: Reg = Reg::RBX;

pub(super) type Encoded = Result<(), IcedError>;

pub(super) struct Assembler<'a> {
    pub layout: &'a Layout,
    /// What [`BASE`] and [`ROW`] are known to hold.
    pub base: Option<usize>,
    pub row: Option<Index>,
    encoder: Encoder,
    length: usize,
    labels: Vec<usize>,
    /// The end of each jump, and where it goes.
    jumps: Vec<(usize, Label)>,
}

pub(super) fn at(base: Reg, offset: u32) -> MemoryOperand {
    MemoryOperand::with_base_displ(base, offset.into())
}

impl<'a> Assembler<'a> {
    pub fn new(layout: &'a Layout, labels: usize) -> Self {
        let (encoder, labels) = (Encoder::new(64), vec![0; labels]);
        Self { layout, base: None, row: None, encoder, length: 0, labels, jumps: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        let mut bytes = self.encoder.take_buffer();
        for (end, label) in self.jumps {
            bytes[end - 4..end]
                .copy_from_slice(&(self.labels[label].wrapping_sub(end) as u32).to_le_bytes());
        }
        bytes
    }

    pub fn label(&mut self, label: Label) {
        (self.labels[label], self.base, self.row) = (self.length, None, None);
    }

    pub fn emit(&mut self, instruction: Instruction) -> Encoded {
        self.length += self.encoder.encode(&instruction, 0)?;
        Ok(())
    }

    pub fn jump(&mut self, opcode: Opcode, label: Label) -> Encoded {
        self.emit(Instruction::with_branch(opcode, 0)?)?;
        self.jumps.push((self.length, label));
        Ok(())
    }

    pub fn vector(&self, register: Register) -> Reg {
        (if self.layout.wide { Reg::ZMM0 } else { Reg::YMM0 }) + u32::from(register)
    }

    pub fn pick(&self, pair: Pair) -> Opcode {
        pair[usize::from(self.layout.wide)]
    }

    /// An instruction of `registers`, then `last`, then perhaps a byte.
    pub fn emit_with(
        &mut self,
        opcode: Opcode,
        registers: &[Reg],
        last: Place,
        byte: Option<u8>,
    ) -> Encoded {
        let mut instruction = Instruction::new();
        instruction.set_code(opcode);
        (0..)
            .zip(registers)
            .for_each(|(index, &register)| instruction.set_op_register(index, register));
        match last {
            Place::Register(register) => {
                instruction.set_op_register(registers.len() as u32, self.vector(register))
            }
            Place::Memory(slot) => {
                let (offset, is_scalar) = self.layout.offset(slot);
                instruction.set_op_kind(registers.len() as u32, OpKind::Memory);
                instruction.set_memory_base(SCRATCH);
                instruction.set_memory_displacement64(offset.into());
                instruction.set_memory_displ_size(1);
                instruction.set_is_broadcast(
                    is_scalar && opcode != Opcode::EVEX_Vbroadcastss_zmm_k1z_xmmm32,
                );
            }
        }
        if let Some(byte) = byte {
            instruction.set_op_kind(registers.len() as u32 + 1, OpKind::Immediate8);
            instruction.set_immediate8(byte);
        }
        self.emit(instruction)
    }

    pub fn load(&mut self, to: Register, from: Place) -> Encoded {
        let is_scalar = matches!(from, Place::Memory(value) if self.layout.offset(value).1);
        let opcode =
            if is_scalar { Opcode::EVEX_Vbroadcastss_zmm_k1z_xmmm32 } else { self.pick(LOAD) };
        self.emit_with(opcode, &[self.vector(to)], from, None)
    }

    pub fn store(&mut self, to: Slot, from: Register) -> Encoded {
        self.row.take_if(|row| matches!(*row, Index::Shared { slot, .. } if slot == to));
        let to = at(SCRATCH, self.layout.offset(to).0);
        self.emit(Instruction::with2(self.pick(STORE), to, self.vector(from))?)
    }
}
