//! Counts solutions by carrying, one move at a time, the number of ways to reach each state.

use crate::prover::collections::store::Store;
use crate::prover::general::horizon::{Horizon, SearchState};
use crate::prover::general::lower_bound::LowerBound;
use crate::prover::general::packed::with_start;
use crate::state::CellIndex;
use crate::{Direction, Level, Limits, Stop};
use levelproof_proof::Meter;
use std::ops::Range;

/// How many states are looked up together, so that their waits for memory overlap.
const BATCH: usize = 64;

/// The wins within some budget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolutionCount {
    /// The sequences of actions that win. It saturates at `u64::MAX`.
    pub solutions: u64,
    /// The least budget that any of them needs.
    pub shortest: Option<u32>,
}

/// Counts the sequences of actions that win within `budget`, whatever the level's own is.
pub fn count_solutions(level: &Level, budget: u32, limits: &Limits) -> Result<SolutionCount, Stop> {
    if level.is_won(&level.start) {
        return Ok(SolutionCount { solutions: 1, shortest: Some(0) });
    }
    with_start!(level, |start| count_from(level, start, budget, limits))
}

/// The states that are reached with one number of moves spent, and the ways to reach each.
///
/// Equal states have the player on the same cell. So a layer is filled one cell at a time, and only
/// that cell's states are looked up, which are few enough to stay in the cache.
struct Layer<S> {
    ways: Store<u64, S>,
    groups: Vec<PlayerGroup>,
    /// States and their ways, until there are enough to look up together.
    arriving_words: Vec<u32>,
    arriving_ways: Vec<u64>,
}

/// Consecutive states of a layer that have the player on one cell.
struct PlayerGroup {
    player: CellIndex,
    ids: Range<u32>,
}

/// The actions with one input, from one group of states, that leave the player on `to`.
struct Transition {
    /// Where the numbers of those states are in a list.
    states: Range<usize>,
    input: Direction,
    to: CellIndex,
}

impl<S: SearchState> Layer<S> {
    fn new() -> Self {
        Self {
            ways: Store::for_keys(),
            groups: Vec::new(),
            arriving_words: Vec::new(),
            arriving_ways: Vec::new(),
        }
    }

    #[inline]
    fn add(&mut self, state: &S, ways: u64) {
        if S::WORDS.is_none() {
            // Lists of all lengths cannot wait in one row of words.
            let (_, total) = self.ways.entry(state.words(), 0);
            *total = total.saturating_add(ways);
            return;
        }
        self.arriving_words.extend_from_slice(state.words());
        self.arriving_ways.push(ways);
        if self.arriving_ways.len() == BATCH {
            self.flush();
        }
    }

    /// Looks up the states that are waiting.
    fn flush(&mut self) {
        let Some(words) = S::WORDS.filter(|_| !self.arriving_ways.is_empty()) else { return };
        let states = self.arriving_words.chunks_exact(words);
        let mut hashes = [0; BATCH];
        for (hash, state) in hashes.iter_mut().zip(states.clone()) {
            *hash = self.ways.prefetch(state);
        }
        for ((state, &hash), &ways) in states.zip(&hashes).zip(&self.arriving_ways) {
            let (_, total) = self.ways.hashed_entry(hash, state, 0);
            *total = total.saturating_add(ways);
        }
        self.arriving_words.clear();
        self.arriving_ways.clear();
    }

    /// Makes a group of the states that were added since the last one.
    fn end_group(&mut self, player: CellIndex) {
        self.flush();
        let ids = self.groups.last().map_or(0, |group| group.ids.end)..self.ways.len();
        if !ids.is_empty() {
            self.groups.push(PlayerGroup { player, ids });
            self.ways.seal();
        }
    }

    /// The transitions that end on a cell that the player `can_win_from`, in the order of those
    /// cells. Their states are listed in `ids`.
    fn transitions(
        &self,
        level: &Level,
        can_win_from: impl Fn(CellIndex) -> bool,
        scratch: &mut S,
        ids: &mut Vec<u32>,
        meter: &mut Meter,
    ) -> Result<Vec<Transition>, Stop> {
        let mut transitions = Vec::new();
        ids.clear();
        for input in Direction::ALL {
            for group in &self.groups {
                let faced = level.next(group.player, input);
                if level.tiles[faced].is_solid() {
                    continue;
                }
                meter.spend(group.ids.len(), || self.ways.bytes() + size_of_val(&ids[..]))?;
                // The states that have a piece ahead come first, so that the rules branch the same
                // way many times in a row.
                let first = ids.len();
                ids.resize(first + group.ids.len(), 0);
                let (mut hits_end, mut rest) = (first, ids.len());
                for id in group.ids.clone() {
                    scratch.load(self.ways.key(id));
                    let is_hit = scratch.piece_at(faced).is_some();
                    (ids[hits_end], ids[rest - 1]) = (id, id);
                    hits_end += usize::from(is_hit);
                    rest -= usize::from(!is_hit);
                }
                if can_win_from(faced) {
                    transitions.push(Transition { states: first..ids.len(), input, to: faced });
                }
                // Only a piece can keep the player from stepping on.
                if hits_end > first && can_win_from(group.player) {
                    transitions.push(Transition {
                        states: first..hits_end,
                        input,
                        to: group.player,
                    });
                }
            }
        }
        transitions.sort_by_key(|transition| transition.to);
        Ok(transitions)
    }
}

fn count_from<S: SearchState>(
    level: &Level,
    start: S,
    budget: u32,
    limits: &Limits,
) -> Result<SolutionCount, Stop> {
    let bound = LowerBound::new(level);
    let mut horizon = Horizon::new(level, &bound);
    let mut meter = Meter::new(limits);
    let mut count = SolutionCount::default();

    // The states with `spent` moves gone, with one more and with two more: no action costs more.
    let mut layers = [Layer::<S>::new(), Layer::new(), Layer::new()];
    layers[0].add(&start, 1);
    layers[0].end_group(start.player_state().player());
    let (mut next, mut ids) = (start, Vec::new());
    for spent in 0..budget {
        let [now, later @ ..] = &mut layers;
        let needed = |cell| bound.needed_at(cell, false).min(bound.needed_at(cell, true));
        let transitions = now.transitions(
            level,
            |cell| needed(cell) < budget - spent,
            &mut next,
            &mut ids,
            &mut meter,
        )?;
        for arriving in transitions.chunk_by(|one, other| one.to == other.to) {
            for &Transition { ref states, input, to } in arriving {
                for &id in &ids[states.clone()] {
                    meter.spend(2 + next.words().len() / 4, || {
                        let stored =
                            now.ways.bytes() + later[0].ways.bytes() + later[1].ways.bytes();
                        stored + size_of_val(&ids[..])
                    })?;
                    next.load(now.ways.key(id));
                    let action = level.step(&mut next, input);
                    let Some(action) = action.filter(|_| next.player_state().player() == to) else {
                        continue;
                    };
                    let left = (budget - spent).saturating_sub(action.cost());
                    // This comes first because a step onto a forgotten piece could look like a win.
                    if bound.needed(&next).is_none_or(|needed| needed > left) {
                        continue;
                    }
                    let ways = *now.ways.value(id);
                    if level.is_won(&next) {
                        count.solutions = count.solutions.saturating_add(ways);
                        count.shortest.get_or_insert(spent + 1);
                    } else {
                        horizon.forget(&mut next, left);
                        later[action.cost() as usize - 1].add(&next, ways);
                    }
                }
            }
            later.iter_mut().for_each(|layer| layer.end_group(arriving[0].to));
        }
        if count.solutions == u64::MAX || later.iter().all(|layer| layer.groups.is_empty()) {
            break;
        }
        now.ways.clear();
        now.groups.clear();
        layers.rotate_left(1);
    }
    Ok(count)
}
