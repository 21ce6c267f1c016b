//! Runs a program on numbers.

use super::*;

/// The members of a program between two ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory {
    numbers: [Number; MAX_NUMBERS],
    booleans: u32,
}

impl Memory {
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
    pub(crate) registers: [f64; MAX_REGISTERS],
    /// The index of the next instruction.
    pub(crate) next: usize,
    /// Whether the simulation has the velocity, as it does at first and after a slide.
    pub(crate) takes_velocity: bool,
}

/// Why a run of instructions stopped.
pub enum Pause {
    /// The last has been passed.
    End,
    /// The one before `next` is this action.
    Act(Action),
}

/// Runs instructions from `next` on, up to and including an action.
#[inline(always)]
pub fn run_until_pause(
    instructions: &[Instruction],
    next: &mut usize,
    registers: &mut [f64],
    mut read: impl FnMut(Reading) -> f64,
) -> Pause {
    let mut index = *next;
    while let Some(instruction) = instructions.get(index) {
        index += 1;
        let value = |operand: &Operand| match *operand {
            Operand::Register(register) => registers[usize::from(register)],
            Operand::Constant(number) => number.get(),
        };
        match instruction {
            Instruction::Compute(to, op, [first, second, third]) => {
                registers[usize::from(*to)] = op.apply([value(first), value(second), value(third)]);
            }
            Instruction::Read(to, reading) => registers[usize::from(*to)] = read(*reading),
            Instruction::JumpIf(test, [left, right], to) => {
                if test.holds(value(left), value(right)) {
                    index = usize::from(*to);
                }
            }
            Instruction::Jump(to) => index = usize::from(*to),
            Instruction::Act(action) => {
                *next = index;
                return Pause::Act(*action);
            }
        }
    }
    Pause::End
}
