//! The time, memory and threads that a search may use, and the reasons for which it stops.

use crate::cancel::{CancelToken, Canceller};
use std::time::Duration;
use web_time::Instant;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The deadline passed, or the search was cancelled.
    #[error("time ran out")]
    Time,
    /// The search would have outgrown its memory limit.
    #[error("memory ran out")]
    Memory,
    /// The verdict is known, and no more was asked for.
    #[error("the search stopped at the verdict")]
    Verdict,
    /// The verdict is known, and the time that was left would not have added to it.
    #[error("the search stopped making progress")]
    Stalled,
    /// Every search ran to its end, and together they left the question open.
    #[error("the two bounds did not meet")]
    Undecided,
    /// The answer could turn on something that is not known.
    #[error("the answer could depend on something that is not known")]
    Doubt,
    /// Counts that had to be compared were too large to hold.
    #[error("there are too many solutions to count")]
    Overflow,
    /// The search found inputs that did not win when replayed.
    #[error("a solution failed its replay, which is a bug in levelproof")]
    Replay,
    /// Real play went where a bound on all play said that it could not.
    #[error("real play went outside the bound, which is a bug in levelproof")]
    OutsideBound,
}

const DAY: Duration = Duration::from_secs(24 * 3600);
/// The longest time limit: a year. Adding `Duration::MAX` to the clock would overflow it.
const MAX_TIME: Duration = DAY.saturating_mul(365);

/// The time and memory that searches may use. Searches given the same limits share one deadline.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    deadline: Instant,
    memory: usize,
    threads: usize,
    cancel_token: Option<CancelToken>,
}

impl Limits {
    /// The bytes that one search may hold unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 512 << 20;

    /// Limits whose clock starts now.
    pub fn new(time: Duration) -> Self {
        Self {
            deadline: Instant::now() + time.min(MAX_TIME),
            memory: Self::DEFAULT_MEMORY,
            threads: 1,
            cancel_token: None,
        }
    }

    /// Sets the bytes that each search may hold.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        // Searches index their tables with 32 bits.
        Self { memory: bytes.min(u32::MAX as usize), ..self }
    }

    /// Sets the threads that a search may keep busy. The threads of one search share its memory.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Brings the deadline forward to `time` from now, if it is later than that.
    #[must_use]
    pub fn at_most(self, time: Duration) -> Self {
        let now = Instant::now();
        Self { deadline: now + time.min(self.deadline.saturating_duration_since(now)), ..self }
    }

    /// Makes the limits end at the next [`Canceller::cancel`] too.
    #[must_use]
    pub fn until_cancelled(self, canceller: &Canceller) -> Self {
        Self { cancel_token: Some(canceller.token()), ..self }
    }

    /// Limits with `1 / parts` of the remaining time.
    #[must_use]
    pub fn share(self, parts: u32) -> Self {
        let now = Instant::now();
        let left = self.deadline.saturating_duration_since(now);
        Self { deadline: now + left / parts.max(1), ..self }
    }

    /// Limits with all but `1 / parts` of the remaining time.
    #[must_use]
    pub fn all_but_one_of(self, parts: u32) -> Self {
        Self { deadline: self.deadline - self.time_left() / parts.max(1), ..self }
    }

    /// Whether the deadline has passed, or the search was cancelled.
    pub fn is_over(&self) -> bool {
        self.cancel_token.is_some_and(CancelToken::is_cancelled) || Instant::now() >= self.deadline
    }

    /// The bytes that one search may hold.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The threads that one search may keep busy, its caller's among them. One unless told
    /// otherwise.
    pub fn threads(&self) -> usize {
        // A browser has no threads, and this leaves the code that starts them out of its download.
        if cfg!(target_family = "wasm") { 1 } else { self.threads }
    }

    /// Whether the deadline is so far off that it was not meant to be met.
    pub fn is_endless(&self) -> bool {
        self.time_left() > DAY
    }

    /// The time until the deadline.
    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }
}

/// Holds a search to its limits without reading the clock at every state.
pub struct Meter {
    limits: Limits,
    work: usize,
}

impl Meter {
    /// A unit of work is a word or a cell touched, so this is some tens of microseconds.
    const WORK_BETWEEN_CHECKS: usize = 8_192;

    /// Begins with no work done.
    pub fn new(limits: &Limits) -> Self {
        Self { limits: *limits, work: 0 }
    }

    /// Counts work, and now and then checks the time and the memory.
    #[inline]
    pub fn spend(&mut self, work: usize, bytes_held: impl FnOnce() -> usize) -> Result<(), Stop> {
        self.work += work;
        if self.work < Self::WORK_BETWEEN_CHECKS {
            return Ok(());
        }
        self.work = 0;
        if self.limits.is_over() {
            Err(Stop::Time)
        } else if bytes_held() > self.limits.memory {
            Err(Stop::Memory)
        } else {
            Ok(())
        }
    }
}
