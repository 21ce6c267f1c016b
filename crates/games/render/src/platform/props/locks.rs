//! Keys, doors and switches, which wear the badge of their name.

use super::{Art, Placed, Prop};
use crate::platform::badges::Badge;
use crate::platform::events::Event;
use crate::platform::pen::around;
use crate::platform::scene::Scene;
use crate::platform::sheets::{Sprite, dimmed, faded};
use crate::platform::view::Pixel;
use crate::{Canvas, Colour, Rect, palette};
use levelproof_platform::{Area, Piece};
use std::collections::HashMap;
use std::f32::consts::TAU;

/// The ticks that a door takes to roll up, and to drop. Both are brief, as the wall goes at once.
const OPENING: f32 = 10.0;
const SHUTTING: f32 = 4.0;
/// In pixels of art.
const FRAME: i32 = 4;

/// Makes one leaf of doors of one name and width that stand on each other.
pub(super) fn stack_doors(pieces: &[Piece], props: &mut [Prop]) {
    let mut doors: Vec<_> = (0..props.len()).filter(|&it| props[it].art == Art::Door).collect();
    doors.sort_by_key(|&index| pieces[index].area.top);
    let mut tops = HashMap::new();
    for index in doors {
        let (area, badge) = (pieces[index].area, props[index].badge);
        let top = tops.remove(&(badge, area.left, area.right, area.top)).unwrap_or(index);
        tops.insert((badge, area.left, area.right, area.bottom), top);
        let leaf = Area::hull(pieces[top].area, area);
        props[top].leaf = Some(leaf);
        props[top].reach = leaf;
    }
}

/// A key whose bow is its badge.
pub(super) fn draw_key(canvas: &mut Canvas, badge: Badge, (x, y): Pixel, zoom: i32) {
    Sprite::KEY.zoomed(zoom).dyed(badge.colour()).centre(canvas, (x, y));
    badge.emblem(zoom).draw(canvas, (x - 9 * zoom, y - 5 * zoom));
}

impl Scene<'_> {
    pub(super) fn draw_key(&self, canvas: &mut Canvas, placed: &Placed) {
        if !placed.look.is_used {
            let at = self.hover(canvas, placed, placed.prop.badge.colour());
            draw_key(canvas, placed.prop.badge, at, self.view.zoom);
        }
    }

    pub(super) fn draw_door(&self, canvas: &mut Canvas, placed: &Placed) {
        let Some(leaf) = placed.prop.leaf else { return };
        let (whole, zoom, badge) = (self.view.rect(leaf), self.view.zoom, placed.prop.badge);
        let open = if placed.look.is_used {
            (self.since(Event::Used, placed) / OPENING).min(1.0)
        } else {
            (1.0 - self.since(Event::Restored, placed) / SHUTTING).max(0.0)
        };
        if open > 0.0 {
            self.draw_corners(canvas, whole, faded(badge.colour(), 170));
        }
        // The bottom of its frame stays in sight, as a lintel.
        let risen = (open * (whole.height - FRAME * zoom).max(0) as f32) as i32;
        let door = Rect { y: whole.y - risen, ..whole };
        Sprite::DOOR.frame(canvas, door, FRAME, zoom, |it| it.dyed(badge.colour()).clipped(whole));
        let plate = Rect::new(-5, -5, 10, 10);
        canvas.wash(self.view.patch(door.centre(), plate).within(whole), palette::INK);
        badge.emblem(zoom).clipped(whole).centre(canvas, door.centre());
        if let Some(left) = placed.look.countdown {
            self.draw_dial(canvas, whole.centre(), left, badge.colour());
            badge.emblem(zoom).centre(canvas, whole.centre());
        }
    }

    pub(super) fn draw_switch(&self, canvas: &mut Canvas, placed: &Placed) {
        let (badge, zoom, is_down) = (placed.prop.badge, self.view.zoom, placed.look.is_used);
        let sign = self.view.beside(placed.foot(), 0, -18);
        if is_down && !self.is_still {
            canvas.halo(sign, 16, zoom, dimmed(badge.colour(), 0.45));
        }
        let button = self.stamp(Sprite::SWITCH.variant(is_down)).dyed(badge.colour());
        button.stand(canvas, placed.foot());
        if placed.piece.values.get("seconds").is_some() {
            self.draw_dial(canvas, sign, placed.look.countdown.unwrap_or(0.0), badge.colour());
        }
        badge.emblem(zoom).centre(canvas, sign);
    }

    /// A clock face whose rim is lit for the share that is left.
    pub(super) fn draw_dial(&self, canvas: &mut Canvas, at: Pixel, left: f32, colour: Colour) {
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
