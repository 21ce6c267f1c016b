//! The animations' clock, and when each thing that is animated last happened.

use super::events::Event;
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Cue {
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
    Piece(Event),
}

#[derive(Default)]
pub(super) struct Cues {
    /// Ticks shown, whether or not the run moved in them.
    pub(super) now: u32,
    times: HashMap<Cue, u32>,
}

impl Cues {
    pub(super) fn mark(&mut self, cue: Cue) {
        self.times.insert(cue, self.now);
    }

    pub(super) fn forget(&mut self, cue: Cue) {
        self.times.remove(&cue);
    }

    /// The ticks since something happened. What was never seen to happen is infinitely old.
    pub(super) fn age(&self, cue: Cue) -> f32 {
        self.times.get(&cue).map_or(f32::INFINITY, |time| (self.now - time) as f32)
    }
}
