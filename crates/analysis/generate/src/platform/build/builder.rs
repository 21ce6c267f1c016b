//! Lays a level a column at a time. All its storeys lie in one row from left to right, until a
//! [`FloorPlan`](super::floor_plan::FloorPlan) folds them. `y` grows upward.

use super::contents::Piece;
use super::geometry::{Bounds, Point};
use super::shaft::PendingShaft;
use crate::Rng;
use crate::platform::game::sizes::Sizes;
use crate::platform::layout::Layout;
use crate::platform::legend::Legend;
use crate::platform::room_spec::Vertical;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// What a column has underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Floor,
    /// An open pit, or spikes at this height if a room lies below.
    Pit(i32),
    /// Spikes at this height.
    Spikes(i32),
}

/// One column of the row, one tile wide.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    /// The cell that the player passes through, on the floor or over a gap.
    pub(crate) level: i32,
    /// The highest cell that they stand in.
    pub(crate) peak: i32,
    pub(crate) ground: Ground,
    pub(crate) is_lit: bool,
    /// The lowest cell of the roof. With none, it is vaulted, and any light may come from the sky.
    pub(crate) roof: Option<i32>,
    /// Where a shaft of light ends, on a floor above this one.
    pub(crate) light_shaft: Option<i32>,
}

/// A room that has been laid.
#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) title: &'static str,
    pub(crate) columns: Range<i32>,
    /// Lines of comment.
    pub(crate) comments: Vec<String>,
    pub(crate) sizes: Rc<Sizes>,
    /// The secret room behind it, if it has one.
    pub(crate) secret: Option<Bounds>,
    /// The shaft that ends the storey, in a room that is only the doorway to one.
    pub(crate) pending_shaft: Option<PendingShaft>,
}

/// The row so far, and a cursor at its right end.
pub(crate) struct RowBuilder {
    /// The sizes for the player as they now are, with any abilities.
    pub(crate) sizes: Rc<Sizes>,
    pub(crate) legend: Legend,
    /// 1 if this storey will run to the right, and -1 if it will be mirrored.
    pub(crate) heading: i32,
    /// The way that the whole level tends, if it has one.
    pub(crate) trend: Option<Vertical>,
    /// How many locks have been named, and the names of those that still lack a door.
    pub(crate) locks: usize,
    pub(crate) unopened: Vec<String>,
    /// Whether the player may have to come back for a clue or an ability.
    pub(crate) may_backtrack: bool,
    pub(crate) rng: Rng,
    pub(crate) columns: Vec<Column>,
    /// Marks that are drawn over the columns.
    pub(crate) marks: BTreeMap<Point, char>,
    pub(crate) pieces: Vec<(Point, Piece)>,
    pub(crate) rooms: Vec<Room>,
    pub(crate) bays: Vec<Point>,
    pub(crate) refuges: Vec<Point>,
    /// The level of the next column.
    pub(crate) y: i32,
    /// The tiles of shadow since the player could last rest in light.
    pub(crate) from_light: i32,
    /// The way from the last checkpoint and from the last doorway, in tiles.
    pub(crate) from_checkpoint: i32,
    pub(crate) from_door: i32,
    /// The columns of the last doorway.
    door: Range<i32>,
    /// The comments and the secret room of the room being laid.
    pub(crate) comments: Vec<String>,
    pub(crate) secret: Option<Bounds>,
}

impl RowBuilder {
    pub(crate) fn new(sizes: Rc<Sizes>, layout: &Layout, rng: Rng) -> Self {
        Self {
            sizes,
            legend: Legend::default(),
            heading: layout.heading,
            trend: layout.trend,
            locks: 0,
            unopened: Vec::new(),
            may_backtrack: false,
            secret: None,
            rng,
            columns: Vec::new(),
            marks: BTreeMap::new(),
            pieces: Vec::new(),
            rooms: Vec::new(),
            bays: Vec::new(),
            refuges: Vec::new(),
            y: 0,
            from_light: 0,
            from_checkpoint: 0,
            from_door: 0,
            door: 0..0,
            comments: Vec::new(),
        }
    }

    /// The next column.
    pub(crate) fn x(&self) -> i32 {
        self.columns.len() as i32
    }

    /// A random number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.rng.below((high - low).max(0) as usize + 1) as i32
    }

    /// A width from one runway to two thirds more.
    pub(crate) fn random_floor_width(&mut self) -> i32 {
        self.between(self.sizes.runway, self.sizes.runway * 5 / 3)
    }

    pub(crate) fn span(&mut self, columns: Range<i32>) -> &mut [Column] {
        &mut self.columns[columns.start as usize..columns.end as usize]
    }

    /// Lays columns, and gives the cell in their middle.
    pub(crate) fn lay_columns(&mut self, width: i32, ground: Ground, is_lit: bool) -> Point {
        let middle = (self.x() + width / 2, self.y);
        let column =
            Column { level: self.y, peak: self.y, ground, is_lit, roof: None, light_shaft: None };
        self.columns.extend((0..width).map(|_| column));
        self.count_travel(width);
        if is_lit {
            self.from_light = 0;
        }
        middle
    }

    pub(crate) fn floor(&mut self, width: i32, is_lit: bool) -> Point {
        self.lay_columns(width, Ground::Floor, is_lit)
    }

    /// Counts the time that it takes to run some tiles, toward the charge and the next checkpoint.
    pub(crate) fn count_travel(&mut self, tiles: i32) {
        self.from_light += tiles;
        self.from_checkpoint += tiles;
        self.from_door += tiles;
    }

    /// Lays floor in shadow under a low roof.
    pub(crate) fn tunnel(&mut self, width: i32) -> Point {
        let (left, roof) = (self.x(), self.y + self.sizes.player_height + 1);
        let middle = self.floor(width, false);
        self.span(left..left + width).iter_mut().for_each(|column| column.roof = Some(roof));
        middle
    }

    pub(crate) fn doorway(&mut self) {
        let (left, width) = (self.x(), self.sizes.runway);
        self.tunnel(width);
        (self.door, self.from_door) = (left..left + width, width / 2);
    }

    /// Puts a checkpoint in the last doorway, under a roof so low that nobody can jump over it.
    pub(crate) fn checkpoint(&mut self) {
        let (door, player_height) = (self.door.clone(), self.sizes.player_height);
        let x = door.start.midpoint(door.end);
        self.span(door)
            .iter_mut()
            .for_each(|column| column.roof = Some(column.level + player_height));
        let point = (x, self.columns[x as usize].level);
        self.marks.insert(point, 'P');
        self.refuges.push(point);
        self.from_checkpoint = self.from_door;
    }

    /// Notes that the player may die here. If the last checkpoint is far behind, it adds one in the
    /// last doorway.
    pub(crate) fn mark_danger(&mut self) {
        if self.from_checkpoint > self.sizes.tiles_run_in(45)
            && self.from_door < self.from_checkpoint
        {
            self.checkpoint();
            self.comment("Its checkpoint is not in the strip: it keeps a retry under 5 seconds.");
        }
    }

    /// Lays a gap that is fatal to miss.
    pub(crate) fn gap(&mut self, width: i32, ground: Ground, is_lit: bool) -> Point {
        self.mark_danger();
        self.lay_columns(width, ground, is_lit)
    }

    /// Marks a row of cells, rightward.
    pub(crate) fn row(&mut self, (x, y): Point, width: i32, mark: char) {
        self.marks.extend((x..x + width).map(|x| ((x, y), mark)));
    }

    pub(crate) fn put(&mut self, point: Point, mark: char, piece: Piece) {
        self.marks.insert(point, mark);
        self.pieces.push((point, piece));
    }

    /// Shows some words to a player near a point, unless they have been shown before.
    pub(crate) fn prompt(&mut self, point: Point, text: &'static str) {
        if !self.pieces.iter().any(|(_, piece)| matches!(piece, Piece::Prompt(old) if *old == text))
        {
            self.pieces.push((point, Piece::Prompt(text)));
        }
    }

    /// Adds a line of comment to the room's table in the file.
    pub(crate) fn comment(&mut self, comment: impl Into<String>) {
        self.comments.push(comment.into());
    }
}
