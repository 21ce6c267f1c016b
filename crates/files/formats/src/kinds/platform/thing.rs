//! The things that a platform legend can name.

use crate::legend::{BOX, HEADING, INSET, Legend, LegendThing, PATROL, SNAP};
use levelproof_platform::{Kind, Piece, Unit};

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
    Slope,
    Unmodelled,
    /// The one with this index among [`Piece::KINDS`].
    Piece(u8),
}

/// The things that are not among [`Piece::KINDS`], with their marks and names.
const SPELLINGS: [(Thing, &str, &str); 16] = [
    (Thing::Wall, "#", "wall"),
    (Thing::Shadow, ".S ", "shadow"),
    (Thing::Light, "L", "light"),
    (Thing::Start, "@", "start"),
    (Thing::Checkpoint, "P", "checkpoint"),
    (Thing::Exit, "X", "exit"),
    (Thing::LightPlatform, "+", "light-platform"),
    (Thing::OneWay, "=", "one-way"),
    (Thing::Spikes, "^", "spikes"),
    (Thing::Ladder, "H", "ladder"),
    (Thing::Watcher, "W", "watcher"),
    (Thing::Clue, "C", "clue"),
    (Thing::Terminal, "T", "terminal"),
    (Thing::Pickup, "o", "pickup"),
    (Thing::Slope, "", "slope"),
    (Thing::Unmodelled, "", "unmodelled"),
];

pub(super) const ENEMY: &str = "enemy";

impl LegendThing for Thing {
    const ALL: &[Self] = &{
        let mut all = [Self::Wall; SPELLINGS.len() + Piece::KINDS.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = match index.checked_sub(SPELLINGS.len()) {
                None => SPELLINGS[index].0,
                Some(listed) => Self::Piece(listed as u8),
            };
            index += 1;
        }
        all
    };

    fn name(self) -> &'static str {
        let own = || SPELLINGS.iter().find(|(thing, ..)| *thing == self).map(|(.., name)| *name);
        self.kind().map(|kind| kind.name).or_else(own).unwrap_or_default()
    }

    fn keys(self) -> Vec<&'static str> {
        let own = self.kind().into_iter().flat_map(|kind| kind.keys).map(|key| key.name);
        let boxes = [BOX, INSET].into_iter().filter(|_| self.claim_on_box().is_some());
        own.chain(boxes)
            .chain([PATROL, HEADING, SNAP].into_iter().filter(|_| self.moves()))
            .collect()
    }
}

impl Thing {
    pub(crate) fn usual_legend() -> Legend<Self> {
        let marks = |(thing, marks, _): (Self, &'static str, _)| {
            marks.chars().map(move |mark| (mark, vec![thing]))
        };
        SPELLINGS.into_iter().flat_map(marks).collect()
    }

    fn listed(name: &str) -> Self {
        Self::Piece(
            Piece::KINDS.iter().position(|kind| kind.name == name).expect("it is listed") as u8
        )
    }

    pub(crate) fn enemy() -> Self {
        Self::listed(ENEMY)
    }

    pub(crate) fn moving() -> Self {
        Self::listed("moving")
    }

    /// Whether it is, or may be, something to stand on.
    pub(crate) fn is_stood_on(self) -> bool {
        use Thing::*;
        matches!(self, Wall | OneWay | LightPlatform | Slope | Unmodelled)
            || self.is_solid_piece()
            || self == Self::moving()
    }

    pub(crate) fn kind(self) -> Option<&'static Kind> {
        match self {
            Self::Piece(index) => Some(&Piece::KINDS[usize::from(index)]),
            _ => None,
        }
    }

    /// How strong its claim is on the `box` of a list of things, if it may have one at all.
    fn claim_on_box(self) -> Option<u8> {
        use Thing::*;
        match self {
            Spikes => Some(2),
            _ if self.moves() => Some(2),
            Piece(_) | Start | Checkpoint | Exit | Pickup => Some(1),
            Wall | OneWay | LightPlatform | Ladder | Unmodelled => Some(0),
            Shadow | Light | Watcher | Clue | Terminal | Slope => None,
        }
    }

    /// Whether the `box` of an entry with these things is for this one.
    pub(super) fn takes_box_among(self, things: &[Self]) -> bool {
        let own = self.claim_on_box();
        own.is_some() && things.iter().all(|other| other.claim_on_box() <= own)
    }

    pub(super) fn moves(self) -> bool {
        self.kind().is_some_and(|kind| kind.keys.iter().any(|key| key.unit == Unit::Path))
    }

    /// Whether it is a listed piece that is wall, at least in part or for a time.
    pub(super) fn is_solid_piece(self) -> bool {
        self.kind().is_some_and(|kind| kind.is_solid)
    }

    pub(super) fn stops_light(self) -> bool {
        matches!(self, Self::Wall | Self::Shadow) || self.is_solid_piece()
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
