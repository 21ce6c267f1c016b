//! The moves of the search. Each is many ticks of input, such as a walk or a whole jump.

use crate::{Buttons, Movement};

/// Longer than any fall or wait that is of use, in sixtieths of a second.
pub(super) const LONGEST: u32 = 4_000;
/// As a count of ticks: for the whole flight.
pub(super) const THROUGHOUT: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Maneuver {
    /// As far as these ticks at the top speed. Stops short of an edge, or of death.
    Walk {
        direction: i8,
        ticks: u8,
    },
    /// Comes to rest.
    Brake,
    /// Backs off as far as it helps, and runs to the edge.
    RunUp(i8),
    /// A stride up or down a ladder, after any steps to the side that it takes to fit.
    Climb {
        way: Buttons,
        side: i8,
    },
    /// Climbs along a wall, and goes into the first opening in it.
    ClimbIntoOpening {
        way: Buttons,
        side: i8,
    },
    Wait(u8),
    /// Waits in light until full.
    Recharge,
    /// Waits for death.
    WaitToDie,
    Fly(Flight),
    /// Presses buttons anew, and holds a direction until something happens or these ticks are up.
    Hold {
        direction: i8,
        press: Buttons,
        ticks: u8,
    },
    Tick(Buttons),
}

/// A jump or a drop, until the next landing. Times count from the end of the run-up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flight {
    pub(super) direction: i8,
    pub(super) run_up: u8,
    /// For how long jump is held. With 0 the player only runs off the edge.
    pub(super) hold: u8,
    pub(super) steer: Steering,
    /// Whether the other direction is held from then on.
    pub(super) turns_back: bool,
    pub(super) dashes: Dashes,
    /// Whether there is a dash as well at the start of the run-up.
    pub(super) dashes_early: bool,
    /// In light, a dash waits until there is this share of a full charge, in sixteenths.
    pub(super) dash_reserve: u8,
    pub(super) air_jumps: AirJumps,
    /// Which of the ladders on the way is caught, from 1. With 0 none is.
    pub(super) catches: u8,
}

/// The ticks of a flight on which its direction is pressed and let go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Steering {
    pub(super) from: u8,
    pub(super) until: u8,
}

/// Dashes that follow one another from a tick of a flight on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Dashes {
    pub(super) from: u8,
    pub(super) count: u8,
}

/// Air jumps, each after falling for some ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct AirJumps {
    pub(super) delay: u8,
    pub(super) count: u8,
}

impl Flight {
    pub(super) fn toward(direction: i8, hold: u8) -> Self {
        Self {
            direction,
            run_up: 0,
            hold,
            steer: Steering { from: 0, until: THROUGHOUT },
            turns_back: false,
            dashes: Dashes { from: 0, count: 0 },
            dashes_early: false,
            dash_reserve: 0,
            air_jumps: AirJumps { delay: 0, count: 0 },
            catches: 0,
        }
    }
}

/// The ticks between one place to stand and the next.
pub(super) fn stride(movement: &Movement) -> u8 {
    movement.ticks(4) as u8
}

/// The ticks within which two phases of a timed piece count as one.
pub(super) fn phase_step(movement: &Movement) -> u8 {
    movement.ticks(10) as u8
}

/// The ticks that a full jump rises for.
pub(super) fn rise_time(movement: &Movement) -> u8 {
    (movement.jump_speed / movement.gravity).clamp(8, 120) as u8
}

/// A set of maneuvers to try from a node. The plainest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Round {
    /// Walking and waiting, and a full jump or a drop where the walk ends.
    Obvious,
    /// A full jump from anywhere.
    Jumps,
    /// Short hops, and steering in the air.
    Styles,
    /// Dashes and air jumps.
    Dashes,
    /// Flights drawn at random, for the nth time.
    RandomFlights(u8),
    /// Every input, for one tick.
    Ticks,
}
