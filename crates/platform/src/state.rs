use crate::cipher::Deeds;
use crate::pickups::Pickups;
use crate::{Buttons, Point};

/// The most hostile Watchers in a level.
pub const MOST_WATCHERS: usize = 16;

/// What the player stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Footing {
    Air,
    Ground,
    /// The moving platform with this index among the level's platforms that move.
    Riding(u8),
}

/// Everything that one tick hands to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The collider's left edge.
    pub(crate) x: i32,
    /// The feet.
    pub(crate) y: i32,
    /// Downward.
    pub(crate) speed: i32,
    /// The speed to the right. It stays 0 for a movement with no momentum.
    pub(crate) across: i32,
    pub(crate) charge: i32,
    /// Ticks since the last spawn. It stays 0 in a level where nothing is timed.
    pub(crate) clock: u32,
    pub(crate) deeds: Deeds,
    /// It stays empty unless the level is won by collecting.
    pub(crate) pickups: Pickups,
    /// For each Watcher, for how many ticks in a row it has seen a lit player.
    pub(crate) warnings: [u8; MOST_WATCHERS],
    pub(crate) checkpoint: Option<u8>,
    pub(crate) footing: Footing,
    pub(crate) held: Buttons,
    pub(crate) coyote: u8,
    pub(crate) buffer: u8,
    /// The ticks of a dash that are still to come.
    pub(crate) dash: u8,
    /// Those made since the last footing.
    pub(crate) air_jumps: u8,
    /// Those begun since the last footing. It stays 0 unless the level counts them.
    pub(crate) air_dashes: u8,
    /// Whether letting go of jump would cut the rise.
    pub(crate) can_cut: bool,
    pub(crate) faces_left: bool,
    pub(crate) is_lit: bool,
    pub(crate) is_climbing: bool,
}

impl State {
    /// The collider's left edge, and the feet.
    pub fn position(&self) -> Point {
        (self.x, self.y)
    }

    /// The downward speed, in units a tick.
    pub fn fall_speed(&self) -> i32 {
        self.speed
    }

    /// In units of charge. In a game with no charge it stays at 100 points.
    pub fn charge(&self) -> i32 {
        self.charge
    }

    /// The level clock, which restarts at each respawn.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// Whether the player stands on something.
    pub fn is_grounded(&self) -> bool {
        self.footing != Footing::Air
    }

    /// Whether the player holds on to a ladder.
    pub fn is_climbing(&self) -> bool {
        self.is_climbing
    }

    /// Whether the player was in light at the end of the last tick.
    pub fn is_lit(&self) -> bool {
        self.is_lit
    }

    /// Whether a dash goes on into the next tick.
    pub fn is_dashing(&self) -> bool {
        self.dash > 0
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
        self.warnings[watcher]
    }

    /// Whether a jump now would not be an air jump.
    pub(crate) fn can_jump(&self) -> bool {
        self.has_footing() || self.coyote > 0
    }

    /// Whether the player stands or climbs.
    pub fn has_footing(&self) -> bool {
        self.is_grounded() || self.is_climbing
    }
}
