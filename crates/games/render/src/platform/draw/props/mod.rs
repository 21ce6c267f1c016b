//! Draws the pieces of a blueprint's list, a family to a file.

mod blocks;
mod enemy;
mod gadgets;
mod locks;
mod slopes;
mod swatch;
mod water;
mod waterfalls;

pub(crate) use enemy::is_moth;
pub(crate) use locks::draw_key;
pub(crate) use swatch::draw_swatch;

use super::renderer::Renderer;
use crate::geometry::Pixel;
use crate::platform::model::{PieceEvent, Prop, PropKind, Trigger};
use crate::{Canvas, Rect, palette};
use levelproof_platform::{Look, Piece, Point};

/// A piece as it stands in a scene.
#[derive(Clone, Copy)]
pub(crate) struct PropInstance<'a> {
    index: usize,
    pub(crate) piece: &'a Piece,
    prop: &'a Prop,
    pub(crate) look: Look,
    /// Where it is on the canvas, between ticks too.
    pub(crate) rect: Rect,
}

impl PropInstance<'_> {
    fn foot(&self) -> Pixel {
        (self.rect.centre().0, self.rect.bottom())
    }
}

impl<'a> Renderer<'a> {
    pub(crate) fn props(&self) -> &'a [Prop] {
        self.cache.props(self.level.blueprint())
    }

    pub(crate) fn instance(&self, index: usize) -> PropInstance<'a> {
        let (piece, prop) = (&self.level.blueprint().pieces[index], &self.props()[index]);
        let look = self.level.look(index, self.state());
        // What circles is drawn at the middle, and is never there.
        let (left, top) = prop.path[0];
        let start = piece.area.shifted((left - piece.area.left, top - piece.area.top));
        let mut rect = self.view.rect(start);
        if prop.path.len() > 1 && !self.is_still {
            let areas = [self.level.look(index, &self.states[0]).area, look.area];
            (rect.x, rect.y) = self.between(areas.map(|area| (area.left, area.top)));
        }
        PropInstance { index, piece, prop, look, rect }
    }

    /// Those that may show, of some kinds.
    fn instances_near(&self, is_wanted: impl Fn(PropKind) -> bool) -> Vec<PropInstance<'a>> {
        let is_near = self.is_near();
        let near = self.props().iter().enumerate();
        let near = near.filter(|(_, prop)| is_wanted(prop.kind) && is_near(prop.reach));
        near.map(|(index, _)| self.instance(index)).collect()
    }

    /// The ticks since something happened to a piece.
    pub(crate) fn since(&self, event: fn(usize) -> PieceEvent, instance: &PropInstance) -> f32 {
        self.age(Trigger::Piece(event(instance.index)))
    }

    /// The frame of a loop that drifts, out of step with its neighbours.
    pub(crate) fn frame(&self, instance: &PropInstance, ticks: i32, frames: i32) -> i32 {
        let lead = if self.options.reduced_motion { 0 } else { instance.index as i32 * 5 };
        (self.ambient_time() as i32 + lead) / ticks % frames
    }

    pub(crate) fn draw_props(&self, canvas: &mut Canvas) {
        let mut near = self.instances_near(|kind| kind != PropKind::Water);
        near.sort_by_key(|instance| instance.prop.kind);
        if self.is_still {
            self.draw_links(canvas);
        }
        near.iter().for_each(|instance| self.draw_path(canvas, instance));
        for instance in &near {
            if !self.is_piece_bare(instance.index) {
                let left =
                    instance.look.countdown.filter(|_| instance.prop.kind != PropKind::Crumble);
                left.into_iter().for_each(|it| {
                    self.draw_dial(canvas, instance.rect.centre(), it, palette::GOLD)
                });
                continue;
            }
            match instance.prop.kind {
                PropKind::Water => {}
                PropKind::Slope { rises } => self.draw_ramp(canvas, instance, rises),
                PropKind::Portal => self.draw_portal(canvas, instance),
                PropKind::Conveyor => self.draw_conveyor(canvas, instance),
                PropKind::Door => self.draw_door(canvas, instance),
                PropKind::Crumble => self.draw_crumble(canvas, instance),
                PropKind::Breakable => self.draw_breakable(canvas, instance),
                PropKind::Plain => self.draw_plain(canvas, instance),
                PropKind::Moving => self.draw_moving_platform(canvas, instance.rect),
                PropKind::Spring => self.draw_spring(canvas, instance),
                PropKind::Switch => self.draw_switch(canvas, instance),
                PropKind::Key => self.draw_key(canvas, instance),
                PropKind::Ability => self.draw_ability(canvas, instance),
                PropKind::Enemy => self.draw_enemy(canvas, instance),
            }
        }
    }

    /// The track of a platform of ours is always shown, and any other path only in a still.
    fn draw_path(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let (view, PropInstance { piece, prop, .. }) = (self.view, instance);
        let is_platform = prop.kind == PropKind::Moving;
        let is_shown = self.is_still || is_platform && self.is_piece_bare(instance.index);
        if prop.path.len() < 2 || !is_shown {
            return;
        }
        let (left, top) = (piece.area.left, piece.area.top);
        let at = |&(x, y): &Point| view.rect(piece.area.shifted((x - left, y - top)));
        let stops: Vec<_> = prop.path.iter().map(at).collect();
        if is_platform {
            self.draw_track(canvas, &stops);
        } else {
            self.draw_patrol(canvas, &stops);
        }
    }
}
