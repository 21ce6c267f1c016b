//! Masonry. Trim follows the outline of the walls pixel by pixel, so boxes off the grid tile too.

use crate::colour::mix;
use crate::geometry::{Pixel, pixels};
use crate::graphics::mask::{BlurredMask, Mask};
use crate::platform::draw::renderer::Renderer;
use crate::platform::sprites::walls;
use crate::{Canvas, Rect, palette};

const BRICK: Rect = Rect::new(0, 0, 18, 9);
const MASONRY: Rect = Rect::new(0, 0, 144, 36);
/// A brick is a shade darker for each of these distances that it lies from open air.
const SHADE_DEPTHS: [i32; 2] = [7, 20];

const COPING_ROW: i32 = 108;
const COPING_HEIGHT: i32 = 8;
const UNDERSIDE_ROW: i32 = 116;
const SIDES_ROW: i32 = 120;
const TRIM_WIDTH: i32 = 4;
/// An edge that falls farther than this in one column is a wall's face, and not a slope.
const STEEPEST: i32 = 5;

impl Renderer<'_> {
    pub(crate) fn draw_walls(
        &self,
        canvas: &mut Canvas,
        solid: &Mask,
        lit: &Mask,
        near_light: &BlurredMask,
    ) {
        let window = self.view.window;
        for course in window.y.div_euclid(BRICK.height)..=window.bottom().div_euclid(BRICK.height) {
            let left = -(window.x + course * BRICK.width / 2).rem_euclid(BRICK.width);
            for x in (left..window.width).step_by(BRICK.width as usize) {
                let brick = Rect { x, y: course * BRICK.height - window.y, ..BRICK };
                if solid.has_any(brick) {
                    self.draw_brick(canvas, brick, solid, lit, near_light);
                }
            }
        }
    }

    fn draw_brick(
        &self,
        canvas: &mut Canvas,
        brick: Rect,
        solid: &Mask,
        lit: &Mask,
        near_light: &BlurredMask,
    ) {
        let is_buried = |depth: i32| solid.has_all(brick.inset(-depth, -depth));
        let shade = SHADE_DEPTHS.into_iter().take_while(|&depth| is_buried(depth)).count() as i32;
        let has_trim = !is_buried(COPING_HEIGHT);
        let sheet = walls(self.cache.scenery);
        for at @ (x, y) in pixels(brick.within(canvas.bounds())).filter(|&at| solid.has(at)) {
            let mut put = |(column, row): Pixel, warmth: u8| {
                let [cold, warm] = [0, MASONRY.width].map(|side| sheet.pixel(side + column, row));
                canvas.dot(at, mix(cold, warm, warmth));
            };
            let on_map = self.view.on_map(at);
            let grain = (on_map.0.rem_euclid(MASONRY.width), on_map.1.rem_euclid(MASONRY.height));
            let warmth = ((near_light.at(at) * 28).isqrt() / 8 * 42).min(255) as u8;
            put((grain.0, shade * MASONRY.height + grain.1), warmth);
            if !has_trim {
                continue;
            }
            let to_air = |(across, down): Pixel, most: i32| {
                (0..most).find(|gap| !solid.has((x + across * (gap + 1), y + down * (gap + 1))))
            };
            let (left, right) = (to_air((-1, 0), TRIM_WIDTH), to_air((1, 0), TRIM_WIDTH));
            for column in left.into_iter().chain(right.map(|gap| 2 * TRIM_WIDTH - 1 - gap)) {
                put((column, SIDES_ROW + grain.1), warmth);
            }
            if let Some(gap) = to_air((0, 1), TRIM_WIDTH) {
                put((grain.0, UNDERSIDE_ROW + TRIM_WIDTH - 1 - gap), warmth);
            }
            // A floor is bright exactly where light lands on it.
            let above = to_air((0, -1), COPING_HEIGHT);
            if let Some(gap) = above {
                let warmth = if lit.has((x, y - gap - 1)) { 255 } else { warmth / 4 };
                put((grain.0, COPING_ROW + gap), warmth);
            }
            // A steep slope is a flight of tall steps, which must not each be outlined.
            let is_step = |side: i32| {
                above.is_some() && (1..=STEEPEST).any(|down| solid.has((x + side, y + down)))
            };
            let is_face = |gap, side| gap == Some(0) && !is_step(side);
            if (is_face(left, -1) || is_face(right, 1)) && above != Some(0) {
                canvas.dot(at, palette::INK);
            }
        }
    }
}
