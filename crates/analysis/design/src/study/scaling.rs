//! The ways in which one level asks more than the one before.

use super::replayed::Replayed;
use super::{Difficulty, Lesson};
use levelproof_platform::{PlatformKind, Watcher};

/// How much of each kind of burden a level has. Each is comparable only within a kind of level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Load {
    pub(super) enemies: usize,
    /// The area, in tiles, that the strongest Watcher's cone covers.
    strength: f64,
    /// The resource difficulty.
    scarcity: f64,
    /// The lights and platforms that keep time.
    timed: usize,
    /// The mechanics that the route uses.
    mechanics: usize,
}

impl Load {
    pub(super) fn of(difficulty: &Difficulty, lessons: &[Lesson]) -> Self {
        Self {
            scarcity: difficulty.resource.as_ref().map_or(0.0, |rating| rating.figure.value),
            mechanics: lessons.iter().filter(|it| it.done.is_some() || it.tested.is_some()).count(),
            ..Self::default()
        }
    }

    pub(super) fn along(self, route: &Replayed) -> Self {
        let plan = route.level.blueprint();
        let area = |watcher: &Watcher| {
            let range = f64::from(watcher.range) / f64::from(plan.tile);
            f64::from(watcher.cone).to_radians() / 2.0 * range * range
        };
        let movers =
            plan.platforms.iter().filter(|it| matches!(it.kind, PlatformKind::Moving { .. }));
        let ferries = plan
            .pieces
            .iter()
            .zip(&route.events.natures)
            .filter(|(piece, nature)| nature.is_ground() && piece.path().len() > 1);
        Self {
            enemies: plan.watchers.len() + route.deadly_pieces().count(),
            strength: plan.watchers.iter().map(area).fold(0.0, f64::max),
            timed: movers.count()
                + ferries.count()
                + plan.lights.iter().filter(|it| it.pulse.is_some()).count(),
            ..self
        }
    }

    pub(super) fn rises_from(&self, before: &Self) -> Vec<&'static str> {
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
