//! The glow of a shaft of light and its rim, the gloom by walls, the dark of pits, and clutter.

use crate::colour::{mix, with_alpha};
use crate::geometry::pixels;
use crate::graphics::mask::{BlurredMask, Mask};
use crate::graphics::noise::hash;
use crate::platform::draw::cache::CHUNK_MARGIN;
use crate::platform::draw::renderer::Renderer;
use crate::platform::screen::TILE;
use crate::platform::sprites::{ABYSS, CLUTTER, GLARE, SHADE};
use crate::{Canvas, Colour, Rect};

const GLOW: Colour = [0xff, 0xde, 0x84, 255];
const SPILL: Colour = [0xff, 0x9a, 0x50, 255];
/// How far up from the bottom of the map a pit's darkness reaches.
const PIT_DEPTH: i32 = 30;

const CLUTTER_CELL: Rect = Rect::new(0, 0, TILE, 27);
/// How many kinds stand on floors. The rest hang from ceilings.
const STANDING: u32 = 8;
const HANGING: u32 = 4;

/// Light comes in a few steps, as it does in the art.
fn stepped(colour: Colour, alpha: i32) -> Colour {
    with_alpha(colour, (alpha / 5 * 5).clamp(0, 255) as u8)
}

impl Renderer<'_> {
    pub(crate) fn draw_air(
        &self,
        chunk: &mut Canvas,
        solid: &Mask,
        lit: &Mask,
        near_light: &BlurredMask,
    ) {
        let bounds = chunk.bounds().inset(-CHUNK_MARGIN, -CHUNK_MARGIN);
        // Light has no rim where it leaves the map. At the bottom one would look like a floor.
        let top = -self.view.window.y;
        let map = Rect { y: top, height: self.floor() - top, ..bounds };
        let shadow = Mask::new(bounds, [map]).without(solid).without(lit);
        let (near_stone, near_shadow) = (solid.blurred_copy(9), shadow.blurred_copy(5));
        let floor = self.floor();
        for at @ (x, y) in pixels(chunk.bounds()).filter(|&at| !solid.has(at)) {
            let depth = (y - floor + PIT_DEPTH).clamp(0, PIT_DEPTH);
            let pit = 255 * depth * (depth + PIT_DEPTH) / (2 * PIT_DEPTH * PIT_DEPTH);
            if lit.has(at) {
                let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                // Sampled lower down, so that floors glow more than ceilings.
                let glow = (near_shadow.at(at) * 5 + near_stone.at((x, y + 5)) * 4) / 4;
                chunk.dot(at, stepped(GLOW, glow.min(165)));
                chunk.dot(at, stepped(ABYSS, pit * 3 / 4));
                if sides.into_iter().any(|side| shadow.has(side)) {
                    chunk.dot(at, with_alpha(GLARE, 235));
                }
            } else {
                if !self.is_still {
                    chunk.dot(at, stepped(ABYSS, near_stone.at((x, y - 5)) / 2));
                    chunk.dot(at, stepped(SPILL, near_light.at(at).min(128) * 2 / 5));
                }
                chunk.dot(at, stepped(ABYSS, pit));
            }
        }
    }

    /// Tufts, rubble, vines and cables, wherever there is a floor or ceiling a tile wide.
    pub(crate) fn draw_clutter(&self, chunk: &mut Canvas, solid: &Mask, lit: &Mask) {
        let (window, height) = (self.view.window, CLUTTER_CELL.height);
        for x in (-window.x.rem_euclid(TILE)..window.width).step_by(TILE as usize) {
            for y in -height..window.height + height {
                let is_floor = solid.has((x, y));
                if is_floor == solid.has((x, y - 1)) {
                    continue;
                }
                let (stone, air, top) =
                    if is_floor { (y, y - 1, y - height) } else { (y - 1, y, y) };
                let row = |y| Rect::new(x, y, TILE, 1);
                let noise = hash(x + window.x, y + window.y);
                if noise % 100 >= 45 || !solid.has_all(row(stone)) || solid.has_any(row(air)) {
                    continue;
                }
                if self.is_conveyor((x + TILE / 2, stone)) {
                    continue;
                }
                let kind = if is_floor {
                    noise / 100 % STANDING
                } else {
                    STANDING + noise / 100 % HANGING
                };
                let (left, theme) = (kind as i32 * TILE, self.cache.scenery as i32 * height);
                for (across, down) in pixels(CLUTTER_CELL) {
                    let (at, colour) =
                        ((x + across, top + down), CLUTTER.pixel(left + across, theme + down));
                    chunk.dot(at, if lit.has(at) { colour } else { mix(colour, SHADE, 110) });
                }
            }
        }
    }
}
