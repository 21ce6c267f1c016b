//! Water, which lies behind the stone and tints whatever is in it.

use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::geometry::pixels;
use crate::graphics::noise::hash;
use crate::graphics::region::{cut, without};
use crate::platform::draw::renderer::{Daylight, Renderer};
use crate::platform::model::PropKind;
use crate::platform::screen::TILE;
use crate::platform::sprites::{GLARE, ICE};
use crate::{Canvas, Colour, Rect};
use levelproof_platform::Area;

pub(crate) const WATER: Colour = [0x24, 0x78, 0xb8, 255];
const SUNLIT_WATER: Colour = [0x50, 0xe4, 0xd8, 255];
/// In pixels of art, between the ripples of light in it.
const RIPPLE_PITCH: i32 = 9;
/// How far below the top of its box the waves' troughs lie, in pixels of art.
const TROUGH: i32 = 2;

impl Renderer<'_> {
    /// A cell of a text map holds one thing, so a key in a pool would seem to lie in a box of air.
    /// Such cells are drawn as water too.
    fn pools(&self) -> Vec<Rect> {
        let (blueprint, is_near) = (self.blueprint(), self.is_near());
        let water = self.instances_near(|kind| kind == PropKind::Water);
        let water = water.iter().filter(|pool| self.is_piece_bare(pool.index));
        let mut pools: Vec<_> = water.map(|pool| pool.rect).collect();
        if pools.is_empty() {
            return pools;
        }
        let things = [&blueprint.pickups, &blueprint.exits, &blueprint.spikes]
            .into_iter()
            .flatten()
            .copied();
        let things = things.chain(blueprint.pieces.iter().map(|piece| piece.area));
        let on_grid = |area: Area| {
            let corners = [(area.left, area.top), (area.right - 1, area.bottom - 1)];
            let [first, last] =
                corners.map(|it| Area::of_cell(self.level.cell_at(it), blueprint.tile));
            self.view.rect(first.hull(last))
        };
        let mut holes: Vec<_> = things.filter(|&area| is_near(area)).map(on_grid).collect();
        holes.sort_by_key(|hole| (hole.y, hole.x));
        for hole in holes {
            let (x, y) = hole.centre();
            let [within, above, left, right] =
                [(x, y), (x, hole.y - 1), (hole.x - 1, y), (hole.right(), y)]
                    .map(|at| pools.iter().any(|pool| pool.contains(at)));
            if !within && [above, left, right].iter().filter(|&&is_wet| is_wet).count() >= 2 {
                pools.push(hole);
            }
        }
        pools
    }

    pub(crate) fn draw_water(&self, canvas: &mut Canvas, daylight: &Daylight) {
        let (pools, zoom, is_near) = (self.pools(), self.view.zoom, self.is_near());
        if pools.is_empty() {
            return;
        }
        let walls = self.blueprint().walls.iter().filter(|&&wall| is_near(wall));
        let walls: Vec<_> =
            walls.copied().chain(self.false_walls()).map(|wall| self.view.rect(wall)).collect();
        let falls = if self.has_low_sun() { self.waterfalls(&pools, &walls) } else { Vec::new() };
        falls.iter().for_each(|fall| self.draw_waterfall(canvas, fall));
        let falls: Vec<_> = falls.iter().map(|fall| fall.rect).collect();
        let lids = [&walls[..], &pools].concat();
        // Blue over amber would be grey, so sunlit water is a colour of its own.
        let sunlit = if self.has_low_sun() { &daylight.lit[..] } else { &[] };
        for pool in pools.iter().flat_map(|&pool| without(pool, &falls)) {
            let shown = pool.within(canvas.bounds());
            let mut surface = vec![(shown.x, shown.right())];
            for lid in lids.iter().filter(|lid| (lid.y..lid.bottom()).contains(&(pool.y - 1))) {
                cut(&mut surface, (lid.x, lid.right()));
            }
            let under = if surface.is_empty() { 0 } else { (TROUGH + 2) * zoom };
            let band = |&(left, right)| Rect::new(left, pool.y, right - left, under);
            let bands: Vec<_> = surface.iter().map(band).collect();
            for body in without(shown, &bands) {
                without(body, sunlit)
                    .into_iter()
                    .for_each(|it| canvas.blend_rect(it, with_alpha(WATER, 150)));
                sunlit.iter().for_each(|lit| self.draw_sunlit_water(canvas, lit.within(body)));
            }
            bands.into_iter().for_each(|band| self.draw_waves(canvas, band));
            self.draw_bubbles(canvas, Rect { y: pool.y + under, ..pool }.within(shown));
        }
    }

    /// With a net of light that wavers in it.
    fn draw_sunlit_water(&self, canvas: &mut Canvas, area: Rect) {
        let (view, time) = (self.view, self.ambient_time());
        canvas.blend_rect(area, with_alpha(SUNLIT_WATER, 160));
        let ((left, top), zoom) = (view.on_map((area.x, area.y)), view.zoom);
        let lines =
            top.div_euclid(RIPPLE_PITCH * zoom) - 1..=(top + area.height) / RIPPLE_PITCH / zoom + 1;
        for line in lines {
            for column in left.div_euclid(zoom)..=(left + area.width).div_euclid(zoom) {
                let along = column as f32 + (hash(line, 0) % 64) as f32;
                let swell = (along / 5.0 + time / 31.0).sin() + (along / 11.0 - time / 43.0).sin();
                let row = line * RIPPLE_PITCH + (swell * 1.6).round() as i32;
                let (x, y) = view.shown((column * zoom, row * zoom));
                let glint = scale_alpha(GLARE, 0.2 - 0.2 * swell);
                canvas.blend_rect(Rect::new(x, y, zoom, zoom).within(area), glint);
            }
        }
    }

    fn draw_waves(&self, canvas: &mut Canvas, band: Rect) {
        let (view, time) = (self.view, self.ambient_time());
        canvas.paint(band, |at| {
            let along = view.on_map(at).0.div_euclid(view.zoom) as f32;
            let swell = (along / 4.0 + time / 14.0).sin() + (along / 9.0 - time / 23.0).sin();
            let crest = ((swell + 2.0) * 0.74) as i32;
            match (at.1 - band.y) / view.zoom - crest {
                ..0 => None,
                0 => Some(if crest == 0 { WHITE } else { ICE }),
                1 => Some(with_alpha(ICE, 130)),
                _ => Some(with_alpha(WATER, 150)),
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
            let noise = (hash(column, row) >> 8) as i32;
            let down = (noise / TILE - self.ambient_time() as i32 / 6).rem_euclid(TILE);
            let corner = view.shown((column * side, row * side));
            let size = 1 + noise / 1_000 % 2;
            let bubble = view.patch(corner, Rect::new(noise % (TILE - 1), down, size, size));
            canvas.blend_rect(bubble.within(area), with_alpha(ICE, (20 + 7 * down.min(12)) as u8));
        }
    }

    /// The water that is in front of the player.
    pub(crate) fn draw_shallows(&self, canvas: &mut Canvas) {
        let false_walls: Vec<_> = self.false_walls().map(|wall| self.view.rect(wall)).collect();
        for pool in self.pools().into_iter().flat_map(|pool| without(pool, &false_walls)) {
            canvas.blend_rect(pool, with_alpha(WATER, 40));
        }
    }
}
