//! Rooms with something to fall into.

use crate::platform::build::builder::{Ground, RowBuilder};
use crate::platform::build::contents::Piece;
use crate::platform::game::calibration::DashGap;
use crate::platform::room_spec::{Lighting, RoomSpec};
use crate::toml_text::seconds;
use std::ops::Range;

impl RowBuilder {
    /// An open pit, or spikes below floors that sink no further than `fall`.
    fn hazard(&mut self, has_spikes: bool, fall: i32) -> Ground {
        let bed = self.y - fall - 2;
        if has_spikes || self.rng.chance(1, 3) { Ground::Spikes(bed) } else { Ground::Pit(bed) }
    }

    /// Whether one more hop would still be a short way from the doorway.
    fn has_time_for_hop(&self) -> bool {
        self.from_door + self.sizes.easy_gap + self.sizes.runway <= self.sizes.tiles_run_in(42)
    }

    fn lit_platform(&mut self, width: i32, ground: Ground) {
        self.row((self.x(), self.y - 1), width, '+');
        self.lay_columns(width, ground, true);
    }

    /// Gaps that widen to the hardest fair one.
    pub(super) fn jumps(&mut self, spec: &RoomSpec, are_few: bool, has_spikes: bool) -> Range<i32> {
        let sizes = self.sizes.clone();
        let is_lit = spec.is_watched || spec.lighting == Lighting::Lit;
        let (ground, base) = (self.hazard(has_spikes, sizes.ledge), self.y);
        let easy_hops = if are_few { self.between(0, 1) } else { self.between(1, 3) };
        self.shadow_margin();
        let (left, mut widths) = (self.x(), Vec::new());
        if is_lit || spec.lighting == Lighting::Alternating {
            self.floor(sizes.runway - 1, true);
        }
        for hop in 0..easy_hops {
            if hop > 0 && !self.has_time_for_hop() {
                break;
            }
            let rise = self.between(-sizes.ledge, sizes.ledge).max(base - sizes.ledge - self.y);
            let widest = if hop == 0 { sizes.small_gap } else { sizes.gap_for(rise) };
            let width = self.between(sizes.small_gap, widest);
            self.gap(width, ground, is_lit);
            widths.push(width.to_string());
            self.y += rise;
            let is_due = self.from_light + sizes.hard_gap + 4 * sizes.runway > sizes.shadow_range;
            let takes_turn = spec.lighting == Lighting::Alternating && hop % 2 == 1;
            let island = sizes.runway + self.between(0, sizes.runway / 3);
            self.floor(island, is_lit || is_due || takes_turn);
        }
        let width = if spec.is_watched { sizes.easy_gap } else { sizes.hard_gap };
        let (x, y) = self.gap(width, ground, is_lit);
        self.marks.insert((x, y + sizes.ledge), 'o');
        widths.push(width.to_string());
        if is_lit {
            self.floor(sizes.runway - 1, true);
        }
        let exposed = left..self.x();
        self.shadow_margin();
        self.comment(format!("Its gaps, in tiles: {}.", widths.join(", ")));
        exposed
    }

    /// A bay to charge in, and a gap that no jump clears.
    pub(super) fn dash(&mut self, spec: &RoomSpec, gap: DashGap, has_platform: bool) -> Range<i32> {
        let (sizes, ground) = (self.sizes.clone(), self.hazard(false, 0));
        let bed = if gap.is_shallow { Ground::Spikes(self.y - 1) } else { ground };
        let is_lit = spec.is_watched || has_platform || spec.lighting == Lighting::Lit;
        self.floor(1, false);
        let width = self.random_floor_width();
        let bay = self.floor(width, true);
        self.bays.push(bay);
        if spec.is_watched || !is_lit {
            self.shadow_margin();
        }
        let left = self.x();
        self.floor(sizes.runway - 1, is_lit);
        self.prompt((self.x() - 2, self.y), "{jump} Jump, then {dash} Dash");
        self.gap(gap.width, bed, is_lit);
        if has_platform {
            let width = self.random_floor_width();
            self.lit_platform(width, ground);
        } else {
            self.floor(sizes.runway - 1, is_lit);
        }
        let (exposed, level) = (left..self.x(), self.y);
        for column in self.span(exposed.clone()) {
            column.roof = gap.roof.map(|roof| level + roof);
        }
        if has_platform && sizes.hard_gap > 0 && self.has_time_for_hop() && self.rng.chance(1, 2) {
            self.gap(sizes.small_gap, ground, true);
            self.y += self.between(0, sizes.ledge);
        }
        self.shadow_margin();
        self.comment(format!("Its gap of {} tiles is for a jump and a dash.", gap.width));
        exposed
    }

    /// Light platforms over a pit, in one wide beam.
    pub(super) fn platforms(&mut self, least: i32, must_rise: bool) -> Range<i32> {
        let sizes = self.sizes.clone();
        let (ground, base) = (self.hazard(false, 1), self.y);
        let count = least + i32::from(least == 2) * self.between(0, 1);
        self.shadow_margin();
        let left = self.x();
        self.floor(1, true);
        for number in 0..count {
            if number >= least.min(2) && !self.has_time_for_hop() {
                break;
            }
            let lowest = if must_rise { 1 } else { (base - 1 - self.y).max(-1) };
            let rise = self.between(lowest, sizes.ledge).clamp(-sizes.ledge, sizes.ledge);
            // A lone platform has wide gaps, so that it is not simply jumped over.
            let narrowest = if count == 1 { sizes.gap_for(rise) } else { sizes.small_gap };
            let width = self.between(narrowest, sizes.gap_for(rise));
            self.gap(width, ground, true);
            self.y += rise;
            let width = sizes.runway + if count == 1 { 1 } else { self.between(-1, 0) };
            self.lit_platform(width, ground);
        }
        let width = if count == 1 { sizes.easy_gap } else { sizes.small_gap };
        self.gap(width, ground, true);
        self.floor(1, true);
        let exposed = left..self.x();
        self.shadow_margin();
        self.comment("Its platforms hold only a player who is lit.");
        exposed
    }

    /// Stones that give way, over a gap that is too wide to cross without them.
    pub(super) fn crumbling(&mut self) {
        let (sizes, ground) = (self.sizes.clone(), self.hazard(false, 1));
        // Twice the time that it takes to run across one.
        let tenths = (2 * sizes.runway * 100 / sizes.tiles_run_in(100).max(1)).max(5);
        let keys = [format!("delay = {}", seconds(tenths)), "back = 2".to_owned()];
        let mark = self.legend.mark("c", "crumble", &keys);
        self.shadow_margin();
        let base = self.y;
        for number in 0..3 {
            if number == 2 && !self.has_time_for_hop() {
                break;
            }
            let rise = self.between(-1, 1).max(base - 1 - self.y) * sizes.ledge.min(1);
            let width = self.between(sizes.small_gap, sizes.gap_for(rise));
            self.gap(width, ground, false);
            self.y += rise;
            self.row((self.x(), self.y - 1), sizes.runway - 1, mark);
            self.lay_columns(sizes.runway - 1, ground, false);
        }
        self.gap(sizes.small_gap, ground, false);
        self.shadow_margin();
        self.comment("Its stones come back, so the player can cross it again.");
    }

    /// A moving platform over a dark pit, with light to wait for it in.
    pub(super) fn ferry(&mut self) {
        let (sizes, ground) = (self.sizes.clone(), self.hazard(false, 0));
        self.floor(1, false);
        let bay = self.floor(sizes.runway, true);
        self.bays.push(bay);
        self.floor(sizes.runway - 1, false);
        let (width, travel) = (sizes.runway, 2 * sizes.hard_gap + self.between(0, 2));
        // There and back at three fifths of the run speed. With `r` tiles run in 100 tenths, that
        // is
        // 2 × travel × 100 / (3r / 5) tenths.
        let tenths = (travel * 1_000 / 3 / sizes.tiles_run_in(100).max(1)).clamp(10, 600);
        self.pieces.push(((self.x(), self.y - 1), Piece::Ferry { width, travel, tenths }));
        // The wait for it, and the ride.
        self.count_travel(3 * travel);
        self.gap(width + travel, ground, false);
        self.from_light = 2 * travel + width;
        self.shadow_margin();
        self.comment("A moving platform crosses the shadow, where a light one would not hold.");
    }
}
