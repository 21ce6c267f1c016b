//! Finds a packing order by playing an easier level the other way: the crates begin on the goals,
//! and each is taken off the board when it gets to an exit, a square where one really begins.

use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::mover::{CrateState, Move, Mover};
use crate::prover::sokoban::fess::board::{Board, Position};
use crate::prover::sokoban::fess::deadlock::Deadlocks;
use crate::prover::sokoban::fess::feature_space::advisor::Advisor;
use crate::prover::sokoban::fess::feature_space::features::{Candidate, Features, noise};
use crate::prover::sokoban::fess::feature_space::frontier::{Frontier, QueuedMove};
use crate::prover::sokoban::fess::feature_space::tree::{NodeId, Tree};
use crate::prover::square::Square;

/// Which exits a crate may leave by. A far one is at least half as far from the goals as the
/// farthest that it could use. Crates that begin near the goals are mostly packed first, so this
/// keeps their exits for last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exits {
    /// Any that no other crate has left by.
    AnyOnce,
    /// A far one that no other crate has left by.
    FarOnce,
    /// A far one, however many have left by it.
    Far,
}

/// The search for a packing order. Its `out_of_plan` feature counts the crates on the board, and
/// `unpacked` those that are still on goals.
pub(crate) struct Planner<'a, const N: usize> {
    board: &'a Board<N>,
    /// The way that this search runs, which is not the plan's.
    motion: Motion,
    exits: Exits,
    seed: u64,
    mover: Mover,
    tree: Tree<N>,
    /// For each node, the exits that are still open.
    open_exits: Vec<Bitboard<N>>,
    /// The exits, and for each of them those that are at least half as far from the goals.
    farthest_first: Vec<Square>,
    far_beside: Vec<Bitboard<N>>,
    frontier: Frontier,
    candidates: Vec<Candidate>,
}

impl<'a, const N: usize> Planner<'a, N> {
    /// A search for an order that leads to any one of `ends`.
    pub(crate) fn new(
        board: &'a Board<N>,
        plan_motion: Motion,
        exits: Exits,
        ends: &[Position<N>],
        seed: u64,
        work: &mut usize,
    ) -> Self {
        let motion = plan_motion.reversed();
        let depth = |exit: &Square| u32::from(board.goals(plan_motion).distances[*exit]);
        let mut farthest_first =
            board.goals(plan_motion).nearest_first(board.goals(motion).squares);
        farthest_first.reverse();
        let far_beside = |farthest| {
            board
                .goals(motion)
                .squares
                .iter()
                .filter(|exit| 2 * depth(exit) >= depth(farthest))
                .collect()
        };
        let mut planner = Self {
            far_beside: farthest_first.iter().map(far_beside).collect(),
            farthest_first,
            board,
            motion,
            exits,
            seed,
            mover: Mover::new(&board.grid),
            tree: Tree::new(),
            open_exits: Vec::new(),
            frontier: Frontier::default(),
            candidates: Vec::new(),
        };
        for end in ends {
            planner.expand(end, None, 0, board.goals(motion).squares, work);
        }
        planner
    }

    pub(crate) fn bytes(&self) -> usize {
        self.tree.bytes()
            + self.frontier.bytes()
            + self.open_exits.capacity() * size_of::<Bitboard<N>>()
            + self.candidates.capacity() * size_of::<Candidate>()
    }

    /// The stages of the best plan so far.
    pub(crate) fn stages(&self) -> Vec<Position<N>> {
        self.tree.path_from_best(self.board)
    }

    /// Tries one move. It gives false when the plan is whole, or no better one can be found.
    pub(crate) fn step(&mut self, deadlocks: &mut Deadlocks<N>, work: &mut usize) -> bool {
        if self.tree[self.tree.best].crates.is_empty() {
            return false;
        }
        let Some(QueuedMove { weight, parent, shift: Some(shift), .. }) = self.frontier.pop()
        else {
            return false;
        };
        *work += 30;
        let board = self.board;
        let mut open = self.open_exits[parent as usize];
        let crates = self.tree[parent].crates;
        let leaves = self.exits_for(shift.from(), &open).has(shift.to());
        if leaves && self.exits != Exits::Far {
            open.remove(shift.to());
        }
        let position = if leaves {
            board.position(crates.without(shift.from()), shift.to())
        } else {
            board.after(crates, shift)
        };
        if self.tree.find(&position).is_none()
            && (leaves || !deadlocks.is_lost(board, &position, shift.to(), &Bitboard::NONE, work))
        {
            self.expand(&position, Some(parent), weight, open, work);
        }
        true
    }

    fn exits_for(&self, from: Square, open: &Bitboard<N>) -> Bitboard<N> {
        let possible = self.board.goals(self.motion).reachable[from] & *open;
        if self.exits == Exits::AnyOnce {
            return possible;
        }
        let Some(farthest) = self.farthest_first.iter().position(|&exit| possible.has(exit)) else {
            return possible;
        };
        possible & self.far_beside[farthest]
    }

    fn expand(
        &mut self,
        position: &Position<N>,
        parent: Option<NodeId>,
        weight: u32,
        open: Bitboard<N>,
        work: &mut usize,
    ) {
        let board = self.board;
        let crates = position.crates;
        self.mover.obstacles.load(crates.iter());
        let now = Features {
            out_of_plan: crates.len() as u16,
            unpacked: (crates & board.origins(self.motion)).len() as u16,
            ..Features::of_floor(board, &crates, &self.mover.obstacles)
        };
        let id = self.tree.add(position, parent, now);
        self.open_exits.push(open);
        *work += 100;

        self.candidates.clear();
        let movable = board.movable(self.motion, crates, &position.reach, &(board.floor - crates));
        let on_exits = crates & open & board.dilated(&position.reach);
        let leaving = (movable | on_exits)
            .iter()
            .filter_map(|from| self.list_moves(position, &now, from, &open, work));
        if let Some(best) = leaving.min_by_key(Candidate::rank) {
            // With one crate fewer, everything else can still be done.
            self.candidates.clear();
            self.candidates.push(best);
        }
        for advisor in Advisor::ALL {
            if let Some(index) = advisor.pick(&now, &self.candidates) {
                self.candidates[index].weight = 0;
            }
        }
        let cell = self.frontier.cell_of(self.tree[id].best);
        for candidate in &self.candidates {
            self.frontier.add(cell, QueuedMove::new(id, weight, candidate));
        }
    }

    /// Gives the move by which a crate leaves if it has one, or else adds its moves to the
    /// candidates.
    fn list_moves(
        &mut self,
        position: &Position<N>,
        now: &Features,
        from: Square,
        open: &Bitboard<N>,
        work: &mut usize,
    ) -> Option<Candidate> {
        /// How many pushes of difference in a tie-break the seed can make up for.
        const NOISE: u8 = 12;
        /// What a push further from the goals is worth in the tie-break of where to park a crate.
        const DEPTH_WORTH: u16 = 4;
        let board = self.board;
        let usable = self.exits_for(from, open);
        let origins = board.origins(self.motion);
        let depths = &board.goals(self.motion.reversed()).distances;
        let sides = board.sides_in(&position.reach, from);
        let (lifted, crate_states) =
            self.mover.moves_of(self.motion, from, sides, &board.goals(self.motion).live_sides);
        *work += 30 + 2 * crate_states.len();
        let candidate = |state: &CrateState, features, cost: u16| {
            let shift = Move::new(from, state);
            let tie_break = u8::try_from(cost)
                .unwrap_or(u8::MAX)
                .saturating_add(noise(shift, self.seed) % NOISE);
            Candidate { shift, features, tie_break, opens: false, weight: 1 }
        };

        let exits = crate_states.iter().filter(|state| usable.has(state.square()));
        if let Some(nearest) = exits.clone().next() {
            // The nearest to an exit leaves first, and so is packed last.
            let deepest = exits.max_by_key(|state| depths[state.square()])?;
            let features = Features { unpacked: 0, ..now.without(&lifted) };
            return Some(Candidate { weight: 0, ..candidate(deepest, features, nearest.distance) });
        }
        self.candidates.extend(crate_states[1..].iter().map(|state| {
            let unpacked = now.unpacked + u16::from(origins.has(state.square()))
                - u16::from(origins.has(from));
            let features = Features { unpacked, ..now.without(&lifted).with(state) };
            candidate(
                state,
                features,
                u16::from(u8::MAX)
                    .saturating_sub(depths[state.square()].saturating_mul(DEPTH_WORTH)),
            )
        }));
        None
    }
}
