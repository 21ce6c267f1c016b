//! Rooms with a plain floor.

use crate::platform::build::builder::RowBuilder;
use crate::platform::build::contents::Piece;
use crate::platform::build::geometry::Point;
use crate::platform::cipher::Cipher;
use std::ops::Range;

impl RowBuilder {
    /// One tile up or down, or none, if the player can jump so high.
    fn slight_rise(&mut self) -> i32 {
        self.between(-1, 1) * self.sizes.ledge.min(1)
    }

    fn landmark(&mut self, point: Point, names: &[&'static str]) {
        const HEIGHT: i32 = 5;
        let column = &mut self.columns[point.0 as usize];
        column.peak += (HEIGHT - self.sizes.headroom).max(0);
        let name = *self.rng.pick(names);
        self.pieces.push((point, Piece::Landmark(name)));
    }

    pub(super) fn start(&mut self) {
        let point = self.floor(self.sizes.runway + 1, false);
        self.marks.insert(point, '@');
        self.refuges.push(point);
        self.prompt(point, "{move} Move");
        let width = self.random_floor_width();
        let middle = self.floor(width + 1, false);
        self.landmark(middle, &["lamp", "statue", "arch"]);
        if self.sizes.ledge > 0 {
            self.prompt((self.x() - 1, self.y), "{jump} Jump");
            self.y += 1;
            self.floor(self.sizes.runway - 1, self.sizes.is_charge_scarce());
            self.comment("A low step tries out the jump before any gap does.");
        }
    }

    /// Light to rest in, on a dais, in a basin or on the level.
    pub(super) fn bay(&mut self) {
        let (edge, rise) = (self.sizes.runway - 1, self.slight_rise());
        self.floor(edge, false);
        self.y += rise;
        let width = self.random_floor_width() + 1;
        let middle = self.floor(width, true);
        self.bays.push(middle);
        self.landmark(middle, &["sundial", "dish", "obelisk", "rings"]);
        self.y -= rise * self.between(0, 1);
        self.floor(edge, false);
        if self.rng.chance(1, 3) {
            self.floor(edge, true);
            self.floor(1, false);
        }
    }

    pub(super) fn alcove(&mut self) {
        let (dip, width) = (self.sizes.ledge.min(1), self.random_floor_width());
        self.floor(1, false);
        self.y -= dip;
        let middle = self.floor(width, false);
        self.refuges.push(middle);
        self.y += dip;
        self.floor(1, false);
    }

    pub(super) fn sightline(&mut self) -> Range<i32> {
        self.shadow_margin();
        let (left, half, rise) = (self.x(), self.random_floor_width(), self.slight_rise().abs());
        self.y += rise;
        self.floor(2 * half + 1, true);
        self.y -= rise * self.between(0, self.sizes.stair);
        let exposed = left..self.x();
        self.shadow_margin();
        exposed
    }

    pub(super) fn terminal(&mut self, cipher: &Cipher) {
        let (edge, rise) = (self.sizes.runway - 1, self.slight_rise());
        self.floor(edge, false);
        self.y += rise;
        let width = self.random_floor_width() + 2;
        let (x, y) = self.floor(width, false);
        self.put((x - 1, y), 'T', Piece::Terminal(cipher.clone()));
        self.landmark((x + 1, y), &["orrery", "mast", "rings"]);
        self.y -= rise;
        self.floor(edge, self.sizes.is_charge_scarce());
    }

    pub(super) fn exit(&mut self, is_lit: bool) {
        self.floor(self.sizes.runway - 1, false);
        self.y += self.slight_rise().abs();
        let width = self.random_floor_width() + 1;
        let point = self.floor(width, is_lit);
        self.marks.insert(point, 'X');
    }
}
