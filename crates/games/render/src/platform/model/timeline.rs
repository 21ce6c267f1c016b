//! The animations' clock, and when each thing that is animated last happened.

use super::events::PieceEvent;
use std::collections::HashMap;

/// Something that happened, from which an animation counts its time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Trigger {
    Landed,
    Dashed,
    Respawned,
    Checkpoint,
    Read(usize),
    Thrown(usize),
    /// The last terminal was solved, or a level without one was won.
    Woke,
    /// The last terminal was solved.
    Opened,
    Tolled,
    /// The run died or won.
    Ended,
    Won,
    /// The player stepped into a secret room.
    Found(usize),
    Teleported,
    /// The camera cut to the far end of a portal.
    Cut,
    Piece(PieceEvent),
}

/// The animations' clock, and the time of each trigger.
#[derive(Default)]
pub(crate) struct Timeline {
    /// Ticks shown, whether or not the run moved in them.
    pub(crate) now: u32,
    times: HashMap<Trigger, u32>,
}

impl Timeline {
    pub(crate) fn mark(&mut self, trigger: Trigger) {
        self.times.insert(trigger, self.now);
    }

    pub(crate) fn forget(&mut self, trigger: Trigger) {
        self.times.remove(&trigger);
    }

    /// The ticks since something happened. What was never seen to happen is infinitely old.
    pub(crate) fn age(&self, trigger: Trigger) -> f32 {
        self.times.get(&trigger).map_or(f32::INFINITY, |time| (self.now - time) as f32)
    }
}
