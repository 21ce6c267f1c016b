//! Proves that a corral can never be cleared, by a small search with all other crates gone.
//!
//! The search is easier than the level: a crate that is pushed clear of the corral is taken off
//! the board, and an empty goal counts as filled once the player has got to it. Every solution of
//! the level gives one of this, so if this has none, the position is lost.

use super::freeze::frozen;
use super::patterns::{Pattern, Patterns};
use super::pi_corral::crates_to_push;
use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::{Board, Position};
use crate::prover::square::{SIDES, Side, Square, opposite};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use std::hash::BuildHasher;

/// In place of a count, for a state from which the corral can be cleared.
const CLEARED: u32 = u32::MAX;

/// How far to search a corral, if at all, when it is met for this time. Most that are lost are soon
/// shown to be. One that keeps coming back is worth more, at a few states for each meeting.
fn states_to_search(times_met: usize) -> Option<usize> {
    const AT_FIRST: usize = 40;
    const FOR_EACH_MEETING: usize = 4;
    const AT_MOST: usize = 4_096;
    let earned = times_met * FOR_EACH_MEETING;
    match times_met {
        1 => Some(AT_FIRST),
        _ => (times_met.is_power_of_two() && (2 * AT_FIRST..=AT_MOST).contains(&earned))
            .then_some(earned),
    }
}

#[derive(PartialEq)]
enum Outcome {
    Lost,
    Cleared,
    GaveUp,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<const N: usize> {
    crates: Bitboard<N>,
    player: Square,
    empty_goals: Bitboard<N>,
}

pub struct Corrals<const N: usize> {
    pub patterns: Patterns<N>,
    /// How often each state has been met, by its hash, or [`CLEARED`]. A collision only misses a
    /// deadlock.
    times_met: FxHashMap<u64, u32>,
    visited: FxHashSet<State<N>>,
    waiting: Vec<State<N>>,
}

/// Whether a crate that was just pushed could be pushed again the same way, and so froze nothing.
fn can_go_on<const N: usize>(
    board: &Board<N>,
    crates: &Bitboard<N>,
    square: Square,
    side: Side,
) -> bool {
    board.goals(Motion::Push).can_move[side].has(square)
        && !crates.has(board.grid.next(square, opposite(side)))
}

impl<const N: usize> Corrals<N> {
    pub fn new(board: &Board<N>) -> Self {
        Self {
            patterns: Patterns::new(board.grid.len),
            times_met: FxHashMap::default(),
            visited: FxHashSet::default(),
            waiting: Vec::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.patterns.bytes() + self.times_met.capacity() * size_of::<(u64, u32)>()
    }

    /// Searches the corrals near the crate on `moved`, and learns a pattern if they are lost. It
    /// takes first their own fences, and then all that is joined to those out of the player's
    /// reach.
    pub fn is_deadlock(
        &mut self,
        board: &Board<N>,
        position: &Position<N>,
        moved: Square,
        must_fill: &Bitboard<N>,
        work: &mut usize,
    ) -> bool {
        let unreached = board.floor - position.reach;
        let closed = unreached - position.crates;
        let near = board.dilated(&board.dilated(&Bitboard::one(moved))) & closed;
        if near.is_empty() {
            return false;
        }
        let fenced = board.dilated(&closed.flood(near, board.grid.stride));
        let narrow = fenced | (board.dilated(&fenced) & position.crates);
        let wide = unreached.flood(narrow, board.grid.stride);
        let mut is_lost = |corral| self.is_lost(board, position, &corral, must_fill, work);
        is_lost(narrow) || (wide != narrow && is_lost(wide))
    }

    fn is_lost(
        &mut self,
        board: &Board<N>,
        position: &Position<N>,
        corral: &Bitboard<N>,
        must_fill: &Bitboard<N>,
        work: &mut usize,
    ) -> bool {
        *work += 15;
        let crates = *corral & position.crates;
        let Some(player) = (board.floor - crates).flood(position.reach, board.grid.stride).first()
        else {
            return false;
        };
        let state = State { crates, player, empty_goals: (*corral & *must_fill) - crates };
        let hash = FxBuildHasher.hash_one(state);
        let met = self.times_met.entry(hash).or_insert(0);
        if *met == CLEARED {
            return false;
        }
        *met += 1;
        let met = *met as usize;
        if crates
            .iter()
            .any(|square| self.patterns.rule_out(&crates, square, player, &state.empty_goals))
        {
            return true;
        }
        let Some(max_states) = states_to_search(met) else { return false };
        let zone = board.dilated(corral);
        match self.search(board, state, &zone, max_states, work) {
            Outcome::Lost => {
                self.learn(board, state, &zone, max_states, work);
                return true;
            }
            Outcome::Cleared => _ = self.times_met.insert(hash, CLEARED),
            Outcome::GaveUp => {}
        }
        false
    }

    /// Keeps a lost state as a pattern, less everything that it is lost without.
    fn learn(
        &mut self,
        board: &Board<N>,
        mut lost: State<N>,
        zone: &Bitboard<N>,
        max_states: usize,
        work: &mut usize,
    ) {
        let no_goals = State { empty_goals: Bitboard::NONE, ..lost };
        if no_goals != lost && self.search(board, no_goals, zone, max_states, work) == Outcome::Lost
        {
            lost = no_goals;
        }
        for square in lost.crates.iter() {
            let fewer = State { crates: lost.crates.without(square), ..lost };
            if self.search(board, fewer, zone, max_states, work) == Outcome::Lost {
                lost = fewer;
            }
        }
        let Position { crates, reach } = board.position(lost.crates, lost.player);
        self.patterns.add(Pattern { crates, reach, empty_goals: lost.empty_goals - reach });
    }

    fn search(
        &mut self,
        board: &Board<N>,
        first: State<N>,
        zone: &Bitboard<N>,
        max_states: usize,
        work: &mut usize,
    ) -> Outcome {
        let goals = board.goals(Motion::Push);
        self.visited.clear();
        self.visited.shrink_to(2 * max_states);
        self.waiting.clear();
        self.waiting.push(first);
        // The hash of each state on the way to this one, and how many were waiting under its
        // children.
        let mut path = Vec::new();
        while let Some(state) = self.waiting.pop() {
            *work += 15;
            let position = board.position(state.crates, state.player);
            let Position { crates, reach } = position;
            let empty_goals = state.empty_goals - reach - crates;
            let state =
                State { crates, player: reach.first().unwrap_or(state.player), empty_goals };
            let hash = FxBuildHasher.hash_one(state);
            while path.last().is_some_and(|&(_, depth)| depth > self.waiting.len()) {
                path.pop();
            }
            if (board.floor - crates).is_within(&reach)
                || (crates.is_within(&goals.squares) && empty_goals.is_empty())
                || self.times_met.get(&hash) == Some(&CLEARED)
            {
                self.times_met.extend(path.iter().map(|&(hash, _)| (hash, CLEARED)));
                return Outcome::Cleared;
            }
            if self.visited.len() >= max_states {
                return Outcome::GaveUp;
            }
            if self.visited.insert(state) {
                path.push((hash, self.waiting.len()));
                self.push_each(board, &position, &empty_goals, zone, work);
            }
        }
        Outcome::Lost
    }

    fn push_each(
        &mut self,
        board: &Board<N>,
        position: &Position<N>,
        empty_goals: &Bitboard<N>,
        zone: &Bitboard<N>,
        work: &mut usize,
    ) {
        let goals = board.goals(Motion::Push);
        let movable = crates_to_push(board, position, empty_goals);
        let siblings = self.waiting.len();
        for side in SIDES {
            let ahead = opposite(side);
            let pushable =
                (movable & goals.can_move[side] & board.with_neighbour_in(&position.reach, side))
                    - board.with_neighbour_in(&position.crates, ahead);
            for from in pushable.iter() {
                *work += 4;
                let to = board.grid.next(from, ahead);
                let others = position.crates.without(from);
                let state =
                    State { crates: others.with(to), player: from, empty_goals: *empty_goals };
                if self.patterns.rule_out(&state.crates, to, from, &empty_goals.without(to))
                    || (!can_go_on(board, &others, to, side)
                        && !frozen(board, Motion::Push, state.crates).is_within(&goals.squares))
                {
                    continue;
                }
                if !zone.has(to) {
                    // One crate fewer is at least as good as any other push.
                    self.waiting.truncate(siblings);
                    self.waiting.push(State { crates: others, ..state });
                    return;
                }
                self.waiting.push(state);
            }
        }
    }
}
