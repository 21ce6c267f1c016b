//! What a designer's map has and the simulation does not.

use super::scene::Scene;
use super::sheets::{ROSE, faded};
use crate::{Canvas, Colour, Rect};
use levelproof_platform::UnknownKind;

const DOUBT: Colour = [0xd9, 0x8c, 0xff, 255];

/// Ground is hatched, and an enemy is only outlined.
pub(super) fn draw_unmodelled(canvas: &mut Canvas, area: Rect, is_ground: bool) {
    if is_ground {
        canvas.paint(area, |(x, y)| {
            ((x - area.x + y - area.y) % 7 == 0).then_some(faded(DOUBT, 150))
        });
    }
    canvas.dashed_box(area, if is_ground { DOUBT } else { ROSE });
}

impl Scene<'_> {
    pub(super) fn draw_unmodelled(&self, canvas: &mut Canvas) {
        let is_near = self.is_near();
        let ground = self.plan().unmodelled_ground().map(|area| (area, true));
        let enemies = self.plan().unmodelled_of(&[UnknownKind::Enemy]).map(|area| (area, false));
        for (area, is_ground) in ground.chain(enemies).filter(|&(area, _)| is_near(area)) {
            draw_unmodelled(canvas, self.view.rect(area), is_ground);
        }
    }
}
