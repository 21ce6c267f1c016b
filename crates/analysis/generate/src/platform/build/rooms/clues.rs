//! Rooms where a cipher is learned. Each clue has a shaft of light to be read in.

use crate::platform::build::builder::RowBuilder;
use crate::platform::build::contents::Piece;
use crate::platform::build::geometry::Point;
use crate::platform::cipher::Mapping;
use std::ops::Range;

impl RowBuilder {
    /// Clues along the way, on plinths, in hollows and on perches.
    pub(super) fn clue_hall(&mut self, clues: &[Mapping], is_watched: bool) -> Range<i32> {
        let sizes = self.sizes.clone();
        let ledge = if is_watched { sizes.ledge.min(1) } else { sizes.stair };
        self.shadow_margin();
        let left = self.x();
        // One shaft is too narrow for a sweep to matter.
        let margin = if is_watched && clues.len() == 1 { sizes.runway - 1 } else { 0 };
        self.floor(margin, margin > 0);
        for (number, clue) in clues.iter().enumerate() {
            if number > 0 {
                let width = sizes.runway - self.between(0, 1);
                self.floor(width, is_watched);
            }
            let is_perched = !is_watched && ledge >= sizes.player_height && self.rng.chance(1, 3);
            let rise = if is_perched { 0 } else { self.between(-ledge.min(1), ledge) };
            self.y += rise;
            let shaft = self.x();
            let (x, mut y) = self.floor(sizes.runway, true);
            if is_perched {
                y += ledge;
                self.row((shaft, y - 1), sizes.runway, '=');
                self.span(shaft..shaft + sizes.runway)
                    .iter_mut()
                    .for_each(|column| column.peak = y);
            }
            self.put((x, y), 'C', Piece::Clue(clue.clone()));
            self.y -= rise * self.between(0, 1);
        }
        self.floor(margin, margin > 0);
        let exposed = left..self.x();
        self.shadow_margin();
        exposed
    }

    /// A hub in shadow, with a dead-end gallery on each side above the way through.
    pub(super) fn galleries(&mut self, clues: &[Mapping]) {
        let (sizes, base) = (self.sizes.clone(), self.y);
        let (west_clues, east_clues) = clues.split_at(clues.len() / 2);
        let lead = [sizes.runway + self.between(-1, 1), sizes.runway + self.between(-1, 1)];
        let length = |clues: &[Mapping], lead| lead + clues.len() as i32 * (2 * sizes.runway - 1);
        // The lower gallery's floor is the roof of the way through.
        let lower = (sizes.player_height + 1) / sizes.stair + 1;
        let west_is_higher = self.rng.chance(1, 2);
        let ledge_of = |is_west| lower + i32::from(is_west == west_is_higher);

        self.tunnel(length(west_clues, lead[0]) - 1);
        let (hub, width) = (self.x(), 2 * sizes.runway);
        let middle = self.floor(width, false);
        self.refuges.push(middle);
        let top = base + (lower + 1) * sizes.stair;
        self.span(hub..hub + width).iter_mut().for_each(|column| column.peak = top);
        // The ledges overlap, so that nobody falls further than they can see.
        for number in 1..=lower + 1 {
            let is_west = (ledge_of(true) - number) % 2 == 0;
            let x = if is_west { hub } else { hub + sizes.runway - 1 };
            self.row((x, base + number * sizes.stair - 1), sizes.runway + 1, '=');
        }
        self.from_light = 3 * sizes.runway;
        self.tunnel(length(east_clues, lead[1]));
        if sizes.is_charge_scarce() {
            for x in [hub - sizes.runway, hub + width, self.x() - sizes.runway] {
                self.span(x..x + sizes.runway).iter_mut().for_each(|column| column.is_lit = true);
            }
            self.from_light = 0;
        }
        self.gallery((hub - 1, base + ledge_of(true) * sizes.stair), -1, lead[0], west_clues);
        self.gallery((hub + width, base + ledge_of(false) * sizes.stair), 1, lead[1], east_clues);
        self.comment("Its clues are in two galleries, which meet only at the hub.");
    }

    /// Cuts a gallery from its mouth, leftward if `way` is -1.
    fn gallery(&mut self, (mouth, y): Point, way: i32, lead: i32, clues: &[Mapping]) {
        let (runway, player_height) = (self.sizes.runway, self.sizes.player_height);
        let pitch = 2 * runway - 1;
        let length = lead + (clues.len() as i32 - 1) * pitch + runway + 1;
        for along in 0..length {
            let (x, into) = (mouth + way * along, along - lead);
            let height = if into < 0 { player_height + 1 } else { self.sizes.headroom };
            if into >= 0 && into % pitch < runway {
                self.columns[x as usize].light_shaft = Some(y);
            } else {
                self.marks.extend((y..y + height).map(|y| ((x, y), '.')));
            }
            if into >= 0 && into % pitch == runway / 2 {
                self.put((x, y), 'C', Piece::Clue(clues[(into / pitch) as usize].clone()));
            }
        }
    }
}
