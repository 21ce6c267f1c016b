//! From the passing of time to whole ticks, whatever the rate of frames.

/// One tick, in milliseconds times ticks a second times percent.
const TICK: u64 = 1_000 * 100;
/// After a longer stall the game goes on from where it was, rather than running unseen.
const LONGEST_FRAME: u64 = 250;

/// An accumulator of time, from which whole ticks are taken.
pub(crate) struct FixedTimestep {
    rate: u64,
    counted_to: u64,
    /// The part of a tick that has passed since the last.
    spare: u64,
}

impl FixedTimestep {
    pub(crate) fn new(ticks_a_second: u32, now: u64) -> Self {
        Self { rate: ticks_a_second.into(), counted_to: now, spare: 0 }
    }

    /// Lets the time since the last call go by with no ticks.
    pub(crate) fn skip_to(&mut self, now: u64) {
        self.counted_to = now;
    }

    /// The ticks that have fallen due, at a speed in percent.
    pub(crate) fn advance(&mut self, now: u64, speed: u8) -> u64 {
        let passed = now.saturating_sub(std::mem::replace(&mut self.counted_to, now));
        let total = self.spare + passed.min(LONGEST_FRAME) * self.rate * u64::from(speed);
        self.spare = total % TICK;
        total / TICK
    }

    /// How far the next tick has come, from 0 to 1.
    pub(crate) fn blend(&self) -> f32 {
        self.spare as f32 / TICK as f32
    }
}
