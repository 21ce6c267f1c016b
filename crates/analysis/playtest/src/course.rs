//! A run under whichever assists are in use.

use crate::{Event, Help, Tape};
use levelproof_platform::{Area, Buttons, Level, Outcome, Run};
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
    /// With [`Help::reserve`], the run's level with a dash that costs one unit less.
    discounted: Option<Arc<Level>>,
    /// The secret rooms, by their indices among the level's rooms.
    hidden_secrets: Vec<usize>,
    found_secrets: Vec<usize>,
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

fn with_cheaper_dash(level: &Level) -> Level {
    let mut plan = level.blueprint().clone();
    plan.change_movement(|movement| {
        movement.dash.iter_mut().for_each(|dash| dash.cost = (dash.cost - 1).max(0));
    });
    Level::new(plan).expect("a lower cost is within its limits")
}

impl Course {
    /// Begins a level with no assists.
    pub fn new(level: &Arc<Level>) -> Self {
        let rooms = &level.blueprint().notes.rooms;
        Self {
            level: Arc::clone(level),
            run: Run::new(Arc::clone(level)),
            help: Help::default(),
            was_assisted: false,
            discounted: None,
            hidden_secrets: (0..rooms.len()).filter(|&room| rooms[room].is_secret).collect(),
            found_secrets: Vec::new(),
        }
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

    /// Whether the run counts as assisted, or will from its next tick.
    pub fn is_assisted(&self) -> bool {
        self.was_assisted || self.help != Help::default() && !self.run.is_won()
    }

    /// The indices of the secret rooms that the player has been in, in the order of finding.
    pub fn found_secrets(&self) -> &[usize] {
        &self.found_secrets
    }

    /// Whether something is in a secret room that has not been found.
    pub fn is_hidden(&self, area: Area) -> bool {
        let rooms = &self.level.blueprint().notes.rooms;
        self.hidden_secrets.iter().any(|&room| rooms[room].area.contains(area.centre()))
    }

    /// How many secret rooms there are, found or not.
    pub fn secret_count(&self) -> usize {
        self.found_secrets.len() + self.hidden_secrets.len()
    }

    fn step(&mut self, buttons: Buttons) -> Outcome {
        let state = self.run.state();
        let takes_all = |_: &&Arc<Level>| {
            self.level.movement(state).dash.is_some_and(|dash| dash.cost == state.charge())
        };
        let outcome = match self.discounted.as_ref().filter(takes_all) {
            Some(discounted) => {
                let usual = Arc::clone(self.run.level());
                self.run.switch_to(Arc::clone(discounted));
                let outcome = self.run.step(buttons);
                self.run.switch_to(usual);
                outcome
            }
            None => self.run.step(buttons),
        };
        if !self.hidden_secrets.is_empty() {
            let rooms = &self.level.blueprint().notes.rooms;
            let body = self.level.body(self.run.state());
            let found = self.hidden_secrets.extract_if(.., |room| rooms[*room].area.overlaps(body));
            self.found_secrets.extend(found);
        }
        outcome
    }

    /// Gives how the event's last tick ended.
    pub fn apply(&mut self, event: &Event) -> Outcome {
        if self.run.is_won() {
            return Outcome::Won;
        }
        self.was_assisted |= event.is_assisted_by(self.help);
        match event {
            Event::Hold(buttons, ticks) => {
                return (0..*ticks).fold(Outcome::Alive, |_, _| self.step(*buttons));
            }
            Event::Submit(word) => _ = self.run.submit(word),
            Event::Retry => self.run.retry(),
            Event::Assist(help) => {
                self.help = *help;
                self.run.switch_to(Arc::new(eased(&self.level, *help)));
                self.discounted =
                    help.reserve.then(|| Arc::new(with_cheaper_dash(self.run.level())));
            }
        }
        Outcome::Alive
    }
}
