//! Rooms with more than one way: forks, loops to a key or switch, and secret rooms.

use crate::platform::build::builder::{Ground, RowBuilder};
use crate::platform::build::contents::Piece;
use crate::platform::build::geometry::Bounds;
use crate::platform::build::shaft::Zigzag;
use crate::platform::room_spec::{Opener, Vertical};
use std::ops::Range;

/// The names that keys and doors are drawn in the colours of.
const COLOURS: [&str; 8] = ["gold", "red", "blue", "green", "purple", "orange", "pink", "white"];

/// A hall of two tiers, with a well of ledges at each end.
struct Hall {
    low: i32,
    high: i32,
    well_width: i32,
    west_well: i32,
    /// The columns under the floor of the upper tier.
    between: Range<i32>,
}

impl RowBuilder {
    /// The least height, in whole stairs, that is over so many tiles.
    fn stairs_over(&self, tiles: i32) -> i32 {
        (tiles / self.sizes.stair + 1) * self.sizes.stair
    }

    /// Lays a hall with no ledges yet. `lower_way` lays the floor between the wells. The
    /// next column must be roofed, or a player could fall down it past every ledge.
    fn hall(&mut self, enters_high: bool, lower_way: impl FnOnce(&mut Self)) -> Hall {
        let height = self.stairs_over(self.sizes.headroom);
        let well_width = self.sizes.zigzag_width() + self.between(0, 1);
        let is_lit = self.sizes.movement.charge.is_some() || self.rng.chance(1, 3);
        self.y -= if enters_high { height } else { 0 };
        let (low, west_well) = (self.y, self.x());
        self.floor(well_width, is_lit && self.sizes.is_charge_scarce());
        let left = self.x();
        lower_way(self);
        let between = left..self.x();
        self.y = low;
        self.floor(well_width, is_lit);
        let (high, end) = (low + height, self.x());
        self.span(west_well..end).iter_mut().for_each(|column| column.peak = high);
        self.row((left, high - 1), between.end - left, '#');
        self.count_travel(height * self.sizes.runway);
        if is_lit {
            self.from_light = self.sizes.runway;
        }
        Hall { low, high, well_width, west_well, between }
    }

    fn well(&mut self, hall: &Hall, left: i32, low: i32, is_top_left: bool) {
        let zigzag = Zigzag { left, width: hall.well_width, low, high: hall.high, is_top_left };
        self.marks.extend(zigzag.cells(&self.sizes).into_iter().map(|point| (point, '=')));
    }

    /// Two ways that part and meet again: a quick one over spikes, and a safe one above it.
    pub(super) fn fork(&mut self) {
        let enters_high = self.trend != Some(Vertical::Up) && self.rng.chance(1, 2);
        let leaves_high = self.trend != Some(Vertical::Down) && self.rng.chance(1, 2);
        let hall = self.hall(enters_high, |builder| {
            let (sizes, bed) = (builder.sizes.clone(), Ground::Spikes(builder.y - 1));
            for _ in 0..builder.between(1, 2) {
                builder.floor(sizes.runway, false);
                let width = builder.between(sizes.small_gap, sizes.easy_gap);
                let (x, y) = builder.gap(width, bed, false);
                builder.marks.insert((x, y + sizes.ledge), 'o');
            }
            builder.floor(sizes.runway, false);
        });
        self.well(&hall, hall.west_well, hall.low, enters_high);
        self.well(&hall, hall.between.end, hall.low, !leaves_high);
        self.hump(&hall.between, hall.high);
        self.y = if leaves_high { hall.high } else { hall.low };
        self.tunnel(1);
        self.comment("Its lower way has spikes and pickups, and its upper way is safe.");
    }

    /// A low block in the middle of a tier.
    fn hump(&mut self, columns: &Range<i32>, level: i32) {
        let (middle, width) = (columns.start.midpoint(columns.end), self.sizes.runway - 1);
        self.row((middle - width / 2, level), width, '#');
    }

    /// The way on passes under a loft or over a cellar, which is entered from the far end. So the
    /// player turns back to fetch what is in it, and comes out where they began.
    pub(super) fn key_loop(&mut self, opener: Option<Opener>, has_door: bool) {
        // Among doors, charge and dashes make a proof a hundred times slower. A relay does not.
        let usual: &[Opener] = if self.sizes.has_resources() {
            &[Opener::Relay]
        } else {
            &[Opener::Key, Opener::Switch]
        };
        let opener = opener.unwrap_or_else(|| *self.rng.pick(usual));
        let is_cellar = self.rng.chance(1, 2);
        let hall = self.hall(is_cellar, |builder| {
            let length = builder.between(2 * builder.sizes.runway, 4 * builder.sizes.runway);
            builder.floor(length, false);
        });
        let (way, side) = if is_cellar { (hall.high, hall.low) } else { (hall.low, hall.high) };
        // A cellar's lid lets the player only up, and a loft's lowest ledge is too high to jump to.
        let drop = if is_cellar { 0 } else { (self.sizes.max_drop - self.sizes.stair).max(0) };
        self.well(&hall, hall.west_well, hall.low + drop, false);
        if is_cellar {
            self.row((hall.west_well, hall.high - 1), hall.well_width, '=');
        }
        self.well(&hall, hall.between.end, hall.low, true);
        self.hump(&hall.between, side);
        let (point, number) = ((hall.between.start, side), self.rooms.len() + 1);
        let thing = opener.name();
        if opener == Opener::Relay {
            self.pieces.push((point, Piece::Relay(number)));
            self.prompt(point, "{use} Throw the relay");
        } else {
            let (name, preferred_marks) =
                (self.lock_name(), if opener == Opener::Key { "kK" } else { "sw" });
            self.marks.insert(
                point,
                self.legend.mark(preferred_marks, thing, std::slice::from_ref(&name)),
            );
            self.unopened.push(name);
        }
        self.count_travel(2 * hall.between.len() as i32);
        self.from_light = self.from_light.min(self.sizes.shadow_range / 3);
        self.y = way;
        self.tunnel(1);
        let place = if is_cellar { "cellar" } else { "loft" };
        self.comment(format!("Its {thing} is in a {place}, on a loop that turns back."));
        match opener {
            Opener::Relay => self.beam_stair(number),
            _ if has_door => self.door(),
            _ => {}
        }
    }

    /// A cliff, with ledges that are solid once a relay's light is on.
    fn beam_stair(&mut self, number: usize) {
        let (sizes, foot) = (self.sizes.clone(), self.y);
        let (width, rise) = (sizes.runway, self.stairs_over(sizes.cliff - 1));
        self.floor(sizes.runway - 1, false);
        let left = self.x();
        self.floor(width, false);
        self.y += rise;
        self.pieces
            .push(((left, foot), Piece::Beam { number, width, height: rise + sizes.headroom }));
        for level in (foot + sizes.stair..self.y).step_by(sizes.stair as usize) {
            self.pieces.push(((left, level - 1), Piece::BeamLedge { number, width }));
        }
        self.floor(sizes.runway - 1, false);
        self.from_light = sizes.runway;
    }

    /// A new `name = …` for a door and what opens it.
    pub(super) fn lock_name(&mut self) -> String {
        let (colour, round) = (COLOURS[self.locks % COLOURS.len()], self.locks / COLOURS.len());
        self.locks += 1;
        match round {
            0 => format!("name = \"{colour}\""),
            _ => format!("name = \"{colour} {}\"", round + 1),
        }
    }

    /// The door of the last key or switch that has none yet.
    pub(super) fn door(&mut self) {
        if let Some(name) = self.unopened.pop() {
            self.floor(self.sizes.runway - 1, false);
            self.barrier("DEB", "door", &[name]);
            self.floor(self.sizes.runway - 1, false);
        }
    }

    /// A piece that fills the way from floor to roof.
    pub(super) fn barrier(&mut self, preferred_marks: &str, thing: &str, keys: &[String]) {
        let mark = self.legend.mark(preferred_marks, thing, keys);
        let (x, y) = self.tunnel(1);
        self.marks.extend((y..=y + self.sizes.player_height).map(|y| ((x, y), mark)));
    }

    /// Ledges that seem to lead to a wall, with a room behind it over the way in or the way out.
    pub(super) fn secret_room(&mut self) {
        let (sizes, low) = (self.sizes.clone(), self.y);
        let high = low + self.stairs_over(sizes.player_height + 1);
        let (is_behind, length) = (self.rng.chance(1, 2), sizes.runway + self.between(1, 3));
        let width = sizes.zigzag_width() + self.between(0, 1);
        self.tunnel(if is_behind { length } else { 0 });
        let well = self.x();
        let is_lit = self.from_light > sizes.shadow_range / 3;
        self.floor(width, is_lit);
        self.span(well..well + width).iter_mut().for_each(|column| column.peak = high);
        self.tunnel(if is_behind { 0 } else { length });
        let (left, mouth) =
            if is_behind { (well - length, well) } else { (well + width, well + width - 1) };
        let ledges = sizes.zigzag_width();
        let first = if is_behind { well } else { well + width - ledges };
        let zigzag = Zigzag { left: first, width: ledges, low, high, is_top_left: is_behind };
        self.marks.extend(zigzag.cells(&sizes).into_iter().map(|point| (point, '=')));
        let room = Bounds {
            left,
            right: left + length - 1,
            bottom: high,
            top: high + sizes.player_height,
        };
        self.marks.extend(room.points().map(|point| (point, '.')));
        self.row((left + 1, high), length - 2, 'o');
        self.marks.insert((mouth, high), 'o');
        self.secret = Some(room);
        self.comment("A pickup against the wall hints at the secret room behind it.");
    }
}
