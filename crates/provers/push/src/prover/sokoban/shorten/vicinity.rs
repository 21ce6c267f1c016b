//! A* over a window's shifts, kept near the solution that is known.
//!
//! A layout's *strays* from an anchor are its crates on squares where the anchor has none. Each
//! layout belongs to the last anchor from which it has the fewest. For each anchor and each number
//! of strays only so many positions are tried, cheapest first, so the work grows with the window's
//! length alone. Positions with no strays are on the known solution, which can be followed from
//! there.

use super::window::{FAR, LocalSquare, WALL, Window};
use crate::Direction;
use crate::prover::Stop;
use crate::prover::collections::hash::zobrist_key;
use crate::prover::collections::queue::BucketQueue;
use crate::prover::motion::Motion;
use levelproof_proof::Meter;
use rustc_hash::FxHashMap;

const MAX_STRAYS: usize = 4;
const NONE: u32 = u32::MAX;
/// In place of the steps to a square that has a wall or a crate.
const BLOCKED: u16 = FAR - 1;

/// How many positions are tried near each anchor, for each number of strays.
#[derive(Clone, Copy)]
pub(super) struct Quotas([u32; MAX_STRAYS + 1]);

impl Quotas {
    /// From one stray up. All positions with none are tried.
    pub(super) const fn new([one, two, three, four]: [u32; MAX_STRAYS]) -> Self {
        Self([u32::MAX, one, two, three, four])
    }
}

/// An anchor, and the strays from it.
#[derive(Clone, Copy)]
struct Nearness {
    anchor: u16,
    strays: u8,
}

/// A position that waits to be tried: an earlier one, and a shift from there.
#[derive(Clone, Copy)]
struct Candidate {
    parent: u32,
    steps: u32,
    from: LocalSquare,
    direction: Direction,
    nearness: Nearness,
}

/// A position that was tried.
struct Node {
    made_by: Candidate,
    layout_hash: u64,
    player: LocalSquare,
    /// The last node before it with the same layout.
    sibling: u32,
}

/// A node from which the player can walk to an anchor and follow the solution, or has won.
#[derive(Clone, Copy)]
struct Rejoin {
    node: u32,
    anchor: Option<usize>,
    /// Of the whole window, going that way.
    steps: usize,
}

struct Search<'a> {
    window: &'a Window,
    /// What is left of the quotas, for each anchor.
    quotas: Vec<Quotas>,
    nodes: Vec<Node>,
    /// The crates of each node in turn.
    layouts: Vec<LocalSquare>,
    last_with_layout: FxHashMap<u64, u32>,
    queue: BucketQueue<Candidate>,
    best: Option<Rejoin>,
    /// The crates of the position being tried, and the steps to each square in it.
    crates: Vec<LocalSquare>,
    walks: Vec<u16>,
    frontier: Vec<LocalSquare>,
    /// For each 64 anchors that are near the position being tried: their index, and for each number
    /// a bit for each anchor from which it has fewer strays than that.
    near: Vec<(usize, [u64; MAX_STRAYS + 3])>,
}

/// The fewest steps through the window that were found before the meter stopped the search.
pub(super) fn search(window: &Window, quotas: Quotas, meter: &mut Meter) -> Vec<Direction> {
    let mut search = Search {
        window,
        quotas: vec![quotas; window.anchors.len()],
        nodes: Vec::new(),
        layouts: Vec::new(),
        last_with_layout: FxHashMap::default(),
        queue: BucketQueue::new(),
        best: None,
        crates: window.crates.clone(),
        walks: vec![FAR; window.neighbours.len()],
        frontier: vec![WALL; window.neighbours.len() + 1],
        near: Vec::new(),
    };
    _ = search.run(meter);
    search.steps()
}

impl Search<'_> {
    fn run(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let window = self.window;
        let nearness = Nearness { anchor: 0, strays: 0 };
        let made_by =
            Candidate { parent: NONE, steps: 0, from: WALL, direction: Direction::Left, nearness };
        self.visit(Node { made_by, layout_hash: 0, player: window.player, sibling: NONE });
        while let Some((_, made_by)) = self.queue.pop() {
            if *self.quota(made_by.nearness) == 0 {
                continue;
            }
            meter.spend(window.neighbours.len(), || self.bytes())?;
            let Candidate { parent, from, direction, .. } = made_by;
            let to = window.next(from, direction);
            self.load(parent);
            self.crates.iter_mut().for_each(|it| *it = if *it == from { to } else { *it });
            let change = zobrist_key(from.into()) ^ zobrist_key(to.into());
            let layout_hash = self.nodes[parent as usize].layout_hash ^ change;
            let sibling = self.last_with_layout.get(&layout_hash).copied().unwrap_or(NONE);
            let (_, player) = window.player_around(from, direction);
            if !self.siblings(sibling).any(|other| other.player == player) {
                self.visit(Node { made_by, layout_hash, player, sibling });
            }
        }
        Ok(())
    }

    /// Counts each list twice, since it may be about to double.
    fn bytes(&self) -> usize {
        let table = self.last_with_layout.capacity() * size_of::<(u64, u32)>();
        2 * (size_of_val(&self.nodes[..]) + size_of_val(&self.layouts[..]) + table)
            + self.queue.bytes()
    }

    fn quota(&mut self, Nearness { anchor, strays }: Nearness) -> &mut u32 {
        &mut self.quotas[usize::from(anchor)].0[usize::from(strays)]
    }

    fn siblings(&self, last: u32) -> impl Iterator<Item = &Node> {
        let node = |id: u32| self.nodes.get(id as usize);
        std::iter::successors(node(last), move |it| node(it.sibling))
    }

    fn load(&mut self, node: u32) {
        let count = self.crates.len();
        self.crates.copy_from_slice(&self.layouts[node as usize * count..][..count]);
    }

    fn walk_to(&self, square: LocalSquare) -> Option<u32> {
        Some(self.walks[usize::from(square)]).filter(|&steps| steps < BLOCKED).map(u32::from)
    }

    fn is_blocked(&self, square: LocalSquare) -> bool {
        self.walks[usize::from(square)] == BLOCKED
    }

    /// Finds the steps from the player to each square.
    fn flood_from(&mut self, player: LocalSquare) {
        let (walks, frontier) = (&mut self.walks[..], &mut self.frontier[..]);
        walks.fill(FAR);
        walks[usize::from(WALL)] = BLOCKED;
        self.crates.iter().for_each(|&square| walks[usize::from(square)] = BLOCKED);
        walks[usize::from(player)] = 0;
        frontier[0] = player;
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let square = usize::from(frontier[head]);
            let steps = walks[square] + 1;
            head += 1;
            // Without branches, since whether a square is new cannot be predicted.
            for next in self.window.neighbours[square] {
                let known = walks[usize::from(next)];
                walks[usize::from(next)] = if known == FAR { steps } else { known };
                frontier[tail] = next;
                tail += usize::from(known == FAR);
            }
        }
    }

    /// Tries a position, whose crates are already in `crates`.
    fn visit(&mut self, node: Node) {
        self.flood_from(node.player);
        let Candidate { steps, nearness, .. } = node.made_by;
        let dominates = |other: &Node| {
            self.walk_to(other.player).is_some_and(|walk| other.made_by.steps + walk <= steps)
        };
        if self.siblings(node.sibling).any(dominates) {
            return;
        }
        let id = self.nodes.len() as u32;
        *self.quota(nearness) -= 1;
        self.last_with_layout.insert(node.layout_hash, id);
        self.layouts.extend_from_slice(&self.crates);
        self.nodes.push(node);

        let window = self.window;
        let to_goal = |square: LocalSquare| u32::from(window.to_goal[usize::from(square)]);
        let shifts_left: u32 = self.crates.iter().map(|&square| to_goal(square)).sum();
        if window.is_last && shifts_left == 0 {
            return self.consider(Rejoin { node: id, anchor: None, steps: steps as usize });
        }
        let anchor = window.anchors[usize::from(nearness.anchor)];
        if let Some(walk) = self.walk_to(anchor.player).filter(|_| nearness.strays == 0) {
            let steps = (steps + walk) as usize + window.steps.len() - anchor.steps;
            self.consider(Rejoin { node: id, anchor: Some(nearness.anchor.into()), steps });
        }

        self.count_strays();
        let ceiling = self.best.map_or(window.steps.len(), |best| best.steps);
        for index in 0..self.crates.len() {
            let from = self.crates[index];
            for direction in Direction::ALL {
                let (before, after) = window.player_around(from, direction);
                let Some(walk) = self.walk_to(before) else { continue };
                let to = window.next(from, direction);
                let is_stopped = match window.motion {
                    Motion::Push => self.is_blocked(to) || self.closes_a_block(to, direction),
                    Motion::Pull => self.is_blocked(after),
                };
                let steps = steps + walk + 1;
                let estimate = steps + shifts_left + to_goal(to) - to_goal(from);
                if is_stopped || to_goal(to) == FAR.into() || estimate as usize > ceiling {
                    continue;
                }
                if let Some(nearness) = self.nearness_after(from, to)
                    && *self.quota(nearness) > 0
                {
                    self.queue
                        .push(estimate, Candidate { parent: id, steps, from, direction, nearness });
                }
            }
        }
    }

    /// A way that is no shorter is taken too, since the next pass then has other positions near it.
    fn consider(&mut self, rejoin: Rejoin) {
        if rejoin.steps <= self.best.map_or(self.window.steps.len(), |best| best.steps) {
            self.best = Some(rejoin);
        }
    }

    /// Whether a crate that is pushed to `to` fills a block of 2×2 squares, in which none can move
    /// again, and one of them is not on a goal.
    fn closes_a_block(&self, to: LocalSquare, direction: Direction) -> bool {
        let window = self.window;
        let ahead = window.next(to, direction);
        let sideways = Direction::ALL[direction as usize ^ 1];
        self.is_blocked(ahead)
            && [sideways, sideways.opposite()].into_iter().any(|sideways| {
                let beside = window.next(to, sideways);
                // Walls have no neighbours, so the corner is reached by whichever side has them.
                let corner = window.next(ahead, sideways).max(window.next(beside, direction));
                let is_off_goal = |it: LocalSquare| it != WALL && !window.is_goal[usize::from(it)];
                self.is_blocked(beside)
                    && self.is_blocked(corner)
                    && [to, ahead, beside, corner].into_iter().any(is_off_goal)
            })
    }

    /// Counts the strays from 64 anchors at a time, in unary.
    ///
    /// Bit `a` of `fewer_than[n]` says that the crates so far have fewer than `n` strays from
    /// anchor `a`. After one more crate, that holds if it did before and the crate is no stray, or
    /// if there were fewer than `n − 1`.
    fn count_strays(&mut self) {
        self.near.clear();
        for (word, vacancies) in self.window.vacancies.iter().enumerate() {
            let mut fewer_than = [u64::MAX; MAX_STRAYS + 3];
            fewer_than[0] = 0;
            for &square in &self.crates {
                let is_stray = vacancies[usize::from(square)];
                for count in (1..fewer_than.len()).rev() {
                    fewer_than[count] = fewer_than[count] & !is_stray | fewer_than[count - 1];
                }
            }
            if fewer_than[MAX_STRAYS + 2] != 0 {
                self.near.push((word, fewer_than));
            }
        }
    }

    /// The nearness of the position being tried, once a crate has moved.
    ///
    /// The move changes the strays from an anchor by at most one. So there are at most `strays`
    /// afterward if there were fewer than `strays`; or fewer than `strays + 1`, and it adds none;
    /// or fewer than `strays + 2`, and it takes one away.
    fn nearness_after(&self, from: LocalSquare, to: LocalSquare) -> Option<Nearness> {
        let last = self.window.anchors.len() - 1;
        for strays in 0..=MAX_STRAYS {
            for (word, fewer_than) in self.near.iter().rev() {
                let vacancies = &self.window.vacancies[*word];
                let (was_stray, is_stray) =
                    (vacancies[usize::from(from)], vacancies[usize::from(to)]);
                let (one_fewer, one_more) = (was_stray & !is_stray, is_stray & !was_stray);
                let mut within = fewer_than[strays]
                    | fewer_than[strays + 1] & !one_more
                    | fewer_than[strays + 2] & one_fewer;
                if *word == last / 64 {
                    within &= u64::MAX >> (63 - last % 64);
                }
                if within != 0 {
                    let anchor = word * 64 + within.ilog2() as usize;
                    return Some(Nearness { anchor: anchor as u16, strays: strays as u8 });
                }
            }
        }
        None
    }

    /// The window's steps by the best way found. They are put together from last to first.
    fn steps(&mut self) -> Vec<Direction> {
        let window = self.window;
        let Some(Rejoin { mut node, anchor, .. }) = self.best else { return window.steps.clone() };
        let mut steps = Vec::new();
        if let Some(anchor) = anchor.map(|index| window.anchors[index]) {
            steps.extend(window.steps[anchor.steps..].iter().rev());
            self.trace_walk(node, anchor.player, &mut steps);
        }
        while node != 0 {
            let Candidate { parent, from, direction, .. } = self.nodes[node as usize].made_by;
            steps.push(direction);
            self.trace_walk(parent, window.player_around(from, direction).0, &mut steps);
            node = parent;
        }
        steps.reverse();
        steps
    }

    /// Adds the walk from a node's player to a square, from last step to first.
    fn trace_walk(&mut self, node: u32, mut square: LocalSquare, steps: &mut Vec<Direction>) {
        self.load(node);
        self.flood_from(self.nodes[node as usize].player);
        let is_nearer =
            |next, square| self.walks[usize::from(next)] < self.walks[usize::from(square)];
        while let Some(back) = Direction::ALL
            .into_iter()
            .find(|&back| is_nearer(self.window.next(square, back), square))
        {
            steps.push(back.opposite());
            square = self.window.next(square, back);
        }
    }
}
