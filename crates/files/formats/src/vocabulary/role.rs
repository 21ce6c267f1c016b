//! What a tile or object is taken for.

/// A thing of a platform or push game, or none. Lines are written in this order. Of two properties
/// the later decides, so a spike that is also solid is still a spike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Ignore,
    Shadow,
    Floor,
    Wall,
    OneWay,
    Ladder,
    Slope,
    Spikes,
    Unmodelled,
    Enemy,
    Pickup,
    Checkpoint,
    Crate,
    Target,
    Npc,
    Key,
    Lock,
    Start,
    Exit,
}

impl Role {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ignore => "ignore",
            Self::Shadow => "shadow",
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::OneWay => "one-way",
            Self::Ladder => "ladder",
            Self::Slope => "slope",
            Self::Spikes => "spikes",
            Self::Unmodelled => "unmodelled",
            Self::Enemy => "enemy",
            Self::Pickup => "pickup",
            Self::Checkpoint => "checkpoint",
            Self::Crate => "crate",
            Self::Target => "target",
            Self::Npc => "npc",
            Self::Key => "key",
            Self::Lock => "lock",
            Self::Start => "start",
            Self::Exit => "exit",
        }
    }

    /// Whether the player can stand on it.
    pub(crate) fn is_ground(self) -> bool {
        matches!(self, Self::Wall | Self::OneWay | Self::Slope)
    }

    /// Whether it says more of a solid tile than that it is solid.
    pub(crate) fn refines_wall(self) -> bool {
        matches!(self, Self::OneWay | Self::Ladder | Self::Slope | Self::Spikes | Self::Unmodelled)
    }
}
