//! Everything that one tick hands to the next.

use super::memory::{Flags, Transient};
use super::pickups::Pickups;
use crate::controller::{Contacts, MemberValues};
use crate::sim::moves::MoveModes;
use crate::terrain::Footing;
use crate::{Buttons, ChargeAmount, Length, MAX_WATCHERS, Point, Speed, Ticks};

/// The counters and flags of the player's own movement. They are exact in the bound too, so rules
/// read them freely. Each should go back to its default once it no longer matters, since the bound
/// keeps apart all states whose modes differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mode {
    pub(crate) footing: Footing,
    pub(crate) coyote: u8,
    /// The ticks of a dash that are still to come.
    pub(crate) dash: u8,
    /// Whether they go to the left.
    pub(crate) dashes_left: bool,
    /// Those made since the last footing.
    pub(crate) air_jumps: u8,
    /// Those begun since the last footing. It stays 0 unless the level counts them.
    pub(crate) air_dashes: u8,
    /// Whether letting go of jump would cut the rise.
    pub(crate) can_cut: bool,
    pub(crate) is_lit: bool,
    pub(crate) is_climbing: bool,
    /// Counts down each tick. A piece that acts once for each touch sets it while it is touched.
    pub(crate) touch_cooldown: u8,
    /// A bit for each change to the movement that has been picked up. These outlive a death.
    pub(crate) gifts: u8,
    pub(crate) moves: MoveModes,
    pub(crate) contacts: Contacts,
}

impl Mode {
    pub(crate) fn is_grounded(&self) -> bool {
        self.footing != Footing::Air
    }

    pub(crate) fn has_footing(&self) -> bool {
        self.is_grounded() || self.is_climbing
    }

    /// Whether a jump now would not be an air jump.
    pub(crate) fn can_jump(&self) -> bool {
        self.has_footing() || self.coyote > 0
    }
}

/// Everything that one tick hands to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    /// The collider's left edge.
    pub(crate) x: Length,
    /// The feet.
    pub(crate) y: Length,
    /// To the right. It stays 0 for a movement with no momentum.
    pub(crate) velocity_x: Speed,
    /// Downward.
    pub(crate) velocity_y: Speed,
    pub(crate) charge: ChargeAmount,
    /// Ticks since the last spawn. It stays 0 in a level where nothing is timed.
    pub(crate) clock: Ticks,
    pub(crate) mode: Mode,
    pub(crate) held: Buttons,
    /// For how many more ticks a press of jump is remembered.
    pub(crate) buffer: u8,
    pub(crate) faces_left: bool,
    pub(crate) checkpoint: Option<u8>,
    pub(crate) flags: Flags,
    /// It stays empty unless the goal needs them.
    pub(crate) pickups: Pickups,
    /// Ticks in a row, such as those for which each Watcher has seen a lit player.
    pub(crate) streaks: [u8; MAX_WATCHERS],
    pub(crate) transient: Transient,
    /// The members of a controller's script.
    pub(crate) memory: MemberValues,
    /// About how many more ticks a controller allows a jump for. No rule reads it.
    pub(crate) grace: u8,
    /// Whether a corner turned a rounded collider aside on the last tick. No rule reads it.
    pub(crate) has_met_corner: bool,
}

impl State {
    /// The collider's left edge, and the feet.
    pub fn position(&self) -> Point {
        (self.x, self.y)
    }

    /// The downward speed, in units a tick.
    pub fn velocity_y(&self) -> Speed {
        self.velocity_y
    }

    /// In units of charge. In a game with no charge it stays at 100 points.
    pub fn charge(&self) -> ChargeAmount {
        self.charge
    }

    /// The level clock, which restarts at each respawn.
    pub fn clock(&self) -> Ticks {
        self.clock
    }

    /// Whether the player stands on something.
    pub fn is_grounded(&self) -> bool {
        self.mode.is_grounded()
    }

    /// Whether the player holds on to a ladder.
    pub fn is_climbing(&self) -> bool {
        self.mode.is_climbing
    }

    /// Whether the player was in light at the end of the last tick.
    pub fn is_lit(&self) -> bool {
        self.mode.is_lit
    }

    /// Whether a dash goes on into the next tick.
    pub fn is_dashing(&self) -> bool {
        self.mode.dash > 0
    }

    /// The buttons of the last tick.
    pub fn held(&self) -> Buttons {
        self.held
    }

    /// Which way the player looks.
    pub fn faces_left(&self) -> bool {
        self.faces_left
    }

    /// The index of the last checkpoint taken.
    pub fn checkpoint(&self) -> Option<usize> {
        self.checkpoint.map(usize::from)
    }

    /// For how many ticks in a row a Watcher has seen the player lit.
    pub fn warning(&self, watcher: usize) -> u8 {
        self.streaks[watcher]
    }

    /// This state, with any dash at its end.
    pub(crate) fn without_dash(mut self) -> Self {
        self.mode.dash = 0;
        self.mode.dashes_left = false;
        self
    }

    /// Whether a jump now would not be an air jump.
    pub(crate) fn can_jump(&self) -> bool {
        self.mode.can_jump() || self.grace > 0
    }

    /// Whether the player stands or climbs.
    pub fn has_footing(&self) -> bool {
        self.mode.has_footing()
    }
}
