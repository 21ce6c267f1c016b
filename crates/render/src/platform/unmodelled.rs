//! What a designer's map has and the simulation does not.

use super::scene::Scene;
use super::sheets::{ROSE, faded};
use crate::{Canvas, Colour, Rect};

const DOUBT: Colour = [0xd9, 0x8c, 0xff, 255];

/// Ground is hatched, and an enemy or the like is only outlined.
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
        for thing in self.plan().unmodelled.iter().filter(|thing| is_near(thing.area)) {
            draw_unmodelled(canvas, self.view.rect(thing.area), thing.is_ground);
        }
    }
}
