//! A designer's own movement, as a small program that takes the place of running, jumping and
//! dashing.
//!
//! `levelproof-script` compiles GDScript to a [`Program`]. A program only computes. Whatever it
//! does in the level is an [`Action`], which `sim/engines` carries out as it would any other rule.
//! So play and the bound differ only in whether the registers hold numbers (`machine.rs`) or ranges
//! (`intervals.rs`).

mod analysis;
mod arithmetic;
mod contacts;
mod intervals;
mod machine;
mod program;
mod speeds;

pub(crate) use analysis::{MAX_COUNTS, ProgramAnalysis};
pub(crate) use arithmetic::Interval;
pub use arithmetic::{LARGEST, Op};
pub(crate) use contacts::Contacts;
pub(crate) use intervals::{Frame, Interpreter, Readings, bit, member_bits};
pub use machine::Executable;
pub(crate) use machine::{Machine, MemberValues};
pub use program::{
    Action, FIRST_MEMBER, Instruction, MAX_BOOLEANS, MAX_CONSTANTS, MAX_INSTRUCTIONS, MAX_NUMBERS,
    MAX_RAYS, MAX_REGISTERS, MOTION, Member, Number, Operand, Program, Ray, Reading, Register,
    Test, VELOCITY,
};
pub(crate) use speeds::Speeds;

use crate::{Buttons, Length, PIXEL, Speed};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// In pixels a second, along each axis. A script that asks for more gets this.
const TOP_SPEED: i32 = 6_000;
/// The furthest that one action moves the player, along each axis.
pub const LONGEST_MOVE: Length = 300 * PIXEL;

/// A [`Program`], and what playing it has shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Controller {
    pub(crate) program: Arc<Program>,
    pub(crate) tick_rate: u32,
    /// How far its moves go, as a percentage of what it asks for.
    pub(crate) strength: u16,
    /// The contacts that it reads. Keeping any other would only tell equal states apart.
    pub(crate) sensed: Contacts,
    /// Whether it has rules of its own for ladders, and for water.
    pub(crate) climbs: bool,
    pub(crate) swims: bool,
    pub(crate) speeds: Speeds,
}

impl Controller {
    /// This controller with every move that much longer, or shorter if `percent` is negative.
    #[must_use]
    pub fn scaled(&self, percent: i32) -> Self {
        let strength =
            (i32::from(self.strength) * (100 + percent.clamp(-100, 100)) / 100).clamp(1, 400);
        Self { strength: strength as u16, speeds: self.speeds.scaled(percent), ..self.clone() }
    }

    /// This controller for a player who never presses a button.
    pub(crate) fn without(&self, button: Buttons) -> Self {
        let mut program = Program::clone(&self.program);
        for instruction in &mut program.instructions {
            if let Instruction::Read(to, Reading::Held(own) | Reading::WasHeld(own)) = *instruction
                && own == button
            {
                *instruction = Instruction::Compute(to, Op::Copy, [Operand::of(0.0); 3]);
            }
        }
        Self { program: Arc::new(program), ..self.clone() }
    }

    /// The buttons of which it reads something.
    pub(crate) fn buttons(&self, reading: fn(Buttons) -> Reading) -> Buttons {
        let read = Buttons::EACH.into_iter().filter(|&button| self.program.reads(reading(button)));
        read.fold(Buttons::NONE, |all, button| all | button)
    }

    /// Whether it moves as Godot does.
    pub fn slides(&self) -> bool {
        let mut instructions = self.program.instructions.iter();
        instructions.any(|it| matches!(it, Instruction::Act(Action::Slide { .. })))
    }

    /// Whether it slides, and always with Godot's safe margin.
    pub(crate) fn has_margin(&self) -> bool {
        let lacks_margin = |it: &Instruction| {
            matches!(it, Instruction::Act(Action::Slide { has_margin: false, .. }))
        };
        self.slides() && !self.program.instructions.iter().any(lacks_margin)
    }

    pub(crate) fn is_valid_for(&self, tick_rate: u32) -> bool {
        self.tick_rate == tick_rate
            && (1..=400).contains(&self.strength)
            && self.speeds.is_valid()
            && self.program.is_valid()
    }

    /// What stands for it in a level's fingerprint.
    pub(crate) fn identity(&self) -> [i64; 2] {
        [self.program.identity.cast_signed(), self.strength.into()]
    }

    #[inline(always)]
    fn units_per_pixel(&self) -> f64 {
        f64::from(PIXEL / 100 * i32::from(self.strength))
    }

    /// From pixels to units. It never falls as the pixels rise.
    #[inline(always)]
    pub(crate) fn length_in_units(&self, pixels: f64) -> Length {
        whole(pixels * self.units_per_pixel()).clamp(-LONGEST_MOVE, LONGEST_MOVE)
    }

    /// The units a tick that a speed of 1 is.
    #[inline(always)]
    fn units_per_speed(&self) -> f64 {
        let ticks = if self.program.speeds_are_per_tick { 1 } else { self.tick_rate };
        self.units_per_pixel() / f64::from(ticks)
    }

    /// From a script's speed to units a tick, in the same way.
    #[inline(always)]
    pub(crate) fn speed_in_units(&self, speed: f64) -> Speed {
        let most = TOP_SPEED * PIXEL / self.tick_rate as i32;
        whole(speed * self.units_per_speed()).clamp(-most, most)
    }

    #[inline(always)]
    pub(crate) fn speed_in_pixels(&self, units: Speed) -> f64 {
        f64::from(units) / self.units_per_speed()
    }
}

/// The nearest whole number. Small ones go toward zero, or a speed that is multiplied by 0.95 on
/// each tick would stop falling at 10 units.
#[inline(always)]
fn whole(units: f64) -> i32 {
    const SMALL: f64 = 50.0;
    let nudge: f64 = if units.abs() < SMALL { 1e-6 } else { 0.5 };
    (units + nudge.copysign(units)) as i32
}
