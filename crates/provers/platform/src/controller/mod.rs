//! A designer's own movement, which takes the place of running, jumping and dashing.
//!
//! `levelproof-script` compiles GDScript to a [`Program`]. A program only computes: whatever it does
//! in the level is an [`Action`], which is a rule like any other. So play and the bound differ only
//! in whether its registers hold numbers (`machine.rs`) or ranges (`prover/bound/script`).

mod arithmetic;
mod machine;
mod measure;
mod points;
mod program;
mod rays;
pub(crate) mod rounded;
mod separate;
mod slide;
mod tight_gaps;
mod turn;

pub(crate) use arithmetic::Interval;
pub use arithmetic::{LARGEST, Op};
pub use machine::Executable;
pub(crate) use machine::{Machine, Memory};
pub(crate) use measure::Speeds;
pub(crate) use points::wall_points;
pub use program::*;
pub(crate) use rays::ray_zones;
pub(crate) use tight_gaps::linings;
pub(crate) use turn::{Contacts, touchable};

use crate::{Blueprint, Buttons, LevelError, Movement, PIXEL, Piece};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// In pixels a second, along each axis. A script that asks for more gets this.
const TOP_SPEED: i32 = 6_000;
/// The furthest that one action moves the player, along each axis.
pub const LONGEST_MOVE: i32 = 300 * PIXEL;

/// A [`Program`], and what playing it has shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Controller {
    pub(crate) program: Arc<Program>,
    tick_rate: u32,
    /// How far its moves go, as a percentage of what it asks for.
    strength: u16,
    /// The contacts that it reads. Keeping any other would only tell equal states apart.
    sensed: Contacts,
    /// Whether it has rules of its own for ladders, and for water.
    climbs: bool,
    pub(crate) swims: bool,
    pub(crate) speeds: Speeds,
}

impl Controller {
    /// Also gives the movement that is most like it, with the collider, tick rate, climb speed and
    /// charge of `base`. That goes in the blueprint beside it, and only guides searches and advice.
    pub fn new(program: Program, base: Movement) -> Result<(Self, Movement), LevelError> {
        let asks_about = |kind: &str| program.touched.iter().any(|name| name == kind);
        let mut controller = Self {
            tick_rate: base.tick_rate,
            strength: 100,
            sensed: Contacts::read_by(&program),
            climbs: asks_about("ladder"),
            swims: asks_about("water"),
            speeds: Speeds::of(&base),
            program: Arc::new(program),
        };
        let movement;
        (controller.speeds, movement) = measure::measure(&controller, base)?;
        Ok((controller, movement))
    }

    /// The names that a script can ask whether the player touches.
    pub fn touchable_kinds() -> impl Iterator<Item = &'static str> {
        let fixed = Piece::KINDS.iter().filter(|kind| kind.key("path").is_none());
        fixed.map(|kind| kind.name).chain(["ladder", "one-way"])
    }

    /// The first thing in a level that sets the player's speed, if the script would take no notice of that.
    pub fn unheeded(&self, blueprint: &Blueprint) -> Option<&'static str> {
        let throws = |piece: &&Piece| match piece.kind.name {
            "water" => !self.swims,
            name => name == "spring" || piece.values.speed("stomp").is_some(),
        };
        let piece = blueprint.pieces.iter().find(throws).map(|piece| piece.kind.name);
        let ladder = (!self.climbs && !blueprint.ladders.is_empty()).then_some("ladder");
        piece.or(ladder).filter(|_| !self.speeds.heeds_pushes)
    }

    /// The same for a character whose every move is that much longer, or shorter if it is negative.
    #[must_use]
    pub fn scaled(&self, percent: i32) -> Self {
        let strength =
            (i32::from(self.strength) * (100 + percent.clamp(-100, 100)) / 100).clamp(1, 400);
        Self { strength: strength as u16, speeds: self.speeds.scaled(percent), ..self.clone() }
    }

    /// The same for a player who never presses a button.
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
    fn has_margin(&self) -> bool {
        let lacks_margin = |it: &Instruction| {
            matches!(it, Instruction::Act(Action::Slide { has_margin: false, .. }))
        };
        self.slides() && !self.program.instructions.iter().any(lacks_margin)
    }

    pub(crate) fn is_valid_for(&self, movement: &Movement) -> bool {
        self.tick_rate == movement.tick_rate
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
    pub(crate) fn length_in_units(&self, pixels: f64) -> i32 {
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
    pub(crate) fn speed_in_units(&self, speed: f64) -> i32 {
        let most = TOP_SPEED * PIXEL / self.tick_rate as i32;
        whole(speed * self.units_per_speed()).clamp(-most, most)
    }

    #[inline(always)]
    pub(crate) fn speed_in_pixels(&self, units: i32) -> f64 {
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

/// The middle of the collider in pixels, for a left edge and feet in units.
#[inline]
pub(crate) fn middle(movement: &Movement, (x, y): crate::Point) -> [f64; 2] {
    [x + movement.width / 2, y - movement.height / 2].map(|it| f64::from(it) / f64::from(PIXEL))
}
