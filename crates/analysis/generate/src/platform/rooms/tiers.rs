//! Rooms with more than one way: forks, loops to a key or switch, and secret rooms.

use super::super::plot::Bounds;
use super::super::scene::{Opener, Vertical};
use super::super::shaft::Zigzag;
use super::super::site::{Ground, Piece, Site};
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

impl Site {
    /// The least height, in whole stairs, that is over so many tiles.
    fn stairs_over(&self, tiles: i32) -> i32 {
        (tiles / self.sizes.stair + 1) * self.sizes.stair
    }

    /// Lays a hall with no ledges yet. `lower_way` lays the floor between the wells. The
    /// next column must be roofed, or a player could fall down it past every ledge.
    fn hall(&mut self, enters_high: bool, lower_way: impl FnOnce(&mut Self)) -> Hall {
        let height = self.stairs_over(self.sizes.clear);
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
        self.travel(height * self.sizes.pad);
        if is_lit {
            self.dark = self.sizes.pad;
        }
        Hall { low, high, well_width, west_well, between }
    }

    fn well(&mut self, hall: &Hall, left: i32, low: i32, is_top_left: bool) {
        let zigzag = Zigzag { left, width: hall.well_width, low, high: hall.high, is_top_left };
        self.marks.extend(zigzag.cells(&self.sizes).into_iter().map(|spot| (spot, '=')));
    }

    /// Two ways that part and meet again: a quick one over spikes, and a safe one above it.
    pub(super) fn fork(&mut self) -> Range<i32> {
        let enters_high = self.trend != Some(Vertical::Up) && self.rng.chance(1, 2);
        let leaves_high = self.trend != Some(Vertical::Down) && self.rng.chance(1, 2);
        let hall = self.hall(enters_high, |site| {
            let (sizes, bed) = (site.sizes.clone(), Ground::Spikes(site.y - 1));
            for _ in 0..site.between(1, 2) {
                site.floor(sizes.pad, false);
                let width = site.between(sizes.small_gap, sizes.easy_gap);
                let (x, y) = site.gap(width, bed, false);
                site.marks.insert((x, y + sizes.ledge), 'o');
            }
            site.floor(sizes.pad, false);
        });
        self.well(&hall, hall.west_well, hall.low, enters_high);
        self.well(&hall, hall.between.end, hall.low, !leaves_high);
        self.hump(&hall.between, hall.high);
        self.y = if leaves_high { hall.high } else { hall.low };
        self.tunnel(1);
        self.remark("Its lower way has spikes and pickups, and its upper way is safe.");
        0..0
    }

    /// A low block in the middle of a tier.
    fn hump(&mut self, columns: &Range<i32>, level: i32) {
        let (middle, width) = (columns.start.midpoint(columns.end), self.sizes.pad - 1);
        self.row((middle - width / 2, level), width, '#');
    }

    /// The way on passes under a loft or over a cellar, which is entered from the far end. So the
    /// player turns back to fetch what is in it, and comes out where they began.
    pub(super) fn key_loop(&mut self, opener: Option<Opener>, has_door: bool) -> Range<i32> {
        // Among doors, charge and dashes make a proof a hundred times slower. A relay does not.
        let usual: &[Opener] = if self.sizes.has_resources() {
            &[Opener::Relay]
        } else {
            &[Opener::Key, Opener::Switch]
        };
        let opener = opener.unwrap_or_else(|| *self.rng.pick(usual));
        let is_cellar = self.rng.chance(1, 2);
        let hall = self.hall(is_cellar, |site| {
            let length = site.between(2 * site.sizes.pad, 4 * site.sizes.pad);
            site.floor(length, false);
        });
        let (way, side) = if is_cellar { (hall.high, hall.low) } else { (hall.low, hall.high) };
        // A cellar's lid lets the player only up, and a loft's lowest ledge is too high to jump to.
        let drop = if is_cellar { 0 } else { (self.sizes.deepest - self.sizes.stair).max(0) };
        self.well(&hall, hall.west_well, hall.low + drop, false);
        if is_cellar {
            self.row((hall.west_well, hall.high - 1), hall.well_width, '=');
        }
        self.well(&hall, hall.between.end, hall.low, true);
        self.hump(&hall.between, side);
        let (spot, number) = ((hall.between.start, side), self.rooms.len() + 1);
        let thing = opener.name();
        if opener == Opener::Relay {
            self.pieces.push((spot, Piece::Relay(number)));
            self.prompt(spot, "{use} Throw the relay");
        } else {
            let (name, suited) =
                (self.lock_name(), if opener == Opener::Key { "kK" } else { "sw" });
            self.marks.insert(spot, self.legend.mark(suited, thing, std::slice::from_ref(&name)));
            self.unopened.push(name);
        }
        self.travel(2 * hall.between.len() as i32);
        self.dark = self.dark.min(self.sizes.darkness / 3);
        self.y = way;
        self.tunnel(1);
        let place = if is_cellar { "cellar" } else { "loft" };
        self.remark(format!("Its {thing} is in a {place}, on a loop that turns back."));
        match opener {
            Opener::Relay => self.beam_stair(number),
            _ if has_door => self.door(),
            _ => 0..0,
        }
    }

    /// A cliff, with ledges that are solid once a relay's light is on.
    fn beam_stair(&mut self, number: usize) -> Range<i32> {
        let (sizes, foot) = (self.sizes.clone(), self.y);
        let (width, rise) = (sizes.pad, self.stairs_over(sizes.cliff - 1));
        self.floor(sizes.pad - 1, false);
        let left = self.x();
        self.floor(width, false);
        self.y += rise;
        self.pieces.push(((left, foot), Piece::Beam { number, width, height: rise + sizes.clear }));
        for level in (foot + sizes.stair..self.y).step_by(sizes.stair as usize) {
            self.pieces.push(((left, level - 1), Piece::BeamLedge { number, width }));
        }
        self.floor(sizes.pad - 1, false);
        self.dark = sizes.pad;
        0..0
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
    pub(super) fn door(&mut self) -> Range<i32> {
        if let Some(name) = self.unopened.pop() {
            self.floor(self.sizes.pad - 1, false);
            self.barrier("DEB", "door", &[name]);
            self.floor(self.sizes.pad - 1, false);
        }
        0..0
    }

    /// A piece that fills the way from floor to roof.
    pub(super) fn barrier(&mut self, suited: &str, thing: &str, keys: &[String]) {
        let mark = self.legend.mark(suited, thing, keys);
        let (x, y) = self.tunnel(1);
        self.marks.extend((y..=y + self.sizes.tall).map(|y| ((x, y), mark)));
    }

    /// Ledges that seem to lead to a wall, with a room behind it over the way in or the way out.
    pub(super) fn secret_room(&mut self) -> Range<i32> {
        let (sizes, low) = (self.sizes.clone(), self.y);
        let high = low + self.stairs_over(sizes.tall + 1);
        let (is_behind, length) = (self.rng.chance(1, 2), sizes.pad + self.between(1, 3));
        let width = sizes.zigzag_width() + self.between(0, 1);
        self.tunnel(if is_behind { length } else { 0 });
        let well = self.x();
        let is_lit = self.dark > sizes.darkness / 3;
        self.floor(width, is_lit);
        self.span(well..well + width).iter_mut().for_each(|column| column.peak = high);
        self.tunnel(if is_behind { 0 } else { length });
        let (left, mouth) =
            if is_behind { (well - length, well) } else { (well + width, well + width - 1) };
        let ledges = sizes.zigzag_width();
        let first = if is_behind { well } else { well + width - ledges };
        let zigzag = Zigzag { left: first, width: ledges, low, high, is_top_left: is_behind };
        self.marks.extend(zigzag.cells(&sizes).into_iter().map(|spot| (spot, '=')));
        let room = Bounds { left, right: left + length - 1, bottom: high, top: high + sizes.tall };
        self.marks.extend(room.spots().map(|spot| (spot, '.')));
        self.row((left + 1, high), length - 2, 'o');
        self.marks.insert((mouth, high), 'o');
        self.secret = Some(room);
        self.remark("A pickup against the wall hints at the secret room behind it.");
        0..0
    }
}
