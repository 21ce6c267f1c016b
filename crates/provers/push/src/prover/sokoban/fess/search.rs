//! One search of feature space, in one direction and by one plan.

use super::board::bitboard::Bitboard;
use super::board::mover::Move;
use super::board::{Board, Position};
use super::deadlock::{Deadlocks, crates_to_push};
use super::evaluator::Evaluator;
use super::feature_space::advisor::Advisor;
use super::feature_space::features::{Candidate, Features};
use super::feature_space::frontier::{Frontier, QueuedMove};
use super::feature_space::tree::{NodeId, Tree};
use super::packing::order::PackingOrder;
use super::strategy::Strategy;
use crate::prover::motion::Motion;

/// The weight of a crate's best move, and what is added each time that a move's place among that
/// crate's doubles. A crate with a hundred like squares to go to then cannot crowd out the others.
const WEIGHT_STEP: u8 = 2;
/// Moves of this weight or more are not kept, but worked out again if their turn ever comes.
const MIN_DEFERRED_WEIGHT: u8 = 3 * WEIGHT_STEP;
/// How many of a crate's moves are lighter than that.
const KEPT_PLACES: usize = 3;
/// The weight that is forgiven a position in which the player gets to floor that is new in its
/// cell.
const NOVELTY_BONUS: u32 = 4;

/// What came of trying one move.
pub(super) enum Step<const N: usize> {
    /// It came to a new position.
    Added(NodeId, Position<N>),
    /// No move is left to try.
    Exhausted,
    Nothing,
}

pub(super) struct Search<'a, const N: usize> {
    board: &'a Board<N>,
    motion: Motion,
    evaluator: Evaluator<N>,
    pub(super) tree: Tree<N>,
    frontier: Frontier,
    /// For each cell, the floor that the player has been able to walk to.
    walked: Vec<Bitboard<N>>,
    roots: Vec<Position<N>>,
    /// Positions that an earlier search went through, the next one last.
    known_path: Vec<Position<N>>,
    last_on_path: NodeId,
    candidates: Vec<Candidate>,
}

impl<'a, const N: usize> Search<'a, N> {
    /// A search that first follows `known_path`, which is empty or runs back from some position to
    /// a root.
    pub(super) fn new(
        board: &'a Board<N>,
        strategy: Strategy,
        plan: PackingOrder<N>,
        known_path: Vec<Position<N>>,
    ) -> Self {
        let motion = strategy.motion;
        Self {
            board,
            motion,
            evaluator: Evaluator::new(board, strategy, plan),
            tree: Tree::new(),
            frontier: Frontier::default(),
            walked: Vec::new(),
            known_path,
            last_on_path: 0,
            roots: board.roots(motion),
            candidates: Vec::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.tree.bytes()
            + self.frontier.bytes()
            + self.evaluator.bytes()
            + size_of_val(&self.walked[..])
            + self.candidates.capacity() * size_of::<Candidate>()
    }

    /// Tries one move, and adds what that took to `work`.
    pub(super) fn step(&mut self, deadlocks: &mut Deadlocks<N>, work: &mut usize) -> Step<N> {
        let board = self.board;
        if let Some(root) = self.roots.pop() {
            return Step::Added(self.expand(&root, None, 0, deadlocks, work), root);
        }
        if let Some(position) = self.known_path.pop() {
            if let Some(id) = self.tree.find(&position) {
                self.last_on_path = id;
                return Step::Nothing;
            }
            let id = self.expand(&position, Some(self.last_on_path), 0, deadlocks, work);
            self.last_on_path = id;
            return Step::Added(id, position);
        }
        let Some(QueuedMove { weight, parent, shift, .. }) = self.frontier.pop() else {
            return Step::Exhausted;
        };
        let Some(shift) = shift else {
            self.queue_deferred(parent, weight - u32::from(MIN_DEFERRED_WEIGHT), work);
            return Step::Nothing;
        };
        *work += 30;
        let position = board.after(self.tree[parent].crates, shift);
        if self.tree.find(&position).is_some() || self.is_lost(&position, shift, deadlocks, work) {
            return Step::Nothing;
        }
        Step::Added(self.expand(&position, Some(parent), weight, deadlocks, work), position)
    }

    fn is_lost(
        &self,
        position: &Position<N>,
        shift: Move,
        deadlocks: &mut Deadlocks<N>,
        work: &mut usize,
    ) -> bool {
        deadlocks.is_lost(
            self.board,
            position,
            shift.to(),
            &self.board.must_fill(self.motion),
            work,
        )
    }

    fn expand(
        &mut self,
        position: &Position<N>,
        parent: Option<NodeId>,
        mut weight: u32,
        deadlocks: &mut Deadlocks<N>,
        work: &mut usize,
    ) -> NodeId {
        let now = self.list_moves(position, KEPT_PLACES, work);
        let id = self.tree.add(position, parent, now);
        for advisor in Advisor::ALL {
            self.consult(advisor, position, &now, deadlocks, work);
        }

        // A position that is worse than one before it stays in that one's cell, as a try at leaving
        // it.
        let cell = self.frontier.cell_of(self.tree[id].best);
        if cell == self.walked.len() {
            self.walked.push(Bitboard::NONE);
        }
        if !position.reach.is_within(&self.walked[cell]) {
            self.walked[cell] |= position.reach;
            weight = weight.saturating_sub(NOVELTY_BONUS);
        }
        let mut deferred = None;
        for candidate in &self.candidates {
            if candidate.weight < MIN_DEFERRED_WEIGHT {
                self.frontier.add(cell, QueuedMove::new(id, weight, candidate));
            } else {
                deferred.get_or_insert(candidate);
            }
        }
        if let Some(first) = deferred {
            self.frontier.add(cell, QueuedMove::rest(id, weight, first));
        }
        id
    }

    /// Adds the moves of a node that were deferred.
    fn queue_deferred(&mut self, id: NodeId, weight: u32, work: &mut usize) {
        self.list_moves(&self.tree.position(self.board, id), usize::MAX, work);
        let cell = self.frontier.cell_of(self.tree[id].best);
        for candidate in
            self.candidates.iter().filter(|candidate| candidate.weight >= MIN_DEFERRED_WEIGHT)
        {
            self.frontier.add(cell, QueuedMove::new(id, weight, candidate));
        }
    }

    /// Replaces the candidates with a position's moves, and gives its features. See [`weigh`] for
    /// `places`.
    fn list_moves(&mut self, position: &Position<N>, places: usize, work: &mut usize) -> Features {
        let board = self.board;
        let now = self.evaluator.measure(board, position, work);
        let worth_moving = match self.motion {
            Motion::Push => crates_to_push(board, position, &board.must_fill(Motion::Push)),
            Motion::Pull => position.crates,
        };
        self.candidates.clear();
        for from in board
            .movable(self.motion, worth_moving, &position.reach, &(board.floor - position.crates))
            .iter()
        {
            let first = self.candidates.len();
            self.evaluator.list_moves(board, position, &now, from, &mut self.candidates, work);
            weigh(&mut self.candidates[first..], places);
        }
        now
    }

    /// Takes the weight off the move that an advisor likes best, of those that lead somewhere new
    /// and are not found to lose.
    fn consult(
        &mut self,
        advisor: Advisor,
        position: &Position<N>,
        now: &Features,
        deadlocks: &mut Deadlocks<N>,
        work: &mut usize,
    ) {
        const MAX_PICKS: usize = 8;
        for _ in 0..MAX_PICKS {
            let Some(index) = advisor.pick(now, &self.candidates) else { return };
            let Candidate { shift, weight, .. } = self.candidates[index];
            if weight == 0 && advisor != Advisor::Explorer {
                return;
            }
            *work += 20;
            let next = self.board.after(position.crates, shift);
            if advisor == Advisor::Explorer
                && next.reach.without(shift.from()).is_within(&position.reach)
            {
                self.candidates[index].opens = false;
            } else if self.tree.find(&next).is_some() || self.is_lost(&next, shift, deadlocks, work)
            {
                self.candidates.swap_remove(index);
            } else {
                self.candidates[index].weight = 0;
                return;
            }
        }
    }
}

/// Gives weights to the moves of one crate by their places, as far as `places`. The rest are
/// deferred.
fn weigh(moves: &mut [Candidate], places: usize) {
    let order = |candidate: &Candidate| (candidate.rank(), candidate.shift);
    if places < moves.len() {
        for place in 0..places {
            let best = (place..moves.len()).min_by_key(|&index| order(&moves[index]));
            moves.swap(place, best.unwrap_or(place));
        }
    } else {
        moves.sort_unstable_by_key(order);
    }
    let (best, rest) = moves.split_at_mut(places.min(moves.len()));
    for (place, candidate) in (1_u32..).zip(best) {
        candidate.weight = WEIGHT_STEP * (1 + place.ilog2() as u8);
    }
    rest.iter_mut().for_each(|candidate| candidate.weight = MIN_DEFERRED_WEIGHT);
}
