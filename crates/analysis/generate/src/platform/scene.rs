//! The kinds of room that a strip or a seed can ask for.

use levelproof_platform::Movement;

/// How a room is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lighting {
    Dark,
    Lit,
    Alternating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Vertical {
    Up,
    Down,
}

/// How the player gets from one storey to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Climb {
    Ledges,
    Ladder,
    WallJump,
    Portal,
}

/// The end of a storey. The seed settles what is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shaft {
    pub(super) climb: Climb,
    pub(super) way: Option<Vertical>,
    pub(super) turns: Option<bool>,
    /// Whether it may have a secret room.
    pub(super) may_hide: bool,
}

/// What opens a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opener {
    Key,
    Switch,
    /// Its door is a cliff, up which it lights beam platforms.
    Relay,
}

impl Opener {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Switch => "switch",
            Self::Relay => "relay",
        }
    }
}

/// The move that an ability gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gift {
    AirJump,
    Dash,
    WallJump,
}

impl Gift {
    /// The line of `[movement]` that gives it to a player who moves so.
    pub(super) fn setting(self, before: &Movement) -> String {
        match self {
            Self::AirJump => format!("air_jumps = {}", before.air_jumps + 1),
            Self::Dash => "dash = true".to_owned(),
            Self::WallJump => "wall_jump = { lock = 0.15 }".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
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
    Shaft(Shaft),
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
    Ability(Gift),
    HighLedge,
}

/// One room to be built.
#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub(super) kind: Kind,
    pub(super) lighting: Lighting,
    pub(super) is_watched: bool,
    /// The step that asked for it, or why it was added.
    pub(super) reason: String,
    /// How many abilities come before it.
    pub(super) moveset: usize,
}

impl Scene {
    /// One that no step asked for.
    pub(super) fn added(kind: Kind, reason: String) -> Self {
        Self { kind, lighting: Lighting::Dark, is_watched: false, reason, moveset: 0 }
    }
}

impl Kind {
    pub(super) fn has_clues(self) -> bool {
        matches!(self, Self::Clue | Self::Clues | Self::SplitClues)
    }

    pub(super) fn has_lock(self) -> bool {
        matches!(self, Self::Loop { .. } | Self::Race { .. })
    }

    /// Whether it is built with no thought of light, and lit afterward.
    pub(super) fn is_built_dark(self) -> bool {
        use Kind::*;
        self.has_lock()
            || matches!(self, Fork | Door | Secret | Blocks | Springs | Enemies { .. } | Lift)
            || matches!(self, Ramp { .. } | Pool | Crumbling | HighLedge)
    }

    /// Whether it has one of the pieces with keys, among which proofs are slower.
    pub(super) fn has_listed_piece(self) -> bool {
        match self {
            Self::Loop { opener, .. } => matches!(opener, Some(Opener::Key | Opener::Switch)),
            Self::Shaft(shaft) => shaft.climb == Climb::Portal,
            Self::Fork | Self::Secret | Self::Lift | Self::HighLedge => false,
            _ => self.is_built_dark() || matches!(self, Self::Ability(_)),
        }
    }

    /// The word in `needs` that it is built to earn. Blocks have none, since a level is only easier
    /// without them, nor has a way down. A belt is needed to beat a timer, which is seldom proved.
    pub(super) fn need(self) -> Option<&'static str> {
        Some(match self {
            Self::Shaft(Shaft { climb: Climb::Ladder, way: Some(Vertical::Up), .. }) => "ladder",
            Self::Shaft(Shaft { climb: Climb::WallJump, .. }) => "wall-jump",
            Self::Shaft(Shaft { climb: Climb::Portal, .. }) => "portal",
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

    pub(super) fn can_be_watched(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Jumps { .. } | Dash { .. } | Platforms { .. } | Ascent | Descent | Clue | Clues
        )
    }

    /// Whether the player is sure to be lit in it, when its step asks for light.
    pub(super) fn takes_light(self) -> bool {
        !matches!(self, Self::Start | Self::Checkpoint | Self::Alcove | Self::Terminal)
    }
}
