//! One level of a campaign.

use super::Campaign;
use super::playable::Playable;
use levelproof_formats::{Chapter, Loaded};
use std::rc::Rc;

/// A handle to one level of a campaign, which screens pass to each other.
#[derive(Clone)]
pub(crate) struct LevelRef {
    pub(crate) campaign: Rc<Campaign>,
    pub(crate) index: usize,
}

impl LevelRef {
    pub(crate) fn level(&self) -> &Loaded {
        &self.campaign.levels[self.index]
    }

    pub(crate) fn playable(&self) -> Playable<'_> {
        self.campaign.playable(self.index)
    }

    pub(crate) fn chapter(&self) -> &Chapter {
        self.level().chapter()
    }

    /// The level after this one, unless it is the last.
    pub(crate) fn next_level(&self) -> Option<Self> {
        (self.index + 1 < self.campaign.levels.len())
            .then(|| Self { index: self.index + 1, ..self.clone() })
    }
}
