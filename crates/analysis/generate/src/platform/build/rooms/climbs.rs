//! Rooms that gain or lose height. A fall in one costs only time.

use crate::platform::build::builder::RowBuilder;
use crate::platform::room_spec::{Lighting, RoomSpec};
use std::ops::Range;

impl RowBuilder {
    /// Broad steps, up if `way` is 1 and down if it is -1.
    pub(super) fn terraces(&mut self, spec: &RoomSpec, way: i32) -> Range<i32> {
        let (sizes, base) = (self.sizes.clone(), self.y);
        self.shadow_margin();
        let left = self.x();
        for number in 0..self.between(3, if spec.is_watched { 3 } else { 5 }) {
            self.y += way
                * self.between((sizes.ledge + 1) / 2 + number % 2, sizes.ledge).min(sizes.ledge);
            let is_lit = match spec.lighting {
                Lighting::Alternating => number % 2 == 0,
                Lighting::Lit => true,
                Lighting::Dark => {
                    spec.is_watched || self.from_light + 4 * sizes.runway > sizes.shadow_range
                }
            };
            let width = sizes.runway + self.between(0, 1);
            self.floor(width, is_lit);
        }
        let exposed = left..self.x();
        self.shadow_margin();
        self.comment(format!("Its terraces span {} tiles of height.", (self.y - base).abs()));
        exposed
    }

    /// Ledges that go from side to side up a shaft.
    pub(super) fn tower(&mut self, spec: &RoomSpec) {
        let (sizes, base) = (self.sizes.clone(), self.y);
        let (ledges, width) = (self.between(4, 6), sizes.runway + self.between(0, 1));
        let west_is_lit = match spec.lighting {
            Lighting::Alternating => self.rng.chance(1, 2),
            lighting => lighting == Lighting::Lit || sizes.is_charge_scarce(),
        };
        let is_lit = |is_west| match spec.lighting {
            Lighting::Alternating => is_west == west_is_lit,
            _ => west_is_lit,
        };
        let west = self.x();
        self.floor(width, is_lit(true));
        let between = self.between(1, sizes.small_gap);
        self.floor(between, is_lit(true) && is_lit(false));
        let east = self.x();
        self.floor(width, is_lit(false));
        for number in 1..=ledges {
            let x = if (ledges - number) % 2 == 0 { east } else { west };
            self.row((x, base + number * sizes.stair - 1), width, '=');
        }
        let top = base + ledges * sizes.stair;
        self.span(west..east + width).iter_mut().for_each(|column| column.peak = top);
        self.y = top;
        self.count_travel(ledges * sizes.runway);
        if spec.lighting != Lighting::Dark {
            self.from_light = sizes.runway;
        }
        self.floor(1, false);
        self.comment(format!("It climbs {} tiles by {ledges} ledges.", top - base));
    }
}
