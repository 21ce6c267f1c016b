//! The shape that a seed gives a level: where it climbs, turns back, forks and hides a room.

use super::room_spec::{Climb, Origin, RoomKind, RoomSpec, ShaftSpec, Vertical};
use crate::Rng;

const REASON: &str = "the seed added it, which the word `straight` would prevent";
/// A level gets another chance of each side room for every so many rooms.
const ROOMS_PER_CHANCE: usize = 12;

/// How much a draft may add to its strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Variation {
    /// Nothing, and it sets off to the right.
    None,
    /// Shafts with ledges, which ask nothing of a game but a jump.
    Shafts,
    /// Ladders, forks, loops and secret rooms too.
    Full,
}

/// The rooms of a strip, with those that the seed adds among them.
pub(crate) struct Layout {
    pub(crate) specs: Vec<RoomSpec>,
    /// 1 if it sets off to the right, and -1 if to the left.
    pub(crate) heading: i32,
    /// The way that shafts go where nothing says. With none, each goes its own way.
    pub(crate) trend: Option<Vertical>,
}

impl Layout {
    pub(crate) fn of(asked: &[RoomSpec], variation: Variation, rng: &mut Rng) -> Self {
        let trend = match ways(asked)[..] {
            [] => *rng.pick(&[Some(Vertical::Up), Some(Vertical::Down), None]),
            [only] => Some(only),
            _ => None,
        };
        let mut layout = Self { specs: asked.to_vec(), heading: 1, trend };
        if variation == Variation::Full {
            layout.add_side_rooms(rng);
        }
        if variation > Variation::None {
            layout.heading = *rng.pick(&[1, 1, -1]);
            layout.add_shafts(variation == Variation::Full, rng);
        }
        layout
    }

    /// The indices before which a room may be added. A checkpoint that was asked for stays with its
    /// room, and an ability with its first use.
    fn openings(&self) -> Vec<usize> {
        let is_open = |&index: &usize| {
            !matches!(self.specs[index - 1].kind, RoomKind::Checkpoint | RoomKind::Ability(_))
        };
        (1..self.specs.len()).filter(is_open).collect()
    }

    fn insert(&mut self, index: usize, kind: RoomKind) {
        let moveset = self.specs[index].moveset;
        self.specs
            .insert(index, RoomSpec { moveset, ..RoomSpec::new(kind, Origin::Added(REASON)) });
    }

    fn add_side_rooms(&mut self, rng: &mut Rng) {
        let has_lock = self.specs.iter().any(|spec| spec.kind.has_lock());
        let mut kinds =
            [RoomKind::Fork, RoomKind::Secret].repeat(1 + self.specs.len() / ROOMS_PER_CHANCE);
        kinds.retain(|&kind| self.specs.iter().all(|spec| spec.kind != kind));
        kinds.extend((!has_lock).then_some(RoomKind::Loop { opener: None, has_door: true }));
        for kind in kinds {
            if rng.chance(2, 5) {
                let index = *rng.pick(&self.openings());
                self.insert(index, kind);
            }
        }
    }

    /// Ends a storey every few rooms, and at least once.
    fn add_shafts(&mut self, is_full: bool, rng: &mut Rng) {
        let (span, openings) = (rng.between(2..=4), self.openings());
        let is_shaft = |spec: &RoomSpec| matches!(spec.kind, RoomKind::Shaft(_));
        let (mut ends, mut rooms, mut wanted) = (Vec::new(), 0, rng.between(1..=span));
        for index in 1..self.specs.len() {
            let before = &self.specs[index - 1];
            rooms = match before.kind {
                RoomKind::Shaft(_) => 0,
                RoomKind::Checkpoint => rooms,
                _ => rooms + 1,
            };
            if rooms >= wanted && openings.contains(&index) && !is_shaft(&self.specs[index]) {
                ends.push(index);
                (rooms, wanted) = (0, rng.between(span - 1..=span + 1));
            }
        }
        if ends.is_empty() && !self.specs.iter().any(is_shaft) {
            ends.push(*rng.pick(&openings));
        }
        for index in ends.into_iter().rev() {
            let climb = if is_full && rng.chance(1, 4) { Climb::Ladder } else { Climb::Ledges };
            self.insert(
                index,
                RoomKind::Shaft(ShaftSpec { climb, way: None, turns: None, may_hide: is_full }),
            );
        }
    }
}

/// The ways, up or down, that a strip says it goes.
fn ways(specs: &[RoomSpec]) -> Vec<Vertical> {
    let way = |spec: &RoomSpec| match spec.kind {
        RoomKind::Ascent => Some(Vertical::Up),
        RoomKind::Descent => Some(Vertical::Down),
        RoomKind::Shaft(shaft) => shaft.way,
        _ => None,
    };
    let is_asked = |&wanted: &Vertical| specs.iter().any(|spec| way(spec) == Some(wanted));
    [Vertical::Up, Vertical::Down].into_iter().filter(is_asked).collect()
}
