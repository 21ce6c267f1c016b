//! Pieces that fill their box: conveyors, and blocks that crumble or break.

use super::PropInstance;
use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::geometry::Pixel;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::{PieceEvent, PropKind};
use crate::platform::screen::TILE;
use crate::platform::sprites::Sprite;
use crate::{Canvas, Colour, Rect, palette};

/// A belt that ran faster than this many pixels of art a tick would seem to go backward.
const FASTEST_BELT: f64 = 3.0;

impl Renderer<'_> {
    pub(crate) fn is_conveyor(&self, at: Pixel) -> bool {
        let mut pieces = self.blueprint().pieces.iter().zip(self.props());
        pieces.any(|(it, prop)| {
            prop.kind == PropKind::Conveyor && self.view.rect(it.area).contains(at)
        })
    }

    /// A belt and its rollers, let into the top of the stone.
    pub(crate) fn draw_conveyor(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let (view, rect, zoom) = (self.view, instance.rect, self.view.zoom);
        let speed = instance.piece.values.speed("speed").unwrap_or_default();
        let per_tick = view.exact(speed) / f64::from(zoom);
        let pace = per_tick * f64::from(self.blueprint().movement.tick_rate) / 60.0;
        let run = (pace.clamp(-FASTEST_BELT, FASTEST_BELT) * f64::from(self.ambient_time())) as i32;

        let rollers = Rect { y: rect.y + 5 * zoom, height: 8 * zoom, ..rect }.within(rect);
        self.sprite(Sprite::ROLLER.variant(run.div_euclid(4) & 1)).repeat(canvas, rollers);
        let belt = Rect { height: 5 * zoom, ..rect };
        let start = rect.x + (run.rem_euclid(TILE) - TILE) * zoom;
        let tread = self.sprite(Sprite::BELT).flipped(speed < 0).clipped(belt);
        tread.repeat(canvas, Rect { x: start, width: rect.right() - start, ..belt });
        for x in [rect.x, rect.right() - zoom] {
            let end = Rect { x, width: zoom, height: 13 * zoom, ..rect };
            canvas.blend_rect(end.within(rect), palette::INK);
        }
    }

    /// One block to about a tile, stretched so that none is cut short.
    fn draw_blocks(
        &self,
        canvas: &mut Canvas,
        instance: &PropInstance,
        sprite: Sprite,
        rect: Rect,
    ) {
        let side = TILE * self.view.zoom;
        let fitted = |length: i32| {
            (length as u32).div_ceil(((length + side / 2) / side).max(1) as u32) as i32
        };
        let back = scale_alpha(WHITE, 1.0 - self.since(PieceEvent::Restored, instance) / 14.0);
        let block = self.sprite(sprite).sized(fitted(rect.width), fitted(rect.height));
        block.tinted(back).repeat(canvas, rect);
    }

    pub(crate) fn draw_crumble(&self, canvas: &mut Canvas, instance: &PropInstance) {
        match instance.look.countdown {
            _ if instance.look.is_used => {
                if instance.piece.values.get("back").is_some() {
                    self.draw_corners(canvas, instance.rect, with_alpha(palette::CREAM, 90));
                }
            }
            None => self.draw_blocks(canvas, instance, Sprite::CRUMBLE, instance.rect),
            Some(left) => {
                let shake = [0, 1, 0, -1][self.frame(instance, 2, 4) as usize] * self.view.zoom;
                let cracked = Sprite::CRUMBLE.variant(if left > 0.5 { 1 } else { 2 });
                let shaken = Rect { x: instance.rect.x + shake, ..instance.rect };
                self.draw_blocks(canvas, instance, cracked, shaken);
            }
        }
    }

    pub(crate) fn draw_breakable(&self, canvas: &mut Canvas, instance: &PropInstance) {
        if !instance.look.is_used {
            self.draw_blocks(canvas, instance, Sprite::BREAKABLE, instance.rect);
        }
    }

    pub(crate) fn draw_plain(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let (rect, zoom) = (instance.rect, self.view.zoom);
        if instance.look.is_used || instance.look.is_away {
            self.draw_corners(canvas, rect, palette::GOLD);
        } else {
            Sprite::PLAIN.frame(canvas, rect, 3, zoom, |part| part);
        }
        let initial: String = instance.piece.kind.name.chars().take(1).collect();
        let top = self.view.beside(rect.centre(), 0, -6);
        canvas.zoomed_text(&initial.to_uppercase(), top, zoom, palette::CREAM);
        if let Some(left) = instance.look.countdown {
            self.draw_dial(canvas, rect.centre(), left, palette::GOLD);
        }
    }

    /// The corners of a block that is away.
    pub(crate) fn draw_corners(&self, canvas: &mut Canvas, rect: Rect, colour: Colour) {
        let (thin, long) = (self.view.zoom, 4 * self.view.zoom);
        for (width, height) in [(long, thin), (thin, long)] {
            for x in [rect.x, rect.right() - width] {
                for y in [rect.y, rect.bottom() - height] {
                    canvas.blend_rect(Rect::new(x, y, width, height), colour);
                }
            }
        }
    }
}
