//! The part of a level that changes in play.

use crate::Thing;

/// A cell's index in reading order.
pub(crate) type CellIndex = usize;

/// A thing that play can move or remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "see `Thing`")]
pub enum Piece {
    Crate,
    Enemy,
    Lock,
}

impl Piece {
    pub(crate) const ALL: [Self; 3] = [Self::Crate, Self::Enemy, Self::Lock];

    pub(crate) fn thing(self) -> Thing {
        [Thing::Crate, Thing::Enemy, Thing::Lock][self as usize]
    }
}

/// Everything that changes in play, except the moves left.
///
/// It is a list of words, so that a search can hash and store it as it is: the player's cell and
/// two flags, then one word for each piece, sorted by cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    words: Vec<u32>,
}

/// The flags in the low bits of the player's word. A piece's word has its kind there.
const HAS_KEY: u32 = 1;
const TOGGLED: u32 = 2;
const LOW_BITS: u32 = 3;

fn pack(cell: CellIndex, low_bits: u32) -> u32 {
    ((cell as u32) << 2) | low_bits
}

fn cell_of(word: u32) -> CellIndex {
    (word >> 2) as CellIndex
}

fn piece_of(word: u32) -> Piece {
    match word & LOW_BITS {
        0 => Piece::Crate,
        1 => Piece::Enemy,
        _ => Piece::Lock,
    }
}

/// The player's cell, whether they have the key, and the phase of the traps, in one word.
#[derive(Clone, Copy)]
pub(crate) struct PlayerState(pub(crate) u32);

impl PlayerState {
    pub(crate) fn player(self) -> CellIndex {
        cell_of(self.0)
    }

    pub(crate) fn has_key(self) -> bool {
        self.0 & HAS_KEY != 0
    }

    /// Whether traps are the opposite of how they began.
    pub(crate) fn toggled(self) -> bool {
        self.0 & TOGGLED != 0
    }

    pub(crate) fn move_player(&mut self, cell: CellIndex) {
        self.0 = pack(cell, self.0 & LOW_BITS);
    }

    pub(crate) fn take_key(&mut self) {
        self.0 |= HAS_KEY;
    }

    pub(crate) fn toggle(&mut self) {
        self.0 ^= TOGGLED;
    }
}

/// A representation of a state. The rules are generic over it, so that a search can use a quicker
/// one than [`State`]. The cells that its methods are given are never solid.
pub(crate) trait StateRepr: Clone {
    /// The state as a key for a table. Equal states have equal words.
    fn words(&self) -> &[u32];
    /// Becomes the state that has these words.
    fn load(&mut self, words: &[u32]);
    fn player_state(&self) -> PlayerState;
    fn set_player_state(&mut self, player_state: PlayerState);
    fn piece_at(&self, cell: CellIndex) -> Option<Piece>;
    /// Puts a piece on a cell that has none.
    fn put(&mut self, cell: CellIndex, piece: Piece);
    /// Takes the piece off a cell that has one.
    fn remove(&mut self, cell: CellIndex);
    fn crates(&self) -> impl Iterator<Item = CellIndex>;
    /// Removes the enemies that stand on raised spikes.
    fn kill_enemies_on_spikes(&mut self, is_raised: impl Fn(CellIndex) -> bool);
}

impl StateRepr for State {
    fn words(&self) -> &[u32] {
        &self.words
    }

    fn load(&mut self, words: &[u32]) {
        self.words.clear();
        self.words.extend_from_slice(words);
    }

    fn player_state(&self) -> PlayerState {
        PlayerState(self.words[0])
    }

    fn set_player_state(&mut self, player_state: PlayerState) {
        self.words[0] = player_state.0;
    }

    fn piece_at(&self, cell: CellIndex) -> Option<Piece> {
        self.piece_in(self.slot(cell), cell)
    }

    fn put(&mut self, cell: CellIndex, piece: Piece) {
        let slot = self.slot(cell);
        debug_assert!(self.piece_in(slot, cell).is_none(), "a cell holds at most one piece");
        self.words.insert(slot, pack(cell, piece as u32));
    }

    fn remove(&mut self, cell: CellIndex) {
        let slot = self.slot(cell);
        debug_assert!(self.piece_in(slot, cell).is_some(), "the cell must have a piece to remove");
        self.words.remove(slot);
    }

    fn crates(&self) -> impl Iterator<Item = CellIndex> {
        self.pieces().filter(|&(_, piece)| piece == Piece::Crate).map(|(cell, _)| cell)
    }

    fn kill_enemies_on_spikes(&mut self, is_raised: impl Fn(CellIndex) -> bool) {
        self.retain(|cell, piece| piece != Piece::Enemy || !is_raised(cell));
    }
}

impl State {
    pub(crate) fn new(player: CellIndex) -> Self {
        Self { words: vec![pack(player, 0)] }
    }

    pub(crate) fn player(&self) -> CellIndex {
        cell_of(self.words[0])
    }

    pub(crate) fn move_player(&mut self, cell: CellIndex) {
        self.words[0] = pack(cell, self.words[0] & LOW_BITS);
    }

    pub(crate) fn has_key(&self) -> bool {
        self.words[0] & HAS_KEY != 0
    }

    pub(crate) fn take_key(&mut self) {
        self.words[0] |= HAS_KEY;
    }

    /// Whether traps are the opposite of how they began.
    pub(crate) fn toggled(&self) -> bool {
        self.words[0] & TOGGLED != 0
    }

    pub(crate) fn toggle(&mut self) {
        self.words[0] ^= TOGGLED;
    }

    pub(crate) fn pieces(&self) -> impl ExactSizeIterator<Item = (CellIndex, Piece)> + '_ {
        self.words[1..].iter().map(|&word| (cell_of(word), piece_of(word)))
    }

    /// The index of the word for `cell`, or where it would go.
    fn slot(&self, cell: CellIndex) -> usize {
        1 + self.words[1..].partition_point(|&word| word < pack(cell, 0))
    }

    /// The piece in a slot of the list, if that slot is the one for `cell`.
    fn piece_in(&self, slot: usize, cell: CellIndex) -> Option<Piece> {
        let word = *self.words.get(slot)?;
        (cell_of(word) == cell).then(|| piece_of(word))
    }

    pub(crate) fn retain(&mut self, mut keep: impl FnMut(CellIndex, Piece) -> bool) {
        let mut kept = 1;
        for index in 1..self.words.len() {
            let word = self.words[index];
            self.words[kept] = word;
            kept += usize::from(keep(cell_of(word), piece_of(word)));
        }
        self.words.truncate(kept);
    }
}
