//! The level as it is laid, a column at a time. All its storeys lie in one row from left to right,
//! until a [`Plot`](super::plot::Plot) folds them. Here `y` grows upward.

use super::cipher::{Cipher, Mapping};
use super::layout::Layout;
use super::legend::Legend;
use super::plot::Bounds;
use super::scene::Vertical;
use super::shaft::Joint;
use super::sizes::Sizes;
use super::trial::Sweep;
use crate::Rng;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// A cell, as `(x, y)`.
pub(super) type Spot = (i32, i32);

/// What a column has underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    /// An open pit, or spikes at this height if a room lies below.
    Pit(i32),
    /// Spikes at this height.
    Spikes(i32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    /// The cell that the player passes through, on the floor or over a gap.
    pub(super) level: i32,
    /// The highest cell that they stand in.
    pub(super) peak: i32,
    pub(super) ground: Ground,
    pub(super) is_lit: bool,
    /// The lowest cell of the roof. With none, it is vaulted, and any light may come from the sky.
    pub(super) roof: Option<i32>,
    /// Where a shaft of light ends, on a floor above this one.
    pub(super) shaft: Option<i32>,
}

/// Something that has a table in the file.
#[derive(Clone, Debug)]
pub(super) enum Piece {
    Watcher(Sweep),
    Clue(Mapping),
    Terminal(Cipher),
    Ferry {
        width: i32,
        travel: i32,
        tenths: i32,
    },
    Lift {
        width: i32,
        rise: i32,
        tenths: i32,
    },
    /// A relay, its light and a beam platform in that. They share a number.
    Relay(usize),
    Beam {
        number: usize,
        width: i32,
        height: i32,
    },
    BeamLedge {
        number: usize,
        width: i32,
    },
    Landmark(&'static str),
    Prompt(&'static str),
}

#[derive(Clone)]
pub(super) struct Room {
    pub(super) title: &'static str,
    pub(super) columns: Range<i32>,
    /// Lines of comment.
    pub(super) remarks: Vec<String>,
    pub(super) sizes: Rc<Sizes>,
    pub(super) secret: Option<Bounds>,
    /// The shaft that ends the storey, in a room that is only the doorway to one.
    pub(super) joint: Option<Joint>,
}

pub(super) struct Site {
    /// Those of the player as they now are, with any abilities.
    pub(super) sizes: Rc<Sizes>,
    pub(super) legend: Legend,
    /// 1 if this storey will run to the right, and -1 if it will be mirrored.
    pub(super) heading: i32,
    /// The way that the whole level tends, if it has one.
    pub(super) trend: Option<Vertical>,
    /// How many locks have been named, and the names of those that still lack a door.
    pub(super) locks: usize,
    pub(super) unopened: Vec<String>,
    /// Whether the player may have to come back for a clue or an ability.
    pub(super) is_owed: bool,
    pub(super) rng: Rng,
    pub(super) columns: Vec<Column>,
    /// Drawn over the columns.
    pub(super) marks: BTreeMap<Spot, char>,
    pub(super) pieces: Vec<(Spot, Piece)>,
    pub(super) rooms: Vec<Room>,
    pub(super) bays: Vec<Spot>,
    pub(super) refuges: Vec<Spot>,
    /// The level of the next column.
    pub(super) y: i32,
    /// The tiles of shadow since the player could last rest in light.
    pub(super) dark: i32,
    /// The way from the last checkpoint and from the last doorway, in tiles.
    pub(super) from_checkpoint: i32,
    pub(super) from_door: i32,
    door: Range<i32>,
    /// For the room in hand.
    pub(super) remarks: Vec<String>,
    pub(super) secret: Option<Bounds>,
}

impl Site {
    pub(super) fn new(sizes: Rc<Sizes>, layout: &Layout, rng: Rng) -> Self {
        Self {
            sizes,
            legend: Legend::default(),
            heading: layout.heading,
            trend: layout.trend,
            locks: 0,
            unopened: Vec::new(),
            is_owed: false,
            secret: None,
            rng,
            columns: Vec::new(),
            marks: BTreeMap::new(),
            pieces: Vec::new(),
            rooms: Vec::new(),
            bays: Vec::new(),
            refuges: Vec::new(),
            y: 0,
            dark: 0,
            from_checkpoint: 0,
            from_door: 0,
            door: 0..0,
            remarks: Vec::new(),
        }
    }

    /// The next column.
    pub(super) fn x(&self) -> i32 {
        self.columns.len() as i32
    }

    pub(super) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.rng.below((high - low).max(0) as usize + 1) as i32
    }

    /// A pad, or up to two thirds more.
    pub(super) fn some_floor(&mut self) -> i32 {
        self.between(self.sizes.pad, self.sizes.pad * 5 / 3)
    }

    pub(super) fn span(&mut self, columns: Range<i32>) -> &mut [Column] {
        &mut self.columns[columns.start as usize..columns.end as usize]
    }

    /// Lays columns, and gives the cell in their middle.
    pub(super) fn lay(&mut self, width: i32, ground: Ground, is_lit: bool) -> Spot {
        let middle = (self.x() + width / 2, self.y);
        let column =
            Column { level: self.y, peak: self.y, ground, is_lit, roof: None, shaft: None };
        self.columns.extend((0..width).map(|_| column));
        self.travel(width);
        if is_lit {
            self.dark = 0;
        }
        middle
    }

    pub(super) fn floor(&mut self, width: i32, is_lit: bool) -> Spot {
        self.lay(width, Ground::Floor, is_lit)
    }

    /// Counts some tiles' worth of time.
    pub(super) fn travel(&mut self, tiles: i32) {
        self.dark += tiles;
        self.from_checkpoint += tiles;
        self.from_door += tiles;
    }

    /// Lays floor in shadow under a low roof.
    pub(super) fn tunnel(&mut self, width: i32) -> Spot {
        let (left, roof) = (self.x(), self.y + self.sizes.tall + 1);
        let middle = self.floor(width, false);
        self.span(left..left + width).iter_mut().for_each(|column| column.roof = Some(roof));
        middle
    }

    pub(super) fn doorway(&mut self) {
        let (left, width) = (self.x(), self.sizes.pad);
        self.tunnel(width);
        (self.door, self.from_door) = (left..left + width, width / 2);
    }

    /// Puts a checkpoint in the last doorway, under a roof so low that nobody can jump over it.
    pub(super) fn checkpoint(&mut self) {
        let (door, tall) = (self.door.clone(), self.sizes.tall);
        let x = door.start.midpoint(door.end);
        self.span(door).iter_mut().for_each(|column| column.roof = Some(column.level + tall));
        let spot = (x, self.columns[x as usize].level);
        self.marks.insert(spot, 'P');
        self.refuges.push(spot);
        self.from_checkpoint = self.from_door;
    }

    /// The player may die here, so the way back must be short.
    pub(super) fn risk(&mut self) {
        if self.from_checkpoint > self.sizes.run(45) && self.from_door < self.from_checkpoint {
            self.checkpoint();
            self.remark("Its checkpoint is not in the strip: it keeps a retry under 5 seconds.");
        }
    }

    /// Lays a gap that is fatal to miss.
    pub(super) fn gap(&mut self, width: i32, ground: Ground, is_lit: bool) -> Spot {
        self.risk();
        self.lay(width, ground, is_lit)
    }

    /// Marks a row of cells, rightward.
    pub(super) fn row(&mut self, (x, y): Spot, width: i32, mark: char) {
        self.marks.extend((x..x + width).map(|x| ((x, y), mark)));
    }

    pub(super) fn put(&mut self, spot: Spot, mark: char, piece: Piece) {
        self.marks.insert(spot, mark);
        self.pieces.push((spot, piece));
    }

    /// Shows some words to a player near a spot, unless they have been shown before.
    pub(super) fn prompt(&mut self, spot: Spot, text: &'static str) {
        if !self.pieces.iter().any(|(_, piece)| matches!(piece, Piece::Prompt(old) if *old == text))
        {
            self.pieces.push((spot, Piece::Prompt(text)));
        }
    }

    pub(super) fn remark(&mut self, remark: impl Into<String>) {
        self.remarks.push(remark.into());
    }
}
