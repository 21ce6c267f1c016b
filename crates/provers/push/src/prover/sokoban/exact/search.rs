//! Searches over pushes from the start and over pulls from the goal, until the two meet.
//!
//! Each side orders its nodes by twice the moves spent, plus a bound on the pushes to its own end,
//! minus a bound on the pushes to the other's. No push or pull lowers that sum, and a solution
//! through two waiting nodes costs at least the mean of their sums, which says when to stop.

use super::board::{Board, Side, Square};
use super::freeze::is_frozen_astray;
use super::groups::{Groups, bits_of};
use super::layout::Layout;
use super::nodes::{Node, Nodes, Origin, Status, push_if};
use super::walker::Walker;
use super::{route, symmetry};
use crate::Direction;
use crate::prover::queue::BucketQueue;
use crate::prover::{Limits, Stop};
use levelproof_proof::Meter;
use std::hint::select_unpredictable;
use std::sync::Arc;

/// How many nodes of one priority are expanded together, so that their look-ups overlap.
const BATCH: usize = 16;
/// The most crates for a backward side. It begins with a node for each side of each crate, so its
/// time and memory before the first look at the limits grow with their square.
const MAX_PULLED: usize = 1_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Shortest,
    /// Heads for the goal whatever the cost, and stops at the first solution.
    Any,
}

struct Meeting<L> {
    moves: u32,
    forward: Node<L>,
    /// Absent if the forward node is itself a win.
    backward: Option<Node<L>>,
}

pub(super) struct Search<L, W> {
    pub(super) board: Arc<Board>,
    pub(super) groups: Option<Groups>,
    pub(super) aim: Aim,
    /// With spare targets there are many goal layouts, so only the forward side runs. The same
    /// goes for a board with very many crates.
    two_sided: bool,
    nodes: Nodes<L>,
    queues: [BucketQueue<(L, u16)>; 2],
    best: Option<Meeting<L>>,
    /// New nodes and their priorities, until their batch is done.
    children: Vec<(Node<L>, u32)>,
    walker: W,
    crates: Vec<Square>,
    siblings: Vec<usize>,
    picked: Vec<usize>,
}

impl<L: Layout, W: Walker> Search<L, W> {
    pub(super) fn new(board: Arc<Board>, groups: Option<Groups>, aim: Aim) -> Self {
        let mut search = Self {
            board: Arc::clone(&board),
            groups,
            aim,
            two_sided: board.targets.len() == board.crates.len()
                && board.crates.len() <= MAX_PULLED,
            nodes: Nodes::new(),
            queues: [BucketQueue::new(), BucketQueue::new()],
            best: None,
            children: Vec::new(),
            walker: W::new(&board),
            crates: Vec::new(),
            siblings: Vec::new(),
            picked: Vec::new(),
        };
        search.plant(Side::Forward, &board.crates, [board.player]);
        if search.two_sided {
            search.plant(Side::Backward, &board.targets, board.stands_beside(&board.targets));
        }
        search
    }

    fn plant(&mut self, side: Side, crates: &[Square], players: impl IntoIterator<Item = Square>) {
        let priority = priority(self.aim, self.two_sided, side, 0, self.board.bounds(crates));
        let root = Node {
            layout: L::of(crates.iter().copied()),
            origin: Origin::new(side, Direction::Left),
            status: Status::Open,
            ..Node::default()
        };
        self.children.extend(
            players
                .into_iter()
                .map(|player| (Node { player: player as u16, ..root.clone() }, priority)),
        );
        self.adopt_children(side);
    }

    /// Searches until the aim is met or shown to be hopeless, and then gives true; or until it holds
    /// `most_nodes`, and gives false. After that or a stop it can be run again.
    pub(super) fn run(&mut self, most_nodes: usize, limits: &Limits) -> Result<bool, Stop> {
        let mut meter = Meter::new(limits);
        let heap_each = self.heap_each();
        let most_children = 4 * self.board.crates.len() * self.board.symmetries.len().max(1);
        let batch_size = if heap_each == 0 { BATCH } else { 1 };
        let mut batch = Vec::with_capacity(batch_size);
        while let Some(open) = self.cheapest_open() {
            if self.best.as_ref().is_some_and(|best| self.aim == Aim::Any || best.moves <= open) {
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

            let backward = self.two_sided && self.queues[1].len() < self.queues[0].len();
            let side = if backward { Side::Backward } else { Side::Forward };
            self.queues[side as usize].pop_equals(batch_size, &mut batch);
            self.nodes.fetch(batch.iter().map(|(layout, _)| layout));
            batch.drain(..).for_each(|(layout, player)| self.expand(side, &layout, player));
            self.adopt_children(side);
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
            + self.groups.as_ref().map_or(0, Groups::bytes)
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
        let backward = if self.two_sided { backward.lowest()? } else { 0 };
        Some((forward.lowest()? + backward).div_ceil(2))
    }

    fn expand(&mut self, side: Side, layout: &L, player: u16) {
        self.nodes.siblings(layout, &mut self.siblings);
        let slot = self.siblings.iter().fold(0, |found, &slot| {
            let node = &self.nodes[slot];
            select_unpredictable(
                (node.player == player) & (node.origin.side() == side),
                slot,
                found,
            )
        });
        if self.nodes[slot].status == Status::Closed {
            return;
        }
        self.nodes[slot].status = Status::Closed;
        layout.list(&mut self.crates);
        self.walker.spread(&self.board, player.into(), &self.crates);
        if !self.compare_with_siblings(slot) {
            return;
        }
        let (board, moves) = (&*self.board, self.nodes[slot].moves);
        let bounds = board.bounds(&self.crates);
        if side == Side::Forward && bounds[0] == 0 {
            return self.record(moves, slot, None);
        }

        let groups = self.groups.as_ref().map(|groups| (groups, bits_of(&self.crates)));
        let allowed =
            |shift| groups.is_none_or(|(groups, bits)| groups.allow(&self.crates, bits, shift));
        board.for_each_shift(side, &self.crates, &self.walker, allowed, |shift| {
            let layout = layout.moved(shift.from, shift.to);
            if side == Side::Forward && is_frozen_astray(board, &layout, shift.to) {
                return;
            }
            let moves = moves + self.walker.steps_to(shift.stand) + 1;
            let player = board.next(shift.to, shift.flank) as u16;
            let bounds = [0, 1].map(|end| {
                bounds[end] + board.pushes[end][shift.to] - board.pushes[end][shift.from]
            });
            let child = Node {
                layout,
                moves,
                player,
                origin: Origin::new(side, shift.flank),
                status: Status::Open,
            };
            self.children.push((child, priority(self.aim, self.two_sided, side, moves, bounds)));
        });
    }

    /// Meets the other side's nodes of this layout, and closes those of its own side that a walk
    /// from this node reaches as cheaply. Gives false if this node is itself outdone in that way.
    fn compare_with_siblings(&mut self, slot: usize) -> bool {
        let (side, moves) = (self.nodes[slot].origin.side(), self.nodes[slot].moves);
        self.picked.clear();
        for &other in &self.siblings {
            let is_reached = self.walker.reaches(self.nodes[other].player.into());
            push_if(&mut self.picked, other, is_reached & (other != slot));
        }
        for index in 0..self.picked.len() {
            let other_slot = self.picked[index];
            let other = &mut self.nodes[other_slot];
            let walk = self.walker.steps_to(other.player.into());
            if other.origin.side() != side {
                let total = moves + walk + other.moves;
                let (forward, backward) =
                    if side == Side::Forward { (slot, other_slot) } else { (other_slot, slot) };
                self.record(total, forward, Some(backward));
            } else if self.aim == Aim::Any {
                // Cost does not matter, so one node stands for all that the player can walk between.
                if other.status == Status::Closed {
                    return false;
                }
            } else if other.moves + walk <= moves {
                return false;
            } else {
                let is_outdone = moves + walk <= other.moves;
                other.status = select_unpredictable(is_outdone, Status::Closed, other.status);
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

    fn adopt_children(&mut self, side: Side) {
        if !self.board.symmetries.is_empty() {
            symmetry::fold(&self.board.symmetries, &mut self.children);
        }
        self.nodes.fetch(self.children.iter().map(|(child, _)| &child.layout));
        self.picked.clear();
        for (index, (child, _)) in self.children.iter().enumerate() {
            let replaces =
                |known: &Node<L>| (self.aim == Aim::Shortest) & (child.moves < known.moves);
            push_if(&mut self.picked, index, self.nodes.offer(child, replaces));
        }
        for &index in &self.picked {
            let (child, priority) = &mut self.children[index];
            self.queues[side as usize]
                .push(*priority, (std::mem::take(&mut child.layout), child.player));
        }
        self.children.clear();
    }
}

/// `bounds` are the pushes to the goal and from the start.
fn priority(aim: Aim, two_sided: bool, side: Side, moves: u32, bounds: [u32; 2]) -> u32 {
    let (ahead, behind) = (bounds[side as usize], bounds[1 - side as usize]);
    match aim {
        Aim::Any => ahead,
        Aim::Shortest if two_sided => 2 * moves + ahead - behind,
        Aim::Shortest => 2 * (moves + ahead),
    }
}
