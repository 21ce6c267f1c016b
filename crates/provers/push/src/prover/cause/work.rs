//! A limit on work. Work is counted in squares looked at, so that a level has the same cause on
//! every machine.

use crate::prover::Limits;
use levelproof_proof::Meter;

/// The work or the limits ran out.
pub(super) struct OutOfWork;

pub(super) struct WorkLimit {
    left: usize,
    /// The part of `left` that the present task may not use.
    reserve: usize,
    meter: Meter,
}

impl WorkLimit {
    pub(super) fn new(work: usize, limits: &Limits) -> Self {
        Self { left: work, reserve: 0, meter: Meter::new(limits) }
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), OutOfWork> {
        // The fixed amount of work also bounds the memory, to a few megabytes.
        let is_in_time = self.meter.spend(work, || 0).is_ok();
        self.left = if is_in_time { self.left.saturating_sub(work) } else { 0 };
        if self.left > self.reserve { Ok(()) } else { Err(OutOfWork) }
    }

    /// Lets what comes next have at most this much of the work that is left.
    pub(super) fn allow(&mut self, work: usize) {
        self.reserve = self.left.saturating_sub(work);
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.left == 0
    }
}
