//! A level: its map, its rules and its budget.

use crate::state::{CellIndex, State, StateRepr};
use crate::thing::Tile;
use crate::{Cell, Direction, Goal, Piece, Rules, Thing};

/// The most columns, and the most rows, of a map.
pub const MAX_SIDE: usize = 1_000;
/// The most cells of a map.
pub const MAX_CELLS: usize = 65_000;

/// Why a map is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The columns and rows of a map past [`MAX_SIDE`] or [`MAX_CELLS`].
    #[error(
        "the map is too large: {0}×{1} cells, and the limit is {MAX_SIDE} a side and {MAX_CELLS} in all"
    )]
    TooLarge(usize, usize),
    /// No cell holds a start.
    #[error("the map has no start")]
    NoStart,
    /// Where the second start is.
    #[error("the map has more than one start")]
    SecondStart(Cell),
    /// The goal is to reach an NPC, and there is none.
    #[error("the map has no npc to reach")]
    NoNpc,
    /// Two things that cannot share a cell.
    #[error("one cell cannot hold both `{}` and `{}`", .1.name(), .2.name())]
    Clash(Cell, Thing, Thing),
}

/// A map, the rules that it is played by, and its budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    width: usize,
    budget: Option<u32>,
    pub(crate) rules: Rules,
    /// A tile for each cell, then one wall that stands for everything outside the map.
    pub(crate) tiles: Vec<Tile>,
    /// For each of `tiles`, the index of the next cell in each direction.
    neighbours: Vec<[u16; 4]>,
    /// For each of `tiles`, whether an NPC is next to it.
    pub(crate) beside_npc: Vec<bool>,
    pub(crate) has_traps: bool,
    /// Whether there are spikes of either kind: fixed ones, or traps.
    pub(crate) has_spikes: bool,
    pub(crate) start: State,
}

impl Level {
    /// Refuses a size past the limits, so that a reader can ask before it builds the cells.
    pub fn check_size(width: usize, height: usize) -> Result<(), LevelError> {
        if width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_CELLS {
            return Err(LevelError::TooLarge(width, height));
        }
        Ok(())
    }

    /// Builds a level with no budget from what each cell holds, in reading order.
    /// A short last row is padded with floor.
    pub fn new(
        width: usize,
        cells: impl IntoIterator<Item = impl AsRef<[Thing]>>,
        rules: Rules,
    ) -> Result<Self, LevelError> {
        let width = width.max(1);
        let cells: Vec<_> = cells.into_iter().collect();
        let height = cells.len().div_ceil(width);
        Self::check_size(width, height)?;

        let mut tiles = vec![Tile::default(); width * height];
        let mut start = State::new(0);
        let mut player = None;
        for (cell, things) in cells.iter().map(AsRef::as_ref).enumerate() {
            let at = Cell { column: cell % width, row: cell / width };
            for (index, &thing) in things.iter().enumerate() {
                if let Some(&other) = things[..index].iter().find(|other| !other.fits_with(thing)) {
                    return Err(LevelError::Clash(at, other, thing));
                }
                if !matches!(
                    thing,
                    Thing::Floor | Thing::Start | Thing::Crate | Thing::Enemy | Thing::Lock
                ) {
                    tiles[cell] = tiles[cell].with(thing);
                }
            }
            if things.contains(&Thing::Start) && player.replace(cell).is_some() {
                return Err(LevelError::SecondStart(at));
            }
            if let Some(piece) =
                Piece::ALL.into_iter().find(|piece| things.contains(&piece.thing()))
            {
                start.put(cell, piece);
            }
        }
        let player = player.ok_or(LevelError::NoStart)?;
        start.move_player(player);
        if tiles[player].has(Thing::Key) {
            start.take_key();
        }
        let any = |thing| tiles.iter().any(|tile| tile.has(thing));
        if rules.goal == Goal::Npc && !any(Thing::Npc) {
            return Err(LevelError::NoNpc);
        }
        let has_traps = any(Thing::TrapDown) || any(Thing::TrapUp);
        let has_spikes = has_traps || any(Thing::Spikes);

        tiles.push(Tile::default().with(Thing::Wall));
        let neighbours = neighbours(width, height);
        let beside_npc = neighbours
            .iter()
            .map(|around| around.iter().any(|&cell| tiles[usize::from(cell)].has(Thing::Npc)))
            .collect();
        Ok(Self {
            width,
            budget: None,
            rules,
            tiles,
            neighbours,
            beside_npc,
            has_traps,
            has_spikes,
            start,
        })
    }

    /// The same level with this many moves, or with no limit.
    #[must_use]
    pub fn with_budget(self, budget: Option<u32>) -> Self {
        Self { budget, ..self }
    }

    /// The same level without one crate, enemy, lock, key, target, trap or cell of spikes.
    #[must_use]
    pub fn without(&self, at: Cell, thing: Thing) -> Self {
        let mut level = self.clone();
        let cell = self.cell(at);
        if level.start.piece_at(cell).is_some_and(|piece| piece.thing() == thing) {
            level.start.remove(cell);
        } else if !matches!(thing, Thing::Wall | Thing::Npc) {
            level.tiles[cell] = level.tiles[cell].without(thing);
        }
        level
    }

    pub(crate) fn without_spikes(&self) -> Self {
        let smooth = |tile: &Tile| {
            tile.without(Thing::Spikes).without(Thing::TrapDown).without(Thing::TrapUp)
        };
        Self { tiles: self.tiles.iter().map(smooth).collect(), ..self.clone() }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        (self.tiles.len() - 1) / self.width
    }

    /// The moves that the player begins with, if they are limited.
    pub fn budget(&self) -> Option<u32> {
        self.budget
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the player begins.
    pub fn start(&self) -> Cell {
        self.position(self.start.player())
    }

    /// Whether a cell holds this thing before the first move. Outside the map there is only wall.
    pub fn holds(&self, at: Cell, thing: Thing) -> bool {
        let cell = self.cell(at);
        match thing {
            Thing::Floor => !self.tiles[cell].has(Thing::Wall),
            Thing::Start => self.start.player() == cell,
            Thing::Crate | Thing::Enemy | Thing::Lock => {
                self.start.piece_at(cell).is_some_and(|piece| piece.thing() == thing)
            }
            _ => self.tiles[cell].has(thing),
        }
    }

    /// Whether a cell is floor with nothing on it before the first move.
    pub fn is_bare(&self, at: Cell) -> bool {
        let cell = self.cell(at);
        self.tiles[cell] == Tile::default()
            && self.start.piece_at(cell).is_none()
            && self.start.player() != cell
    }

    /// Every cell, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.outside()).map(|cell| self.position(cell))
    }

    /// Every cell that holds this thing before the first move, in reading order.
    pub fn find(&self, thing: Thing) -> impl Iterator<Item = Cell> + '_ {
        self.positions().filter(move |&at| self.holds(at, thing))
    }

    /// The next cell in a direction, unless that leaves the map.
    pub fn neighbour(&self, at: Cell, direction: Direction) -> Option<Cell> {
        let next = self.next(self.cell(at), direction);
        (next != self.outside()).then(|| self.position(next))
    }

    /// The index that stands for every cell outside the map. It is also the number of cells.
    pub(crate) fn outside(&self) -> CellIndex {
        self.tiles.len() - 1
    }

    pub(crate) fn next(&self, cell: CellIndex, direction: Direction) -> CellIndex {
        self.neighbours[cell][direction as usize].into()
    }

    pub(crate) fn cell(&self, at: Cell) -> CellIndex {
        if at.column < self.width && at.row < self.height() {
            at.row * self.width + at.column
        } else {
            self.outside()
        }
    }

    pub(crate) fn position(&self, cell: CellIndex) -> Cell {
        Cell { column: cell % self.width, row: cell / self.width }
    }
}

/// The table for [`Level::next`].
fn neighbours(width: usize, height: usize) -> Vec<[u16; 4]> {
    let outside = width * height;
    debug_assert!(outside <= usize::from(u16::MAX), "`MAX_CELLS` keeps every index within 16 bits");
    let around = |cell: usize| {
        Direction::ALL.map(|direction| {
            let (across, down) = direction.offset();
            // A step off the left or the top wraps round to a huge number, and so is outside.
            let column = (cell % width).wrapping_add_signed(across as isize);
            let row = (cell / width).wrapping_add_signed(down as isize);
            let inside = column < width && row < height;
            (if inside { row * width + column } else { outside }) as u16
        })
    };
    (0..outside).map(around).chain([[outside as u16; 4]]).collect()
}
