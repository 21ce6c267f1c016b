use crate::legend::{BOX, Legend, Named};

/// Something that a cell of a platform map can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Thing {
    Wall,
    Shadow,
    Light,
    Start,
    Checkpoint,
    Exit,
    LightPlatform,
    OneWay,
    Spikes,
    Ladder,
    Watcher,
    Clue,
    Terminal,
    Pickup,
    Enemy,
    Slope,
    Unmodelled,
}

/// Each thing's marks and name, in the order of the variants.
const SPELLINGS: [(&str, &str); 17] = [
    ("#", "wall"),
    (".S ", "shadow"),
    ("L", "light"),
    ("@", "start"),
    ("P", "checkpoint"),
    ("X", "exit"),
    ("+", "light-platform"),
    ("=", "one-way"),
    ("^", "spikes"),
    ("H", "ladder"),
    ("W", "watcher"),
    ("C", "clue"),
    ("T", "terminal"),
    ("o", "pickup"),
    ("", "enemy"),
    ("", "slope"),
    ("", "unmodelled"),
];

impl Named for Thing {
    const ALL: &[Self] = &[
        Self::Wall,
        Self::Shadow,
        Self::Light,
        Self::Start,
        Self::Checkpoint,
        Self::Exit,
        Self::LightPlatform,
        Self::OneWay,
        Self::Spikes,
        Self::Ladder,
        Self::Watcher,
        Self::Clue,
        Self::Terminal,
        Self::Pickup,
        Self::Enemy,
        Self::Slope,
        Self::Unmodelled,
    ];

    fn name(self) -> &'static str {
        SPELLINGS[self as usize].1
    }

    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Spikes | Self::Enemy => &[BOX],
            _ => &[],
        }
    }
}

impl Thing {
    pub(crate) fn usual_legend() -> Legend<Self> {
        let marks = |&thing: &Self| {
            SPELLINGS[thing as usize].0.chars().map(move |mark| (mark, vec![thing]))
        };
        Self::ALL.iter().flat_map(marks).collect()
    }

    /// Whether it holds, blocks or kills the player, or might.
    pub(super) fn is_ground(self) -> bool {
        use Thing::*;
        matches!(self, Wall | OneWay | LightPlatform | Spikes | Ladder | Slope | Unmodelled)
    }

    /// Whether the player is meant to get to it.
    pub(super) fn is_visited(self) -> bool {
        use Thing::*;
        matches!(self, Start | Checkpoint | Exit | Pickup | Watcher | Clue | Terminal)
    }

    /// Whether one on top of another plays as one tall one.
    pub(super) fn stacks(self) -> bool {
        matches!(self, Self::Wall | Self::Ladder)
    }

    /// Whether one cell cannot hold both, taken in this order.
    pub(super) fn excludes(self, other: Self) -> bool {
        match self {
            Self::Wall => !matches!(other, Self::Wall | Self::Shadow),
            Self::Shadow => other == Self::Light,
            _ => false,
        }
    }
}
