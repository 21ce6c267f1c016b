//! Secret rooms, which pass for wall until the player steps in.

use crate::colour::{scale_alpha, with_alpha};
use crate::geometry::{Pixel, pixels};
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::Trigger;
use crate::platform::screen::TILE;
use crate::platform::sprites::{GLARE, Sprite};
use crate::{Canvas, Rect, palette};
use levelproof_platform::{Area, Point};

/// The ticks over which the false wall fades.
const OPENING: f32 = 24.0;
/// The ticks from one glimmer of a crack to the next.
const GLIMMER: f32 = 170.0;

impl<'a> Renderer<'a> {
    /// The boxes that are drawn as wall although they are not.
    pub(crate) fn false_walls(&self) -> impl Iterator<Item = Area> + use<'a> {
        let rooms = &self.level.blueprint().notes.rooms;
        self.hidden.iter().map(|&room| rooms[room].area)
    }

    /// Whether a thing is wholly behind a false wall. Its glow must not show around that either.
    pub(crate) fn is_hidden(&self, area: Area) -> bool {
        self.false_walls().any(|wall| wall.hull(area) == wall)
    }

    /// Draws the scene, and dissolves into it from one in which the rooms just found are still
    /// shut.
    pub(crate) fn draw_with_secrets_opening(&self, canvas: &mut Canvas) {
        self.draw(canvas);
        let age = |room: usize| self.age(Trigger::Found(room));
        let opening = (0..self.blueprint().notes.rooms.len()).filter(|&room| age(room) < OPENING);
        let Some(latest) = opening.clone().map(age).reduce(f32::min) else { return };
        let mut hidden: Vec<_> = self.hidden.iter().copied().chain(opening).collect();
        hidden.sort_unstable();
        let mut shut = canvas.clone();
        Renderer { hidden: &hidden, ..*self }.draw(&mut shut);
        canvas.dissolve(&shut, 1.0 - latest / OPENING);
    }

    /// In play, covers whatever was drawn in a room that has not been found. A still outlines it.
    pub(crate) fn draw_secrets(&self, canvas: &mut Canvas) {
        for area in self.false_walls().filter(|area| area.overlaps(self.view.area(0))) {
            self.draw_chunks(canvas, self.view.rect(area));
            self.ways_in(area).for_each(|foot| self.draw_crack(canvas, foot));
        }
        for room in
            self.blueprint().notes.rooms.iter().filter(|room| room.is_secret && self.is_still)
        {
            let area = self.view.rect(room.area);
            canvas.paint(area, |(x, y)| {
                ((x - area.x + y - area.y) % 6 == 0).then_some(with_alpha(palette::MIST, 56))
            });
            // Inside the outline that every room has.
            canvas.dashed_box(area.inset(1, 1), palette::GOLD);
        }
    }

    /// The foot of one cell in each stretch of a room's edge that has open air on both sides.
    fn ways_in(&self, room: Area) -> impl Iterator<Item = Pixel> {
        let (blueprint, tile) = (self.blueprint(), self.blueprint().tile);
        let is_open = move |at: Point| !blueprint.walls.iter().any(|wall| wall.contains(at));
        let is_way_in = move |(x, y): Point| {
            let beside = [(x - tile, y), (x + tile, y), (x, y - tile), (x, y + tile)];
            let mut outside = beside.into_iter().filter(|&at| !room.contains(at));
            let is_on_map = |(x, y): Point| {
                (0..blueprint.columns as i32 * tile).contains(&x)
                    && (0..blueprint.rows as i32 * tile).contains(&y)
            };
            room.contains((x, y))
                && outside.any(|at| is_on_map(at) && is_open(at))
                && is_open((x, y))
        };
        let shown = room.common(self.view.area(TILE));
        let cell = |x: i32, y: i32| (x.div_euclid(tile), y.div_euclid(tile));
        let cells = Rect::spanning(cell(shown.left, shown.top), cell(shown.right, shown.bottom));
        pixels(cells)
            .map(move |(column, row)| (column * tile + tile / 2, row * tile + tile / 2))
            .filter(move |&(x, y)| {
                is_way_in((x, y)) && !is_way_in((x + tile, y)) && !is_way_in((x, y + tile))
            })
            .map(move |(x, y)| self.view.pixel((x, y + tile / 2)))
    }

    fn draw_crack(&self, canvas: &mut Canvas, foot: Pixel) {
        self.sprite(Sprite::CRACK).stand(canvas, foot);
        let glimmer = self.oscillation(GLIMMER).powi(6);
        let leak = self.view.beside(foot, 0, -9);
        canvas.glint(leak, (glimmer * 2.9) as i32, self.view.zoom, scale_alpha(GLARE, glimmer));
    }
}
