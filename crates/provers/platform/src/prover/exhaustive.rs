//! A breadth-first search over single states: the oracle of the tests, and the benchmark's baseline.

use crate::controller::{MemberValues, Reading};
use crate::sim::kernel::{Flags, Intent, Pickups, Transient};
use crate::{Buttons, Level, MAX_WATCHERS, Outcome, State};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, VecDeque};

/// Whether some inputs win, or `None` after `most` states. It shows `visit` every tick that it tries.
///
/// Unless `presses_early`, jump is pressed only when it would work at once. That leaves out a little
/// real play and most of the states. Every terminal that is touched is solved if its word is known.
pub fn exhaustive_search(
    level: &Level,
    presses_early: bool,
    most: usize,
    mut visit: impl FnMut(&State, Outcome),
) -> Option<bool> {
    let blueprint = &level.blueprint;
    // Less charge is good for nothing but dying sooner. Where a death only starts the level again,
    // a state stands for all those that differ from it only by having less.
    let is_death_useless = blueprint.checkpoints.is_empty()
        && blueprint.relays.is_empty()
        && blueprint.clues.is_empty()
        && blueprint.terminals.is_empty()
        && !blueprint.needs_pickups()
        && !level.has_extras();
    let mut cold_states = ColdStates::default();
    let mut key = |state: &State| {
        let State {
            x,
            y,
            velocity_x,
            velocity_y,
            charge,
            clock,
            mode,
            held,
            buffer,
            faces_left,
            checkpoint,
            flags,
            pickups,
            streaks,
            transient,
            memory,
            grace: _,
            has_met_corner: _,
        } = *state;
        let numbers = [x, y, velocity_x, velocity_y, if is_death_useless { 0 } else { charge }];
        let memory = cold_states.index((checkpoint, flags, pickups, streaks, transient, memory));
        (numbers, clock, mode, held, buffer, faces_left, memory)
    };
    let rank = |state: &State| if is_death_useless { state.charge } else { 0 };

    let controller = blueprint.controller.as_ref();
    let has_uses =
        !blueprint.relays.is_empty() || !blueprint.clues.is_empty() || level.hints.reads_use;
    // Ladders and water read buttons of their own.
    let of_pieces = (Buttons::UP | Buttons::DOWN).when(!blueprint.ladders.is_empty())
        | Buttons::JUMP.when(!blueprint.ladders.is_empty() || level.has_listed_pieces);
    let read = controller.map(|it| {
        it.buttons(Reading::Held)
            | it.buttons(Reading::WasHeld)
            | of_pieces
            | Buttons::UP.when(has_uses)
    });
    let of_script: Vec<_> = read.into_iter().flat_map(Buttons::subsets).collect();
    let remembered = controller.map(|it| it.buttons(Reading::WasHeld) | of_pieces);

    let start = level.start();
    let mut most_charge = FxHashMap::from_iter([(key(&start), start.charge)]);
    let mut waiting = BTreeMap::from([(rank(&start), VecDeque::from([start]))]);
    let mut states = 0;
    while let Some(mut best) = waiting.last_entry() {
        let Some(state) = best.get_mut().pop_front() else {
            best.remove();
            continue;
        };
        let own = of_script.is_empty().then(|| inputs(level, &state, presses_early));
        for buttons in own.into_iter().flatten().chain(of_script.iter().copied()) {
            let mut next = state;
            let outcome = level.step(&mut next, buttons);
            visit(&next, outcome);
            if outcome == Outcome::Won {
                return Some(true);
            }
            for (index, terminal) in blueprint.terminals.iter().enumerate() {
                if level.can_spell(index, state.flags) {
                    level.submit(&mut next, &terminal.word());
                }
            }
            forget_unread(level, remembered, &mut next);
            let known = most_charge.entry(key(&next)).or_default();
            if next.charge > *known {
                *known = next.charge;
                waiting.entry(rank(&next)).or_default().push_back(next);
                states += 1;
            }
        }
        if states > most {
            return None;
        }
    }
    Some(false)
}

/// The large part of a state, which seldom changes.
type ColdState = (Option<u8>, Flags, Pickups, [u8; MAX_WATCHERS], Transient, MemberValues);

/// Numbers each memory, so that it is not hashed and stored with every state.
#[derive(Default)]
struct ColdStates {
    indices: FxHashMap<ColdState, u32>,
    recent: Option<(ColdState, u32)>,
}

impl ColdStates {
    fn index(&mut self, memory: ColdState) -> u32 {
        match &self.recent {
            Some((recent, index)) if *recent == memory => *index,
            _ => {
                let next = self.indices.len() as u32;
                let index = *self.indices.entry(memory).or_insert(next);
                self.recent = Some((memory, index));
                index
            }
        }
    }
}

/// Every input that can make a difference.
fn inputs(level: &Level, state: &State, presses_early: bool) -> impl Iterator<Item = Buttons> {
    let (blueprint, movement) = (&level.blueprint, level.movement(state));
    // With listed pieces or moves, only the tick knows whether a jump would do anything.
    let asks_for_jump = |held| {
        let mut cursor = level.terrain.cursor(state.position());
        level.step_with(&mut cursor, &mut { *state }, held).1 & Intent::Jump.bit() != 0
    };
    let can_jump = state.can_jump()
        || state.mode.air_jumps < movement.air_jumps
        || level.has_extras() && [-1, 0, 1].map(Buttons::toward).into_iter().any(asks_for_jump);
    let can_dash =
        movement.dash.is_some() && state.mode.dash == 0 && state.charge >= movement.dash_cost();
    let has_uses = !blueprint.relays.is_empty() || !blueprint.clues.is_empty();
    let is_at_ladder = level.is_at_ladder(state, true);

    let may_aim = level.has_extra_moves || level.hints.reads_use;
    let extras = [
        (Buttons::JUMP, presses_early || state.mode.can_cut || can_jump),
        (Buttons::DASH, can_dash),
        (Buttons::UP, has_uses || is_at_ladder || may_aim),
        (Buttons::DOWN, is_at_ladder || may_aim),
    ];
    let barred: usize = (0..4).map(|bit| usize::from(!extras[bit].1) << bit).sum();
    // A dash cannot be steered.
    let directions = if state.mode.dash > 0 { 0..=0 } else { -1..=1 };
    (0..16).filter(move |choice| choice & barred == 0).flat_map(move |choice| {
        directions.clone().map(move |direction| {
            (0..4).fold(Buttons::toward(direction), |held, bit| {
                held | extras[bit].0.when(choice & (1 << bit) != 0)
            })
        })
    })
}

/// Only what later ticks need tells states apart.
/// `remembered` are the buttons whose last state a controller reads.
fn forget_unread(level: &Level, remembered: Option<Buttons>, state: &mut State) {
    // Up is only ever held, unless a ladder can be caught by pressing it.
    let unread =
        Buttons::LEFT | Buttons::RIGHT | Buttons::UP.when(level.blueprint.ladders.is_empty());
    let unread = unread | Buttons::DOWN.when(level.blueprint.ladders.is_empty());
    let unread = remembered.map_or(unread, |kept| state.held.without(kept));
    // A clock that only repeats need not count the rounds.
    if let Some(cycle) = level.hints.cycle.filter(|_| level.is_timed) {
        state.clock %= cycle;
    }
    // Dash can be let go of while the dash lasts, and the next can be aimed as it starts.
    state.held = state.held.without(unread | Buttons::DASH.when(state.mode.dash > 0));
    state.faces_left &= state.mode.dash > 0;
}
