use crate::PadButton;
use crate::controls::Command;

const DELAY: u64 = 260;
const INTERVAL: u64 = 130;
/// Undo and redo speed up to this, since they may have a long way to go.
const QUICKEST: u64 = 40;

#[derive(Clone, PartialEq)]
pub(super) enum Holdable {
    Key(String),
    Pad(PadButton),
    Finger(u64),
}

/// Tells a new press from a held one, and repeats the newest that is held.
#[derive(Default)]
pub(super) struct Repeater {
    held: Vec<Holdable>,
    repeating: Option<Repeat>,
}

struct Repeat {
    source: Holdable,
    command: Command,
    due: u64,
    count: u64,
}

impl Repeater {
    /// Gives false for the system's own repeats.
    pub(super) fn press(&mut self, source: &Holdable) -> bool {
        let is_new = !self.held.contains(source);
        self.held.extend(is_new.then(|| source.clone()));
        is_new
    }

    pub(super) fn start(&mut self, source: Holdable, command: Command, now: u64) {
        self.repeating =
            command.repeats().then_some(Repeat { source, command, due: now + DELAY, count: 0 });
    }

    pub(super) fn release(&mut self, source: &Holdable) {
        self.held.retain(|held| held != source);
        self.repeating.take_if(|repeat| repeat.source == *source);
    }

    /// Ends the repeat, though its key is still down.
    pub(super) fn stop(&mut self) {
        self.repeating = None;
    }

    pub(super) fn due(&self) -> Option<u64> {
        self.repeating.as_ref().map(|repeat| repeat.due)
    }

    /// At most one repeat, so that a stalled window does not come back with a burst of moves.
    pub(super) fn poll(&mut self, now: u64) -> Option<Command> {
        let repeat = self.repeating.as_mut().filter(|repeat| repeat.due <= now)?;
        repeat.count += 1;
        let haste = if repeat.command.direction().is_some() { 0 } else { repeat.count * 8 };
        repeat.due = now + INTERVAL.saturating_sub(haste).max(QUICKEST);
        Some(repeat.command)
    }
}
