//! A script as the simulation runs it: a list of instructions on numbered registers.
//!
//! Every jump goes forward, so a tick runs each instruction at most once and cannot hang.

use super::arithmetic::Op;
use crate::{Buttons, Point};
use serde::{Deserialize, Serialize};

/// The index of a register.
pub type Register = u16;

/// The player's velocity, in pixels a second unless the program says otherwise.
pub const VELOCITY: [Register; 2] = [0, 1];
/// What an [`Action`] is given, in pixels.
pub const MOTION: [Register; 2] = [2, 3];
/// The register of the first of a program's members. The others follow it.
pub const FIRST_MEMBER: Register = 4;

/// The most registers in use at once.
pub const MAX_REGISTERS: usize = 64;
/// The most different constants.
pub const MAX_CONSTANTS: usize = 96;
/// The most instructions in a program.
pub const MAX_INSTRUCTIONS: usize = 2_000;
/// The most numbers that are kept from one tick to the next, besides the velocity.
pub const MAX_NUMBERS: usize = 12;
/// The most booleans that are.
pub const MAX_BOOLEANS: usize = 32;
/// The most different rays.
pub const MAX_RAYS: usize = 32;

/// An `f64` as its bits, which compare, hash and survive JSON exactly.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Number(u64);

impl Number {
    /// Zero has one sign, so that equal numbers have equal bits.
    #[inline(always)]
    pub fn new(value: f64) -> Self {
        Self((value + 0.0).to_bits())
    }

    /// Its value.
    #[inline(always)]
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl std::fmt::Debug for Number {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.get().fmt(out)
    }
}

/// What an instruction reads. False is 0 and true is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Operand {
    Register(Register),
    Constant(Number),
}

impl Operand {
    /// Also false, and the empty string.
    pub const ZERO: Self = Self::Constant(Number(0));

    /// A number that is known beforehand.
    pub fn of(value: f64) -> Self {
        Self::Constant(Number::new(value))
    }

    /// Its value, if that is known beforehand.
    pub fn constant(self) -> Option<f64> {
        if let Self::Constant(number) = self { Some(number.get()) } else { None }
    }

    /// Its register, if it has one.
    pub fn register(self) -> Option<Register> {
        if let Self::Register(register) = self { Some(register) } else { None }
    }
}

/// A comparison of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Test {
    Less,
    AtMost,
    Equal,
    Unequal,
}

impl Test {
    /// Whether it is true of two numbers.
    #[inline(always)]
    pub fn holds(self, left: f64, right: f64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }

    /// The test, and its operands, that holds just when this one fails.
    pub fn negated<T>(self, [left, right]: [T; 2]) -> (Self, [T; 2]) {
        match self {
            Self::Less => (Self::AtMost, [right, left]),
            Self::AtMost => (Self::Less, [right, left]),
            Self::Equal => (Self::Unequal, [left, right]),
            Self::Unequal => (Self::Equal, [left, right]),
        }
    }
}

/// What a script can read of the player and the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// Whether a button is held.
    Held(Buttons),
    /// Whether it was held on the tick before.
    WasHeld(Buttons),
    /// Whether the last move met a floor.
    Floor,
    /// Whether it met a ceiling.
    Ceiling,
    /// 1 if it met a wall on the left, -1 on the right, and otherwise 0.
    WallNormal,
    /// The middle of the collider, in pixels.
    X,
    /// The same, downward.
    Y,
    /// What the last action answered.
    Answer,
}

/// What a script has the simulation do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Godot's `move_and_slide`. It moves by `VELOCITY` and changes that. The second of `MOTION` is
    /// how far down it snaps to a floor.
    #[expect(missing_docs, reason = "the names say it all")]
    Slide { is_godot3: bool, stops_on_slopes: bool, has_margin: bool, has_constant_speed: bool },
    /// Moves by the first of `MOTION`, and answers whether a wall was in the way.
    MoveX,
    /// Moves by the second, and answers whether a floor or a ceiling was.
    MoveY,
    /// Moves by both, and then out of what it overlaps. Answers whether it was stopped sideways.
    Separate,
    /// Moves this many units down, through any one-way platform.
    Sink(i32),
    /// Answers whether something is in the way of a move of this many units to the right.
    ProbeX(i32),
    /// The same, downward.
    ProbeY(i32),
    /// Answers whether the player touches the kind with this index among the program's `touched`.
    Touches(u8),
    /// Answers whether a point is in a wall. It is these units right of and below the collider's middle.
    WallAt(i32, i32),
    /// Answers whether the ray with this index among the program's `rays` meets the ground.
    Cast(u8),
    /// Kills the player.
    Die,
}

impl Action {
    /// Whether it only answers a question, and changes nothing.
    pub fn only_asks(self) -> bool {
        use Action::*;
        matches!(self, ProbeX(_) | ProbeY(_) | Touches(_) | WallAt(..) | Cast(_))
    }
}

/// A line that moves with the player. Its ends are in units right of and below the collider's middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Ray {
    pub from: Point,
    pub to: Point,
}

impl Ray {
    /// Only such a one can be cast.
    pub fn is_along_axis(self) -> bool {
        (self.from.0 == self.to.0) != (self.from.1 == self.to.1)
    }

    fn is_valid(self) -> bool {
        let parts = [self.from.0, self.from.1, self.to.0, self.to.1];
        self.is_along_axis()
            && parts.iter().all(|it| it.unsigned_abs() <= super::LONGEST_MOVE as u32)
    }
}

/// One step of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Instruction {
    /// Puts the result of an operation in a register. Operands that it does not take are constants.
    Compute(Register, Op, [Operand; 3]),
    /// Puts a reading in a register.
    Read(Register, Reading),
    /// Goes to the instruction with this index, if a test holds.
    JumpIf(Test, [Operand; 2], u16),
    /// Goes there in any case.
    Jump(u16),
    /// Has the simulation do something.
    Act(Action),
}

impl Instruction {
    /// Its operands.
    pub fn operands_mut(&mut self) -> &mut [Operand] {
        match self {
            Self::Compute(_, _, operands) => operands,
            Self::JumpIf(_, operands, _) => operands,
            _ => &mut [],
        }
    }

    /// The registers that it reads.
    pub fn sources(mut self) -> Vec<Register> {
        match self {
            Self::Act(Action::Slide { .. }) => vec![VELOCITY[0], VELOCITY[1], MOTION[1]],
            // Whether a walk follows a slope down depends on whether the player rises.
            Self::Act(Action::MoveX) => vec![MOTION[0], VELOCITY[1]],
            Self::Act(Action::MoveY) => vec![MOTION[1]],
            Self::Act(Action::Separate) => vec![MOTION[0], MOTION[1], VELOCITY[1]],
            _ => self.operands_mut().iter().filter_map(|operand| operand.register()).collect(),
        }
    }

    /// The register that it sets. A slide also changes `VELOCITY`.
    pub fn result(self) -> Option<Register> {
        if let Self::Compute(to, ..) | Self::Read(to, _) = self { Some(to) } else { None }
    }

    /// The index that it may jump to.
    pub fn target(self) -> Option<u16> {
        if let Self::JumpIf(.., to) | Self::Jump(to) = self { Some(to) } else { None }
    }
}

/// A variable that is kept from one tick to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Its value at each spawn.
    pub initial: Number,
    /// Whether it is only ever 0 or 1.
    pub is_boolean: bool,
    /// Whether a press of a button sets it whatever else is so, as it does a jump buffer. A bound
    /// loses little by forgetting such a one.
    pub follows_buttons: bool,
}

/// One tick of a controller.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    /// They run from the first, until the last is passed.
    pub instructions: Vec<Instruction>,
    /// The numbers come before the booleans.
    pub members: Vec<Member>,
    /// The names of the kinds of piece that it asks about.
    pub touched: Vec<String>,
    /// Those that it casts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rays: Vec<Ray>,
    /// Whether `VELOCITY` is in pixels a tick. Such a program makes no slide.
    pub speeds_are_per_tick: bool,
    /// What stands for it in a level's fingerprint.
    pub identity: u64,
}

impl Program {
    /// One more than the highest register that it uses.
    pub(crate) fn register_count(&self) -> usize {
        let used =
            self.instructions.iter().flat_map(|it| it.sources().into_iter().chain(it.result()));
        let fixed = usize::from(FIRST_MEMBER) + self.members.len();
        used.map(|register| usize::from(register) + 1).fold(fixed, usize::max)
    }

    pub(crate) fn number_count(&self) -> usize {
        self.members.iter().take_while(|member| !member.is_boolean).count()
    }

    pub(crate) fn reads(&self, reading: Reading) -> bool {
        self.instructions
            .iter()
            .any(|it| matches!(*it, Instruction::Read(_, own) if own == reading))
    }

    /// Whether it is within the limits, and refers to nothing that is not there.
    pub fn is_valid(&self) -> bool {
        let (count, numbers) = (self.instructions.len(), self.number_count());
        let is_number = |number: Number| number.get().abs() <= super::LARGEST;
        let is_sound = |(index, mut instruction): (usize, Instruction)| {
            let has_valid_action = match instruction {
                Instruction::Act(Action::Touches(kind)) => usize::from(kind) < self.touched.len(),
                Instruction::Act(Action::Cast(ray)) => usize::from(ray) < self.rays.len(),
                Instruction::Act(Action::Sink(by) | Action::ProbeX(by) | Action::ProbeY(by)) => {
                    (1..=super::LONGEST_MOVE.unsigned_abs()).contains(&by.unsigned_abs())
                }
                Instruction::Act(Action::WallAt(across, down)) => {
                    across.unsigned_abs().max(down.unsigned_abs()) <= super::LONGEST_MOVE as u32
                }
                _ => true,
            };
            let has_numbers = (instruction.operands_mut().iter())
                .all(|it| !matches!(*it, Operand::Constant(number) if !is_number(number)));
            let goes_on = |to: u16| (index + 1..=count).contains(&to.into());
            has_valid_action && has_numbers && instruction.target().is_none_or(goes_on)
        };
        count <= MAX_INSTRUCTIONS
            && self.rays.len() <= MAX_RAYS
            && self.rays.iter().all(|ray| ray.is_valid())
            && numbers <= MAX_NUMBERS
            && self.members.len() - numbers <= MAX_BOOLEANS
            && self.members[numbers..].iter().all(|member| member.is_boolean)
            && self.members.iter().all(|member| is_number(member.initial))
            && self.register_count() <= MAX_REGISTERS
            && super::Executable::new(&self.instructions, 0).constants.len() <= MAX_CONSTANTS
            && self.instructions.iter().copied().enumerate().all(is_sound)
    }
}
