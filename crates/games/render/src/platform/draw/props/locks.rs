//! Keys, doors and switches, which wear the badge of their name.

use super::PropInstance;
use crate::colour::{scale_alpha, with_alpha};
use crate::geometry::Pixel;
use crate::graphics::shapes::around;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::PieceEvent;
use crate::platform::sprites::{Badge, Sprite};
use crate::{Canvas, Colour, Rect, palette};
use std::f32::consts::TAU;

/// The ticks that a door takes to roll up, and to drop. Both are brief, as the wall goes at once.
const OPENING: f32 = 10.0;
const SHUTTING: f32 = 4.0;
/// In pixels of art.
const FRAME: i32 = 4;

/// A key whose bow is its badge.
pub(crate) fn draw_key(canvas: &mut Canvas, badge: Badge, (x, y): Pixel, zoom: i32) {
    Sprite::KEY.zoomed(zoom).dyed(badge.colour()).centre(canvas, (x, y));
    badge.emblem(zoom).draw(canvas, (x - 9 * zoom, y - 5 * zoom));
}

impl Renderer<'_> {
    pub(crate) fn draw_key(&self, canvas: &mut Canvas, instance: &PropInstance) {
        if !instance.look.is_used {
            let at = self.hover(canvas, instance, instance.prop.badge.colour());
            draw_key(canvas, instance.prop.badge, at, self.view.zoom);
        }
    }

    pub(crate) fn draw_door(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let Some(leaf) = instance.prop.leaf else { return };
        let (whole, zoom, badge) = (self.view.rect(leaf), self.view.zoom, instance.prop.badge);
        let open = if instance.look.is_used {
            (self.since(PieceEvent::Used, instance) / OPENING).min(1.0)
        } else {
            (1.0 - self.since(PieceEvent::Restored, instance) / SHUTTING).max(0.0)
        };
        if open > 0.0 {
            self.draw_corners(canvas, whole, with_alpha(badge.colour(), 170));
        }
        // The bottom of its frame stays in sight, as a lintel.
        let risen = (open * (whole.height - FRAME * zoom).max(0) as f32) as i32;
        let door = Rect { y: whole.y - risen, ..whole };
        Sprite::DOOR.frame(canvas, door, FRAME, zoom, |it| it.dyed(badge.colour()).clipped(whole));
        let plate = Rect::new(-5, -5, 10, 10);
        canvas.blend_rect(self.view.patch(door.centre(), plate).within(whole), palette::INK);
        badge.emblem(zoom).clipped(whole).centre(canvas, door.centre());
        if let Some(left) = instance.look.countdown {
            self.draw_dial(canvas, whole.centre(), left, badge.colour());
            badge.emblem(zoom).centre(canvas, whole.centre());
        }
    }

    pub(crate) fn draw_switch(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let (badge, zoom, is_down) = (instance.prop.badge, self.view.zoom, instance.look.is_used);
        let sign = self.view.beside(instance.foot(), 0, -18);
        if is_down && !self.is_still {
            canvas.halo(sign, 16, zoom, scale_alpha(badge.colour(), 0.45));
        }
        let button = self.sprite(Sprite::SWITCH.variant(is_down)).dyed(badge.colour());
        button.stand(canvas, instance.foot());
        if instance.piece.values.get("seconds").is_some() {
            self.draw_dial(canvas, sign, instance.look.countdown.unwrap_or(0.0), badge.colour());
        }
        badge.emblem(zoom).centre(canvas, sign);
    }

    /// A clock face whose rim is lit for the share that is left.
    pub(crate) fn draw_dial(&self, canvas: &mut Canvas, at: Pixel, left: f32, colour: Colour) {
        let zoom = self.view.zoom;
        canvas.paint(around(at, 10 * zoom), |(x, y)| {
            let [across, down] = [x - at.0, y - at.1].map(|it| (it + zoom / 2).div_euclid(zoom));
            let (across, down) = (across as f32, down as f32);
            let is_lit = (across.atan2(-down) / TAU).rem_euclid(1.0) < left;
            match across.hypot(down) {
                8.5.. => None,
                5.5..7.5 if is_lit => Some(colour),
                5.5..7.5 => Some(palette::DUSK),
                _ => Some(palette::INK),
            }
        });
    }
}
