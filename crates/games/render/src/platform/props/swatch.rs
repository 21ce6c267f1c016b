//! A sample of a piece, for a picture's legend.

use super::Art;
use super::locks::draw_key;
use super::slopes::stone;
use super::water::WATER;
use crate::platform::badges::Badge;
use crate::platform::sheets::{ICE, PLATFORMS, Sprite};
use crate::platform::view::{Pixel, TILE};
use crate::{Canvas, Rect, palette};
use levelproof_platform::Piece;

/// It takes a tile, centred on a pixel.
pub(in crate::platform) fn draw_swatch(
    canvas: &mut Canvas,
    piece: &Piece,
    badge: Badge,
    is_moth: bool,
    at: Pixel,
) {
    let cell = Rect::new(at.0 - TILE / 2, at.1 - TILE / 2, TILE, TILE);
    let (foot, dyed) = ((at.0, cell.bottom()), |it: Sprite| it.zoomed(1).dyed(badge.colour()));
    match Art::of(piece.kind) {
        Art::Water => {
            canvas.fill(cell.inset(0, 3), WATER);
            canvas.fill(Rect { height: 1, ..cell.inset(0, 3) }, ICE);
        }
        Art::Slope { rises } => {
            for column in stone("below", cell.inset(2, 2), rises, cell) {
                canvas.fill(column, palette::DUSK);
                canvas.fill(Rect { height: 2, ..column }.within(column), palette::MIST);
            }
        }
        Art::Conveyor => {
            dyed(Sprite::BELT).stand(canvas, (at.0, at.1 - 1));
            dyed(Sprite::ROLLER).repeat(canvas, Rect { y: at.1 - 1, height: 8, ..cell });
        }
        Art::Moving => canvas.blit(&PLATFORMS, Rect::new(6, 50, TILE, 10), (cell.x, at.1 - 3)),
        Art::Portal => dyed(Sprite::PORTAL).sized(16, 21).stand(canvas, foot),
        Art::Door => {
            dyed(Sprite::DOOR).centre(canvas, at);
            badge.emblem(1).centre(canvas, at);
        }
        Art::Crumble => Sprite::CRUMBLE.centre(canvas, at),
        Art::Breakable => Sprite::BREAKABLE.centre(canvas, at),
        Art::Plain => Sprite::PLAIN.centre(canvas, at),
        Art::Spring => dyed(Sprite::SPRING).stand(canvas, foot),
        Art::Switch => dyed(Sprite::SWITCH).stand(canvas, (at.0, at.1 + 4)),
        Art::Key => draw_key(canvas, badge, at, 1),
        Art::Ability => {
            Sprite::ABILITY.centre(canvas, at);
            Sprite::GAIN.variant(3).centre(canvas, (at.0, at.1 + 1));
        }
        Art::Enemy => {
            let spines = i32::from(piece.values.get("stomp").is_none());
            let sprite = if is_moth {
                Sprite::MOTH.variant(2 * spines)
            } else {
                Sprite::ENEMY.variant(4 * spines)
            };
            dyed(sprite).stand(canvas, foot);
        }
    }
}
