//! A run under whichever assists are in use, and a tape being played into one.

use super::tape::{Event, Help, Tape};
use levelproof_platform::{Level, Outcome, Run, State};
use std::sync::Arc;

pub(super) struct Course {
    /// As its designer made it. The run may be in an easier copy.
    pub(super) level: Arc<Level>,
    pub(super) run: Run<Arc<Level>>,
    pub(super) help: Help,
    /// Whether any tick was played with an assist.
    pub(super) was_assisted: bool,
}

/// The same simulation with other numbers, so that assists need no rules of their own.
fn eased(level: &Level, help: Help) -> Level {
    let mut plan = level.blueprint().clone();
    if let Some(charge) = plan.movement.charge.as_mut().filter(|_| help.no_drain) {
        charge.drain = 0;
    }
    if help.harmless_watchers {
        // They stay, since they keep the level clock running, but see only their own eye.
        plan.watchers.iter_mut().for_each(|watcher| watcher.range = 1);
    }
    Level::new(plan).expect("both numbers are within their limits")
}

impl Course {
    pub(super) fn new(level: &Arc<Level>) -> Self {
        let run = Run::new(Arc::clone(level));
        Self { level: Arc::clone(level), run, help: Help::default(), was_assisted: false }
    }

    /// Where a tape leaves it.
    pub(super) fn after(level: &Arc<Level>, tape: &Tape) -> Self {
        let mut course = Self::new(level);
        tape.0.iter().for_each(|event| _ = course.apply(event));
        course
    }

    /// Gives how the event's last tick ended.
    pub(super) fn apply(&mut self, event: &Event) -> Outcome {
        match event {
            _ if self.run.is_won() => return Outcome::Won,
            Event::Hold(buttons, ticks) => {
                self.was_assisted |= self.help != Help::default();
                return (0..*ticks).fold(Outcome::Alive, |_, _| self.run.step(*buttons));
            }
            Event::Submit(word) => _ = self.run.submit(word),
            Event::Retry => self.run.retry(),
            Event::Assist(help) => {
                self.help = *help;
                self.run.switch_to(Arc::new(eased(&self.level, *help)));
            }
        }
        Outcome::Alive
    }
}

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
