//! Stops searches from another thread.

use std::sync::atomic::{AtomicU64, Ordering};

/// A handle that ends searches early, from any thread. It can be used any number of times.
///
/// Each one leaks eight bytes, so that [`Limits`](crate::Limits) can stay `Copy`. Make one for each
/// worker, not for each search.
#[derive(Clone, Debug)]
pub struct Canceller {
    cancellations: &'static AtomicU64,
}

impl Default for Canceller {
    fn default() -> Self {
        Self { cancellations: Box::leak(Box::default()) }
    }
}

impl Canceller {
    /// Ends every search whose limits were tied to this canceller before now.
    pub fn cancel(&self) {
        self.cancellations.fetch_add(1, Ordering::Relaxed);
    }

    pub(crate) fn token(&self) -> CancelToken {
        let cancellations = self.cancellations;
        CancelToken { cancellations, at_start: cancellations.load(Ordering::Relaxed) }
    }
}

/// A search's view of a [`Canceller`]. It is cancelled once the count of cancellations has changed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CancelToken {
    cancellations: &'static AtomicU64,
    at_start: u64,
}

impl CancelToken {
    pub(crate) fn is_cancelled(self) -> bool {
        self.cancellations.load(Ordering::Relaxed) != self.at_start
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;
    use std::time::Duration;

    #[test]
    fn cancelling_ends_earlier_limits_and_their_shares_but_not_later_ones() {
        let canceller = Canceller::default();
        let tied = || Limits::new(Duration::MAX).until_cancelled(&canceller);
        let earlier = tied();
        let share = earlier.share(2).with_memory(1);
        assert!(!earlier.is_over());
        canceller.cancel();
        assert!(earlier.is_over() && share.is_over());
        assert!(!tied().is_over());
    }
}
