//! Pieces that fill their box: conveyors, and blocks that crumble or break.

use super::{Art, Placed};
use crate::platform::events::Event;
use crate::platform::scene::Scene;
use crate::platform::sheets::{Sprite, WHITE, dimmed, faded};
use crate::platform::view::{Pixel, TILE};
use crate::{Canvas, Rect, palette};

/// A belt that ran faster than this many pixels of art a tick would seem to go backward.
const FASTEST_BELT: f64 = 3.0;

impl Scene<'_> {
    pub(in crate::platform) fn is_conveyor(&self, at: Pixel) -> bool {
        let mut pieces = self.plan().pieces.iter().zip(self.props());
        pieces.any(|(it, prop)| prop.art == Art::Conveyor && self.view.rect(it.area).contains(at))
    }

    /// A belt and its rollers, let into the top of the stone.
    pub(super) fn draw_conveyor(&self, canvas: &mut Canvas, placed: &Placed) {
        let (view, rect, zoom) = (self.view, placed.rect, self.view.zoom);
        let speed = placed.piece.values.speed("speed").unwrap_or_default();
        let per_tick = view.exact(speed) / f64::from(zoom);
        let pace = per_tick * f64::from(self.plan().movement.tick_rate) / 60.0;
        let run = (pace.clamp(-FASTEST_BELT, FASTEST_BELT) * f64::from(self.drift())) as i32;

        let rollers = Rect { y: rect.y + 5 * zoom, height: 8 * zoom, ..rect }.within(rect);
        self.stamp(Sprite::ROLLER.variant(run.div_euclid(4) & 1)).repeat(canvas, rollers);
        let belt = Rect { height: 5 * zoom, ..rect };
        let start = rect.x + (run.rem_euclid(TILE) - TILE) * zoom;
        let tread = self.stamp(Sprite::BELT).flipped(speed < 0).clipped(belt);
        tread.repeat(canvas, Rect { x: start, width: rect.right() - start, ..belt });
        for x in [rect.x, rect.right() - zoom] {
            let end = Rect { x, width: zoom, height: 13 * zoom, ..rect };
            canvas.wash(end.within(rect), palette::INK);
        }
    }

    /// One block to about a tile, stretched so that none is cut short.
    fn draw_blocks(&self, canvas: &mut Canvas, placed: &Placed, sprite: Sprite, rect: Rect) {
        let side = TILE * self.view.zoom;
        let fitted = |length: i32| {
            (length as u32).div_ceil(((length + side / 2) / side).max(1) as u32) as i32
        };
        let back = dimmed(WHITE, 1.0 - self.since(Event::Restored, placed) / 14.0);
        let block = self.stamp(sprite).sized(fitted(rect.width), fitted(rect.height));
        block.tinted(back).repeat(canvas, rect);
    }

    pub(super) fn draw_crumble(&self, canvas: &mut Canvas, placed: &Placed) {
        match placed.look.countdown {
            _ if placed.look.is_used => {
                if placed.piece.values.get("back").is_some() {
                    self.draw_corners(canvas, placed.rect, faded(palette::CREAM, 90));
                }
            }
            None => self.draw_blocks(canvas, placed, Sprite::CRUMBLE, placed.rect),
            Some(left) => {
                let shake = [0, 1, 0, -1][self.frame(placed, 2, 4) as usize] * self.view.zoom;
                let cracked = Sprite::CRUMBLE.variant(if left > 0.5 { 1 } else { 2 });
                let shaken = Rect { x: placed.rect.x + shake, ..placed.rect };
                self.draw_blocks(canvas, placed, cracked, shaken);
            }
        }
    }

    pub(super) fn draw_breakable(&self, canvas: &mut Canvas, placed: &Placed) {
        if !placed.look.is_used {
            self.draw_blocks(canvas, placed, Sprite::BREAKABLE, placed.rect);
        }
    }

    pub(super) fn draw_plain(&self, canvas: &mut Canvas, placed: &Placed) {
        let (rect, zoom) = (placed.rect, self.view.zoom);
        if placed.look.is_used {
            self.draw_corners(canvas, rect, palette::GOLD);
        } else {
            Sprite::PLAIN.frame(canvas, rect, 3, zoom, |part| part);
        }
        let initial: String = placed.piece.kind.name.chars().take(1).collect();
        let top = self.view.beside(rect.centre(), 0, -6);
        canvas.inscribe(&initial.to_uppercase(), top, zoom, palette::CREAM);
        if let Some(left) = placed.look.countdown {
            self.draw_dial(canvas, rect.centre(), left, palette::GOLD);
        }
    }

    /// The corners of a block that is away.
    pub(super) fn draw_corners(&self, canvas: &mut Canvas, rect: Rect, colour: crate::Colour) {
        let (thin, long) = (self.view.zoom, 4 * self.view.zoom);
        for (width, height) in [(long, thin), (thin, long)] {
            for x in [rect.x, rect.right() - width] {
                for y in [rect.y, rect.bottom() - height] {
                    canvas.wash(Rect::new(x, y, width, height), colour);
                }
            }
        }
    }
}
