//! The pieces of a blueprint's list. Each kind's art is found by its name.

mod blocks;
mod corners;
mod enemy;
mod gadgets;
mod locks;
mod satchel;
mod slopes;
mod swatch;
mod water;
mod waterfalls;

pub(super) use enemy::is_moth;
pub(super) use swatch::draw_swatch;

use super::badges::{Badge, badges};
use super::cues::Cue;
use super::events::Event;
use super::scene::Scene;
use super::view::Pixel;
use crate::{Canvas, Rect, palette};
use levelproof_platform::{Area, Blueprint, Kind, Look, Piece, Point};
use std::collections::HashMap;

/// How a kind of piece is drawn, in the order from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Art {
    Water,
    Slope {
        rises: bool,
    },
    Portal,
    Conveyor,
    Door,
    Crumble,
    Breakable,
    /// A box with its initial on it, for a kind that has no art of its own.
    Plain,
    Moving,
    Spring,
    Switch,
    Key,
    Ability,
    Enemy,
}

impl Art {
    pub(super) fn of(kind: &Kind) -> Self {
        match kind.name {
            "water" => Self::Water,
            "slope-up" => Self::Slope { rises: true },
            "slope-down" => Self::Slope { rises: false },
            "portal" => Self::Portal,
            "conveyor" => Self::Conveyor,
            "door" => Self::Door,
            "crumble" => Self::Crumble,
            "breakable" => Self::Breakable,
            "moving" => Self::Moving,
            "spring" => Self::Spring,
            "switch" => Self::Switch,
            "key" => Self::Key,
            "ability" => Self::Ability,
            "enemy" => Self::Enemy,
            _ => Self::Plain,
        }
    }

    /// Whether it looks like a wall that fills its box.
    pub(super) fn is_block(self) -> bool {
        matches!(self, Self::Conveyor | Self::Door | Self::Crumble | Self::Breakable)
    }
}

/// What is worked out once about a piece.
pub(super) struct Prop {
    pub(super) art: Art,
    pub(super) badge: Badge,
    /// The piece that it leads to.
    pub(super) target: Option<usize>,
    /// The corners of its path.
    pub(super) path: Vec<Point>,
    /// The box around everywhere that it is drawn.
    reach: Area,
    /// For a door, the whole of the stack that it is the top of. Those below have none.
    pub(super) leaf: Option<Area>,
}

/// One for each of a blueprint's pieces.
pub(super) fn props(plan: &Blueprint) -> Vec<Prop> {
    let (pieces, badges) = (&plan.pieces, badges(&plan.pieces));
    let badge = |piece: &Piece| badges.get(piece.values.name("name")).copied().unwrap_or_default();
    let named = pieces.iter().enumerate().filter(|(_, it)| !it.values.name("name").is_empty());
    let named: HashMap<_, _> =
        named.map(|(index, piece)| ((piece.kind.name, piece.values.name("name")), index)).collect();
    let target = |piece: &Piece| named.get(&(piece.kind.name, piece.values.name("to"))).copied();
    let prop = |piece: &Piece| {
        let (area, path) = (piece.area, corners::corners(piece.path(), plan.tile / 16));
        let places = path.iter().map(|&(x, y)| area.shifted((x - area.left, y - area.top)));
        let reach = places.fold(area, Area::hull);
        // A way in wears the badge of where it leads, and two that lead to each other share one.
        let badge = match target(piece).map(|end| &pieces[end]) {
            Some(end) if end.values.name("to") == piece.values.name("name") => {
                let is_mutual = target(end).is_some();
                if is_mutual { badge(piece).min(badge(end)) } else { badge(end) }
            }
            Some(end) => badge(end),
            None => badge(piece),
        };
        Prop { art: Art::of(piece.kind), badge, target: target(piece), path, reach, leaf: None }
    };
    let mut props: Vec<_> = pieces.iter().map(prop).collect();
    locks::stack_doors(pieces, &mut props);
    props
}

/// A piece as it stands in a scene.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    index: usize,
    pub(super) piece: &'a Piece,
    prop: &'a Prop,
    pub(super) look: Look,
    /// Where it is on the canvas, between ticks too.
    pub(super) rect: Rect,
}

impl Placed<'_> {
    fn foot(&self) -> Pixel {
        (self.rect.centre().0, self.rect.bottom())
    }
}

impl<'a> Scene<'a> {
    pub(super) fn props(&self) -> &'a [Prop] {
        self.set.props(self.level.blueprint())
    }

    pub(super) fn placed(&self, index: usize) -> Placed<'a> {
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
        Placed { index, piece, prop, look, rect }
    }

    /// Those that may show, of some kinds.
    fn placed_near(&self, is_wanted: impl Fn(Art) -> bool) -> Vec<Placed<'a>> {
        let is_near = self.is_near();
        let near = self.props().iter().enumerate();
        let near = near.filter(|(_, prop)| is_wanted(prop.art) && is_near(prop.reach));
        near.map(|(index, _)| self.placed(index)).collect()
    }

    /// The ticks since something happened to a piece.
    pub(super) fn since(&self, event: fn(usize) -> Event, placed: &Placed) -> f32 {
        self.age(Cue::Piece(event(placed.index)))
    }

    /// The frame of a loop that drifts, out of step with its neighbours.
    pub(super) fn frame(&self, placed: &Placed, ticks: i32, frames: i32) -> i32 {
        let lead = if self.extras.is_calm { 0 } else { placed.index as i32 * 5 };
        (self.drift() as i32 + lead) / ticks % frames
    }

    pub(super) fn draw_props(&self, canvas: &mut Canvas) {
        let mut near = self.placed_near(|art| art != Art::Water);
        near.sort_by_key(|placed| placed.prop.art);
        if self.is_still {
            self.draw_links(canvas);
        }
        near.iter().for_each(|placed| self.draw_path(canvas, placed));
        for placed in &near {
            if !self.is_piece_bare(placed.index) {
                let left = placed.look.countdown.filter(|_| placed.prop.art != Art::Crumble);
                left.into_iter()
                    .for_each(|it| self.draw_dial(canvas, placed.rect.centre(), it, palette::GOLD));
                continue;
            }
            match placed.prop.art {
                Art::Water => {}
                Art::Slope { rises } => self.draw_ramp(canvas, placed, rises),
                Art::Portal => self.draw_portal(canvas, placed),
                Art::Conveyor => self.draw_conveyor(canvas, placed),
                Art::Door => self.draw_door(canvas, placed),
                Art::Crumble => self.draw_crumble(canvas, placed),
                Art::Breakable => self.draw_breakable(canvas, placed),
                Art::Plain => self.draw_plain(canvas, placed),
                Art::Moving => self.draw_ferry(canvas, placed.rect),
                Art::Spring => self.draw_spring(canvas, placed),
                Art::Switch => self.draw_switch(canvas, placed),
                Art::Key => self.draw_key(canvas, placed),
                Art::Ability => self.draw_ability(canvas, placed),
                Art::Enemy => self.draw_enemy(canvas, placed),
            }
        }
    }

    /// The track of a platform of ours is always shown, and any other path only in a still.
    fn draw_path(&self, canvas: &mut Canvas, placed: &Placed) {
        let (view, Placed { piece, prop, .. }) = (self.view, placed);
        let is_ferry = prop.art == Art::Moving;
        let is_shown = self.is_still || is_ferry && self.is_piece_bare(placed.index);
        if prop.path.len() < 2 || !is_shown {
            return;
        }
        let (left, top) = (piece.area.left, piece.area.top);
        let at = |&(x, y): &Point| view.rect(piece.area.shifted((x - left, y - top)));
        let stops: Vec<_> = prop.path.iter().map(at).collect();
        if is_ferry {
            self.draw_track(canvas, &stops);
        } else {
            self.draw_patrol(canvas, &stops);
        }
    }
}
