use crate::cancel::{Canceller, Watch};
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

/// The longest time limit. Adding any duration at all could overflow the clock.
const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);

/// The time and memory that searches may use. Searches given the same limits share one deadline.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    deadline: Instant,
    memory: usize,
    threads: usize,
    watch: Option<Watch>,
}

impl Limits {
    /// The bytes that one search may hold unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 512 << 20;

    /// Limits whose clock starts now.
    pub fn new(time: Duration) -> Self {
        Self {
            deadline: Instant::now() + time.min(YEAR),
            memory: Self::DEFAULT_MEMORY,
            threads: 1,
            watch: None,
        }
    }

    /// The same deadline, with this many bytes for each search.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        // Searches index their tables with 32 bits.
        Self { memory: bytes.min(u32::MAX as usize), ..self }
    }

    /// The same limits, for searches that may keep this many threads busy. The threads of one search
    /// share its memory.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// The same limits, which end after `time` from now if they have not ended by then.
    #[must_use]
    pub fn at_most(self, time: Duration) -> Self {
        let now = Instant::now();
        Self { deadline: now + time.min(self.deadline.saturating_duration_since(now)), ..self }
    }

    /// The same limits, which also end at the next [`Canceller::cancel`].
    #[must_use]
    pub fn until_cancelled(self, canceller: &Canceller) -> Self {
        Self { watch: Some(canceller.watch()), ..self }
    }

    /// Limits that end when one of `parts` equal shares of the remaining time has passed.
    #[must_use]
    pub fn share(self, parts: u32) -> Self {
        let now = Instant::now();
        let left = self.deadline.saturating_duration_since(now);
        Self { deadline: now + left / parts.max(1), ..self }
    }

    /// Limits that end when only one of `parts` equal shares of the remaining time is left.
    #[must_use]
    pub fn all_but_one_of(self, parts: u32) -> Self {
        let left = self.deadline.saturating_duration_since(Instant::now());
        Self { deadline: self.deadline - left / parts.max(1), ..self }
    }

    /// Whether the deadline has passed, or the search was cancelled.
    pub fn is_over(&self) -> bool {
        self.watch.is_some_and(Watch::is_cancelled) || Instant::now() >= self.deadline
    }

    /// The bytes that one search may hold.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The threads that one search may keep busy, its caller's among them. One unless told otherwise.
    pub fn threads(&self) -> usize {
        // A browser has no threads, and this leaves the code that starts them out of its download.
        if cfg!(target_family = "wasm") { 1 } else { self.threads }
    }

    /// Whether the deadline is so far off that it was not meant to be met.
    pub fn is_endless(&self) -> bool {
        self.time_left() > YEAR / 365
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
    /// In words or cells touched: some tens of microseconds.
    const WORK_BETWEEN_LOOKS: usize = 8_192;

    /// Begins with no work done.
    pub fn new(limits: &Limits) -> Self {
        Self { limits: *limits, work: 0 }
    }

    /// Counts work, and now and then checks the time and the memory.
    #[inline]
    pub fn spend(&mut self, work: usize, bytes_held: impl FnOnce() -> usize) -> Result<(), Stop> {
        self.work += work;
        if self.work < Self::WORK_BETWEEN_LOOKS {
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
