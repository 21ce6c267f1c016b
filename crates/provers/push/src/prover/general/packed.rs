//! A state of fixed length, with two bits for each cell of floor.
//!
//! In a crowded level a search spends its time finding, moving and forgetting pieces in the list
//! that a [`State`] is. Here each of those is a few operations on words, however many pieces there
//! are.

use super::horizon::SearchState;
use crate::prover::collections::store::KeyLength;
use crate::state::{CellIndex, PlayerState, State, StateRepr};
use crate::{Level, Piece};

const CELLS_IN_A_WORD: usize = 16;

/// Evaluates `$body` with `$start` as the level's start, in the quickest form that has room for it.
macro_rules! with_start {
    ($level:expr, |$start:ident| $body:expr) => {{
        use $crate::prover::general::packed::Packing;
        if $crate::prover::EVERY_SIZE
            && let Some(packing) = Packing::<9>::new($level)
        {
            let $start = packing.pack(&$level.start);
            $body
        } else if $crate::prover::EVERY_SIZE
            && let Some(packing) = Packing::<13>::new($level)
        {
            let $start = packing.pack(&$level.start);
            $body
        } else {
            let $start = $level.start.clone();
            $body
        }
    }};
}
pub(crate) use with_start;

/// Where a level's cells go in `WORDS` words, the last of which is the player's.
pub(crate) struct Packing<const WORDS: usize> {
    /// The cells that can hold a piece.
    floor: Vec<CellIndex>,
    /// For each cell, its index in `floor`.
    slots: Vec<u8>,
    /// The bit that an enemy sets, of each cell that has spikes or a trap.
    spiked: [u32; WORDS],
}

impl<const WORDS: usize> Packing<WORDS> {
    /// `None` if the level has too much floor.
    pub(crate) fn new(level: &Level) -> Option<Self> {
        let floor: Vec<CellIndex> =
            (0..level.outside()).filter(|&cell| !level.tiles[cell].is_solid()).collect();
        if floor.len() > (WORDS - 1) * CELLS_IN_A_WORD {
            return None;
        }
        let (mut slots, mut spiked) = (vec![0; level.tiles.len()], [0; WORDS]);
        for (slot, &cell) in floor.iter().enumerate() {
            slots[cell] = slot as u8;
            if level.tiles[cell].is_raised(false) || level.tiles[cell].is_raised(true) {
                let (word, shift) = bit_position(slot);
                spiked[word] |= code(Piece::Enemy) << shift;
            }
        }
        Some(Self { floor, slots, spiked })
    }

    pub(crate) fn pack(&self, state: &State) -> Packed<'_, WORDS> {
        let mut packed = Packed { words: [0; WORDS], packing: self };
        packed.set_player_state(state.player_state());
        state.pieces().for_each(|(cell, piece)| packed.put(cell, piece));
        packed
    }

    /// The cells of the bits that are set in `bits`, which are those of a state's word number
    /// `word`.
    fn cells(&self, word: usize, bits: u32) -> impl Iterator<Item = CellIndex> {
        let nonzero = |bits: u32| (bits != 0).then_some(bits);
        std::iter::successors(nonzero(bits), move |bits| nonzero(bits & (bits - 1))).map(
            move |bits| self.floor[word * CELLS_IN_A_WORD + bits.trailing_zeros() as usize / 2],
        )
    }
}

/// The word that holds a slot, and the shift to its two bits.
fn bit_position(slot: usize) -> (usize, usize) {
    (slot / CELLS_IN_A_WORD, slot % CELLS_IN_A_WORD * 2)
}

/// A piece's two bits. A bare cell has 0.
fn code(piece: Piece) -> u32 {
    piece as u32 + 1
}

/// A state in the form that a [`Packing`] gives it.
#[derive(Clone)]
pub(crate) struct Packed<'a, const WORDS: usize> {
    words: [u32; WORDS],
    packing: &'a Packing<WORDS>,
}

impl<const WORDS: usize> Packed<'_, WORDS> {
    #[inline]
    fn bit_position(&self, cell: CellIndex) -> (usize, usize) {
        bit_position(self.packing.slots[cell].into())
    }
}

impl<const WORDS: usize> KeyLength for Packed<'_, WORDS> {
    const WORDS: Option<usize> = Some(WORDS);
}

impl<const WORDS: usize> StateRepr for Packed<'_, WORDS> {
    #[inline]
    fn words(&self) -> &[u32] {
        &self.words
    }

    #[inline]
    fn load(&mut self, words: &[u32]) {
        self.words.copy_from_slice(words);
    }

    #[inline]
    fn player_state(&self) -> PlayerState {
        PlayerState(self.words[WORDS - 1])
    }

    #[inline]
    fn set_player_state(&mut self, player_state: PlayerState) {
        self.words[WORDS - 1] = player_state.0;
    }

    #[inline]
    fn piece_at(&self, cell: CellIndex) -> Option<Piece> {
        let (word, shift) = self.bit_position(cell);
        let code = (self.words[word] >> shift) & 3;
        Piece::ALL.get((code as usize).wrapping_sub(1)).copied()
    }

    #[inline]
    fn put(&mut self, cell: CellIndex, piece: Piece) {
        let (word, shift) = self.bit_position(cell);
        self.words[word] |= code(piece) << shift;
    }

    #[inline]
    fn remove(&mut self, cell: CellIndex) {
        let (word, shift) = self.bit_position(cell);
        self.words[word] &= !(3 << shift);
    }

    fn crates(&self) -> impl Iterator<Item = CellIndex> {
        const LOW_BITS: u32 = 0x5555_5555;
        let words = self.words[..WORDS - 1].iter().enumerate();
        words.flat_map(|(word, &bits)| self.packing.cells(word, bits & !(bits >> 1) & LOW_BITS))
    }

    #[inline]
    fn kill_enemies_on_spikes(&mut self, is_raised: impl Fn(CellIndex) -> bool) {
        let packing = self.packing;
        // An enemy has only the high bit of its two.
        let at_risk = |bits: u32, word: usize| bits & !(bits << 1) & packing.spiked[word];
        if (0..WORDS - 1).fold(0, |any, word| any | at_risk(self.words[word], word)) == 0 {
            return;
        }
        for word in 0..WORDS - 1 {
            let cells = packing.cells(word, at_risk(self.words[word], word));
            cells.filter(|&cell| is_raised(cell)).for_each(|cell| self.remove(cell));
        }
    }
}

impl<const WORDS: usize> SearchState for Packed<'_, WORDS> {
    /// For each number of moves left, the bits to keep. The last serves any greater number.
    type Mask = Vec<[u32; WORDS]>;

    fn mask(&self, matters_from: Vec<u16>) -> Self::Mask {
        let mut masks = vec![[0; WORDS]];
        for (slot, &cell) in self.packing.floor.iter().enumerate() {
            if matters_from[cell] != u16::MAX {
                let (left, (word, shift)) = (usize::from(matters_from[cell]), bit_position(slot));
                masks.resize(masks.len().max(left + 1), [0; WORDS]);
                masks[left][word] |= 3 << shift;
            }
        }
        for left in 1..masks.len() {
            masks[left] = std::array::from_fn(|word| masks[left][word] | masks[left - 1][word]);
        }
        masks
    }

    #[inline]
    fn forget(&mut self, masks: &Self::Mask, moves_left: u32) {
        let mask = &masks[(moves_left as usize).min(masks.len() - 1)];
        (0..WORDS - 1).for_each(|word| self.words[word] &= mask[word]);
    }
}
