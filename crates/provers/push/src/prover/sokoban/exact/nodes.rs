//! The table of what a search has reached.
//!
//! A large search spends most of its time waiting for memory. So nodes are hashed by layout alone
//! and stored in the table itself: all those of one layout then lie side by side, and a batch of
//! look-ups can be fetched at once. A general hash table allows neither.

use super::layout::Layout;
use crate::Direction;
use crate::prover::motion::Motion;
use std::hint::select_unpredictable;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Status {
    #[default]
    Vacant,
    Open,
    /// Expanded, or no better than a node that was.
    Closed,
}

/// A layout and the player's square: just after a push going forward, just before one going back.
#[derive(Clone, Default)]
pub(super) struct Node<L> {
    pub(super) layout: L,
    pub(super) moves: u32,
    pub(super) player: u16,
    pub(super) last_shift: LastShift,
    pub(super) status: Status,
}

/// The motion that made a node, and the player's side of the crate that it moved, in one byte.
#[derive(Clone, Copy, Default)]
pub(super) struct LastShift(u8);

impl LastShift {
    pub(super) fn new(motion: Motion, side: Direction) -> Self {
        Self(((side as u8) << 1) | motion as u8)
    }

    pub(super) fn motion(self) -> Motion {
        if self.0 & 1 == 0 { Motion::Push } else { Motion::Pull }
    }

    pub(super) fn side(self) -> Direction {
        Direction::ALL[usize::from(self.0 >> 1)]
    }
}

pub(super) struct NodeTable<L> {
    /// An open-addressed table with linear probing. It is a power of two long, and at most half
    /// full.
    slots: Vec<Node<L>>,
    len: usize,
}

impl<L: Layout> NodeTable<L> {
    pub(super) fn new() -> Self {
        Self { slots: vec![Node::default(); 2_048], len: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The bytes that the table needs, at its peak, to take `more` nodes.
    pub(super) fn bytes_with(&self, more: usize) -> usize {
        let wanted = ((self.len + more) * 2).next_power_of_two();
        let doubled = if wanted > self.slots.len() { wanted } else { 0 };
        (self.slots.len() + doubled) * size_of::<Node<L>>()
    }

    /// The first slot to probe for a layout: the top `k` bits of its hash, in a table of 2ᵏ slots.
    ///
    /// 2ᵏ has `usize::BITS − 1 − k` leading zeros, so the shift comes to `64 − k`.
    fn home_slot(&self, layout: &L) -> usize {
        (layout.hash() >> (self.slots.len().leading_zeros() + 1 + 64 - usize::BITS)) as usize
    }

    fn after(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }

    /// Reads where these layouts belong, so that the waits for memory overlap.
    pub(super) fn prefetch<'a>(&self, layouts: impl Iterator<Item = &'a L>)
    where
        L: 'a,
    {
        const FITS_IN_CACHE: usize = 1 << 15;
        if self.slots.len() > FITS_IN_CACHE {
            let touch = |slot: usize| self.slots[slot & (self.slots.len() - 1)].player;
            let homes = layouts.map(|layout| self.home_slot(layout));
            std::hint::black_box(homes.fold(0, |sum, home| sum ^ touch(home) ^ touch(home + 4)));
        }
    }

    /// Replaces `slots` with the slots of every node of a layout. They are valid until the next
    /// `offer`.
    #[inline(always)]
    pub(super) fn siblings(&self, layout: &L, slots: &mut Vec<usize>) {
        slots.clear();
        let mut slot = self.home_slot(layout);
        while self.slots[slot].status != Status::Vacant {
            push_if(slots, slot, self.slots[slot].layout == *layout);
            slot = self.after(slot);
        }
    }

    /// Stores a node if it is new, or if it `replaces` the known one. Says whether it did.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        node: &Node<L>,
        replaces: impl FnOnce(&Node<L>) -> bool,
    ) -> bool {
        debug_assert!(node.status != Status::Vacant, "a vacant node would cut a probe sequence");
        let mut slot = self.home_slot(&node.layout);
        loop {
            let known = &self.slots[slot];
            let is_alike = (known.player == node.player)
                & (known.last_shift.motion() == node.last_shift.motion());
            // A list may be long, and is worth a branch to avoid reading.
            let is_worth_comparing = node.layout.heap_bytes() == 0 || is_alike;
            let is_same = is_worth_comparing && is_alike & (known.layout == node.layout);
            if select_unpredictable(is_same, Status::Vacant, known.status) == Status::Vacant {
                break;
            }
            slot = self.after(slot);
        }
        let known = &mut self.slots[slot];
        let is_new = known.status == Status::Vacant;
        let is_better = is_new | replaces(known);
        let mut unused = Node::default();
        *select_unpredictable(is_better, known, &mut unused) = node.clone();
        self.len += usize::from(is_new);
        if self.len * 2 > self.slots.len() {
            self.grow();
        }
        is_better
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = vec![Node::default(); self.slots.len() * 2];
        let mut taken = Vec::new();
        for nodes in std::mem::replace(&mut self.slots, doubled).chunks_mut(256) {
            for (index, node) in nodes.iter().enumerate() {
                push_if(&mut taken, index, node.status != Status::Vacant);
            }
            for index in taken.drain(..) {
                let mut slot = self.home_slot(&nodes[index].layout);
                while self.slots[slot].status != Status::Vacant {
                    slot = self.after(slot);
                }
                self.slots[slot] = std::mem::take(&mut nodes[index]);
            }
        }
    }
}

/// Adds an item if a condition holds, with no branch to mispredict.
#[inline(always)]
pub(super) fn push_if(list: &mut Vec<usize>, item: usize, condition: bool) {
    list.push(item);
    list.truncate(list.len() - usize::from(!condition));
}

impl<L> std::ops::Index<usize> for NodeTable<L> {
    type Output = Node<L>;

    fn index(&self, slot: usize) -> &Node<L> {
        &self.slots[slot]
    }
}

impl<L> std::ops::IndexMut<usize> for NodeTable<L> {
    fn index_mut(&mut self, slot: usize) -> &mut Node<L> {
        &mut self.slots[slot]
    }
}
