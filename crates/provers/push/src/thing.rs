//! What a cell can hold.

/// Something that a cell of a map can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Thing {
    /// Blocks everything.
    Wall,
    /// Nothing at all.
    Floor,
    /// Where the player begins.
    Start,
    /// Can be pushed.
    Crate,
    /// Can be pushed, and is destroyed when it has nowhere to go or stands on raised spikes.
    Enemy,
    /// Blocks like a wall. Standing next to one is the goal of some games.
    Npc,
    /// Where a crate belongs.
    Target,
    /// Spikes that are always up.
    Spikes,
    /// Spikes that toggle with every action and begin down.
    TrapDown,
    /// Spikes that toggle with every action and begin up.
    TrapUp,
    /// Opens every lock.
    Key,
    /// Blocks until the player brings a key.
    Lock,
}

impl Thing {
    /// Every thing there is.
    pub const ALL: [Self; 12] = [
        Self::Wall,
        Self::Floor,
        Self::Start,
        Self::Crate,
        Self::Enemy,
        Self::Npc,
        Self::Target,
        Self::Spikes,
        Self::TrapDown,
        Self::TrapUp,
        Self::Key,
        Self::Lock,
    ];

    /// The name used in legends and messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Start => "start",
            Self::Crate => "crate",
            Self::Enemy => "enemy",
            Self::Npc => "npc",
            Self::Target => "target",
            Self::Spikes => "spikes",
            Self::TrapDown => "trap-down",
            Self::TrapUp => "trap-up",
            Self::Key => "key",
            Self::Lock => "lock",
        }
    }

    /// Whether one cell can hold both.
    pub fn fits_with(self, other: Self) -> bool {
        use Thing::*;
        let occupies = |thing| matches!(thing, Start | Crate | Enemy | Npc | Lock);
        let stabs = |thing| matches!(thing, Spikes | TrapDown | TrapUp);
        match (self, other) {
            _ if self == other => true,
            (Floor, _) | (_, Floor) => true,
            (Wall, _) | (_, Wall) => false,
            _ => !(occupies(self) && occupies(other) || stabs(self) && stabs(other)),
        }
    }
}

/// The spikes of a cell at one moment of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spikes {
    /// Always up.
    Fixed,
    /// A trap that the next action lowers.
    Raised,
    /// A trap that the next action raises.
    Lowered,
}

/// The set of things in a cell that never move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile(u16);

impl Tile {
    pub(crate) fn has(self, thing: Thing) -> bool {
        self.0 & (1 << thing as u16) != 0
    }

    pub(crate) fn with(self, thing: Thing) -> Self {
        Self(self.0 | (1 << thing as u16))
    }

    pub(crate) fn without(self, thing: Thing) -> Self {
        Self(self.0 & !(1 << thing as u16))
    }

    pub(crate) fn is_solid(self) -> bool {
        self.has(Thing::Wall) || self.has(Thing::Npc)
    }

    pub(crate) fn is_trap(self) -> bool {
        self.has(Thing::TrapDown) || self.has(Thing::TrapUp)
    }

    /// Whether spikes are up here, given whether traps are the opposite of how they began.
    pub(crate) fn is_raised(self, toggled: bool) -> bool {
        self.has(Thing::Spikes) || self.has(if toggled { Thing::TrapDown } else { Thing::TrapUp })
    }
}
