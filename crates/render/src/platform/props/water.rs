//! Water, which lies behind the stone and tints whatever is in it.

use super::Art;
use crate::platform::chance::hash;
use crate::platform::region::{cut, without};
use crate::platform::scene::Scene;
use crate::platform::sheets::{ICE, WHITE, faded};
use crate::platform::view::{TILE, pixels};
use crate::{Canvas, Colour, Rect};

pub(super) const WATER: Colour = [0x24, 0x78, 0xb8, 255];
/// How far below the top of its box the waves' troughs lie, in pixels of art.
const TROUGH: i32 = 2;

impl Scene<'_> {
    fn pools(&self) -> Vec<Rect> {
        self.placed_near(|art| art == Art::Water).iter().map(|pool| pool.rect).collect()
    }

    pub(in crate::platform) fn draw_water(&self, canvas: &mut Canvas) {
        let (pools, zoom, is_near) = (self.pools(), self.view.zoom, self.is_near());
        if pools.is_empty() {
            return;
        }
        let walls = self.plan().walls.iter().filter(|&&wall| is_near(wall));
        let lids: Vec<_> = walls.map(|&wall| self.view.rect(wall)).chain(pools.clone()).collect();
        for &pool in &pools {
            let shown = pool.within(canvas.bounds());
            let mut surface = vec![(shown.x, shown.right())];
            for lid in lids.iter().filter(|lid| (lid.y..lid.bottom()).contains(&(pool.y - 1))) {
                cut(&mut surface, (lid.x, lid.right()));
            }
            let band = |&(left, right)| Rect::new(left, pool.y, right - left, (TROUGH + 2) * zoom);
            let bands: Vec<_> = surface.iter().map(band).collect();
            without(shown, &bands).into_iter().for_each(|it| canvas.wash(it, faded(WATER, 150)));
            bands.into_iter().for_each(|band| self.draw_waves(canvas, band));
            self.draw_bubbles(canvas, Rect { y: pool.y + 4 * zoom, ..pool }.within(shown));
        }
    }

    fn draw_waves(&self, canvas: &mut Canvas, band: Rect) {
        let (view, time) = (self.view, self.drift());
        canvas.paint(band, |at| {
            let along = view.on_map(at).0.div_euclid(view.zoom) as f32;
            let swell = (along / 4.0 + time / 14.0).sin() + (along / 9.0 - time / 23.0).sin();
            let crest = ((swell + 2.0) * 0.74) as i32;
            match (at.1 - band.y) / view.zoom - crest {
                ..0 => None,
                0 => Some(if crest == 0 { WHITE } else { ICE }),
                1 => Some(faded(ICE, 130)),
                _ => Some(faded(WATER, 150)),
            }
        });
    }

    /// One to a tile, rising.
    fn draw_bubbles(&self, canvas: &mut Canvas, area: Rect) {
        let (view, side) = (self.view, TILE * self.view.zoom);
        let tile_of = |at| (view.on_map(at).0.div_euclid(side), view.on_map(at).1.div_euclid(side));
        let tiles =
            Rect::spanning(tile_of((area.x, area.y)), tile_of((area.right(), area.bottom())));
        for (column, row) in pixels(tiles) {
            let luck = (hash(column, row) >> 8) as i32;
            let down = (luck / TILE - self.drift() as i32 / 6).rem_euclid(TILE);
            let corner = view.shown((column * side, row * side));
            let size = 1 + luck / 1_000 % 2;
            let bubble = view.patch(corner, Rect::new(luck % (TILE - 1), down, size, size));
            canvas.wash(bubble.within(area), faded(ICE, (20 + 7 * down.min(12)) as u8));
        }
    }

    /// The water that is in front of the courier.
    pub(in crate::platform) fn draw_shallows(&self, canvas: &mut Canvas) {
        for pool in self.pools() {
            canvas.wash(pool, faded(WATER, 40));
        }
    }
}
