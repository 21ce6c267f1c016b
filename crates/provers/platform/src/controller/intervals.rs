//! Runs a program on ranges of numbers, from one action to the next.
//!
//! A test that has both answers gives two frames, each narrowed to its answer. Frames that come to
//! the same instruction are joined again where that loses little, so a script's cost grows with its
//! length and not with the number of ways through it.

use super::arithmetic::{Interval, Op};
use super::program::{
    FIRST_MEMBER, Instruction, Operand, Program, Reading, Register, Test, VELOCITY,
};
use crate::Buttons;

/// With this many frames at one instruction, any more are joined whatever it loses.
const MAX_FRAMES: usize = 64;

/// Some of the ways in which a program can get to an instruction.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) next: usize,
    pub(crate) registers: Vec<Interval>,
    /// The readings of buttons that have been made, as bits, and those that were true.
    pub(crate) asked: u16,
    pub(crate) held: u16,
}

/// What the readings other than buttons give.
#[derive(Clone, Copy)]
pub(crate) struct Readings {
    /// `Floor`, `Ceiling` and `WallNormal`.
    pub(crate) contacts: [Interval; 3],
    pub(crate) position: [Interval; 2],
    pub(crate) answer: Interval,
}

/// A program, and where its registers matter.
#[derive(Clone, Debug)]
pub(crate) struct Liveness {
    /// For each instruction and for the end, the registers whose values may yet be read.
    pub(crate) live: Vec<u64>,
    is_target: Vec<bool>,
}

pub(crate) fn bit(register: Register) -> u64 {
    1 << register
}

/// The bits of the registers of all of a program's members.
pub(crate) fn member_bits(program: &Program) -> u64 {
    ((1 << program.members.len()) - 1) << FIRST_MEMBER
}

impl Liveness {
    /// A register is live before an instruction if that reads it, or if it is live afterwards and
    /// is not set there. All jumps go forward, so one pass from the end finds this.
    pub(crate) fn new(program: &Program) -> Self {
        let count = program.instructions.len();
        let kept = bit(VELOCITY[0]) | bit(VELOCITY[1]) | member_bits(program);
        let (mut live, mut is_target) = (vec![kept; count + 1], vec![false; count + 1]);
        for (index, &instruction) in program.instructions.iter().enumerate().rev() {
            let target = instruction.target().map(usize::from);
            target.inspect(|&to| is_target[to] = true);
            let after = match instruction {
                Instruction::Jump(_) => 0,
                _ => live[index + 1],
            } | target.map_or(0, |to| live[to]);
            let sources = instruction.sources().into_iter().map(bit).fold(0, |all, it| all | it);
            live[index] = after & !instruction.result().map_or(0, bit) | sources;
        }
        Self { live, is_target }
    }
}

impl Frame {
    fn get(&self, operand: Operand) -> Interval {
        match operand {
            Operand::Register(register) => self.registers[usize::from(register)],
            Operand::Constant(number) => Interval::at(number.get()),
        }
    }

    /// The ranges of two operands for which a test may hold, or `None` if it cannot.
    ///
    /// `left < right` needs `left` below the greatest `right`, and `right` above the least `left`.
    /// No `f64` lies between a number and its `next_down`, so a strict bound is exact. `left !=
    /// right` can only take an exact value off the end of a range.
    fn narrowed(&self, test: Test, operands: [Operand; 2]) -> Option<[Interval; 2]> {
        let [left, right] = operands.map(|operand| self.get(operand));
        let up_to = |range: Interval, high| range.common(Interval { high, ..Interval::ANY });
        let from = |range: Interval, low| range.common(Interval { low, ..Interval::ANY });
        let without = |range: Interval, other: Interval| match other.is_exact() {
            true if range.low == other.low => from(range, range.low.next_up()),
            true if range.high == other.low => up_to(range, range.high.next_down()),
            _ => Some(range),
        };
        Some(match test {
            Test::Less => [up_to(left, right.high.next_down())?, from(right, left.low.next_up())?],
            Test::AtMost => [up_to(left, right.high)?, from(right, left.low)?],
            Test::Equal => [left.common(right)?; 2],
            Test::Unequal => [without(left, right)?, without(right, left)?],
        })
    }

    fn assign(&mut self, operands: [Operand; 2], ranges: [Interval; 2]) {
        for (operand, range) in operands.into_iter().zip(ranges) {
            operand.register().inspect(|&register| self.registers[usize::from(register)] = range);
        }
    }

    /// Widens this frame to hold another. A button stays known only if both know it alike.
    fn join(&mut self, other: &Self) {
        for (own, other) in self.registers.iter_mut().zip(&other.registers) {
            *own = own.hull(*other);
        }
        self.asked &= other.asked & !(self.held ^ other.held);
        self.held &= self.asked;
    }
}

pub(crate) struct Interpreter<'a> {
    pub(crate) program: &'a Program,
    pub(crate) liveness: &'a Liveness,
    /// The registers in which frames must agree to be joined.
    pub(crate) exact: u64,
    /// Those in which they may differ in any way. In the rest, two exact numbers are kept apart.
    pub(crate) loose: u64,
}

impl Interpreter<'_> {
    /// Adds to `paused` the frames at the actions, or at the end, that a frame can come to first.
    pub(crate) fn run(&self, frame: Frame, readings: &Readings, paused: &mut Vec<Frame>) {
        let mut waiting = vec![frame];
        // The earliest goes first, so that all the ways to an instruction meet there.
        while let Some(earliest) = (0..waiting.len()).min_by_key(|&index| waiting[index].next) {
            let frame = waiting.swap_remove(earliest);
            self.advance(frame, readings, &mut waiting, paused);
        }
    }

    /// Runs one frame until it forks, pauses, or comes to where others may come too.
    fn advance(
        &self,
        mut frame: Frame,
        readings: &Readings,
        waiting: &mut Vec<Frame>,
        paused: &mut Vec<Frame>,
    ) {
        loop {
            let instruction = match self.program.instructions.get(frame.next) {
                None | Some(Instruction::Act(_)) => return self.add(frame, paused),
                Some(instruction) => *instruction,
            };
            frame.next += 1;
            let mut fork = None;
            match instruction {
                Instruction::Compute(to, op, operands) => {
                    let mut ranges = operands.map(|operand| frame.get(operand));
                    if op == Op::Multiply && operands[0] == operands[1] {
                        // A square is never negative.
                        ranges[..2].fill(Op::Abs.bound([frame.get(operands[0]); 3]));
                    }
                    frame.registers[usize::from(to)] = op.bound(ranges);
                }
                Instruction::Read(to, reading) => fork = read(&mut frame, to, reading, readings),
                Instruction::Jump(to) => frame.next = to.into(),
                Instruction::JumpIf(test, operands, to) => {
                    let (opposite, swapped) = test.negated(operands);
                    match (frame.narrowed(test, operands), frame.narrowed(opposite, swapped)) {
                        (Some(taken), Some(passed)) => {
                            let mut other = Frame { next: to.into(), ..frame.clone() };
                            other.assign(operands, taken);
                            frame.assign(swapped, passed);
                            fork = Some(other);
                        }
                        (Some(_), None) => frame.next = to.into(),
                        (None, _) => {}
                    }
                }
                Instruction::Act(_) => unreachable!("a frame pauses at an action"),
            }
            if fork.is_some() || !waiting.is_empty() && self.liveness.is_target[frame.next] {
                return fork.into_iter().chain([frame]).for_each(|frame| self.add(frame, waiting));
            }
        }
    }

    /// Adds a frame to a list, by joining it to one at the same instruction that is alike in every
    /// live register that is not loose. Joining only widens ranges, so the choice affects tightness
    /// and never soundness.
    fn add(&self, frame: Frame, frames: &mut Vec<Frame>) {
        let strict = self.liveness.live[frame.next] & !self.loose;
        let is_alike = |other: &Frame| {
            let mut pairs = (0..).zip(frame.registers.iter().zip(&other.registers));
            pairs.all(|(register, (own, other))| {
                strict & bit(register) == 0
                    || own == other
                    || self.exact & bit(register) == 0 && !(own.is_exact() && other.is_exact())
            })
        };
        let here = frames.iter_mut().filter(|other| other.next == frame.next);
        match (1..).zip(here).find(|(count, other)| *count == MAX_FRAMES || is_alike(other)) {
            Some((_, other)) => other.join(&frame),
            None => frames.push(frame),
        }
    }
}

/// A button that has not been read yet may be either way. Gives the frame in which it is held.
fn read(frame: &mut Frame, to: Register, reading: Reading, readings: &Readings) -> Option<Frame> {
    let of_button = |button: Buttons, shift: u8| Err(u16::from(button.bits()) << shift);
    let known = match reading {
        Reading::Held(button) => of_button(button, 0),
        Reading::WasHeld(button) => of_button(button, 8),
        Reading::Floor => Ok(readings.contacts[0]),
        Reading::Ceiling => Ok(readings.contacts[1]),
        Reading::WallNormal => Ok(readings.contacts[2]),
        Reading::X => Ok(readings.position[0]),
        Reading::Y => Ok(readings.position[1]),
        Reading::Answer => Ok(readings.answer),
    };
    let to = usize::from(to);
    frame.registers[to] =
        known.unwrap_or_else(|button| Interval::at((frame.held & button != 0).into()));
    let button = known.err().filter(|button| frame.asked & button == 0)?;
    frame.asked |= button;
    let mut other = Frame { held: frame.held | button, ..frame.clone() };
    other.registers[to] = Interval::at(1.0);
    Some(other)
}
