//! The few figures of a controller that size searches and bounds.

use super::LONGEST_MOVE;
use crate::{Acceleration, Speed};
use serde::{Deserialize, Serialize};

/// In units a tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Speeds {
    /// A little more than the fastest that it was seen to go sideways.
    pub(crate) top: Speed,
    /// The least by which a flight gains downward speed in a tick.
    pub(crate) least_pull: Acceleration,
    /// The speed from which a fall gains less than that, or nothing.
    pub(crate) steady_fall: Speed,
    /// Whether the player goes at a speed that a piece has set.
    pub(crate) heeds_pushes: bool,
}

impl Speeds {
    pub(crate) fn scaled(self, percent: i32) -> Self {
        let scale =
            |speed: i32| (speed * (100 + percent.clamp(-100, 100)) / 100).clamp(1, LONGEST_MOVE);
        Self {
            top: scale(self.top),
            least_pull: scale(self.least_pull),
            steady_fall: scale(self.steady_fall),
            ..self
        }
    }

    pub(crate) fn is_valid(self) -> bool {
        [self.top, self.least_pull, self.steady_fall]
            .iter()
            .all(|it| (1..=LONGEST_MOVE).contains(it))
    }
}
