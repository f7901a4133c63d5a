//! Machine code for allocated instructions.

use iced_x86::{
    Code as Opcode, Encoder, IcedError, Instruction, MemoryOperand, OpKind, Register as Reg,
};

use super::{
    Layout, PARTS,
    allocate::{Label, Machine, Place, Register},
    opcodes::{self, LOAD, Pair, STORE},
};
use crate::{
    cpu::{MAX_WORK, code::Code},
    ir::Op,
};

// The arguments, in the System V order, and the work that the packet has left.
const SCRATCH: Reg = Reg::RDI;
const XS: Reg = Reg::RSI;
const YS: Reg = Reg::RDX;
const OUT: Reg = Reg::RCX;
const MEMORIES: Reg = Reg::R8;
const PACKETS: Reg = Reg::R9;
const WORK: Reg = Reg::R10;

/// The usual floating-point mode, but with denormal numbers as zero: they are many times slower.
const FLUSH_TO_ZERO: i32 = 0x9fc0;

type Encoded = Result<(), IcedError>;

struct Assembler<'a> {
    layout: &'a Layout,
    encoder: Encoder,
    length: usize,
    labels: Vec<usize>,
    /// The end of each jump, and where it goes.
    jumps: Vec<(usize, Label)>,
}

/// A function that runs a row of packets. It gives 0, or one more than the region of an endless loop.
pub(super) fn encode(
    code: &Code,
    machine: &[Machine],
    layout: &Layout,
) -> Result<Vec<u8>, IcedError> {
    let (packet, done) = (2 * code.regions.len(), 2 * code.regions.len() + 1);
    let mut this = Assembler {
        layout,
        encoder: Encoder::new(64),
        length: 0,
        labels: vec![0; done + 1],
        jumps: Vec::new(),
    };
    let (old_mode, new_mode) = (at(Reg::RSP, 0), at(Reg::RSP, 4));
    this.emit(Instruction::with1(Opcode::Push_r64, Reg::RAX)?)?;
    this.emit(Instruction::with1(Opcode::VEX_Vstmxcsr_m32, old_mode)?)?;
    this.emit(Instruction::with2(Opcode::Mov_rm32_imm32, new_mode, FLUSH_TO_ZERO)?)?;
    this.emit(Instruction::with1(Opcode::VEX_Vldmxcsr_m32, new_mode)?)?;
    this.labels[packet] = this.length;
    this.emit(Instruction::with2(Opcode::Mov_r64_imm64, WORK, MAX_WORK)?)?;
    for instruction in machine {
        this.instruction(instruction, code, done)?;
    }
    let outputs =
        machine.iter().filter(|instruction| matches!(instruction, Machine::Output { .. })).count()
            as u32;
    for (pointer, vectors) in [(XS, PARTS), (OUT, outputs)] {
        this.emit(Instruction::with2(
            Opcode::Add_rm64_imm32,
            pointer,
            (vectors * layout.vector_bytes()) as i32,
        )?)?;
    }
    this.emit(Instruction::with1(Opcode::Dec_rm64, PACKETS)?)?;
    this.jump(Opcode::Jne_rel32_64, packet)?;
    this.emit(Instruction::with2(Opcode::Mov_r32_imm32, Reg::EAX, 0)?)?;
    this.labels[done] = this.length;
    this.emit(Instruction::with1(Opcode::VEX_Vldmxcsr_m32, old_mode)?)?;
    this.emit(Instruction::with1(Opcode::Pop_r64, Reg::RCX)?)?;
    this.emit(Instruction::with(Opcode::VEX_Vzeroupper))?;
    this.emit(Instruction::with(Opcode::Retnq))?;

    let mut bytes = this.encoder.take_buffer();
    for (end, label) in this.jumps {
        bytes[end - 4..end]
            .copy_from_slice(&(this.labels[label].wrapping_sub(end) as u32).to_le_bytes());
    }
    Ok(bytes)
}

fn at(base: Reg, offset: u32) -> MemoryOperand {
    MemoryOperand::with_base_displ(base, offset.into())
}

impl Assembler<'_> {
    fn emit(&mut self, instruction: Instruction) -> Encoded {
        self.length += self.encoder.encode(&instruction, 0)?;
        Ok(())
    }

    fn jump(&mut self, opcode: Opcode, label: Label) -> Encoded {
        self.emit(Instruction::with_branch(opcode, 0)?)?;
        self.jumps.push((self.length, label));
        Ok(())
    }

    fn vector(&self, register: Register) -> Reg {
        (if self.layout.wide { Reg::ZMM0 } else { Reg::YMM0 }) + u32::from(register)
    }

    fn pick(&self, pair: Pair) -> Opcode {
        pair[usize::from(self.layout.wide)]
    }

    /// An instruction of `registers`, then `last`, then perhaps a byte.
    fn emit_with(
        &mut self,
        opcode: Opcode,
        registers: &[Reg],
        last: Place,
        byte: Option<u8>,
    ) -> Encoded {
        let mut instruction = Instruction::new();
        instruction.set_code(opcode);
        let mut operands = registers.to_vec();
        match last {
            Place::Register(register) => operands.push(self.vector(register)),
            Place::Memory(value) => {
                let (offset, is_scalar) = self.layout.offset(value);
                instruction.set_op_kind(registers.len() as u32, OpKind::Memory);
                instruction.set_memory_base(SCRATCH);
                instruction.set_memory_displacement64(offset.into());
                instruction.set_memory_displ_size(1);
                instruction.set_is_broadcast(
                    is_scalar && opcode != Opcode::EVEX_Vbroadcastss_zmm_k1z_xmmm32,
                );
            }
        }
        (0..)
            .zip(operands)
            .for_each(|(index, register)| instruction.set_op_register(index, register));
        if let Some(byte) = byte {
            instruction.set_op_kind(registers.len() as u32 + 1, OpKind::Immediate8);
            instruction.set_immediate8(byte);
        }
        self.emit(instruction)
    }

    fn load(&mut self, to: Register, from: Place) -> Encoded {
        let is_scalar = matches!(from, Place::Memory(value) if self.layout.offset(value).1);
        let opcode =
            if is_scalar { Opcode::EVEX_Vbroadcastss_zmm_k1z_xmmm32 } else { self.pick(LOAD) };
        self.emit_with(opcode, &[self.vector(to)], from, None)
    }

    fn store(&mut self, to: MemoryOperand, from: Register) -> Encoded {
        self.emit(Instruction::with2(self.pick(STORE), to, self.vector(from))?)
    }

    fn instruction(&mut self, instruction: &Machine, code: &Code, done: Label) -> Encoded {
        let layout = self.layout;
        let (slot, bytes) = (|value| at(SCRATCH, layout.offset(value).0), layout.vector_bytes());
        match *instruction {
            Machine::Copy { to: Place::Register(to), from } => self.load(to, from),
            Machine::Copy { to: Place::Memory(to), from: Place::Register(from) } => {
                self.store(slot(to), from)
            }
            Machine::Copy { to: Place::Memory(to), from } => self
                .load(layout.spare() + 1, from)
                .and_then(|()| self.store(slot(to), layout.spare() + 1)),
            Machine::Keep { value, from } if layout.has_slot[value as usize] => {
                self.store(slot(value), from)
            }
            Machine::Keep { .. } => Ok(()),
            Machine::Apply { op, to, from } => self.apply(op, to, from),
            Machine::Input { to, axis, part } => self.emit(Instruction::with2(
                self.pick(LOAD),
                self.vector(to),
                at([XS, YS][usize::from(axis)], part * bytes),
            )?),
            Machine::Output { from, index } => self.store(at(OUT, index * bytes), from),
            Machine::Label(label) => {
                self.labels[label] = self.length;
                Ok(())
            }
            Machine::Jump(label) => self.jump(Opcode::Jmp_rel32_64, label),
            Machine::JumpIfNone(mask, label) => {
                if layout.wide {
                    self.emit(Instruction::with2(
                        Opcode::EVEX_Vpmovd2m_kr_zmm,
                        Reg::K1,
                        self.vector(mask),
                    )?)?;
                    self.emit(Instruction::with2(Opcode::VEX_Kortestw_kr_kr, Reg::K1, Reg::K1)?)?;
                } else {
                    self.emit(Instruction::with2(
                        Opcode::VEX_Vtestps_ymm_ymmm256,
                        self.vector(mask),
                        self.vector(mask),
                    )?)?;
                }
                self.jump(Opcode::Je_rel32_64, label)
            }
            Machine::Repeat(region, label) => {
                self.emit(Instruction::with2(
                    Opcode::Sub_rm64_imm32,
                    WORK,
                    code.costs[region] as i32 + 8,
                )?)?;
                self.jump(Opcode::Jns_rel32_64, label)?;
                self.emit(Instruction::with2(Opcode::Mov_r32_imm32, Reg::EAX, region as u32 + 1)?)?;
                self.jump(Opcode::Jmp_rel32_64, done)
            }
        }
    }

    fn apply(&mut self, op: Op, to: Register, [a, b, c]: [Place; 3]) -> Encoded {
        let (target, wide) = (self.vector(to), self.layout.wide);
        let register = |place| match place {
            Place::Register(register) => target - u32::from(to) + u32::from(register),
            Place::Memory(_) => unreachable!("the allocator loaded it"),
        };
        match op {
            Op::Gather(memory) => self.gather(memory, target, register(a), b),
            Op::Fract if !wide => {
                let floor = self.layout.spare();
                self.apply(Op::Floor, floor, [a; 3])?;
                self.apply(Op::Sub, to, [a, Place::Register(floor), c])
            }
            Op::Select if !wide => self.emit(match b {
                Place::Memory(value) => Instruction::with4(
                    Opcode::VEX_Vblendvps_ymm_ymm_ymmm256_ymm,
                    target,
                    register(c),
                    at(SCRATCH, self.layout.offset(value).0),
                    register(a),
                )?,
                _ => Instruction::with4(
                    Opcode::VEX_Vblendvps_ymm_ymm_ymmm256_ymm,
                    target,
                    register(c),
                    register(b),
                    register(a),
                )?,
            }),
            _ if op.arity() == 3 => {
                // Operands go in the order: the one overwritten, one in a register, and the last.
                let (from, mut order) = ([a, b, c], [0, 1, 2]);
                order.sort_by_key(|&operand| {
                    (
                        from[operand] != Place::Register(to),
                        matches!(from[operand], Place::Memory(_)),
                    )
                });
                if from[order[0]] != Place::Register(to) {
                    self.load(to, from[order[0]])?;
                }
                let rank = |operand| order.iter().position(|&other| other == operand).unwrap_or(0);
                let [mask, then, otherwise] =
                    [0, 1, 2].map(|operand| [0xf0u8, 0xcc, 0xaa][rank(operand)]);
                let (opcode, truth_table) = match op {
                    Op::Select => (
                        Opcode::EVEX_Vpternlogd_zmm_k1z_zmm_zmmm512b32_imm8,
                        Some(mask & then | !mask & otherwise),
                    ),
                    _ => (self.pick(opcodes::fused(op)[[2, 0, 1][rank(2)]]), None),
                };
                self.emit_with(
                    opcode,
                    &[target, register(from[order[1]])],
                    from[order[2]],
                    truth_table,
                )
            }
            _ => {
                let (pair, byte) = opcodes::plain(op);
                if op.arity() == 1 {
                    return self.emit_with(self.pick(pair), &[target], a, byte);
                }
                let (first, second) = if let Place::Memory(_) = a { (b, a) } else { (a, b) };
                if wide
                    && matches!(
                        op,
                        Op::Equal
                            | Op::NotEqual
                            | Op::Less
                            | Op::LessOrEqual
                            | Op::IntEqual
                            | Op::IntGreater
                    )
                {
                    self.emit_with(self.pick(pair), &[Reg::K1, register(first)], second, byte)?;
                    return self.emit(Instruction::with2(
                        Opcode::EVEX_Vpmovm2d_zmm_kr,
                        target,
                        Reg::K1,
                    )?);
                }
                self.emit_with(self.pick(pair), &[target, register(first)], second, byte)
            }
        }
    }

    fn gather(&mut self, memory: u16, target: Reg, index: Reg, last: Place) -> Encoded {
        let [clamped, all] = [0, 1].map(|spare| self.vector(self.layout.spare() + spare));
        self.emit_with(self.pick(opcodes::plain(Op::UintMin).0), &[clamped, index], last, None)?;
        self.emit(Instruction::with2(
            Opcode::Mov_r64_rm64,
            Reg::RAX,
            at(MEMORIES, 8 * u32::from(memory)),
        )?)?;
        // A gather merges into its target, and would wait for the old value.
        self.emit(Instruction::with3(
            self.pick(opcodes::plain(Op::Xor).0),
            target,
            target,
            target,
        )?)?;
        let words = MemoryOperand::with_base_index_scale(Reg::RAX, clamped, 4);
        if self.layout.wide {
            self.emit(Instruction::with3(Opcode::VEX_Kxnorw_kr_kr_kr, Reg::K1, Reg::K0, Reg::K0)?)?;
            let mut gather =
                Instruction::with2(Opcode::EVEX_Vgatherdps_zmm_k1_vm32z, target, words)?;
            gather.set_op_mask(Reg::K1);
            self.emit(gather)
        } else {
            self.emit(Instruction::with3(Opcode::VEX_Vpcmpeqd_ymm_ymm_ymmm256, all, all, all)?)?;
            self.emit(Instruction::with3(Opcode::VEX_Vgatherdps_ymm_vm32y_ymm, target, words, all)?)
        }
    }
}
