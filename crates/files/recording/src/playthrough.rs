//! A platform level being played, under whichever assists are in use.

use crate::replay::{Assists, Replay, ReplayEvent};
use levelproof_platform::{Area, Buttons, Level, Outcome, Run};
use std::sync::Arc;

/// A platform level being played: the simulation's run, the assists, and the secret rooms found.
pub struct Playthrough {
    /// The level as its designer made it. The run may be in an easier copy.
    pub level: Arc<Level>,
    /// The simulation.
    pub run: Run<Arc<Level>>,
    /// The assists now in use.
    pub assists: Assists,
    /// Whether any tick was played with an assist.
    pub was_assisted: bool,
    /// With [`Assists::reserve`], the run's level with a dash that costs one unit less.
    discounted: Option<Arc<Level>>,
    /// The secret rooms that have yet to be found, by their indices among the level's rooms.
    hidden_secrets: Vec<usize>,
    found_secrets: Vec<usize>,
}

/// A copy of a level with other numbers, so that assists need no rules of their own.
pub fn with_assists(level: &Level, assists: Assists) -> Level {
    let mut blueprint = level.blueprint().clone();
    if assists.no_drain {
        blueprint
            .change_movement(|movement| movement.charge.iter_mut().for_each(|it| it.drain = 0));
    }
    if assists.harmless_watchers {
        // They stay, since they keep the level clock running, but see only their own eye.
        blueprint.watchers.iter_mut().for_each(|watcher| watcher.range = 1);
    }
    Level::new(blueprint).expect("both numbers are within their limits")
}

fn with_cheaper_dash(level: &Level) -> Level {
    let mut blueprint = level.blueprint().clone();
    blueprint.change_movement(|movement| {
        movement.dash.iter_mut().for_each(|dash| dash.cost = (dash.cost - 1).max(0));
    });
    Level::new(blueprint).expect("a lower cost is within its limits")
}

impl Playthrough {
    /// Begins a level with no assists.
    pub fn new(level: &Arc<Level>) -> Self {
        let rooms = &level.blueprint().notes.rooms;
        Self {
            level: Arc::clone(level),
            run: Run::new(Arc::clone(level)),
            assists: Assists::default(),
            was_assisted: false,
            discounted: None,
            hidden_secrets: (0..rooms.len()).filter(|&room| rooms[room].is_secret).collect(),
            found_secrets: Vec::new(),
        }
    }

    /// Goes on from a save as the game does, at its last checkpoint. Adds that return to `save`.
    pub fn resumed(level: &Arc<Level>, save: &mut Replay) -> Self {
        if !save.events.is_empty() {
            save.events.push(ReplayEvent::Retry);
        }
        Self::after(level, save)
    }

    /// Plays a whole replay from the level's start.
    pub fn after(level: &Arc<Level>, replay: &Replay) -> Self {
        let mut playthrough = Self::new(level);
        replay.events.iter().for_each(|event| _ = playthrough.apply(event));
        playthrough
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
        self.was_assisted || self.assists != Assists::default() && !self.run.is_won()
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

    /// Plays an event, and gives how its last tick ended.
    pub fn apply(&mut self, event: &ReplayEvent) -> Outcome {
        if self.run.is_won() {
            return Outcome::Won;
        }
        self.was_assisted |= event.is_assisted_by(self.assists);
        match event {
            ReplayEvent::Hold(buttons, ticks) => {
                return (0..*ticks).fold(Outcome::Alive, |_, _| self.step(*buttons));
            }
            ReplayEvent::Submit(word) => _ = self.run.submit(word),
            ReplayEvent::Retry => self.run.retry(),
            ReplayEvent::Assist(assists) => {
                self.assists = *assists;
                self.run.switch_to(Arc::new(with_assists(&self.level, *assists)));
                self.discounted =
                    assists.reserve.then(|| Arc::new(with_cheaper_dash(self.run.level())));
            }
        }
        Outcome::Alive
    }
}
