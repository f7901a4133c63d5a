//! Gives values registers in one pass, evicting the one that is needed latest.
//!
//! A value that is ever read from memory is stored once, where it is made. An eviction then costs
//! nothing, and paths can meet by forgetting the registers that they disagree about.

use crate::{
    cpu::{
        code::{Code, Instruction},
        copies::sequence,
    },
    ir::{Id, Op, Phi},
};

pub(super) type Register = u8;
pub(super) type Label = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Place {
    Register(Register),
    /// The value's entry in the table, or its slot.
    Memory(Id),
}

pub(super) enum Machine {
    Copy {
        to: Place,
        from: Place,
    },
    /// Stores a new value, if it turns out to need a slot.
    Keep {
        value: Id,
        from: Register,
    },
    /// At most one operand is in memory, where [`may_be_memory`] allows it.
    Apply {
        op: Op,
        to: Register,
        from: [Place; 3],
    },
    Input {
        to: Register,
        axis: u8,
        part: u32,
    },
    Output {
        from: Register,
        index: u32,
    },
    Label(Label),
    Jump(Label),
    JumpIfNone(Register, Label),
    /// Counts a turn of this loop, and jumps back unless the work is past the limit.
    Repeat(usize, Label),
}

/// Registers that a loop's phis leave for its body.
const WORKING_REGISTERS: usize = 6;

struct Allocator<'a> {
    code: &'a Code,
    /// Whether the code is for AVX-512, which takes more operands from memory.
    wide: bool,
    holders: Vec<Option<Id>>,
    /// The reads of each value that are still to come, latest first.
    reads: Vec<Vec<u32>>,
    /// The register of the phi that a value will be copied to.
    wishes: Vec<Option<Register>>,
    in_memory: Vec<bool>,
    out: Vec<Machine>,
}

/// The machine code, and which values need a slot. The two registers from `registers` on are spare.
pub(super) fn allocate(code: &Code, registers: usize, wide: bool) -> (Vec<Machine>, Vec<bool>) {
    let mut reads = vec![Vec::new(); code.value_count];
    for (place, &instruction) in code.instructions.iter().enumerate().rev() {
        code.each_read(instruction, |value| reads[value as usize].push(place as u32));
    }
    let mut this = Allocator {
        code,
        wide,
        holders: vec![None; registers],
        reads,
        wishes: vec![None; code.value_count],
        in_memory: vec![false; code.value_count],
        out: Vec::new(),
    };
    let mut open = Vec::new();
    for &instruction in &code.instructions {
        match instruction {
            Instruction::Input { to: value, axis, part } => {
                let to = this.free_register(&[]);
                this.out.push(Machine::Input { to, axis, part });
                this.define(value, to);
            }
            Instruction::Apply { to, op, from } => this.apply(instruction, to, op, from),
            Instruction::Output { from, index } => {
                let from = this.load(from, &[]);
                this.out.push(Machine::Output { from, index });
                this.retire(instruction);
            }
            Instruction::Begin(index) if code.regions[index].repeats.is_some() => {
                open.push((this.begin_loop(index), vec![]))
            }
            Instruction::Begin(index) => open.push(this.begin_guard(index)),
            Instruction::End(index) => match open.pop().expect("a region was begun") {
                (phis, _) if code.regions[index].repeats.is_some() => this.end_loop(index, &phis),
                (before, holders) => this.end_guard(index, &before, &holders),
            },
        }
    }
    (this.out, this.in_memory)
}

fn may_be_memory(op: Op, operand: usize, wide: bool) -> bool {
    match op {
        Op::Select => wide || operand == 1,
        // These give their second operand for a NaN, so the order matters.
        Op::Min | Op::Max | Op::Gather(_) => operand == 1,
        Op::Fract => wide,
        _ => op.commutes() || operand + 1 == op.arity(),
    }
}

impl Allocator<'_> {
    fn register_of(&self, value: Id) -> Option<Register> {
        self.holders
            .iter()
            .position(|&holder| holder == Some(value))
            .map(|register| register as Register)
    }

    /// Where to read `value` from.
    fn place(&mut self, value: Id) -> Place {
        self.register_of(value).map(Place::Register).unwrap_or_else(|| {
            self.in_memory[value as usize] = true;
            Place::Memory(value)
        })
    }

    fn next_read(&self, value: Id) -> u32 {
        self.reads[value as usize].last().copied().unwrap_or(u32::MAX)
    }

    /// An empty register, or else the one best emptied, apart from those that hold `kept`.
    fn free_register(&mut self, kept: &[Id]) -> Register {
        let distance = |holder: Option<Id>| match holder {
            None => u64::MAX,
            Some(value) if kept.contains(&value) => 0,
            Some(value) => self.next_read(value).into(),
        };
        let register = (0..self.holders.len())
            .max_by_key(|&register| distance(self.holders[register]))
            .unwrap_or(0);
        self.holders[register] = None;
        register as Register
    }

    fn load(&mut self, value: Id, kept: &[Id]) -> Register {
        self.register_of(value).unwrap_or_else(|| {
            let (from, register) = (self.place(value), self.free_register(kept));
            self.out.push(Machine::Copy { to: Place::Register(register), from });
            self.holders[usize::from(register)] = Some(value);
            register
        })
    }

    fn define(&mut self, value: Id, register: Register) {
        self.holders[usize::from(register)] = Some(value);
        self.out.push(Machine::Keep { value, from: register });
    }

    /// Counts an instruction's reads as done, and frees what has no more.
    fn retire(&mut self, instruction: Instruction) {
        self.code.each_read(instruction, |value| _ = self.reads[value as usize].pop());
        self.holders.iter_mut().for_each(|holder| {
            *holder = holder.filter(|&value| !self.reads[value as usize].is_empty())
        });
    }

    fn apply(&mut self, instruction: Instruction, value: Id, op: Op, operands: [Id; 3]) {
        let operands = &operands[..op.arity()];
        let unloaded = (0..operands.len()).filter(|&index| {
            self.register_of(operands[index]).is_none() && may_be_memory(op, index, self.wide)
        });
        let left_in_memory = unloaded.max_by_key(|&index| self.code.is_in_table(operands[index]));
        for index in (0..operands.len()).filter(|&index| Some(index) != left_in_memory) {
            self.load(operands[index], operands);
        }
        let from = std::array::from_fn(|index| self.place(operands[index.min(operands.len() - 1)]));
        self.retire(instruction);
        // An instruction of three operands overwrites one, so taking a dead one's register saves a copy.
        let dead = from.iter().filter_map(|&place| {
            if let Place::Register(register) = place { Some(register) } else { None }
        });
        let mut choices = self.wishes[value as usize].into_iter().chain(dead);
        let to = choices.find(|&register| self.holders[usize::from(register)].is_none());
        let to = to.unwrap_or_else(|| self.free_register(&[]));
        self.out.push(Machine::Apply { op, to, from });
        self.define(value, to);
    }

    fn copy(&mut self, to: &[Place], from: &[Place]) {
        let spare = Place::Register(self.holders.len() as Register);
        let copies = sequence(to.iter().copied().zip(from.iter().copied()), spare);
        self.out.extend(copies.into_iter().map(|(to, from)| Machine::Copy { to, from }));
    }

    fn places(&mut self, index: usize, value: fn(&Phi) -> Id) -> Vec<Place> {
        self.code.regions[index].phis.iter().map(|phi| self.place(value(phi))).collect()
    }

    /// Puts up to `room` phis in empty registers, and where it can, in the ones that they come `from`.
    fn seat(&mut self, index: usize, from: &[Place], room: usize) -> Vec<Place> {
        let phis = &self.code.regions[index].phis;
        let mut seats: Vec<Place> = phis.iter().map(|phi| Place::Memory(phi.value)).collect();
        let mut order: Vec<usize> = (0..phis.len()).collect();
        order.sort_by_key(|&phi| self.next_read(phis[phi].value));
        order.truncate(room);
        for stays in [true, false] {
            for &phi in &order {
                let is_wanted = |&register: &usize| {
                    self.holders[register].is_none()
                        && (!stays || from[phi] == Place::Register(register as Register))
                };
                if let (Place::Memory(value), Some(register)) =
                    (seats[phi], (0..self.holders.len()).find(is_wanted))
                {
                    (seats[phi], self.holders[register]) =
                        (Place::Register(register as Register), Some(value));
                }
            }
        }
        seats
    }

    fn define_phis(&mut self, index: usize, seats: &[Place]) {
        for (phi, &seat) in self.code.regions[index].phis.iter().zip(seats) {
            match seat {
                Place::Register(register) => self.define(phi.value, register),
                Place::Memory(value) => self.in_memory[value as usize] = true,
            }
        }
    }

    /// Only the phis stay in registers. What the loop does not change, it reads from memory.
    fn begin_loop(&mut self, index: usize) -> Vec<Place> {
        let before = self.places(index, |phi| phi.before);
        self.retire(Instruction::Begin(index));
        self.holders.fill(None);
        let seats = self.seat(index, &before, self.holders.len() - WORKING_REGISTERS);
        self.copy(&seats, &before);
        self.out.push(Machine::Label(2 * index));
        self.define_phis(index, &seats);
        for (phi, &seat) in self.code.regions[index].phis.iter().zip(&seats) {
            if let Place::Register(register) = seat {
                self.wishes[phi.after as usize] = Some(register);
            }
        }
        seats
    }

    fn end_loop(&mut self, index: usize, seats: &[Place]) {
        let mask = self.load(self.code.regions[index].mask, &[]);
        self.out.push(Machine::JumpIfNone(mask, 2 * index + 1));
        let after = self.places(index, |phi| phi.after);
        self.copy(seats, &after);
        self.out.extend([Machine::Repeat(index, 2 * index), Machine::Label(2 * index + 1)]);
        self.retire(Instruction::End(index));
    }

    fn begin_guard(&mut self, index: usize) -> (Vec<Place>, Vec<Option<Id>>) {
        let mask = self.load(self.code.regions[index].mask, &[]);
        self.out.push(Machine::JumpIfNone(mask, 2 * index));
        let before = self.places(index, |phi| phi.before);
        self.retire(Instruction::Begin(index));
        (before, self.holders.clone())
    }

    fn end_guard(&mut self, index: usize, before: &[Place], holders: &[Option<Id>]) {
        let after = self.places(index, |phi| phi.after);
        self.retire(Instruction::End(index));
        self.holders
            .iter_mut()
            .zip(holders)
            .for_each(|(now, then)| *now = now.filter(|_| now == then));
        let seats = self.seat(index, &after, usize::MAX);
        self.copy(&seats, &after);
        self.out.extend([Machine::Jump(2 * index + 1), Machine::Label(2 * index)]);
        self.copy(&seats, before);
        self.out.push(Machine::Label(2 * index + 1));
        self.define_phis(index, &seats);
    }
}
