//! A tape being played a tick at a time.

use levelproof_platform::{Level, Outcome, State};
use levelproof_playtest::{Course, Event, Tape};
use std::sync::Arc;

pub(super) struct Playback {
    pub(super) course: Course,
    /// What is still to come, last first.
    events: Vec<Event>,
    /// The state before the last tick.
    pub(super) before: State,
}

impl Playback {
    pub(super) fn new(level: &Arc<Level>, Tape(mut events): Tape) -> Self {
        events.reverse();
        Self { course: Course::new(level), events, before: level.start() }
    }

    pub(super) fn is_over(&self) -> bool {
        self.events.is_empty() || self.course.run.is_won()
    }

    /// Plays up to the end of the next tick, if there is one.
    pub(super) fn step(&mut self) -> Option<Outcome> {
        self.before = *self.course.run.state();
        loop {
            match self.events.pop()? {
                Event::Hold(buttons, ticks) => {
                    self.events.extend((ticks > 1).then(|| Event::Hold(buttons, ticks - 1)));
                    return Some(self.course.apply(&Event::Hold(buttons, 1)));
                }
                event => _ = self.course.apply(&event),
            }
        }
    }

    /// Whether the next tick begins back at the checkpoint.
    pub(super) fn will_retry(&self) -> bool {
        let mut instants = self.events.iter().rev().take_while(|it| !matches!(it, Event::Hold(..)));
        instants.any(|event| *event == Event::Retry)
    }
}
