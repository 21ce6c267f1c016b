//! What the legend makes of each tile and object.

use super::slopes::SOLID;
use crate::geometry::{Rect, Shape, Xy};
use crate::kinds::platform::thing::Thing;
use crate::legend::SelectorEntry;
use crate::map::{Item, LegendMatcher, MotionTrack, PhysicsRole, Prototype, Space, SpacePart};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

/// The entries for what an engine's scene says by itself, in the order of [`PhysicsRole`].
static ROLES: LazyLock<[SelectorEntry<Thing>; 3]> = LazyLock::new(|| {
    [
        ("a solid shape", Thing::Wall),
        ("a one-way shape", Thing::OneWay),
        ("the player", Thing::Start),
    ]
    .map(|(name, thing)| SelectorEntry::new(name, vec![thing]))
});

/// One thing that a tile or object stands for.
#[derive(Clone, Copy)]
pub(crate) struct MapPiece<'a> {
    pub(crate) thing: Thing,
    pub(crate) prototype: &'a Prototype,
    pub(super) part: &'a SpacePart<'a>,
    /// Which of its tile's collision shapes it is, if not all of them.
    shape: Option<usize>,
    pub(super) entry: &'a SelectorEntry<Thing>,
    /// In the space's pixels.
    pub(super) at: Xy,
    /// Where in the space's source it is written.
    pub(crate) offset: usize,
    /// The index of its item, counted through all the maps of the space.
    pub(super) item: usize,
    /// That of the first item of its own map.
    first_item: usize,
}

impl<'a> MapPiece<'a> {
    /// The item that owns its pictures, counted as `item` is.
    pub(super) fn owner(&self) -> usize {
        self.first_item + self.part.map.owner_of(self.item - self.first_item)
    }

    /// Whether it is a start whose picture is of the player.
    pub(super) fn shows_player(&self) -> bool {
        let has_own = self.part.map.graphics.as_ref().is_some_and(|it| it.has_player);
        !has_own
            && self.prototype.could_show_player()
            && !self.entry.things.contains(&Thing::Checkpoint)
    }

    /// The track that its scene gives it, if it is of a kind that moves.
    pub(super) fn track(&self) -> Option<&'a Arc<MotionTrack>> {
        self.prototype.physics.track.as_ref().filter(|_| self.thing.moves())
    }

    /// Whether it is touched by its true outline, so that it need not be a box.
    pub(super) fn is_outlined(&self) -> bool {
        let is_touched = matches!(self.thing, Thing::Spikes | Thing::Exit | Thing::Pickup);
        is_touched && self.prototype.physics.touch.is_some() && !self.entry.details.has_box()
    }

    /// The box that its entry gives it, from the place of its item.
    fn hit_box(&self) -> Option<Shape> {
        let (details, figure) = (&self.entry.details, &self.prototype.figure);
        if !details.has_box() || !self.thing.takes_box_among(&self.entry.things) {
            return None;
        }
        let placed = figure.placed(details.box_within(figure.own_size())?);
        // An ellipse that is inset is still no box.
        let form = placed.form.or(figure.outline.form.filter(|_| details.inset.is_some()));
        Some(Shape { form, ..placed })
    }

    /// The box that says which cell it is in, from the place of its item.
    pub(super) fn home(&self) -> Rect {
        let own = self.hit_box().filter(|_| self.thing.is_visited());
        own.map_or_else(|| self.prototype.home(), |shape| shape.area)
    }

    /// The shape around it, from the place of its item.
    pub(super) fn outline(&self) -> Shape {
        self.hit_box()
            .or_else(|| self.block())
            .unwrap_or_else(|| self.prototype.figure.outline.clone())
    }

    /// The box around the collision shapes of a door, conveyor or the like, if its tile has any.
    fn block(&self) -> Option<Shape> {
        let is_block = self.thing.is_solid_piece() && self.thing.kind()?.key(SOLID).is_none();
        let all = &self.prototype.figure.collision[..];
        let own = self.shape.map_or(all, |shape| &all[shape..=shape]);
        let area = own.iter().map(|shape| shape.area).reduce(Rect::hull).filter(|_| is_block)?;
        let form = if own.len() > 1 { Some("a tile with several shapes") } else { own[0].form };
        Some(Shape { form, ..area.into() })
    }

    /// The shapes that count: a tile's collision shapes only say what blocks or kills.
    /// Their areas are in the space's pixels, and their polylines still from `at`.
    pub(super) fn shapes(&self) -> impl Iterator<Item = Shape> {
        let figure = &self.prototype.figure;
        let hit_box = self.hit_box();
        let drawn = match self.thing {
            _ if hit_box.is_some() => &[],
            thing if thing.is_ground() && !figure.collision.is_empty() => {
                self.shape.map_or(&figure.collision[..], |shape| &figure.collision[shape..=shape])
            }
            Thing::Spikes => std::slice::from_ref(&figure.base),
            _ => std::slice::from_ref(&figure.outline),
        };
        let shapes = hit_box.into_iter().chain(drawn.iter().cloned());
        shapes.map(|shape| Shape { area: shape.area.shifted(self.at), ..shape })
    }
}

pub(super) fn pieces<'a>(
    space: &'a Space,
    matcher: &LegendMatcher<'a, Thing>,
) -> impl Iterator<Item = MapPiece<'a>> {
    let mut next_item = 0;
    space.parts.iter().flat_map(move |part| {
        let first_item = next_item;
        next_item += part.map.items.len();
        let prototypes = part.map.prototypes.iter().zip(matcher.deciding_entries(part.map));
        let by_prototype: Vec<_> = prototypes
            .map(|(prototype, entry)| pieces_of(part, prototype, entry, matcher))
            .collect();
        (first_item..).zip(&part.map.items).flat_map(
            move |(number, item @ Item { at: (x, y), .. })| {
                let (at, offset) =
                    ((x + part.shift.0, y + part.shift.1), part.base + item.offset as usize);
                let all = Rc::clone(&by_prototype[item.prototype as usize]);
                (0..all.len()).map(move |index| MapPiece {
                    at,
                    offset,
                    item: number,
                    first_item,
                    ..all[index]
                })
            },
        )
    })
}

/// What each copy of a prototype stands for, as yet in no place. `whole` decides unless its shapes differ.
fn pieces_of<'a>(
    part: &'a SpacePart,
    prototype: &'a Prototype,
    whole: Option<&'a SelectorEntry<Thing>>,
    matcher: &LegendMatcher<'a, Thing>,
) -> Rc<[MapPiece<'a>]> {
    let of_entry = |entry: &'a SelectorEntry<Thing>, shape| {
        let piece = move |&thing| MapPiece {
            thing: as_drawn(thing, prototype),
            prototype,
            part,
            shape,
            entry,
            at: (0.0, 0.0),
            offset: 0,
            item: 0,
            first_item: 0,
        };
        entry.things.iter().map(piece)
    };
    let whole = whole.or(prototype.physics.role.map(|role: PhysicsRole| &ROLES[role as usize]));
    let by_shape = matcher.deciding_entries_by_shape(prototype);
    if by_shape.is_empty() {
        return whole.into_iter().flat_map(|entry| of_entry(entry, None)).collect();
    }
    let chosen =
        by_shape.into_iter().enumerate().filter_map(|(shape, entry)| Some((entry?, shape)));
    let all = chosen.flat_map(|(entry, shape)| of_entry(entry, Some(shape)));
    // A tile is one pickup, however many of its shapes say so.
    let mut seen = BTreeSet::new();
    all.filter(|piece| piece.thing.is_ground() || seen.insert(piece.thing)).collect()
}

/// A slope that has a polygon or polyline follows that, whichever way its name says that it goes.
/// Ground or a hazard that has a track moves.
fn as_drawn(thing: Thing, prototype: &Prototype) -> Thing {
    match thing {
        Thing::Wall | Thing::OneWay if prototype.physics.track.is_some() => return Thing::moving(),
        Thing::Spikes if prototype.physics.track.is_some() => return Thing::enemy(),
        _ => {}
    }
    let is_slope = thing.kind().is_some_and(|kind| kind.key(SOLID).is_some());
    let is_traced = |shape: &Shape| shape.polyline.is_some() && shape.form.is_some();
    let figure = &prototype.figure;
    let has_trace = figure.drawn_line().is_some() || figure.collision.iter().any(is_traced);
    if is_slope && has_trace { Thing::Slope } else { thing }
}

/// The maps' own bounds, and whole cells more to hold what lies wholly outside them and matters.
pub(super) fn grown_bounds(space: &Space, matcher: &LegendMatcher<Thing>, tile: f64) -> Rect {
    let own = space.parts.iter().map(|part| part.bounds()).reduce(Rect::hull).unwrap_or_default();
    let mut needed = own;
    for piece in pieces(space, matcher) {
        for Shape { area, .. } in piece.shapes() {
            let (across, down) = own.overlap(area);
            let (inside_across, inside_down) = own.overlap(area.thickened());
            let is_point_on_edge = area.size() == (0.0, 0.0) && across.min(down) == 0.0;
            let is_outside = inside_across.min(inside_down) <= 0.0 && !is_point_on_edge;
            if piece.thing.is_ground() && area.top >= own.bottom && across > 0.0 {
                needed.bottom = needed.bottom.max(area.bottom);
            } else if piece.thing.is_visited() && is_outside {
                needed = needed.hull(area.thickened());
            }
        }
    }
    let cells = |length: f64| (length / tile).ceil() * tile;
    Rect {
        left: own.left - cells(own.left - needed.left),
        top: own.top - cells(own.top - needed.top),
        ..needed
    }
}
