//! Machine code for allocated instructions.

use iced_x86::{Code as Opcode, IcedError, Instruction, Register as Reg};

use super::{
    Layout,
    assembler::{Assembler, Encoded, OUT, PACKETS, ROW, SCRATCH, WORK, XS, YS, at},
    machine::{Label, Machine, Place, Register},
    opcodes::{self, LOAD, STORE},
};
use crate::{
    cpu::{MAX_WORK, code::Code},
    ir::Op,
};

/// The usual floating-point mode, but with denormal numbers as zero: they are many times slower.
const FLUSH_TO_ZERO: i32 = 0x9fc0;

/// A function that runs a row of packets. It gives 0, or one more than the region of an endless loop.
pub(super) fn encode(
    code: &Code,
    machine: &[Machine],
    layout: &Layout,
) -> Result<Vec<u8>, IcedError> {
    let (packet, done) = (2 * code.regions.len(), 2 * code.regions.len() + 1);
    let mut this = Assembler::new(layout, done + 1);
    let (old_mode, new_mode) = (at(Reg::RSP, 0), at(Reg::RSP, 4));
    this.emit(Instruction::with1(Opcode::Push_r64, ROW)?)?;
    this.emit(Instruction::with1(Opcode::Push_r64, Reg::RAX)?)?;
    this.emit(Instruction::with1(Opcode::VEX_Vstmxcsr_m32, old_mode)?)?;
    this.emit(Instruction::with2(Opcode::Mov_rm32_imm32, new_mode, FLUSH_TO_ZERO)?)?;
    this.emit(Instruction::with1(Opcode::VEX_Vldmxcsr_m32, new_mode)?)?;
    this.label(packet);
    this.emit(Instruction::with2(Opcode::Mov_r64_imm64, WORK, MAX_WORK)?)?;
    for instruction in machine {
        this.instruction(instruction, code, done)?;
    }
    let outputs =
        machine.iter().filter(|instruction| matches!(instruction, Machine::Output { .. })).count()
            as u32;
    for (pointer, vectors) in [(XS, layout.parts), (OUT, outputs)] {
        this.emit(Instruction::with2(
            Opcode::Add_rm64_imm32,
            pointer,
            (vectors * layout.vector_bytes()) as i32,
        )?)?;
    }
    this.emit(Instruction::with1(Opcode::Dec_rm64, PACKETS)?)?;
    this.jump(Opcode::Jne_rel32_64, packet)?;
    this.emit(Instruction::with2(Opcode::Mov_r32_imm32, Reg::EAX, 0)?)?;
    this.label(done);
    this.emit(Instruction::with1(Opcode::VEX_Vldmxcsr_m32, old_mode)?)?;
    this.emit(Instruction::with1(Opcode::Pop_r64, Reg::RCX)?)?;
    this.emit(Instruction::with1(Opcode::Pop_r64, ROW)?)?;
    this.emit(Instruction::with(Opcode::VEX_Vzeroupper))?;
    this.emit(Instruction::with(Opcode::Retnq))?;
    Ok(this.finish())
}

impl Assembler<'_> {
    fn instruction(&mut self, instruction: &Machine, code: &Code, done: Label) -> Encoded {
        let layout = self.layout;
        let bytes = layout.vector_bytes();
        match *instruction {
            Machine::Copy { to: Place::Register(to), from } => self.load(to, from),
            Machine::Copy { to: Place::Memory(to), from: Place::Register(from) }
            | Machine::Keep { to, from, .. } => self.store(to, from),
            Machine::Copy { to: Place::Memory(to), from } => {
                self.load(layout.spare(), from).and_then(|()| self.store(to, layout.spare()))
            }
            Machine::Read { op, to, index, part } => self.read(op, to, index, part),
            Machine::Store { memory, from, index, part } => self.write(memory, from, index, part),
            Machine::Apply { op, to, from } => self.apply(op, to, from),
            Machine::Input { to, axis, part } => self.emit(Instruction::with2(
                self.pick(LOAD),
                self.vector(to),
                at([XS, YS][usize::from(axis)], part * bytes),
            )?),
            Machine::Output { from, index } => self.emit(Instruction::with2(
                self.pick(STORE),
                at(OUT, index * bytes),
                self.vector(from),
            )?),
            Machine::Label(label) => {
                self.label(label);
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
            Op::ShiftLeft | Op::UintShiftRight | Op::IntShiftRight
                if let Place::Memory(slot) = b
                    && let Some(count) = self.layout.constant(slot) =>
            {
                self.emit_with(self.pick(opcodes::shift(op)), &[target], a, Some(count as u8))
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
}
