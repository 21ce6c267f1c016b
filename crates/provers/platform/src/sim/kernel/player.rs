//! All that a rule can do to the player.
//!
//! A rule cannot read a position or a speed. It can only ask about one, and change it by a monotone
//! function. So the same rule runs on one state (`step.rs`) and on a box of them
//! (`prover/bound/box_player.rs`), where a question that has both answers runs the tick once for
//! each. Only the slide of a rounded collider is written twice.

use super::memory::Flags;
use super::state::Mode;
use crate::controller::Action;
use crate::geometry::Span;
use crate::sim::engines::rounded::Slide;
use crate::terrain::{Track, Trigger};
use crate::{Area, Buttons, Controller, Length, Level, Ticks};

/// One of the player's numbers. Those from `Move` on are scratch space, and last for one tick only.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Var {
    /// The collider's left edge.
    X,
    /// The feet.
    Y,
    /// To the right. It stays 0 for a movement with no momentum.
    VelocityX,
    /// Downward.
    VelocityY,
    Charge,
    /// How far the next move sideways goes.
    Move,
    /// Where the last move began, along its axis.
    From,
    /// What a controller's action is given.
    MotionX,
    MotionY,
    /// The feet, as a controller's turn began.
    StartY,
    /// For a controller's action to keep a height in.
    Target,
    /// How far the piece that was last [followed](Player::follow) is from where it is drawn.
    PieceX,
    PieceY,
    /// How far that piece has come since the tick before.
    PieceStepX,
    PieceStepY,
}

impl Var {
    pub(crate) const COUNT: usize = Self::PieceStepY as usize + 1;
}

/// What the player may want on a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Jump was pressed, on this tick or within the jump buffer.
    Jump,
    /// Jump is held.
    Rise,
    /// Dash is newly pressed.
    Dash,
    /// Left is held, and right is not. The next three are alike.
    Left,
    Right,
    Up,
    Down,
    /// One of left and right is held.
    Aside,
    /// Up or down is newly pressed.
    Grab,
    /// Up is held.
    Use,
    FaceLeft,
    /// To give a prompt its answer. In play that is an input of its own, between ticks.
    Answer,
}

/// A set of intents, as bits.
pub(crate) type Intents = u16;

impl Intent {
    /// The one that a button gives.
    #[inline(always)]
    pub(crate) fn of(button: Buttons) -> Self {
        match button {
            Buttons::LEFT => Self::Left,
            Buttons::RIGHT => Self::Right,
            Buttons::JUMP => Self::Jump,
            Buttons::DASH => Self::Dash,
            Buttons::UP => Self::Up,
            _ => Self::Down,
        }
    }

    pub(crate) const fn bit(self) -> Intents {
        1 << self as u16
    }
}

/// What the level clock may be.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ClockValue {
    /// This, or something that differs from it by whole periods of the piece that asks.
    At(u32),
    Any,
}

/// Whether something holds of some positions at some times. Of one position at one time it is never
/// `Perhaps`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Certainty {
    Never,
    Perhaps,
    Always,
}

/// The player during a tick, as a rule sees them: one state in play, or a box of states in a bound.
pub(crate) trait Player {
    /// A controller's program, part of the way through a tick.
    type Machine;

    /// The player's exact counters and flags, which a rule may read freely.
    fn mode(&self) -> &Mode;
    fn mode_mut(&mut self) -> &mut Mode;

    /// The values that a variable may have. It is only for choosing what to ask about: a rule must
    /// give the same result for any wider range.
    fn range(&self, var: Var) -> Span;
    /// Whether `var >= value`. A box with states on both sides is cut there, so a rule may ask only
    /// to make a later `map` monotone.
    fn at_least(&mut self, var: Var, value: i32) -> bool;
    /// Whether `var > f(other)`. `f` never rises, or never falls.
    fn exceeds(&mut self, var: Var, other: Var, f: impl Fn(i32) -> i32) -> bool;
    /// `to = f(from)`. `f` never rises, or never falls.
    fn map(&mut self, to: Var, from: Var, f: impl Fn(i32) -> i32);
    /// As `map`, for putting one coordinate on a slanted line by the other.
    fn put_on(&mut self, to: Var, from: Var, f: impl Fn(i32) -> i32);
    /// Says that a rounded collider rests on a corner, where an engine may differ. A bound has no use for it.
    fn note_corner(&mut self) {}
    /// `to += from`.
    fn add(&mut self, to: Var, from: Var);
    /// `to = f(VelocityX, direction)` for the held direction, which is -1, 0 or 1. `f` never falls
    /// as the velocity rises.
    fn steer(&mut self, to: Var, f: impl Fn(i32, i32) -> i32);
    /// Gives each answer in turn, for what the [ranges](Self::range) of a box leave open. Those of one state leave nothing.
    fn may_be_either(&mut self) -> bool;
    /// Moves a rounded collider by the velocity, and snaps down to a floor within `MotionY`. Sets
    /// the velocity, the contacts and the footing.
    fn slide_rounded(&mut self, slide: &Slide);
    /// Says that no real state is like this one, such as one inside a wall.
    fn rule_out(&mut self);

    /// Whether the buttons give an intent on this tick.
    fn wants(&mut self, intent: Intent) -> bool;
    /// Uses up the press of jump.
    fn take_jump(&mut self);
    /// Looks left or right. With `None` that is the held direction, if one is held.
    fn face(&mut self, direction: Option<i32>);

    /// Sets the `Piece` variables to where a track has got to.
    fn follow(&mut self, track: &Track);
    /// Whether `holds` is true of the level clock. It must repeat with the period, and be true at
    /// some times and false at others.
    fn is_time(&mut self, period: Ticks, holds: impl Fn(u32) -> bool) -> bool;
    /// Counts the ticks in a row on which `judge` holds, and says if they have come to `limit`. It is
    /// given the box of the player's positions, and repeats with the period.
    fn streak(
        &mut self,
        counter: usize,
        limit: u8,
        period: Ticks,
        judge: impl Fn(Area, ClockValue) -> Certainty,
    ) -> bool;
    fn end_streak(&mut self, counter: usize);

    /// Whether at least `count` of some persistent flags are set. These outlive a death.
    fn has_flags(&mut self, flags: Flags, count: u32) -> bool;
    fn set_flags(&mut self, flags: Flags);
    /// Whether a transient flag is set. A death clears these, and stops the timers.
    fn has_transient_flag(&mut self, flag: usize) -> bool;
    fn set_transient_flag(&mut self, flag: usize);
    /// Whether a timer has more than this many ticks left. One that is not running has none.
    fn has_time_left(&mut self, timer: u16, ticks: u16) -> bool;
    fn start_timer(&mut self, timer: u16, ticks: u16);
    fn collect(&mut self, pickup: usize);
    /// `count` is how many the level has.
    fn has_every_pickup(&mut self, count: usize) -> bool;
    fn take_checkpoint(&mut self, checkpoint: usize);
    /// Tells whoever watches the tick that the player touches a zone.
    fn note_touch(&mut self, trigger: Trigger);

    /// The controller is the level's.
    fn begin_script(&mut self, level: &Level, controller: &Controller) -> Self::Machine;
    /// Runs a program up to its next action, and sets the velocity and motion as it has them there.
    /// `answer` is that of the action before. At the end it gives none, and keeps the members.
    fn resume_script(
        &mut self,
        level: &Level,
        controller: &Controller,
        machine: &mut Self::Machine,
        answer: bool,
    ) -> Option<Action>;

    #[inline(always)]
    fn set(&mut self, var: Var, value: i32) {
        self.map(var, var, |_| value);
    }

    #[inline(always)]
    fn shift(&mut self, var: Var, by: Length) {
        self.map(var, var, |value| value + by);
    }

    #[inline(always)]
    fn copy(&mut self, to: Var, from: Var) {
        self.map(to, from, |value| value);
    }

    #[inline(always)]
    fn is_within(&mut self, var: Var, span: Span) -> bool {
        self.range(var).meets(span)
            && self.at_least(var, span.low)
            && !self.at_least(var, span.high + 1)
    }

    /// -1 for up, 1 for down, and 0 for neither.
    #[inline(always)]
    fn vertical_intent(&mut self) -> i32 {
        if self.wants(Intent::Up) { -1 } else { self.wants(Intent::Down).into() }
    }
}
