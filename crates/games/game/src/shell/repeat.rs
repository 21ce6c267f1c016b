//! Repeats a command while its key is held.

use crate::controls::{Command, InputSource};

const DELAY: u64 = 260;
const INTERVAL: u64 = 130;
/// Undo and redo speed up to this, since they may have a long way to go.
const QUICKEST: u64 = 40;
/// While a key is held the shell asks to be woken this often, to know that it could hear a release.
const LISTEN_INTERVAL: u64 = 25;
/// A longer gap between wakes is a slow frame, and counts as no more than this.
const LONGEST_FRAME: u64 = 50;

/// Tells a new press from a held one, and repeats the newest that is held.
#[derive(Default)]
pub(crate) struct Repeater {
    held: Vec<InputSource>,
    repeating: Option<Repeat>,
}

struct Repeat {
    source: InputSource,
    command: Command,
    /// How much longer it must be heard to be held.
    left: u64,
    last_heard: u64,
    count: u64,
}

impl Repeater {
    /// Gives false for the system's own repeats.
    pub(crate) fn press(&mut self, source: &InputSource) -> bool {
        let is_new = !self.held.contains(source);
        self.held.extend(is_new.then(|| source.clone()));
        is_new
    }

    pub(crate) fn start(&mut self, source: InputSource, command: Command, now: u64) {
        let repeat = Repeat { source, command, left: DELAY, last_heard: now, count: 0 };
        self.repeating = command.repeats().then_some(repeat);
    }

    pub(crate) fn release(&mut self, source: &InputSource) {
        self.held.retain(|held| held != source);
        self.repeating.take_if(|repeat| repeat.source == *source);
    }

    /// Ends the repeat, though its key is still down.
    pub(crate) fn stop(&mut self) {
        self.repeating = None;
    }

    pub(crate) fn due(&self) -> Option<u64> {
        self.repeating
            .as_ref()
            .map(|repeat| repeat.last_heard + repeat.left.clamp(1, LISTEN_INTERVAL))
    }

    /// The key may have been released during a slow frame, and the release may arrive only after
    /// this call. So a slow frame counts for little, and never brings a repeat due and fires it
    /// too.
    pub(crate) fn poll(&mut self, now: u64) -> Option<Command> {
        let repeat = self.repeating.as_mut()?;
        let gap = now.saturating_sub(std::mem::replace(&mut repeat.last_heard, now));
        let was_due = repeat.left == 0;
        repeat.left = repeat.left.saturating_sub(gap.min(LONGEST_FRAME));
        if repeat.left > 0 || gap > LONGEST_FRAME && !was_due {
            return None;
        }
        repeat.count += 1;
        let haste = if repeat.command.direction().is_some() { 0 } else { repeat.count * 8 };
        repeat.left = INTERVAL.saturating_sub(haste).max(QUICKEST);
        Some(repeat.command)
    }
}
