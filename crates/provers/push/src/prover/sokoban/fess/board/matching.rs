//! Maximum bipartite matching of slots to crates, by augmenting paths.

use super::bitboard::Bitboard;
use crate::prover::square::Square;

type Slot = usize;

pub(crate) struct Matching<const N: usize> {
    /// For each slot, the squares from which a crate can fill it.
    sources: Vec<Bitboard<N>>,
    /// For each square of a matched crate, its slot.
    slots: Vec<Slot>,
    crates: Bitboard<N>,
    unmatched: Bitboard<N>,
    /// In rising order.
    empty_slots: Vec<Slot>,
    /// A search for an augmenting path: each crate that would have to give up its slot, and the
    /// index here of the one that would leave its new slot free.
    rivals: Vec<(Square, Option<usize>)>,
}

impl<const N: usize> Matching<N> {
    pub(crate) fn new(squares: usize) -> Self {
        Self {
            sources: Vec::new(),
            slots: vec![0; squares],
            crates: Bitboard::NONE,
            unmatched: Bitboard::NONE,
            empty_slots: Vec::new(),
            rivals: Vec::new(),
        }
    }

    /// Matches as many crates as can be, to the earliest slots, and gives those that are left.
    pub(crate) fn solve(
        &mut self,
        sources: impl Iterator<Item = Bitboard<N>>,
        crates: Bitboard<N>,
    ) -> Bitboard<N> {
        self.sources.clear();
        self.sources.extend(sources);
        self.crates = crates;
        self.unmatched = crates;
        self.empty_slots.clear();
        for slot in 0..self.sources.len() {
            if self.unmatched.is_empty() || !self.fill(slot) {
                self.empty_slots.push(slot);
            }
        }
        self.unmatched
    }

    fn fill(&mut self, empty: Slot) -> bool {
        self.rivals.clear();
        let mut untried = self.crates;
        let mut rival: Option<usize> = None;
        let mut square = loop {
            let sources = self.sources[self.slot_left_by(rival, empty)];
            if let Some(square) = (sources & self.unmatched).first() {
                break square;
            }
            self.rivals.extend((sources & untried).iter().map(|square| (square, rival)));
            untried -= sources;
            let next = rival.map_or(0, |index| index + 1);
            if next == self.rivals.len() {
                return false;
            }
            rival = Some(next);
        };
        self.unmatched.remove(square);
        loop {
            self.slots[square] = self.slot_left_by(rival, empty);
            let Some(index) = rival else { return true };
            (square, rival) = self.rivals[index];
        }
    }

    fn slot_left_by(&self, rival: Option<usize>, empty: Slot) -> Slot {
        rival.map_or(empty, |index| self.slots[self.rivals[index].0])
    }

    pub(crate) fn is_filled(&self, slot: Slot) -> bool {
        self.empty_slots.binary_search(&slot).is_err()
    }

    /// The squares on which one more crate could be matched too: the sources of every slot that
    /// some maximum matching leaves empty.
    pub(crate) fn wanted(&self) -> Bitboard<N> {
        let mut wanted =
            self.empty_slots.iter().fold(Bitboard::NONE, |all, &slot| all | self.sources[slot]);
        let mut matched = self.crates - self.unmatched;
        while wanted.meets(&matched) {
            let replaceable = wanted & matched;
            matched -= replaceable;
            replaceable.iter().for_each(|square| wanted |= self.sources[self.slots[square]]);
        }
        wanted
    }
}
