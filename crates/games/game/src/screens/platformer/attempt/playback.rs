//! A replay being played a tick at a time.

use levelproof_platform::{Level, Outcome, State};
use levelproof_recording::{Playthrough, Replay, ReplayEvent};
use std::sync::Arc;

pub(crate) struct Playback {
    pub(crate) playthrough: Playthrough,
    /// What is still to come, last first.
    events: Vec<ReplayEvent>,
    /// The state before the last tick.
    pub(crate) before: State,
}

impl Playback {
    pub(crate) fn new(level: &Arc<Level>, Replay { mut events }: Replay) -> Self {
        events.reverse();
        Self { playthrough: Playthrough::new(level), events, before: level.start() }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.events.is_empty() || self.playthrough.run.is_won()
    }

    /// Plays up to the end of the next tick, if there is one.
    pub(crate) fn step(&mut self) -> Option<Outcome> {
        self.before = *self.playthrough.run.state();
        loop {
            match self.events.pop()? {
                ReplayEvent::Hold(buttons, ticks) => {
                    self.events.extend((ticks > 1).then(|| ReplayEvent::Hold(buttons, ticks - 1)));
                    return Some(self.playthrough.apply(&ReplayEvent::Hold(buttons, 1)));
                }
                event => _ = self.playthrough.apply(&event),
            }
        }
    }

    /// Whether the next tick begins back at the checkpoint.
    pub(crate) fn will_retry(&self) -> bool {
        let mut instants =
            self.events.iter().rev().take_while(|it| !matches!(it, ReplayEvent::Hold(..)));
        instants.any(|event| *event == ReplayEvent::Retry)
    }
}
