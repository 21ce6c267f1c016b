//! What pieces remember in a state: flags and timers.

use crate::blueprint::MAX_PERSISTENT_FLAGS;

/// Flags that outlive a death, as bits.
pub(crate) type Flags = u64;
const _: () = assert!(Flags::BITS as usize == MAX_PERSISTENT_FLAGS);

/// The most flags that a death clears.
pub(crate) const MAX_TRANSIENT_FLAGS: usize = 512;
/// The most timers that run at once. Starting one more ends the oldest.
pub const MAX_TIMERS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timer {
    pub(crate) id: u16,
    pub(crate) ticks_left: u16,
}

/// The flags and timers that a death clears.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Transient {
    pub(crate) flags: [u64; MAX_TRANSIENT_FLAGS / 64],
    /// The oldest first. Those past `running` are blank, so that equal states compare equal.
    timers: [Timer; MAX_TIMERS],
    running: u8,
}

impl std::fmt::Debug for Transient {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let flags: Vec<_> = (0..MAX_TRANSIENT_FLAGS).filter(|&flag| self.has(flag)).collect();
        out.debug_struct("Passing").field("flags", &flags).field("timers", &self.timers()).finish()
    }
}

impl Transient {
    pub(crate) fn has(&self, flag: usize) -> bool {
        self.flags[flag / 64] >> (flag % 64) & 1 == 1
    }

    pub(crate) fn set(&mut self, flag: usize) {
        self.flags[flag / 64] |= 1 << (flag % 64);
    }

    pub(crate) fn count(&self) -> u32 {
        self.flags.iter().map(|bits| bits.count_ones()).sum()
    }

    pub(crate) fn timers(&self) -> &[Timer] {
        &self.timers[..self.running.into()]
    }

    pub(crate) fn ticks_left(&self, id: u16) -> u16 {
        self.timers().iter().find(|timer| timer.id == id).map_or(0, |timer| timer.ticks_left)
    }

    pub(crate) fn start(&mut self, id: u16, ticks: u16) {
        self.retain(|timer| timer.id != id);
        if usize::from(self.running) == MAX_TIMERS {
            let oldest = self.timers[0].id;
            self.retain(|timer| timer.id != oldest);
        }
        debug_assert!(usize::from(self.running) < MAX_TIMERS, "there is room for one more");
        if ticks > 0 {
            self.timers[usize::from(self.running)] = Timer { id, ticks_left: ticks };
            self.running += 1;
        }
    }

    #[inline(always)]
    pub(crate) fn count_down(&mut self) {
        if self.running > 0 {
            self.timers[..self.running.into()].iter_mut().for_each(|timer| timer.ticks_left -= 1);
            self.retain(|timer| timer.ticks_left > 0);
        }
    }

    fn retain(&mut self, keeps: impl Fn(&Timer) -> bool) {
        let mut kept = 0;
        for index in 0..usize::from(self.running) {
            let timer = std::mem::take(&mut self.timers[index]);
            if keeps(&timer) {
                self.timers[kept] = timer;
                kept += 1;
            }
        }
        self.running = kept as u8;
    }
}
