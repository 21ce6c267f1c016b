//! Masonry. Trim follows the outline of the walls pixel by pixel, so boxes off the grid tile too.

use super::mask::Mask;
use super::scene::Scene;
use super::sheets::WALLS;
use super::view::{Pixel, TILE, pixels};
use crate::{Canvas, Rect, palette};

const BRICK: Rect = Rect::new(0, 0, 18, 9);
const MASONRY: Rect = Rect::new(0, 0, 144, 36);
/// A brick is a shade darker for each of these distances that it lies from open air.
const SHADE_DEPTHS: [i32; 2] = [9, 22];
/// How far past the canvas a wall can affect what is on it.
const MARGIN: i32 = 3 * TILE;

const COPING_ROW: i32 = 108;
const COPING_HEIGHT: i32 = 8;
const UNDERSIDE_ROW: i32 = 124;
const SIDES_ROW: i32 = 128;
const TRIM_WIDTH: i32 = 4;

impl Scene<'_> {
    fn wall_mask(&self) -> Mask {
        let bounds = self.view.bounds().inset(-MARGIN, -MARGIN);
        // Walls that reach the map's bottom seem to go on down.
        let walls = self.plan().walls.iter().map(|&wall| self.view.rect(wall)).map(|wall| Rect {
            height: wall.height + if wall.bottom() == self.floor() { MARGIN } else { 0 },
            ..wall
        });
        let left = -self.view.window.x;
        let right = left + self.plan().columns as i32 * TILE;
        let sides = [
            Rect { width: left - bounds.x, ..bounds },
            Rect { x: right, width: bounds.right() - right, ..bounds },
        ];
        Mask::new(bounds, walls.chain(sides))
    }

    pub(super) fn draw_walls(&self, canvas: &mut Canvas, lit: &Mask) {
        let (solid, window) = (self.wall_mask(), self.view.window);
        for course in window.y.div_euclid(BRICK.height)..=window.bottom().div_euclid(BRICK.height) {
            let left = -(window.x + course * BRICK.width / 2).rem_euclid(BRICK.width);
            for x in (left..window.width).step_by(BRICK.width as usize) {
                let brick = Rect { x, y: course * BRICK.height - window.y, ..BRICK };
                if solid.has_any(brick) {
                    self.draw_brick(canvas, brick, &solid, lit);
                }
            }
        }
    }

    fn draw_brick(&self, canvas: &mut Canvas, brick: Rect, solid: &Mask, lit: &Mask) {
        let is_buried = |depth: i32| solid.has_all(brick.inset(-depth, -depth));
        let shade = SHADE_DEPTHS.into_iter().take_while(|&depth| is_buried(depth)).count() as i32;
        let has_trim = !is_buried(COPING_HEIGHT);
        for at in pixels(brick.within(canvas.bounds())).filter(|&at| solid.has(at)) {
            let (x, y) = self.view.on_map(at);
            let grain = (x.rem_euclid(MASONRY.width), y.rem_euclid(MASONRY.height));
            canvas.dot(at, WALLS.pixel(grain.0, shade * MASONRY.height + grain.1));
            if has_trim {
                draw_trim(canvas, at, grain, solid, lit);
            }
        }
    }
}

/// `grain` is where the pixel falls in the repeating masonry.
fn draw_trim(canvas: &mut Canvas, at @ (x, y): Pixel, grain: Pixel, solid: &Mask, lit: &Mask) {
    let to_air = |(across, down): Pixel, most: i32| {
        (0..most).find(|gap| !solid.has((x + across * (gap + 1), y + down * (gap + 1))))
    };
    let (left, right) = (to_air((-1, 0), TRIM_WIDTH), to_air((1, 0), TRIM_WIDTH));
    if let Some(gap) = left {
        canvas.dot(at, WALLS.pixel(gap, SIDES_ROW + grain.1));
    }
    if let Some(gap) = right {
        canvas.dot(at, WALLS.pixel(2 * TRIM_WIDTH - 1 - gap, SIDES_ROW + grain.1));
    }
    if let Some(gap) = to_air((0, 1), TRIM_WIDTH) {
        canvas.dot(at, WALLS.pixel(grain.0, UNDERSIDE_ROW + TRIM_WIDTH - 1 - gap));
    }
    let above = to_air((0, -1), COPING_HEIGHT);
    if let Some(gap) = above {
        let row = COPING_ROW + COPING_HEIGHT * i32::from(lit.has((x, y - gap - 1)));
        canvas.dot(at, WALLS.pixel(grain.0, row + gap));
    }
    if (left == Some(0) || right == Some(0)) && above != Some(0) {
        canvas.dot(at, palette::INK);
    }
}
