//! The route's key. Showing the route marks a run as assisted for good, so the first press only
//! offers it, and play goes on meanwhile.

use std::ops::Range;

/// The milliseconds after an offer in which a press takes it up. One that comes sooner is a double
/// tap.
const ANSWER_TIME: Range<u64> = 300..4_000;

/// When the route was last offered.
#[derive(Default)]
pub(crate) struct RouteOffer(Option<u64>);

impl RouteOffer {
    pub(crate) fn is_open(&self, now: u64) -> bool {
        self.0.is_some_and(|made| now < made + ANSWER_TIME.end)
    }

    /// Takes in a press, and says if it accepts an offer. Any other makes one.
    pub(crate) fn press(&mut self, now: u64) -> bool {
        let accepts = self.0.is_some_and(|made| ANSWER_TIME.contains(&now.saturating_sub(made)));
        self.0 = (!accepts).then_some(now);
        accepts
    }
}
