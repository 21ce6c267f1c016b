//! A run under whichever assists are in use.

use crate::{Event, Help, Tape};
use levelproof_platform::{Level, Outcome, Run};
use std::sync::Arc;

/// A platform level being played.
pub struct Course {
    /// As its designer made it. The run may be in an easier copy.
    pub level: Arc<Level>,
    /// How things stand.
    pub run: Run<Arc<Level>>,
    /// The assists now in use.
    pub help: Help,
    /// Whether any tick was played with an assist.
    pub was_assisted: bool,
}

/// The same simulation with other numbers, so that assists need no rules of their own.
pub(crate) fn eased(level: &Level, help: Help) -> Level {
    let mut plan = level.blueprint().clone();
    if help.no_drain {
        plan.change_movement(|movement| movement.charge.iter_mut().for_each(|it| it.drain = 0));
    }
    if help.harmless_watchers {
        // They stay, since they keep the level clock running, but see only their own eye.
        plan.watchers.iter_mut().for_each(|watcher| watcher.range = 1);
    }
    Level::new(plan).expect("both numbers are within their limits")
}

impl Course {
    /// Begins a level with no assists.
    pub fn new(level: &Arc<Level>) -> Self {
        let run = Run::new(Arc::clone(level));
        Self { level: Arc::clone(level), run, help: Help::default(), was_assisted: false }
    }

    /// Where a tape leaves it.
    pub fn after(level: &Arc<Level>, tape: &Tape) -> Self {
        let mut course = Self::new(level);
        tape.0.iter().for_each(|event| _ = course.apply(event));
        course
    }

    /// The unsolved terminal that the player touches.
    pub fn terminal_in_reach(&self) -> Option<usize> {
        let (level, state) = (&self.level, self.run.state());
        let terminals = &level.blueprint().terminals;
        (0..terminals.len()).find(|&index| {
            terminals[index].area.overlaps(level.body(state)) && !level.has_solved(state, index)
        })
    }

    /// Gives how the event's last tick ended.
    pub fn apply(&mut self, event: &Event) -> Outcome {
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
