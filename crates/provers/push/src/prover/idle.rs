//! Finds the pieces whose removal leaves the shortest solutions as long and as many.
//!
//! Searching again for each piece would repeat nearly all the work. So one table holds, for each
//! state and moves left, its wins and the cells that finding them read. Wherever a piece's cell was
//! not read, the table also answers for the level without it.

use super::bound::{Bound, immovable};
use super::horizon::{Forgetful, Horizon};
use super::store::Store;
use super::store::packed::with_start;
use super::{Limits, Stop, count_solutions, shortest};
use crate::state::CellIndex;
use crate::{Cell, Direction, Goal, Level, Piece, Thing};
use levelproof_proof::Meter;
use rustc_hash::FxHashMap;

/// The table is filled by recursion, one call for each move.
const DEEPEST: u32 = 200;
/// How many locks and stuck crates are tried for whether they lengthen the way.
const MAX_TRIED: usize = 32;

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

fn find_from<S: Forgetful>(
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
    let outline = outline(level);
    let bound = Bound::new(&outline);
    let half = limits.with_memory(limits.memory() / 2);
    let mut table = Table {
        level,
        bound: &bound,
        horizon: Horizon::new(&outline, &bound),
        meter: Meter::new(&half),
        known: (0..=moves.min(DEEPEST)).map(|_| Store::shaped()).collect(),
        spare: Vec::new(),
        inputs: (0..level.outside()).map(|cell| goalward(level, &bound, cell)).collect(),
    };

    for &(at, thing) in pieces {
        if limits.is_over() {
            return Err(Stop::Time);
        }
        let (cell, without) = (level.cell(at), level.without(at, thing));
        let is_piece = matches!(thing, Thing::Crate | Thing::Enemy | Thing::Lock);
        let shapes_bound = is_piece && outline.start.piece_at(cell).is_some();
        let is_idle = if shapes_bound || moves > DEEPEST || level.rules.goal != Goal::Npc {
            shortest::search(&without, Some(moves - 1), |_| true, &half)
                .map_err(|(stop, _)| stop)?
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
fn outline(level: &Level) -> Level {
    let mut outline = level.without_spikes();
    let fixed = immovable(level);
    outline.start.retain(|cell, piece| fixed[cell] || piece == Piece::Lock);
    let needed = |outline: &Level| Bound::new(outline).needed(&outline.start);
    let with_all = needed(&outline);
    let mut barriers: Vec<_> = outline.start.pieces().map(|(cell, _)| cell).collect();
    barriers.truncate(MAX_TRIED);
    for cell in barriers {
        let mut without = outline.clone();
        without.start.remove(cell);
        if needed(&without) == with_all {
            outline = without;
        }
    }
    outline
}

/// The inputs, with those that head for the goal first. A piece that is not idle mostly bars a
/// shorter way, and the first such win ends the search.
fn goalward(level: &Level, bound: &Bound, cell: CellIndex) -> [Direction; 4] {
    let mut inputs = Direction::ALL;
    inputs.sort_by_key(|&input| bound.needed_at(level.next(cell, input), false));
    inputs
}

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
struct Reads([u64; 4]);

impl Reads {
    fn add(&mut self, cell: CellIndex) {
        self.0[cell / 64 % 4] |= 1 << (cell % 64);
    }

    fn has(&self, cell: CellIndex) -> bool {
        self.0[cell / 64 % 4] & (1 << (cell % 64)) != 0
    }
}

#[derive(Clone, Copy)]
struct Future {
    wins: Wins,
    reads: Reads,
}

/// One piece taken away.
struct Removal<'a> {
    cell: CellIndex,
    /// The level to play in, if the piece is part of the ground. Otherwise it stays in the state
    /// until an action would first read it.
    ground: Option<&'a Level>,
    /// By the moves left and the number in the table.
    known: FxHashMap<(u32, u32), Wins>,
}

struct Table<'a, S: Forgetful> {
    level: &'a Level,
    bound: &'a Bound,
    horizon: Horizon<'a, S>,
    meter: Meter,
    /// For each number of moves left.
    known: Vec<Store<Future, S>>,
    /// States to reuse, which spares an allocation for each call.
    spare: Vec<S>,
    /// For each cell, the order in which inputs are tried.
    inputs: Vec<[Direction; 4]>,
}

/// Where an action leads.
enum Turn {
    Ends(Wins),
    Leaves(u32),
}

impl<S: Forgetful> Table<'_, S> {
    #[inline(always)]
    fn act(&self, level: &Level, state: &mut S, input: Direction, left: u32) -> Turn {
        let Some(action) = level.step(state, input) else { return Turn::Ends(Wins::NONE) };
        let after = left.saturating_sub(action.cost());
        match self.bound.needed(state) {
            Some(0) if left > 1 => Turn::Ends(Wins::Early),
            Some(0) => Turn::Ends(Wins::OnLastMove(1)),
            Some(needed) if needed <= after => Turn::Leaves(after),
            _ => Turn::Ends(Wins::NONE),
        }
    }

    /// The cells whose pieces and spikes decide what an action does.
    fn cells_read(&self, state: &S, input: Direction) -> [CellIndex; 3] {
        let player = state.stance().player();
        let next = self.level.next(player, input);
        let beyond =
            if state.piece_at(next).is_some() { self.level.next(next, input) } else { next };
        [player, next, beyond]
    }

    /// A state's number in the table, and its future.
    fn future(&mut self, state: &mut S, left: u32) -> Result<(u32, Future), Stop> {
        self.horizon.forget(state, left);
        let store = &mut self.known[left as usize];
        let (count, mut future) =
            (store.len(), Future { wins: Wins::NONE, reads: Reads::default() });
        let (id, known) = store.entry(state.words(), future);
        if id < count {
            return Ok((id, *known));
        }
        self.meter.spend(8 + state.words().len(), || {
            self.known.iter().map(|store| store.bytes() + store.len() as usize * 32).sum()
        })?;
        let mut next = self.spare.pop().unwrap_or_else(|| state.clone());
        for input in self.inputs[state.stance().player()] {
            if future.wins == Wins::Early
                || self.bound.rules_out(self.level, state.stance(), input, left)
            {
                continue;
            }
            self.cells_read(state, input).into_iter().for_each(|cell| future.reads.add(cell));
            next.load(state.words());
            future.wins = future.wins.and(match self.act(self.level, &mut next, input, left) {
                Turn::Ends(wins) => wins,
                Turn::Leaves(left) => {
                    let (_, later) = self.future(&mut next, left)?;
                    future
                        .reads
                        .0
                        .iter_mut()
                        .zip(later.reads.0)
                        .for_each(|(word, more)| *word |= more);
                    later.wins
                }
            });
        }
        self.spare.push(next);
        *self.known[left as usize].value_mut(id) = future;
        Ok((id, future))
    }

    fn wins_without(
        &mut self,
        removal: &mut Removal,
        state: &mut S,
        left: u32,
    ) -> Result<Wins, Stop> {
        let (id, future) = self.future(state, left)?;
        let is_unread = !future.reads.has(removal.cell)
            || removal.ground.is_none() && state.piece_at(removal.cell).is_none();
        if let Some(&wins) =
            is_unread.then_some(&future.wins).or_else(|| removal.known.get(&(left, id)))
        {
            return Ok(wins);
        }
        self.meter.spend(8 + state.words().len(), || 0)?;
        let mut wins = Wins::NONE;
        let mut next = self.spare.pop().unwrap_or_else(|| state.clone());
        for input in self.inputs[state.stance().player()] {
            if wins == Wins::Early || self.bound.rules_out(self.level, state.stance(), input, left)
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
                    Turn::Ends(wins) => wins,
                    Turn::Leaves(left) if vanishes => self.future(&mut next, left)?.1.wins,
                    Turn::Leaves(left) => self.wins_without(removal, &mut next, left)?,
                },
            );
        }
        self.spare.push(next);
        removal.known.insert((left, id), wins);
        Ok(wins)
    }
}
