//! Which part of the level is in view. Places in the level are in tiles.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use levelproof_formats::Look;

/// Points to a pixel of art.
const ZOOMS: [f32; 12] = [0.17, 0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0];
/// The least that a level opens at.
const READABLE: usize = 5;

#[derive(Clone, Copy)]
pub struct Camera {
    /// On the screen.
    pub area: Rect,
    centre: Pos2,
    zoom: usize,
    /// The side of a tile in pixels of art, or 0 before a level has been framed.
    tile: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { area: Rect::ZERO, centre: Pos2::ZERO, zoom: READABLE, tile: 0.0 }
    }
}

/// In tiles.
pub(super) fn size_of(look: &Look) -> Vec2 {
    vec2(look.size().0 as f32, look.size().1 as f32)
}

impl Camera {
    /// Takes this frame's area. A level opens whole, or at `start` if it is large and has one.
    pub fn frame(&mut self, area: Rect, look: &Look, start: impl FnOnce() -> Option<Pos2>) {
        self.area = area;
        if self.tile == 0.0 {
            self.tile = levelproof_render::Viewport::tile(look) as f32;
            self.fit(look);
            if self.zoom < READABLE
                && let Some(start) = start()
            {
                self.zoom = READABLE;
                let half =
                    (area.size() / self.scale() / 2.0 - Vec2::splat(1.0)).min(size_of(look) / 2.0);
                self.centre = start.clamp(half.to_pos2(), (size_of(look) - half).to_pos2());
            }
        }
        self.centre = self.centre.clamp(Pos2::ZERO, size_of(look).to_pos2());
    }

    pub fn fit(&mut self, look: &Look) {
        let most = ((self.area.size() - Vec2::splat(24.0)) / size_of(look) / self.tile).min_elem();
        self.zoom = ZOOMS.iter().rposition(|&zoom| zoom <= most.min(4.0)).unwrap_or(0);
        self.centre = (size_of(look) / 2.0).to_pos2();
    }

    /// Points to a tile.
    pub fn scale(&self) -> f32 {
        self.tile.max(1.0) * ZOOMS[self.zoom]
    }

    fn corner(&self) -> Pos2 {
        (self.area.center() - self.centre.to_vec2() * self.scale()).round()
    }

    pub fn on_screen(&self, place: Pos2) -> Pos2 {
        self.corner() + place.to_vec2() * self.scale()
    }

    pub fn in_level(&self, point: Pos2) -> Pos2 {
        ((point - self.corner()) / self.scale()).to_pos2()
    }

    pub fn view(&self) -> Rect {
        Rect::from_min_max(self.in_level(self.area.min), self.in_level(self.area.max))
    }

    pub fn pan(&mut self, tiles: Vec2) {
        self.centre += tiles;
    }

    /// Zooms about a point of the screen, so that what is under it stays there.
    ///
    /// The place under a point at `offset` from the middle is `centre + offset / scale`. For that to
    /// be the same afterwards, the centre moves by `offset / old_scale - offset / new_scale`.
    pub fn zoom(&mut self, steps: isize, about: Option<Pos2>) {
        let (offset, before) =
            (about.map_or(Vec2::ZERO, |it| it - self.area.center()), self.scale());
        self.zoom = self.zoom.saturating_add_signed(steps).min(ZOOMS.len() - 1);
        self.centre += offset / before - offset / self.scale();
    }

    pub fn centre_on(&mut self, place: Pos2) {
        self.centre = place;
    }

    pub fn keep_in_view(&mut self, place: Pos2) {
        let inner = self.view().scale_from_center(0.7);
        self.centre += place - inner.clamp(place);
    }

    /// Brings a cell to the middle, unless it is well in view and large enough to see.
    pub fn go_to(&mut self, (column, row): (i32, i32)) {
        let place = pos2(column as f32 + 0.5, row as f32 + 0.5);
        if self.zoom < READABLE || !self.view().shrink(1.0).contains(place) {
            (self.centre, self.zoom) = (place, self.zoom.max(READABLE));
        }
    }
}
