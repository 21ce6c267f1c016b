//! A level as plain data, which readers fill in and packs store.

mod keys;
mod movement;
mod notes;
mod outline;
mod spawn;
mod sunlight;
mod tuning;
mod validate;

pub use keys::{Gift, Key, Kind, MAX_PATH_POINTS, Unit, Value, Values};
pub(crate) use keys::{TIMETABLE_OFFSETS, TIMETABLE_ON_LEAVE, TIMETABLE_STOPS, is_within_travel};
pub use movement::{Charge, Dash, Movement};
pub use notes::{Notes, Prompt, Room, Sign, Strip, StripError, StripStep, TargetTime, Words};
pub(crate) use outline::check_outlines;
pub use outline::{Convex, MAX_CORNER_PAIRS, Outline};
pub use sunlight::{Clue, Terminal, Watcher};
pub(crate) use validate::{
    COORDINATE_RANGE, MAX_PERSISTENT_FLAGS, check_blueprint, corner_cell, is_box, nearest_cell,
    require,
};
pub use validate::{LevelError, MAX_CELLS, MAX_PICKUPS, MAX_PIXELS, MAX_WATCHERS};

use crate::geometry::shuttle;
use crate::{Area, Cell, Controller, Length, PIXEL, Point, Ticks};
use levelproof_proof::{Unknown, UnknownKind};
use serde::{Deserialize, Serialize};

/// Everything in a level. [`Level::new`](crate::Level::new) checks it and makes it playable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Blueprint {
    /// The side of a tile.
    pub tile: Length,
    /// The width of the map, in tiles. Left and right of it is wall.
    pub columns: usize,
    /// The height of the map, in tiles. Above it is open shadow, and below it a pit.
    pub rows: usize,
    /// How the player moves.
    pub movement: Movement,
    /// The designer's own running and jumping. `movement` is then the one that came with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub controller: Option<Controller>,
    /// How much the collider's corners are rounded. For a capsule or a circle it is half the shorter side.
    #[serde(default)]
    pub corner_radius: Length,
    /// The player spawns centred on this cell, with feet on its bottom edge.
    pub start: Cell,
    /// How far from there the player spawns, for a start that is off the grid.
    pub start_shift: Point,
    /// Solid on every side, and opaque to Watchers.
    pub walls: Vec<Area>,
    /// Boxes that kill.
    pub spikes: Vec<Area>,
    /// They may overlap.
    pub lights: Vec<Light>,
    /// Solid from above only.
    pub platforms: Vec<Platform>,
    /// What the player can climb. The top of one can be stood on.
    pub ladders: Vec<Area>,
    /// Touching one makes it the place to respawn.
    pub checkpoints: Vec<Cell>,
    /// For each checkpoint, how far it is from its cell. Those past the end are on the grid.
    pub checkpoint_shifts: Vec<Point>,
    /// Touching one wins, once every terminal is solved.
    pub exits: Vec<Area>,
    /// Things to collect, which change nothing unless the goal needs them.
    pub pickups: Vec<Area>,
    /// Whether the level is won on touching the last pickup. It then needs no exit, and none wins.
    pub wins_by_collecting: bool,
    /// Whether the exits stay shut until every pickup has been touched.
    pub exit_needs_pickups: bool,
    /// Slopes, springs, doors and all else that a legend names with keys.
    pub pieces: Vec<Piece>,
    /// The things that are touched otherwise than by the collider's box meeting their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outlines: Vec<Outline>,
    /// What the designer's game has or may have, and the simulation leaves out. Play needs none of it.
    #[serde(skip)]
    pub unmodelled: Vec<Unmodelled>,
    /// Scenery to steer by.
    pub landmarks: Vec<Landmark>,
    /// The hostile ones. A dormant Watcher is a [`Clue`].
    pub watchers: Vec<Watcher>,
    /// What teaches glyphs.
    pub clues: Vec<Clue>,
    /// The glyphs, with their letters, that the player knows on arriving.
    pub codex: Vec<(String, char)>,
    /// What keeps the exits shut.
    pub terminals: Vec<Terminal>,
    /// What turns lights on.
    pub relays: Vec<Relay>,
    /// What the designer says about the level, which has no effect on play.
    pub notes: Notes,
}

impl Blueprint {
    /// An empty map with tiles of 36 pixels.
    pub fn new(columns: usize, rows: usize, movement: Movement) -> Self {
        Self {
            tile: 36 * PIXEL,
            columns,
            rows,
            movement,
            controller: None,
            corner_radius: 0,
            start: Cell::default(),
            start_shift: (0, 0),
            walls: Vec::new(),
            spikes: Vec::new(),
            lights: Vec::new(),
            platforms: Vec::new(),
            ladders: Vec::new(),
            checkpoints: Vec::new(),
            checkpoint_shifts: Vec::new(),
            exits: Vec::new(),
            pickups: Vec::new(),
            wins_by_collecting: false,
            exit_needs_pickups: false,
            pieces: Vec::new(),
            outlines: Vec::new(),
            unmodelled: Vec::new(),
            landmarks: Vec::new(),
            watchers: Vec::new(),
            clues: Vec::new(),
            codex: Vec::new(),
            terminals: Vec::new(),
            relays: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// Whether a win takes every pickup.
    pub fn needs_pickups(&self) -> bool {
        self.wins_by_collecting || self.exit_needs_pickups
    }

    /// Its own movement, and that which each ability would make of it.
    pub fn movements(&self) -> impl Iterator<Item = &Movement> {
        let values = self.pieces.iter().flat_map(|piece| piece.values.iter());
        let given = values.filter_map(|(_, value)| match value {
            Value::Gift(gift) => Some(&gift.after),
            _ => None,
        });
        [&self.movement].into_iter().chain(given)
    }

    /// Changes the movement, and in the same way each that an ability gives.
    pub fn change_movement(&mut self, change: impl Fn(&mut Movement)) {
        change(&mut self.movement);
        for value in self.pieces.iter_mut().flat_map(|piece| piece.values.values_mut()) {
            if let Value::Gift(gift) = value {
                change(&mut gift.before);
                change(&mut gift.after);
            }
        }
    }
}

/// A box of sunlight. One that a [`Relay`] names is off until that is thrown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Light {
    /// Where it falls.
    pub area: Area,
    /// What the level calls it.
    pub name: Option<String>,
    /// Absent if it is steady.
    pub pulse: Option<Pulse>,
}

/// The rhythm of a light, by the level clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pulse {
    /// The ticks of one cycle.
    pub period: Ticks,
    /// For how many of them, from the first, it is on.
    pub on: Ticks,
    /// How far into its cycle it is when the clock starts.
    pub offset: Ticks,
}

impl Pulse {
    pub(crate) fn is_on(self, clock: Ticks) -> bool {
        (clock % self.period + self.offset % self.period) % self.period < self.on
    }
}

/// Something to stand on that can be jumped through from below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Platform {
    /// Only its top edge matters in play.
    pub area: Area,
    /// When and where it holds the player.
    pub kind: PlatformKind,
}

/// When and where a platform holds the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlatformKind {
    /// Always.
    OneWay,
    /// While the player was lit at the end of the previous tick.
    Light,
    /// While the light with this index is on.
    Beam(usize),
    /// Always, going at an even rate to `travel` away and back every `period` ticks.
    #[expect(missing_docs, reason = "see the variant")]
    Moving { travel: Point, period: Ticks },
}

impl Platform {
    /// Where it is at a time on the level clock.
    pub fn area_at(&self, clock: Ticks) -> Area {
        match self.kind {
            PlatformKind::Moving { travel, period } => self
                .area
                .shifted((shuttle(clock, period, travel.0), shuttle(clock, period, travel.1))),
            _ => self.area,
        }
    }

    /// The box around everywhere that it goes.
    pub fn sweep(&self) -> Area {
        match self.kind {
            PlatformKind::Moving { travel, .. } => self.area.hull(self.area.shifted(travel)),
            _ => self.area,
        }
    }
}

/// A switch, thrown for good by pressing use while touching it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    /// Where it is.
    pub area: Area,
    /// The indices of the lights that it turns on.
    pub lights: Vec<usize>,
}

/// Scenery that a player steers by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landmark {
    /// Where it is.
    pub area: Area,
    /// What it is.
    pub name: String,
}

/// A piece as a designer placed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// One of [`Piece::KINDS`].
    pub kind: &'static Kind,
    /// Where it is drawn.
    pub area: Area,
    /// Its keys.
    pub values: Values,
}

/// Something that is not known, and where it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmodelled {
    /// What it is, and what would settle it.
    pub unknown: Unknown,
    /// The box around each. A setting has none, or the place that it is about.
    pub areas: Vec<Area>,
}

impl Blueprint {
    /// The boxes of what is known to be there and could be solid, though it is not simulated.
    pub fn unmodelled_ground(&self) -> impl Iterator<Item = Area> {
        self.unmodelled_of(&[UnknownKind::Piece, UnknownKind::Shape, UnknownKind::Projection])
    }

    /// The boxes of the unknown things of some kinds.
    pub fn unmodelled_of(&self, kinds: &[UnknownKind]) -> impl Iterator<Item = Area> {
        let chosen = self.unmodelled.iter().filter(|thing| kinds.contains(&thing.unknown.kind));
        chosen.flat_map(|thing| thing.areas.iter().copied())
    }
}
