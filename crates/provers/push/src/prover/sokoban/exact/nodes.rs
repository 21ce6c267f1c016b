//! The table of what a search has reached.
//!
//! A large search spends most of its time waiting for memory. So nodes are hashed by layout alone
//! and stored in the table itself: all those of one layout then lie side by side, and a batch of
//! look-ups can be fetched at once. A general hash table allows neither.

use super::board::Side;
use super::layout::Layout;
use crate::Direction;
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
    pub(super) origin: Origin,
    pub(super) status: Status,
}

/// A node's side, and on which side of the last crate moved the player stands, in one byte.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin(u8);

impl Origin {
    pub(super) fn new(side: Side, flank: Direction) -> Self {
        Self(((flank as u8) << 1) | side as u8)
    }

    pub(super) fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::Forward } else { Side::Backward }
    }

    pub(super) fn flank(self) -> Direction {
        Direction::ALL[usize::from(self.0 >> 1)]
    }
}

pub(super) struct Nodes<L> {
    /// A power of two long, and at most half full.
    slots: Vec<Node<L>>,
    len: usize,
}

impl<L: Layout> Nodes<L> {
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

    fn home(&self, layout: &L) -> usize {
        (layout.mixed() >> (self.slots.len().leading_zeros() + 1 + 64 - usize::BITS)) as usize
    }

    fn after(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }

    /// Reads where these layouts belong, so that the waits for memory overlap.
    pub(super) fn fetch<'a>(&self, layouts: impl Iterator<Item = &'a L>)
    where
        L: 'a,
    {
        const FITS_IN_CACHE: usize = 1 << 15;
        if self.slots.len() > FITS_IN_CACHE {
            let touch = |slot: usize| self.slots[slot & (self.slots.len() - 1)].player;
            let homes = layouts.map(|layout| self.home(layout));
            std::hint::black_box(homes.fold(0, |sum, home| sum ^ touch(home) ^ touch(home + 4)));
        }
    }

    /// Replaces `slots` with those of every node of a layout. They hold until the next `offer`.
    #[inline(always)]
    pub(super) fn siblings(&self, layout: &L, slots: &mut Vec<usize>) {
        slots.clear();
        let mut slot = self.home(layout);
        while self.slots[slot].status != Status::Vacant {
            push_if(slots, slot, self.slots[slot].layout == *layout);
            slot = self.after(slot);
        }
    }

    /// Stores a node, unless it is known and `replaces` prefers the known one. Says if it did.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        node: &Node<L>,
        replaces: impl FnOnce(&Node<L>) -> bool,
    ) -> bool {
        let mut slot = self.home(&node.layout);
        loop {
            let known = &self.slots[slot];
            let is_alike =
                (known.player == node.player) & (known.origin.side() == node.origin.side());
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
                let mut slot = self.home(&nodes[index].layout);
                while self.slots[slot].status != Status::Vacant {
                    slot = self.after(slot);
                }
                self.slots[slot] = std::mem::take(&mut nodes[index]);
            }
        }
    }
}

/// Has no branch to mispredict.
#[inline(always)]
pub(super) fn push_if(list: &mut Vec<usize>, item: usize, condition: bool) {
    list.push(item);
    list.truncate(list.len() - usize::from(!condition));
}

impl<L> std::ops::Index<usize> for Nodes<L> {
    type Output = Node<L>;

    fn index(&self, slot: usize) -> &Node<L> {
        &self.slots[slot]
    }
}

impl<L> std::ops::IndexMut<usize> for Nodes<L> {
    fn index_mut(&mut self, slot: usize) -> &mut Node<L> {
        &mut self.slots[slot]
    }
}
