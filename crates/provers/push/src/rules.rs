//! The settings of a push game.

use serde::{Deserialize, Serialize};

/// What wins a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Stand orthogonally next to an NPC.
    Npc,
    /// Have every crate on a target.
    Targets,
}

/// The settings that tell one push game from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// What wins.
    pub goal: Goal,
    /// Whether the player steps after what they push.
    pub follow: bool,
    /// Whether pushing a crate that cannot move is an action, rather than ignored.
    pub blocked_push_counts: bool,
}

impl Rules {
    /// Follow what you push, and reach the NPC.
    pub const AVENTURA: Self = Self { goal: Goal::Npc, follow: true, blocked_push_counts: true };
    /// Stay put when pushing, and reach the NPC.
    pub const KICK: Self = Self { follow: false, ..Self::AVENTURA };
    /// Put every crate on a target.
    pub const SOKOBAN: Self =
        Self { goal: Goal::Targets, follow: true, blocked_push_counts: false };
}
