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

/// The player's cell, whether they have the key and the traps' phase, in one word.
#[derive(Clone, Copy)]
pub(crate) struct Stance(pub(crate) u32);

impl Stance {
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

/// What the rules and the searches ask of a state, so that a search can keep it in a form of its own.
/// The cells that they ask about are never solid.
pub(crate) trait Situation: Clone {
    /// Equal states have equal words.
    fn words(&self) -> &[u32];
    fn load(&mut self, words: &[u32]);
    fn stance(&self) -> Stance;
    fn set_stance(&mut self, stance: Stance);
    fn piece_at(&self, cell: CellIndex) -> Option<Piece>;
    /// Puts a piece on a cell that has none.
    fn put(&mut self, cell: CellIndex, piece: Piece);
    /// Takes the piece off a cell that has one.
    fn remove(&mut self, cell: CellIndex);
    fn crates(&self) -> impl Iterator<Item = CellIndex>;
    /// Removes the enemies that stand on raised spikes.
    fn stab_enemies(&mut self, is_raised: impl Fn(CellIndex) -> bool);
}

impl Situation for State {
    fn words(&self) -> &[u32] {
        self.words()
    }

    fn load(&mut self, words: &[u32]) {
        self.load(words);
    }

    fn stance(&self) -> Stance {
        Stance(self.words[0])
    }

    fn set_stance(&mut self, stance: Stance) {
        self.words[0] = stance.0;
    }

    fn piece_at(&self, cell: CellIndex) -> Option<Piece> {
        self.piece_at(cell)
    }

    fn put(&mut self, cell: CellIndex, piece: Piece) {
        self.put(cell, piece);
    }

    fn remove(&mut self, cell: CellIndex) {
        self.remove(cell);
    }

    fn crates(&self) -> impl Iterator<Item = CellIndex> {
        self.crates()
    }

    fn stab_enemies(&mut self, is_raised: impl Fn(CellIndex) -> bool) {
        self.retain(|cell, piece| piece != Piece::Enemy || !is_raised(cell));
    }
}

impl State {
    pub(crate) fn new(player: CellIndex) -> Self {
        Self { words: vec![pack(player, 0)] }
    }

    pub(crate) fn words(&self) -> &[u32] {
        &self.words
    }

    pub(crate) fn load(&mut self, words: &[u32]) {
        self.words.clear();
        self.words.extend_from_slice(words);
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

    pub(crate) fn crates(&self) -> impl Iterator<Item = CellIndex> + '_ {
        self.pieces().filter(|&(_, piece)| piece == Piece::Crate).map(|(cell, _)| cell)
    }

    /// The index of the word for `cell`, or where it would go.
    fn slot(&self, cell: CellIndex) -> usize {
        1 + self.words[1..].partition_point(|&word| word < pack(cell, 0))
    }

    pub(crate) fn piece_at(&self, cell: CellIndex) -> Option<Piece> {
        let word = *self.words.get(self.slot(cell))?;
        (cell_of(word) == cell).then(|| piece_of(word))
    }

    /// Puts a piece on a cell that has none.
    pub(crate) fn put(&mut self, cell: CellIndex, piece: Piece) {
        self.words.insert(self.slot(cell), pack(cell, piece as u32));
    }

    /// Takes the piece off a cell that has one.
    pub(crate) fn remove(&mut self, cell: CellIndex) {
        self.words.remove(self.slot(cell));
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
