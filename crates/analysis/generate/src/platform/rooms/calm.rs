//! Rooms with a plain floor. Like every room, each gives the columns that a Watcher would cover.

use super::super::cipher::Cipher;
use super::super::site::{Piece, Site, Spot};
use std::ops::Range;

impl Site {
    /// One tile up or down, or none, if the player can jump so high.
    fn slight_rise(&mut self) -> i32 {
        self.between(-1, 1) * self.sizes.ledge.min(1)
    }

    fn landmark(&mut self, spot: Spot, names: &[&'static str]) {
        const HEIGHT: i32 = 5;
        let column = &mut self.columns[spot.0 as usize];
        column.peak += (HEIGHT - self.sizes.clear).max(0);
        let name = *self.rng.pick(names);
        self.pieces.push((spot, Piece::Landmark(name)));
    }

    pub(super) fn start(&mut self) -> Range<i32> {
        let spot = self.floor(self.sizes.pad + 1, false);
        self.marks.insert(spot, '@');
        self.refuges.push(spot);
        self.prompt(spot, "{move} Move");
        let width = self.some_floor();
        let middle = self.floor(width + 1, false);
        self.landmark(middle, &["lamp", "statue", "arch"]);
        if self.sizes.ledge > 0 {
            self.prompt((self.x() - 1, self.y), "{jump} Jump");
            self.y += 1;
            self.floor(self.sizes.pad - 1, self.sizes.is_charge_scarce());
            self.remark("A low step tries out the jump before any gap does.");
        }
        0..0
    }

    /// Light to rest in, on a dais, in a basin or on the level.
    pub(super) fn bay(&mut self) -> Range<i32> {
        let (edge, rise) = (self.sizes.pad - 1, self.slight_rise());
        self.floor(edge, false);
        self.y += rise;
        let width = self.some_floor() + 1;
        let middle = self.floor(width, true);
        self.bays.push(middle);
        self.landmark(middle, &["sundial", "dish", "obelisk", "rings"]);
        self.y -= rise * self.between(0, 1);
        self.floor(edge, false);
        if self.rng.chance(1, 3) {
            self.floor(edge, true);
            self.floor(1, false);
        }
        0..0
    }

    pub(super) fn alcove(&mut self) -> Range<i32> {
        let (dip, width) = (self.sizes.ledge.min(1), self.some_floor());
        self.floor(1, false);
        self.y -= dip;
        let middle = self.floor(width, false);
        self.refuges.push(middle);
        self.y += dip;
        self.floor(1, false);
        0..0
    }

    pub(super) fn sightline(&mut self) -> Range<i32> {
        self.porch();
        let (left, half, rise) = (self.x(), self.some_floor(), self.slight_rise().abs());
        self.y += rise;
        self.floor(2 * half + 1, true);
        self.y -= rise * self.between(0, self.sizes.stair);
        let exposed = left..self.x();
        self.porch();
        exposed
    }

    pub(super) fn terminal(&mut self, cipher: &Cipher) -> Range<i32> {
        let (edge, rise) = (self.sizes.pad - 1, self.slight_rise());
        self.floor(edge, false);
        self.y += rise;
        let width = self.some_floor() + 2;
        let (x, y) = self.floor(width, false);
        self.put((x - 1, y), 'T', Piece::Terminal(cipher.clone()));
        self.landmark((x + 1, y), &["orrery", "mast", "rings"]);
        self.y -= rise;
        self.floor(edge, self.sizes.is_charge_scarce());
        0..0
    }

    pub(super) fn exit(&mut self, is_lit: bool) -> Range<i32> {
        self.floor(self.sizes.pad - 1, false);
        self.y += self.slight_rise().abs();
        let width = self.some_floor() + 1;
        let spot = self.floor(width, is_lit);
        self.marks.insert(spot, 'X');
        0..0
    }
}
