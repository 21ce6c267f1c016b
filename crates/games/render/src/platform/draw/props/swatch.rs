//! A sample of a piece, for a picture's legend.

use super::locks::draw_key;
use super::slopes::stone;
use super::water::WATER;
use crate::geometry::Pixel;
use crate::platform::model::PropKind;
use crate::platform::screen::TILE;
use crate::platform::sprites::{Badge, ICE, PLATFORMS, Sprite};
use crate::{Canvas, Rect, palette};
use levelproof_platform::Piece;

/// It takes a tile, centred on a pixel.
pub(crate) fn draw_swatch(
    canvas: &mut Canvas,
    piece: &Piece,
    badge: Badge,
    is_moth: bool,
    at: Pixel,
) {
    let cell = Rect::new(at.0 - TILE / 2, at.1 - TILE / 2, TILE, TILE);
    let (foot, dyed) = ((at.0, cell.bottom()), |it: Sprite| it.zoomed(1).dyed(badge.colour()));
    match PropKind::of(piece.kind) {
        PropKind::Water => {
            canvas.fill(cell.inset(0, 3), WATER);
            canvas.fill(Rect { height: 1, ..cell.inset(0, 3) }, ICE);
        }
        PropKind::Slope { rises } => {
            for column in stone("below", cell.inset(2, 2), rises, cell) {
                canvas.fill(column, palette::DUSK);
                canvas.fill(Rect { height: 2, ..column }.within(column), palette::MIST);
            }
        }
        PropKind::Conveyor => {
            dyed(Sprite::BELT).stand(canvas, (at.0, at.1 - 1));
            dyed(Sprite::ROLLER).repeat(canvas, Rect { y: at.1 - 1, height: 8, ..cell });
        }
        PropKind::Moving => canvas.blit(&PLATFORMS, Rect::new(6, 50, TILE, 10), (cell.x, at.1 - 3)),
        PropKind::Portal => dyed(Sprite::PORTAL).sized(16, 21).stand(canvas, foot),
        PropKind::Door => {
            dyed(Sprite::DOOR).centre(canvas, at);
            badge.emblem(1).centre(canvas, at);
        }
        PropKind::Crumble => Sprite::CRUMBLE.centre(canvas, at),
        PropKind::Breakable => Sprite::BREAKABLE.centre(canvas, at),
        PropKind::Plain => Sprite::PLAIN.centre(canvas, at),
        PropKind::Spring => dyed(Sprite::SPRING).stand(canvas, foot),
        PropKind::Switch => dyed(Sprite::SWITCH).stand(canvas, (at.0, at.1 + 4)),
        PropKind::Key => draw_key(canvas, badge, at, 1),
        PropKind::Ability => {
            Sprite::ABILITY.centre(canvas, at);
            Sprite::GAIN.variant(3).centre(canvas, (at.0, at.1 + 1));
        }
        PropKind::Enemy => {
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
