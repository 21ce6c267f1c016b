//! The rooms that a strip or a seed can ask for.

use levelproof_platform::Movement;
use std::fmt;

/// How a room is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lighting {
    Dark,
    Lit,
    Alternating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vertical {
    Up,
    Down,
}

/// How the player gets from one storey to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Climb {
    Ledges,
    Ladder,
    WallJump,
    Portal,
}

/// A shaft, which ends a storey. The seed settles whatever is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShaftSpec {
    pub(crate) climb: Climb,
    pub(crate) way: Option<Vertical>,
    /// Whether the next storey runs back the other way.
    pub(crate) turns: Option<bool>,
    /// Whether it may have a secret room.
    pub(crate) may_hide: bool,
}

/// What opens a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opener {
    Key,
    Switch,
    /// Its door is a cliff, up which it lights beam platforms.
    Relay,
}

impl Opener {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Switch => "switch",
            Self::Relay => "relay",
        }
    }
}

/// The move that an ability gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GrantedMove {
    AirJump,
    Dash,
    WallJump,
}

impl GrantedMove {
    /// The line of `[movement]` that gives it to a player who moves so.
    pub(crate) fn setting(self, before: &Movement) -> String {
        match self {
            Self::AirJump => format!("air_jumps = {}", before.air_jumps + 1),
            Self::Dash => "dash = true".to_owned(),
            Self::WallJump => "wall_jump = { lock = 0.15 }".to_owned(),
        }
    }
}

/// What a room is for. `build::rooms` has a method that lays each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoomKind {
    Start,
    Checkpoint,
    Bay,
    Alcove,
    Sightline,
    Jumps { are_few: bool, has_spikes: bool },
    Dash { has_platform: bool },
    Platforms { least: i32, rise: bool },
    Ferry,
    Ascent,
    Descent,
    Clue,
    Clues,
    SplitClues,
    Terminal,
    Exit,
    Shaft(ShaftSpec),
    Fork,
    Loop { opener: Option<Opener>, has_door: bool },
    Door,
    Secret,
    Race { has_belt: bool },
    Blocks,
    Springs,
    Enemies { are_several: bool },
    Lift,
    Ramp { descends: bool },
    Pool,
    Crumbling,
    Ability(GrantedMove),
    HighLedge,
}

/// Why a level has a room. It is printed as a comment in the file.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// A step of the strip asked for it. Steps are numbered from 1.
    Step { number: usize, text: String },
    /// The generator added it, for this reason.
    Added(&'static str),
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step { number, text } => write!(out, "Step {number}: {text}"),
            Self::Added(reason) => write!(out, "Not in the strip: {reason}"),
        }
    }
}

/// One room to be built.
#[derive(Clone, Debug)]
pub(crate) struct RoomSpec {
    pub(crate) kind: RoomKind,
    pub(crate) lighting: Lighting,
    pub(crate) is_watched: bool,
    /// Why the level has it.
    pub(crate) origin: Origin,
    /// The index of the player's moves in it, which is the number of abilities before it.
    pub(crate) moveset: usize,
}

impl RoomSpec {
    /// A dark room with no Watcher.
    pub(crate) fn new(kind: RoomKind, origin: Origin) -> Self {
        Self { kind, lighting: Lighting::Dark, is_watched: false, origin, moveset: 0 }
    }
}

impl RoomKind {
    pub(crate) fn has_clues(self) -> bool {
        matches!(self, Self::Clue | Self::Clues | Self::SplitClues)
    }

    pub(crate) fn has_lock(self) -> bool {
        matches!(self, Self::Loop { .. } | Self::Race { .. })
    }

    /// Whether it is built with no thought of light, and lit afterward.
    pub(crate) fn is_built_dark(self) -> bool {
        use RoomKind::*;
        self.has_lock()
            || matches!(self, Fork | Door | Secret | Blocks | Springs | Enemies { .. } | Lift)
            || matches!(self, Ramp { .. } | Pool | Crumbling | HighLedge)
    }

    /// Whether it has a piece such as a door or a spring, among which proofs are slower.
    pub(crate) fn has_listed_piece(self) -> bool {
        match self {
            Self::Loop { opener, .. } => matches!(opener, Some(Opener::Key | Opener::Switch)),
            Self::Shaft(shaft) => shaft.climb == Climb::Portal,
            Self::Fork | Self::Secret | Self::Lift | Self::HighLedge => false,
            _ => self.is_built_dark() || matches!(self, Self::Ability(_)),
        }
    }

    /// The mechanic that `check` should find the room to need.
    ///
    /// Blocks have none, since a level is only easier without them, nor has a way down. A belt is
    /// needed to beat a timer, which is seldom proved.
    pub(crate) fn need(self) -> Option<&'static str> {
        Some(match self {
            Self::Shaft(ShaftSpec { climb: Climb::Ladder, way: Some(Vertical::Up), .. }) => {
                "ladder"
            }
            Self::Shaft(ShaftSpec { climb: Climb::WallJump, .. }) => "wall-jump",
            Self::Shaft(ShaftSpec { climb: Climb::Portal, .. }) => "portal",
            Self::Loop { opener, .. } => opener?.name(),
            Self::Race { has_belt: false } => "switch",
            Self::Springs => "spring",
            Self::Enemies { .. } => "stomp",
            Self::Lift => "moving-platform",
            Self::Ramp { descends: false } => "slope",
            Self::Pool => "water",
            Self::Crumbling => "crumble",
            Self::Ability(_) => "ability",
            Self::HighLedge => "air-jump",
            _ => return None,
        })
    }

    pub(crate) fn can_be_watched(self) -> bool {
        use RoomKind::*;
        matches!(
            self,
            Jumps { .. } | Dash { .. } | Platforms { .. } | Ascent | Descent | Clue | Clues
        )
    }

    /// Whether the player is sure to be lit in it, when its step asks for light.
    pub(crate) fn takes_light(self) -> bool {
        !matches!(self, Self::Start | Self::Checkpoint | Self::Alcove | Self::Terminal)
    }
}
