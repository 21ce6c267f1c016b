//! Great Watchers: one eye that fills a box, for all the Watchers that look out of it.

use super::GAZE;
use crate::Canvas;
use crate::colour::scale_alpha;
use crate::platform::draw::renderer::Renderer;
use crate::platform::screen::TILE;
use crate::platform::sprites::{ICE, Sprite};
use levelproof_platform::{Area, Watcher};

/// In pixels of art: a cell of the sheet, and the side of the body in each of its two rows.
const CELL: (i32, i32) = (96, 78);
const LARGE: i32 = 3 * TILE;
const SMALL: i32 = 2 * TILE;
/// How far the iris moves from the middle, as a share of the body's side.
const GLANCE: f32 = 0.115;
/// The frames between an open eye and a shut one, counting the last.
const LIDS: f32 = 3.0;

impl Renderer<'_> {
    pub(crate) fn is_great(&self, watcher: &Watcher) -> bool {
        self.blueprint().notes.great_watchers.iter().any(|area| area.centre() == watcher.eye)
    }

    pub(crate) fn draw_great_watchers(&self, canvas: &mut Canvas) {
        let is_near = self.is_near();
        for &area in self.blueprint().notes.great_watchers.iter().filter(|&&area| is_near(area)) {
            self.draw_great_watcher(canvas, area);
        }
    }

    /// How far the middle of a sweep is from pointing at the player, from 0 to 180.
    fn degrees_from_player(&self, watcher: &Watcher) -> i32 {
        let ((x, y), eye) = (self.level.body(self.state()).centre(), watcher.eye);
        let bearing = (f64::from(x) - f64::from(eye.0)).atan2(f64::from(y) - f64::from(eye.1));
        let turn = watcher.sweep[0].midpoint(watcher.sweep[1]) - bearing.to_degrees() as i32;
        ((turn + 180).rem_euclid(360) - 180).abs()
    }

    fn draw_great_watcher(&self, canvas: &mut Canvas, area: Area) {
        let (watchers, zoom) = (&self.blueprint().watchers, self.view.zoom);
        let cones = (0..watchers.len()).filter(|&index| watchers[index].eye == area.centre());
        // It looks along the cone that has caught the player, or else the one most on their side.
        let alarmed = cones.clone().find(|&index| self.alarm(index).is_some());
        let nearest = || cones.min_by_key(|&index| self.degrees_from_player(&watchers[index]));
        let Some(leading) = alarmed.or_else(nearest) else { return };

        let (eye, rect) = (self.view.pixel(area.centre()), self.view.rect(area));
        let side = rect.width.min(rect.height) / zoom;
        let is_small = side % SMALL == 0 && side % LARGE != 0;
        let drawn = if is_small { SMALL } else { LARGE };
        let styled = |sprite: Sprite| {
            let scaled = |length: i32| length * side / drawn * zoom;
            self.sprite(sprite.lower(is_small)).sized(scaled(CELL.0), scaled(CELL.1))
        };

        let sleepiness = self.sleepiness();
        if !self.is_still {
            let glow = if self.options.are_watchers_harmless { ICE } else { GAZE };
            let swelling = self.alarm(leading).unwrap_or(0.0) * 0.4 + self.oscillation(150.0) * 0.1;
            let radius = (side.min(2 * LARGE) as f32 * (1.0 + swelling)) as i32;
            canvas.halo(eye, radius, zoom, scale_alpha(glow, 0.55 * (1.0 - sleepiness)));
        }
        styled(Sprite::GREAT_EYEBALL).centre(canvas, eye);
        let (across, down) = self.degrees(&watchers[leading]).to_radians().sin_cos();
        let [across, down] = [across, down].map(|far| (far * GLANCE * side as f32).round() as i32);
        let iris = if self.options.are_watchers_harmless {
            2
        } else {
            i32::from(self.is_flashing(leading))
        };
        styled(Sprite::GREAT_IRIS.variant(iris))
            .centre(canvas, self.view.beside(eye, across, down));
        let body = match sleepiness {
            0.0 => Sprite::GREAT_BODY.variant(alarmed.is_some()),
            _ => Sprite::GREAT_DOZING.variant((sleepiness * (LIDS - 0.5)) as i32),
        };
        styled(body).centre(canvas, eye);
    }
}
