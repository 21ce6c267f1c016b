//! The ways in which one level asks more than the one before.

use super::Lesson;
use crate::measure::difficulty::Difficulty;

/// How much of each type of challenge a level has. Only levels of one kind can be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Challenges {
    pub(crate) enemies: usize,
    /// The area, in tiles, that the strongest Watcher's cone covers.
    pub(crate) strength: f64,
    /// The resource difficulty.
    pub(crate) scarcity: f64,
    /// The lights and platforms that keep time.
    pub(crate) timed: usize,
    /// The mechanics that the route uses.
    pub(crate) mechanics: usize,
}

impl Challenges {
    pub(crate) fn of(difficulty: &Difficulty, lessons: &[Lesson]) -> Self {
        Self {
            scarcity: difficulty.resource.as_ref().map_or(0.0, |rating| rating.figure.value),
            mechanics: lessons.iter().filter(|it| it.done.is_some() || it.tested.is_some()).count(),
            ..Self::default()
        }
    }

    /// The ways in which this level asks more than the one `before`.
    pub(crate) fn rises_from(&self, before: &Self) -> Vec<&'static str> {
        let methods = [
            ("more enemies", self.enemies > before.enemies),
            ("stronger enemies", before.enemies > 0 && self.strength > 1.1 * before.strength),
            ("scarcer resources", self.scarcity >= before.scarcity + 0.5),
            ("time pressure", self.timed > before.timed),
            ("more mechanics", self.mechanics > before.mechanics),
        ];
        methods.into_iter().filter_map(|(name, is_used)| is_used.then_some(name)).collect()
    }
}
