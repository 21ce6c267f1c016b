//! Searches over pushes from the start and over pulls from the goal, until the two halves meet.
//!
//! Let `g` be the moves that a node has spent, `t` a lower bound on its pushes to the targets, and
//! `s` one on its pushes from the start. The halves order their nodes by
//!
//! ```text
//! pushing:  2g + t − s
//! pulling:  2g + s − t
//! ```
//!
//! A push or pull adds at least 1 to `g`, and changes each of `t` and `s` by at most 1 in the
//! direction that lowers the priority, so no priority ever falls along a path. Take a solution that
//! passes a waiting node of each half, and follow it from the first to the second. There the two
//! priorities add up to twice its length, since `t` and `s` cancel. So no solution that is still to
//! be found is shorter than the mean of the two lowest priorities, which says when to stop.

use super::board::Board;
use super::deadlock_table::{DeadlockTable, bits_of};
use super::freeze::is_frozen_off_target;
use super::layout::Layout;
use super::nodes::{LastShift, Node, NodeTable, Status, push_if};
use super::walker::Walker;
use super::{route, symmetry};
use crate::Direction;
use crate::prover::collections::queue::BucketQueue;
use crate::prover::motion::Motion;
use crate::prover::square::Square;
use crate::prover::{Limits, Stop};
use levelproof_proof::Meter;
use std::hint::select_unpredictable;
use std::sync::Arc;

/// How many nodes of one priority are expanded together, so that their look-ups overlap.
const BATCH: usize = 16;
/// The most crates for which a backward half is run. It begins with a node for each side of each
/// crate, so its time and memory before the first look at the limits grow with their square.
const MAX_PULLED: usize = 1_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Objective {
    Shortest,
    /// Heads for the goal whatever the cost, and stops at the first solution.
    Any,
}

/// A solution, as the two nodes between which the player only walks.
struct Meeting<L> {
    moves: u32,
    forward: Node<L>,
    /// Absent if the forward node is itself a win.
    backward: Option<Node<L>>,
}

pub(super) struct Search<L, W> {
    pub(super) board: Arc<Board>,
    pub(super) deadlocks: Option<DeadlockTable>,
    pub(super) objective: Objective,
    /// Whether the backward half runs. It does not if there are spare targets, which make many goal
    /// layouts, or very many crates.
    is_bidirectional: bool,
    nodes: NodeTable<L>,
    /// For each motion, the layout and the player's square of each open node.
    queues: [BucketQueue<(L, u16)>; 2],
    best: Option<Meeting<L>>,
    /// New nodes and their priorities, until their batch is done.
    children: Vec<(Node<L>, u32)>,
    walker: W,
    /// The crates of the node being expanded. This and the lists below are kept to spare
    /// allocations.
    crates: Vec<Square>,
    siblings: Vec<usize>,
    picked: Vec<usize>,
}

impl<L: Layout, W: Walker> Search<L, W> {
    pub(super) fn new(
        board: Arc<Board>,
        deadlocks: Option<DeadlockTable>,
        objective: Objective,
    ) -> Self {
        let mut search = Self {
            board: Arc::clone(&board),
            deadlocks,
            objective,
            is_bidirectional: board.targets.len() == board.crates.len()
                && board.crates.len() <= MAX_PULLED,
            nodes: NodeTable::new(),
            queues: [BucketQueue::new(), BucketQueue::new()],
            best: None,
            children: Vec::new(),
            walker: W::new(&board),
            crates: Vec::new(),
            siblings: Vec::new(),
            picked: Vec::new(),
        };
        search.add_roots(Motion::Push, &board.crates, [board.player]);
        if search.is_bidirectional {
            search.add_roots(Motion::Pull, &board.targets, board.floor_beside(&board.targets));
        }
        search
    }

    fn add_roots(
        &mut self,
        motion: Motion,
        crates: &[Square],
        players: impl IntoIterator<Item = Square>,
    ) {
        let priority =
            priority(self.objective, self.is_bidirectional, motion, 0, self.board.bounds(crates));
        let root = Node {
            layout: L::of(crates.iter().copied()),
            last_shift: LastShift::new(motion, Direction::Left),
            status: Status::Open,
            ..Node::default()
        };
        self.children.extend(
            players
                .into_iter()
                .map(|player| (Node { player: player as u16, ..root.clone() }, priority)),
        );
        self.store_children(motion);
    }

    /// Searches until the aim is met or shown to be hopeless, and then gives true; or until it
    /// holds `most_nodes`, and gives false. After that or a stop it can be run again.
    pub(super) fn run(&mut self, most_nodes: usize, limits: &Limits) -> Result<bool, Stop> {
        let mut meter = Meter::new(limits);
        let heap_each = self.heap_each();
        let most_children = 4 * self.board.crates.len() * self.board.symmetries.len().max(1);
        let batch_size = if heap_each == 0 { BATCH } else { 1 };
        let mut batch = Vec::with_capacity(batch_size);
        while let Some(open) = self.cheapest_open() {
            if self
                .best
                .as_ref()
                .is_some_and(|best| self.objective == Objective::Any || best.moves <= open)
            {
                break;
            }
            if self.nodes.len() >= most_nodes {
                return Ok(false);
            }
            let bytes = self.bytes_with(batch_size * most_children, heap_each);
            if bytes > limits.memory() {
                return Err(Stop::Memory);
            }
            meter.spend(batch_size * self.board.wall() + most_children * heap_each, || bytes)?;

            let backward = self.is_bidirectional && self.queues[1].len() < self.queues[0].len();
            let motion = if backward { Motion::Pull } else { Motion::Push };
            self.queues[motion as usize].pop_equals(batch_size, &mut batch);
            self.nodes.prefetch(batch.iter().map(|(layout, _)| layout));
            batch.drain(..).for_each(|(layout, player)| self.expand(motion, &layout, player));
            self.store_children(motion);
        }
        Ok(true)
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes_with(0, self.heap_each())
    }

    fn heap_each(&self) -> usize {
        L::of(self.board.crates.iter().copied()).heap_bytes()
    }

    /// How many nodes it holds.
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The bytes needed to take `more` nodes, whose layouts hold `heap_each` outside the tables.
    fn bytes_with(&self, more: usize, heap_each: usize) -> usize {
        let queued = self.queues[0].len() + self.queues[1].len();
        self.nodes.bytes_with(more)
            + self.deadlocks.as_ref().map_or(0, DeadlockTable::bytes)
            + self.queues[0].bytes()
            + self.queues[1].bytes()
            + heap_each * (self.nodes.len() + queued + 2 * more)
    }

    /// No solution is shorter than this. It holds only when aiming for the shortest.
    pub(super) fn at_least(&self) -> u32 {
        self.cheapest_open()
            .into_iter()
            .chain(self.best.as_ref().map(|best| best.moves))
            .min()
            .unwrap_or(0)
    }

    /// The best solution so far.
    pub(super) fn inputs(&self) -> Option<Vec<Direction>> {
        let best = self.best.as_ref()?;
        // A route that cannot be rebuilt must fail its replay, not pass for "no solution".
        Some(
            route::inputs(&self.board, &self.nodes, &best.forward, best.backward.as_ref())
                .unwrap_or_default(),
        )
    }

    /// The least that a solution not yet found can cost, or `None` if there is no such solution.
    fn cheapest_open(&self) -> Option<u32> {
        let [forward, backward] = &self.queues;
        let backward = if self.is_bidirectional { backward.lowest()? } else { 0 };
        Some((forward.lowest()? + backward).div_ceil(2))
    }

    fn expand(&mut self, motion: Motion, layout: &L, player: u16) {
        self.nodes.siblings(layout, &mut self.siblings);
        let slot = self.siblings.iter().fold(0, |found, &slot| {
            let node = &self.nodes[slot];
            select_unpredictable(
                (node.player == player) & (node.last_shift.motion() == motion),
                slot,
                found,
            )
        });
        debug_assert!(self.nodes[slot].player == player, "every queued node is in the table");
        if self.nodes[slot].status == Status::Closed {
            return;
        }
        self.nodes[slot].status = Status::Closed;
        layout.list(&mut self.crates);
        self.walker.flood_from(&self.board, player.into(), &self.crates);
        if !self.compare_with_siblings(slot) {
            return;
        }
        let (board, moves) = (&*self.board, self.nodes[slot].moves);
        let bounds = board.bounds(&self.crates);
        if motion == Motion::Push && bounds[0] == 0 {
            return self.record(moves, slot, None);
        }

        let deadlocks = self.deadlocks.as_ref().map(|deadlocks| (deadlocks, bits_of(&self.crates)));
        let allowed = |shift| {
            deadlocks.is_none_or(|(deadlocks, bits)| deadlocks.allow(&self.crates, bits, shift))
        };
        board.for_each_shift(motion, &self.crates, &self.walker, allowed, |shift| {
            let layout = layout.moved(shift.from, shift.to);
            if motion == Motion::Push && is_frozen_off_target(board, &layout, shift.to) {
                return;
            }
            let moves = moves + self.walker.steps_to(shift.player_before) + 1;
            let player = board.next(shift.to, shift.side) as u16;
            let bounds = [0, 1].map(|end| {
                bounds[end] + board.pushes[end][shift.to] - board.pushes[end][shift.from]
            });
            let child = Node {
                layout,
                moves,
                player,
                last_shift: LastShift::new(motion, shift.side),
                status: Status::Open,
            };
            self.children.push((
                child,
                priority(self.objective, self.is_bidirectional, motion, moves, bounds),
            ));
        });
    }

    /// Compares a node with the others of its layout that the player can walk to. One of the other
    /// half gives a solution. Of two in the same half, one is dominated if a walk from the other
    /// reaches it as cheaply. Returns false if this node is dominated.
    fn compare_with_siblings(&mut self, slot: usize) -> bool {
        let (motion, moves) = (self.nodes[slot].last_shift.motion(), self.nodes[slot].moves);
        self.picked.clear();
        for &other in &self.siblings {
            let is_reached = self.walker.reaches(self.nodes[other].player.into());
            push_if(&mut self.picked, other, is_reached & (other != slot));
        }
        for index in 0..self.picked.len() {
            let other_slot = self.picked[index];
            let other = &mut self.nodes[other_slot];
            let walk = self.walker.steps_to(other.player.into());
            if other.last_shift.motion() != motion {
                let total = moves + walk + other.moves;
                let (forward, backward) =
                    if motion == Motion::Push { (slot, other_slot) } else { (other_slot, slot) };
                self.record(total, forward, Some(backward));
            } else if self.objective == Objective::Any {
                // Cost does not matter, so one node stands for all that the player can walk
                // between.
                if other.status == Status::Closed {
                    return false;
                }
            } else if other.moves + walk <= moves {
                return false;
            } else {
                let is_dominated = moves + walk <= other.moves;
                other.status = select_unpredictable(is_dominated, Status::Closed, other.status);
            }
        }
        true
    }

    fn record(&mut self, moves: u32, forward: usize, backward: Option<usize>) {
        if self.best.as_ref().is_none_or(|best| moves < best.moves) {
            let backward = backward.map(|slot| self.nodes[slot].clone());
            self.best = Some(Meeting { moves, forward: self.nodes[forward].clone(), backward });
        }
    }

    fn store_children(&mut self, motion: Motion) {
        if !self.board.symmetries.is_empty() {
            symmetry::canonicalise(&self.board.symmetries, &mut self.children);
        }
        self.nodes.prefetch(self.children.iter().map(|(child, _)| &child.layout));
        self.picked.clear();
        for (index, (child, _)) in self.children.iter().enumerate() {
            let replaces = |known: &Node<L>| {
                (self.objective == Objective::Shortest) & (child.moves < known.moves)
            };
            push_if(&mut self.picked, index, self.nodes.offer(child, replaces));
        }
        for &index in &self.picked {
            let (child, priority) = &mut self.children[index];
            self.queues[motion as usize]
                .push(*priority, (std::mem::take(&mut child.layout), child.player));
        }
        self.children.clear();
    }
}

/// A node's place in its queue, as derived at the top of this file. `bounds` are those of
/// [`Board::bounds`].
fn priority(
    objective: Objective,
    is_bidirectional: bool,
    motion: Motion,
    moves: u32,
    bounds: [u32; 2],
) -> u32 {
    let (ahead, behind) = (bounds[motion as usize], bounds[1 - motion as usize]);
    debug_assert!(behind <= moves, "a move takes a crate at most one push from where it began");
    match objective {
        Objective::Any => ahead,
        Objective::Shortest if is_bidirectional => 2 * moves + ahead - behind,
        Objective::Shortest => 2 * (moves + ahead),
    }
}
