//! A level being played, with its tallies of ticks and deaths.

use super::level::fnv1a;
use crate::geometry::Span;
use crate::terrain::{Footing, TriggerRole};
use crate::{Buttons, Input, Inputs, Level, Outcome, State, Ticks};
use std::ops::Deref;

/// A level being played: its [`State`], and the tallies that do not affect play.
///
/// `L` is any pointer to the level, such as `&Level` or `Arc<Level>`.
#[derive(Clone, Debug)]
pub struct Run<L> {
    level: L,
    state: State,
    ticks: Ticks,
    deaths: u32,
    is_won: bool,
    collected: Vec<bool>,
}

impl<L: Deref<Target = Level>> Run<L> {
    /// Begins a level.
    pub fn new(level: L) -> Self {
        let start = level.start();
        Self::resumed(level, start)
    }

    /// Goes on from a state.
    pub fn resumed(level: L, state: State) -> Self {
        let collected =
            (0..level.blueprint.pickups.len()).map(|index| state.pickups.has(index)).collect();
        Self { level, state, ticks: 0, deaths: 0, is_won: false, collected }
    }

    /// Goes back to the last checkpoint as a death does, without counting one.
    pub fn retry(&mut self) {
        self.state = self.level.respawn(&self.state, self.state.checkpoint());
    }

    /// Goes on in a level that has the same pieces in the same order, such as an easier one.
    pub fn switch_to(&mut self, level: L) {
        self.level = level;
    }

    /// What is being played.
    pub fn level(&self) -> &L {
        &self.level
    }

    /// Runs one tick, unless the level is already won.
    pub fn step(&mut self, buttons: Buttons) -> Outcome {
        if self.is_won {
            return Outcome::Won;
        }
        let outcome = self.level.step(&mut self.state, buttons);
        self.ticks += 1;
        self.deaths += u32::from(matches!(outcome, Outcome::Died(_)));
        self.is_won = outcome == Outcome::Won;
        for (_, trigger) in self.level.terrain.band(self.state.y).triggers(Span::at(self.state.x)) {
            if let (TriggerRole::Pickup(index), Outcome::Alive | Outcome::Won) =
                (trigger.role, outcome)
            {
                self.collected[index] |= trigger.outline.is_none_or(|outline| {
                    let parts = self.level.outlines.parts(outline as usize);
                    parts.iter().any(|part| part.contains(self.state.position()))
                });
            }
        }
        outcome
    }

    /// Submits a word at the terminal that the player touches, and says if that solved it.
    /// Letter case and outer spaces do not matter, and a wrong word loses nothing.
    pub fn submit(&mut self, word: &str) -> bool {
        self.level.submit(&mut self.state, word)
    }

    /// Runs inputs until they end or win, showing `watch` the run after each tick.
    pub fn play(&mut self, inputs: &Inputs, mut watch: impl FnMut(&Self, Outcome)) {
        for input in inputs.iter() {
            match input {
                Input::Submit(word) => _ = self.submit(word),
                Input::Hold(buttons, ticks) => {
                    for _ in 0..*ticks {
                        if self.is_won {
                            return;
                        }
                        let outcome = self.step(*buttons);
                        watch(self, outcome);
                    }
                }
            }
        }
    }

    /// How things stand.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// How often the player has died.
    pub fn deaths(&self) -> u32 {
        self.deaths
    }

    /// Whether the level is won.
    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// For each pickup, whether it has been touched.
    pub fn collected(&self) -> &[bool] {
        &self.collected
    }

    /// A hash of the state and tallies that is the same on every machine and in every version: the
    /// 64-bit FNV-1a of their values as little-endian 64-bit numbers, in the order written here.
    /// Momentum, air jumps and dashes, climbing and pickups count only in a level that keeps track of them.
    pub fn hash(&self) -> u64 {
        let state = &self.state;
        let footing = match state.mode.footing {
            Footing::Air => -2,
            Footing::Ground => -1,
            Footing::Riding(index) => index.into(),
        };
        let signed = [
            state.x,
            state.y,
            state.velocity_y,
            state.charge,
            footing,
            state.checkpoint.map_or(-1, i32::from),
        ]
        .map(i64::from);
        let counts = [state.clock, self.ticks, self.deaths].map(i64::from);
        let timers = [state.mode.coyote, state.buffer, state.mode.dash]
            .into_iter()
            .chain(state.streaks)
            .map(i64::from);
        let flags =
            [state.mode.can_cut, state.faces_left, state.mode.is_lit, self.is_won].map(i64::from);
        let values =
            signed.into_iter().chain(counts).chain([state.flags as i64]).chain(timers).chain(flags);
        let blueprint = &self.level.blueprint;
        let optional = [
            self.level.has_momentum.then_some(state.velocity_x.into()),
            (blueprint.movement.air_jumps > 0).then_some(state.mode.air_jumps.into()),
            (!blueprint.ladders.is_empty()).then_some(state.mode.is_climbing.into()),
            blueprint.movement.air_dashes.map(|_| state.mode.air_dashes.into()),
        ];
        let pickups = state.pickups.0.map(|bits| blueprint.needs_pickups().then_some(bits as i64));
        let values = values.chain(optional.into_iter().chain(pickups).flatten());
        fnv1a(values.chain(self.piece_values()))
    }

    /// What moves and listed pieces remember, in a level that has any.
    fn piece_values(&self) -> Vec<i64> {
        let (level, mode, transient) = (&self.level, &self.state.mode, &self.state.transient);
        if !level.has_extras() {
            return Vec::new();
        }
        let mut values = vec![mode.gifts.into(), mode.touch_cooldown.into(), mode.air_jumps.into()];
        // A move that is added to the list is 0 in every run that was made before it.
        values.extend(mode.moves.all().filter(|&value| value != 0).map(i64::from));
        values.extend(transient.flags.map(u64::cast_signed));
        values
            .extend(transient.timers().iter().flat_map(|it| [it.id, it.ticks_left]).map(i64::from));
        if let Some(controller) = &level.blueprint.controller {
            values.push(mode.contacts.bits().into());
            let members = self.state.memory.values(&controller.program);
            values.extend(members.map(|value| value.to_bits().cast_signed()));
        }
        values
    }
}
