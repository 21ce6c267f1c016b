//! Finds the pieces whose removal leaves the shortest solutions as long and as many.
//!
//! Searching again for each piece would repeat nearly all the work. So one table holds, for each
//! state and moves left, its wins and the cells that finding them read. Wherever a piece's cell was
//! not read, the table also answers for the level without it.

use super::count_solutions;
use crate::prover::collections::store::Store;
use crate::prover::general::astar;
use crate::prover::general::horizon::{Horizon, SearchState};
use crate::prover::general::lower_bound::{LowerBound, immovable};
use crate::prover::general::packed::with_start;
use crate::state::{CellIndex, StateRepr};
use crate::{Cell, Direction, Goal, Level, Limits, Piece, Stop, Thing};
use levelproof_proof::Meter;
use rustc_hash::FxHashMap;

/// The table is filled by recursion, one call for each move, so it serves only solutions up to this
/// long.
const MAX_DEPTH: u32 = 200;
/// How many locks and stuck crates are tried for whether they lengthen the way.
const MAX_BARRIERS_TRIED: usize = 32;

/// Calls `report` for each of `pieces` that is idle. `moves` is the level's least budget, above 0.
pub fn find_idle(
    level: &Level,
    moves: u32,
    pieces: &[(Cell, Thing)],
    limits: &Limits,
    mut report: impl FnMut(Cell, Thing),
) -> Result<(), Stop> {
    with_start!(level, |start| find_from(level, &start, moves, pieces, limits, &mut report))
}

fn find_from<S: SearchState>(
    level: &Level,
    start: &S,
    moves: u32,
    pieces: &[(Cell, Thing)],
    limits: &Limits,
    report: &mut dyn FnMut(Cell, Thing),
) -> Result<(), Stop> {
    let solutions = count_solutions(level, moves, limits)?.solutions;
    if solutions == u64::MAX {
        return Err(Stop::Overflow);
    }
    let bounding_level = bounding_level(level);
    let bound = LowerBound::new(&bounding_level);
    let half = limits.with_memory(limits.memory() / 2);
    let mut table = WinTable {
        level,
        bound: &bound,
        horizon: Horizon::new(&bounding_level, &bound),
        meter: Meter::new(&half),
        known: (0..=moves.min(MAX_DEPTH)).map(|_| Store::for_keys()).collect(),
        spare: Vec::new(),
        inputs: (0..level.outside()).map(|cell| inputs_toward_goal(level, &bound, cell)).collect(),
    };

    for &(at, thing) in pieces {
        if limits.is_over() {
            return Err(Stop::Time);
        }
        let (cell, without) = (level.cell(at), level.without(at, thing));
        let is_piece = matches!(thing, Thing::Crate | Thing::Enemy | Thing::Lock);
        let shapes_bound = is_piece && bounding_level.start.piece_at(cell).is_some();
        let is_idle = if shapes_bound || moves > MAX_DEPTH || level.rules.goal != Goal::Npc {
            astar::search(&without, Some(moves - 1), |_| true, &half)
                .map_err(|stopped| stopped.stop)?
                .is_none()
                && count_solutions(&without, moves, &half)?.solutions == solutions
        } else {
            let mut removal = Removal {
                cell,
                ground: (!is_piece).then_some(&without),
                known: FxHashMap::default(),
            };
            table.wins_without(&mut removal, &mut start.clone(), moves)?
                == Wins::OnLastMove(solutions)
        };
        if is_idle {
            report(at, thing);
        }
    }
    Ok(())
}

/// The level that the table's bound is taken from. It keeps no spikes, and of the pieces only those
/// that lengthen the way to the goal, so the bound holds with any other thing gone.
fn bounding_level(level: &Level) -> Level {
    let mut bounding_level = level.without_spikes();
    let fixed = immovable(level);
    bounding_level.start.retain(|cell, piece| fixed[cell] || piece == Piece::Lock);
    let needed =
        |bounding_level: &Level| LowerBound::new(bounding_level).needed(&bounding_level.start);
    let with_all = needed(&bounding_level);
    let mut barriers: Vec<_> = bounding_level.start.pieces().map(|(cell, _)| cell).collect();
    barriers.truncate(MAX_BARRIERS_TRIED);
    for cell in barriers {
        let mut without = bounding_level.clone();
        without.start.remove(cell);
        if needed(&without) == with_all {
            bounding_level = without;
        }
    }
    bounding_level
}

/// The inputs, with those that head for the goal first. A piece that is not idle mostly bars a
/// shorter way, and the first such win ends the search.
fn inputs_toward_goal(level: &Level, bound: &LowerBound, cell: CellIndex) -> [Direction; 4] {
    let mut inputs = Direction::ALL;
    inputs.sort_by_key(|&input| bound.needed_at(level.next(cell, input), false));
    inputs
}

/// The ways to win from a state with some moves left.
#[derive(Clone, Copy, PartialEq)]
enum Wins {
    /// This many, and none sooner.
    OnLastMove(u64),
    /// At least one with a move to spare, after which the count is of no interest.
    Early,
}

impl Wins {
    const NONE: Self = Self::OnLastMove(0);

    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::OnLastMove(these), Self::OnLastMove(those)) => {
                Self::OnLastMove(these.saturating_add(those))
            }
            _ => Self::Early,
        }
    }
}

/// A set of cells. On a large map cells share bits, which costs only time.
#[derive(Clone, Copy, Default)]
struct CellSet([u64; 4]);

impl CellSet {
    fn add(&mut self, cell: CellIndex) {
        self.0[cell / 64 % 4] |= 1 << (cell % 64);
    }

    fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }

    fn has(&self, cell: CellIndex) -> bool {
        self.0[cell / 64 % 4] & (1 << (cell % 64)) != 0
    }
}

/// What a search from one state found, and the cells that it read to find that.
#[derive(Clone, Copy)]
struct Subtree {
    wins: Wins,
    reads: CellSet,
}

/// One piece taken away.
struct Removal<'a> {
    cell: CellIndex,
    /// The level to play in, if the piece is part of the ground. Otherwise it stays in the state
    /// until an action would first read it.
    ground: Option<&'a Level>,
    /// The wins without the piece, by the moves left and the state's number in the table.
    known: FxHashMap<(u32, u32), Wins>,
}

/// The subtree of each state and number of moves left, in the level with all its pieces.
struct WinTable<'a, S: SearchState> {
    level: &'a Level,
    bound: &'a LowerBound,
    horizon: Horizon<'a, S>,
    meter: Meter,
    /// A table for each number of moves left.
    known: Vec<Store<Subtree, S>>,
    /// States to reuse, which spares an allocation for each call.
    spare: Vec<S>,
    /// For each cell, the order in which inputs are tried.
    inputs: Vec<[Direction; 4]>,
}

/// Where an action leads.
enum AfterAction {
    /// Nothing more need be searched: these are the wins.
    Ends(Wins),
    /// Play goes on with this many moves left.
    Leaves(u32),
}

impl<S: SearchState> WinTable<'_, S> {
    #[inline(always)]
    fn act(&self, level: &Level, state: &mut S, input: Direction, left: u32) -> AfterAction {
        let Some(action) = level.step(state, input) else { return AfterAction::Ends(Wins::NONE) };
        let after = left.saturating_sub(action.cost());
        match self.bound.needed(state) {
            Some(0) if left > 1 => AfterAction::Ends(Wins::Early),
            Some(0) => AfterAction::Ends(Wins::OnLastMove(1)),
            Some(needed) if needed <= after => AfterAction::Leaves(after),
            _ => AfterAction::Ends(Wins::NONE),
        }
    }

    /// The cells whose pieces and spikes decide what an action does.
    fn cells_read(&self, state: &S, input: Direction) -> [CellIndex; 3] {
        let player = state.player_state().player();
        let next = self.level.next(player, input);
        let beyond =
            if state.piece_at(next).is_some() { self.level.next(next, input) } else { next };
        [player, next, beyond]
    }

    /// A state's number in the table, and its subtree, which is searched if it is new.
    fn subtree(&mut self, state: &mut S, left: u32) -> Result<(u32, Subtree), Stop> {
        self.horizon.forget(state, left);
        let store = &mut self.known[left as usize];
        let (count, mut subtree) =
            (store.len(), Subtree { wins: Wins::NONE, reads: CellSet::default() });
        let (id, known) = store.entry(state.words(), subtree);
        if id < count {
            return Ok((id, *known));
        }
        self.meter.spend(8 + state.words().len(), || {
            self.known.iter().map(|store| store.bytes() + store.len() as usize * 32).sum()
        })?;
        let mut next = self.spare.pop().unwrap_or_else(|| state.clone());
        for input in self.inputs[state.player_state().player()] {
            if subtree.wins == Wins::Early
                || self.bound.rules_out(self.level, state.player_state(), input, left)
            {
                continue;
            }
            self.cells_read(state, input).into_iter().for_each(|cell| subtree.reads.add(cell));
            next.load(state.words());
            subtree.wins = subtree.wins.and(match self.act(self.level, &mut next, input, left) {
                AfterAction::Ends(wins) => wins,
                AfterAction::Leaves(left) => {
                    let (_, later) = self.subtree(&mut next, left)?;
                    subtree.reads.add_all(&later.reads);
                    later.wins
                }
            });
        }
        self.spare.push(next);
        *self.known[left as usize].value_mut(id) = subtree;
        Ok((id, subtree))
    }

    /// The wins from a state once a piece is taken away. Only subtrees that read its cell are
    /// searched again.
    fn wins_without(
        &mut self,
        removal: &mut Removal,
        state: &mut S,
        left: u32,
    ) -> Result<Wins, Stop> {
        let (id, subtree) = self.subtree(state, left)?;
        let is_unread = !subtree.reads.has(removal.cell)
            || removal.ground.is_none() && state.piece_at(removal.cell).is_none();
        if let Some(&wins) =
            is_unread.then_some(&subtree.wins).or_else(|| removal.known.get(&(left, id)))
        {
            return Ok(wins);
        }
        self.meter.spend(8 + state.words().len(), || 0)?;
        let mut wins = Wins::NONE;
        let mut next = self.spare.pop().unwrap_or_else(|| state.clone());
        for input in self.inputs[state.player_state().player()] {
            if wins == Wins::Early
                || self.bound.rules_out(self.level, state.player_state(), input, left)
            {
                continue;
            }
            next.load(state.words());
            let vanishes =
                removal.ground.is_none() && self.cells_read(state, input).contains(&removal.cell);
            if vanishes {
                next.remove(removal.cell);
            }
            wins = wins.and(
                match self.act(removal.ground.unwrap_or(self.level), &mut next, input, left) {
                    AfterAction::Ends(wins) => wins,
                    AfterAction::Leaves(left) if vanishes => self.subtree(&mut next, left)?.1.wins,
                    AfterAction::Leaves(left) => self.wins_without(removal, &mut next, left)?,
                },
            );
        }
        self.spare.push(next);
        removal.known.insert((left, id), wins);
        Ok(wins)
    }
}
