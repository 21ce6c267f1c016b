//! What a designer's map has and the simulation does not.

use crate::colour::{WHITE, with_alpha};
use crate::platform::draw::renderer::Renderer;
use crate::platform::sprites::ROSE;
use crate::{Canvas, Colour, Rect};
use levelproof_platform::{Area, Blueprint, UnknownKind};

const DOUBT: Colour = [0xd9, 0x8c, 0xff, 255];

/// Ground is hatched, and an enemy is only outlined.
pub(crate) fn draw_unmodelled(canvas: &mut Canvas, area: Rect, is_ground: bool) {
    if is_ground {
        canvas.paint(area, |(x, y)| {
            ((x - area.x + y - area.y) % 7 == 0).then_some(with_alpha(DOUBT, 150))
        });
    }
    canvas.dashed_box(area, if is_ground { DOUBT } else { ROSE });
}

/// The boxes of what the legend does not name.
pub(crate) fn unnamed(blueprint: &Blueprint) -> impl Iterator<Item = Area> {
    blueprint.unmodelled_of(&[UnknownKind::UnnamedTiles, UnknownKind::UnnamedObjects])
}

/// It is only outlined, since it may be a backdrop that covers the map.
pub(crate) fn draw_unnamed(canvas: &mut Canvas, area: Rect) {
    canvas.dashed_box(area, WHITE);
}

impl Renderer<'_> {
    pub(crate) fn draw_unnamed(&self, canvas: &mut Canvas) {
        let is_near = self.is_near();
        for area in unnamed(self.blueprint()).filter(|&area| is_near(area)) {
            draw_unnamed(canvas, self.view.rect(area));
        }
    }

    pub(crate) fn draw_unmodelled(&self, canvas: &mut Canvas) {
        let is_near = self.is_near();
        let ground = self.blueprint().unmodelled_ground().map(|area| (area, true));
        let enemies =
            self.blueprint().unmodelled_of(&[UnknownKind::Enemy]).map(|area| (area, false));
        let is_marked = |area| is_near(area) && (self.is_still || !self.is_all_pictured(area));
        for (area, is_ground) in ground.chain(enemies).filter(|&(area, _)| is_marked(area)) {
            draw_unmodelled(canvas, self.view.rect(area), is_ground);
        }
    }
}
