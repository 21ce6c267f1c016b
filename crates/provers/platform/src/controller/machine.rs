//! Runs a program on numbers.

use super::arithmetic::Op;
use super::program::{
    Action, Instruction, MAX_BOOLEANS, MAX_CONSTANTS, MAX_NUMBERS, MAX_REGISTERS, Number, Operand,
    Program, Reading, Register, Test,
};
use crate::Buttons;
use std::collections::HashMap;

/// The members of a program between two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct MemberValues {
    numbers: [Number; MAX_NUMBERS],
    booleans: u32,
}

impl MemberValues {
    /// `value` gives that of the member with each index.
    #[inline(always)]
    pub(crate) fn fill(&mut self, program: &Program, mut value: impl FnMut(usize) -> f64) {
        self.booleans = 0;
        for (index, member) in program.members.iter().enumerate() {
            match member.is_boolean {
                true => self.booleans |= u32::from(value(index) != 0.0) << (index % MAX_BOOLEANS),
                false => self.numbers[index] = Number::new(value(index)),
            }
        }
    }

    /// A bit for each member that is only ever true or false.
    pub(crate) fn booleans(&self) -> u32 {
        self.booleans
    }

    pub(crate) fn at_spawn(program: &Program) -> Self {
        let mut memory = Self::default();
        memory.fill(program, |index| program.members[index].initial.get());
        memory
    }

    #[inline(always)]
    pub(crate) fn values<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = f64> + 'a {
        program.members.iter().enumerate().map(|(index, member)| match member.is_boolean {
            true => (self.booleans >> (index % MAX_BOOLEANS) & 1).into(),
            false => self.numbers[index].get(),
        })
    }
}

/// A program part of the way through a tick.
pub(crate) struct Machine {
    /// The constants follow the registers.
    pub(crate) registers: [f64; MAX_REGISTERS + MAX_CONSTANTS],
    /// The index of the next instruction.
    pub(crate) next: usize,
    /// Whether the simulation has the velocity, as it does at first and after a slide.
    pub(crate) takes_velocity: bool,
}

/// An instruction whose operands are all registers. The commonest have a variant each, so that
/// running one takes a single jump.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
enum Packed {
    Copy(Register, Register),
    Add(Register, [Register; 2]),
    Subtract(Register, [Register; 2]),
    Multiply(Register, [Register; 2]),
    Min(Register, [Register; 2]),
    Max(Register, [Register; 2]),
    Compute(Op, Register, [Register; 3]),
    Held(Buttons, Register),
    WasHeld(Buttons, Register),
    Floor(Register),
    Read(Reading, Register),
    JumpIfLess(u16, [Register; 2]),
    JumpIfAtMost(u16, [Register; 2]),
    JumpIfEqual(u16, [Register; 2]),
    JumpIfUnequal(u16, [Register; 2]),
    Jump(u16),
    Act(Action),
}

/// Instructions in the form that is quickest to run. Searches spend most of their time here.
#[derive(Clone, Debug, Default)]
pub struct Executable {
    instructions: Vec<Packed>,
    /// What the registers from `first_constant` on must hold.
    pub(crate) constants: Vec<f64>,
    pub(crate) first_constant: usize,
}

impl Executable {
    /// The instructions use only registers below `register_count`.
    pub fn new(instructions: &[Instruction], register_count: usize) -> Self {
        let (mut constants, mut indices) = (Vec::new(), HashMap::new());
        let mut register = |operand| match operand {
            Operand::Register(register) => register,
            Operand::Constant(number) => *indices.entry(number).or_insert_with(|| {
                constants.push(number.get());
                (register_count + constants.len() - 1) as Register
            }),
        };
        let pack = |&instruction: &Instruction| match instruction {
            Instruction::Compute(to, op, operands) => match (op, operands.map(&mut register)) {
                (Op::Copy, [from, ..]) => Packed::Copy(to, from),
                (Op::Add, [left, right, _]) => Packed::Add(to, [left, right]),
                (Op::Subtract, [left, right, _]) => Packed::Subtract(to, [left, right]),
                (Op::Multiply, [left, right, _]) => Packed::Multiply(to, [left, right]),
                (Op::Min, [left, right, _]) => Packed::Min(to, [left, right]),
                (Op::Max, [left, right, _]) => Packed::Max(to, [left, right]),
                (op, operands) => Packed::Compute(op, to, operands),
            },
            Instruction::Read(to, Reading::Held(button)) => Packed::Held(button, to),
            Instruction::Read(to, Reading::WasHeld(button)) => Packed::WasHeld(button, to),
            Instruction::Read(to, Reading::Floor) => Packed::Floor(to),
            Instruction::Read(to, reading) => Packed::Read(reading, to),
            Instruction::JumpIf(test, operands, to) => match (test, operands.map(&mut register)) {
                (Test::Less, operands) => Packed::JumpIfLess(to, operands),
                (Test::AtMost, operands) => Packed::JumpIfAtMost(to, operands),
                (Test::Equal, operands) => Packed::JumpIfEqual(to, operands),
                (Test::Unequal, operands) => Packed::JumpIfUnequal(to, operands),
            },
            Instruction::Jump(to) => Packed::Jump(to),
            Instruction::Act(action) => Packed::Act(action),
        };
        let instructions = instructions.iter().map(pack).collect();
        Self { instructions, constants, first_constant: register_count }
    }

    /// The registers after running it from nothing up to any action, with every reading 0.
    pub fn evaluate(&self) -> Vec<f64> {
        let mut registers = [&vec![0.0; self.first_constant][..], &self.constants].concat();
        self.run(&mut 0, &mut registers, |_| 0.0);
        registers
    }

    /// Runs instructions from `next` on, up to and including an action, which it gives.
    #[inline(always)]
    pub(crate) fn run(
        &self,
        next: &mut usize,
        registers: &mut [f64],
        mut read: impl FnMut(Reading) -> f64,
    ) -> Option<Action> {
        let mut index = *next;
        loop {
            let instruction = self.instructions.get(index)?;
            index += 1;
            let get = |register: Register| registers[usize::from(register)];
            let apply =
                |op: Op, [left, right]: [Register; 2]| op.apply([get(left), get(right), 0.0]);
            macro_rules! jump_if {
                ($test:expr, $operands:expr, $to:expr) => {{
                    if $test.holds(get($operands[0]), get($operands[1])) {
                        index = usize::from($to);
                    }
                    continue;
                }};
            }
            let (to, value) = match *instruction {
                Packed::Copy(to, from) => (to, get(from)),
                Packed::Add(to, operands) => (to, apply(Op::Add, operands)),
                Packed::Subtract(to, operands) => (to, apply(Op::Subtract, operands)),
                Packed::Multiply(to, operands) => (to, apply(Op::Multiply, operands)),
                Packed::Min(to, operands) => (to, apply(Op::Min, operands)),
                Packed::Max(to, operands) => (to, apply(Op::Max, operands)),
                Packed::Compute(op, to, [first, second, third]) => {
                    (to, op.apply([get(first), get(second), get(third)]))
                }
                Packed::Held(button, to) => (to, read(Reading::Held(button))),
                Packed::WasHeld(button, to) => (to, read(Reading::WasHeld(button))),
                Packed::Floor(to) => (to, read(Reading::Floor)),
                Packed::Read(reading, to) => (to, read(reading)),
                Packed::JumpIfLess(to, operands) => jump_if!(Test::Less, operands, to),
                Packed::JumpIfAtMost(to, operands) => jump_if!(Test::AtMost, operands, to),
                Packed::JumpIfEqual(to, operands) => jump_if!(Test::Equal, operands, to),
                Packed::JumpIfUnequal(to, operands) => jump_if!(Test::Unequal, operands, to),
                Packed::Jump(to) => {
                    index = usize::from(to);
                    continue;
                }
                Packed::Act(action) => {
                    *next = index;
                    return Some(action);
                }
            };
            registers[usize::from(to)] = value;
        }
    }
}
