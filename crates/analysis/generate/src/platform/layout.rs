//! The shape that a seed gives a level: where it climbs, turns back, forks and hides a room.

use super::scene::{Climb, Kind, Scene, Shaft, Vertical};
use crate::Rng;

const REASON: &str = "Not in the strip: the seed added it, which the word `straight` would prevent";
/// A level gets another chance of each side room for every so many rooms.
const ROOMS_PER_CHANCE: usize = 12;

/// How much a draft may add to its strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Freedom {
    /// Nothing, and it sets off to the right.
    None,
    /// Shafts with ledges, which ask nothing of a game but a jump.
    Shafts,
    /// Ladders, forks, loops and secret rooms too.
    Full,
}

/// A strip's scenes, among those that the seed adds.
pub(super) struct Layout {
    pub(super) scenes: Vec<Scene>,
    /// 1 if it sets off to the right, and -1 if to the left.
    pub(super) heading: i32,
    /// The way that shafts go where nothing says. With none, each goes its own way.
    pub(super) trend: Option<Vertical>,
}

impl Layout {
    pub(super) fn of(asked: &[Scene], freedom: Freedom, rng: &mut Rng) -> Self {
        let trend = match ways(asked)[..] {
            [] => *rng.pick(&[Some(Vertical::Up), Some(Vertical::Down), None]),
            [only] => Some(only),
            _ => None,
        };
        let mut layout = Self { scenes: asked.to_vec(), heading: 1, trend };
        if freedom == Freedom::Full {
            layout.add_side_rooms(rng);
        }
        if freedom > Freedom::None {
            layout.heading = *rng.pick(&[1, 1, -1]);
            layout.add_shafts(freedom == Freedom::Full, rng);
        }
        layout
    }

    /// The places before which a room may be added. An asked checkpoint stays with its room, and an
    /// ability with its first use.
    fn openings(&self) -> Vec<usize> {
        let is_open = |&index: &usize| {
            !matches!(self.scenes[index - 1].kind, Kind::Checkpoint | Kind::Ability(_))
        };
        (1..self.scenes.len()).filter(is_open).collect()
    }

    fn insert(&mut self, index: usize, kind: Kind) {
        let reason = REASON.to_owned();
        let moveset = self.scenes[index].moveset;
        self.scenes.insert(index, Scene { moveset, ..Scene::added(kind, reason) });
    }

    fn add_side_rooms(&mut self, rng: &mut Rng) {
        let has_lock = self.scenes.iter().any(|scene| scene.kind.has_lock());
        let mut kinds = [Kind::Fork, Kind::Secret].repeat(1 + self.scenes.len() / ROOMS_PER_CHANCE);
        kinds.retain(|&kind| self.scenes.iter().all(|scene| scene.kind != kind));
        kinds.extend((!has_lock).then_some(Kind::Loop { opener: None, has_door: true }));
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
        let is_shaft = |scene: &Scene| matches!(scene.kind, Kind::Shaft(_));
        let (mut ends, mut rooms, mut wanted) = (Vec::new(), 0, rng.between(1..=span));
        for index in 1..self.scenes.len() {
            let before = &self.scenes[index - 1];
            rooms = match before.kind {
                Kind::Shaft(_) => 0,
                Kind::Checkpoint => rooms,
                _ => rooms + 1,
            };
            if rooms >= wanted && openings.contains(&index) && !is_shaft(&self.scenes[index]) {
                ends.push(index);
                (rooms, wanted) = (0, rng.between(span - 1..=span + 1));
            }
        }
        if ends.is_empty() && !self.scenes.iter().any(is_shaft) {
            ends.push(*rng.pick(&openings));
        }
        for index in ends.into_iter().rev() {
            let climb = if is_full && rng.chance(1, 4) { Climb::Ladder } else { Climb::Ledges };
            self.insert(
                index,
                Kind::Shaft(Shaft { climb, way: None, turns: None, may_hide: is_full }),
            );
        }
    }
}

/// The ways, up or down, that a strip says it goes.
fn ways(scenes: &[Scene]) -> Vec<Vertical> {
    let way = |scene: &Scene| match scene.kind {
        Kind::Ascent => Some(Vertical::Up),
        Kind::Descent => Some(Vertical::Down),
        Kind::Shaft(shaft) => shaft.way,
        _ => None,
    };
    let is_asked = |&wanted: &Vertical| scenes.iter().any(|scene| way(scene) == Some(wanted));
    [Vertical::Up, Vertical::Down].into_iter().filter(is_asked).collect()
}
