//! Ties the pictures of an editor's map to what they are in the simulation.

use super::piece::{MapPiece, pieces};
use super::slopes::SOLID;
use crate::art::{ArtLayout, PlayElement, Role, SpatialIndex, VisibilityNeed};
use crate::geometry::{Rect, Shape, Xy};
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::units::to_pixels;
use crate::map::{LegendMatcher, Space};
use levelproof_platform::{Area, Blueprint};
use std::collections::HashMap;

/// The kinds of piece that never move or go.
const STATIC_KINDS: [&str; 5] = ["spring", "switch", "conveyor", "water", "portal"];

/// By their items, the boxes of the pieces that a path or a patrol puts away from where they are drawn.
pub(super) type StartBoxes = HashMap<usize, Area>;

fn in_pixels(area: Area) -> Rect {
    Rect {
        left: to_pixels(area.left),
        top: to_pixels(area.top),
        right: to_pixels(area.right),
        bottom: to_pixels(area.bottom),
    }
}

/// One of a blueprint's lists of boxes.
struct Boxes {
    all: Vec<Rect>,
    index: SpatialIndex,
}

impl Boxes {
    fn new(areas: impl Iterator<Item = Area>, cell: f64) -> Self {
        let all: Vec<_> = areas.map(in_pixels).collect();
        let index = SpatialIndex::new(cell as f32, all.iter().map(|&it| Some(it.into())));
        Self { all, index }
    }

    /// Of those that touch a box and that suit, the one that is most like it.
    fn closest(&self, area: Rect, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let touches = |&index: &usize| {
            let (across, down) = self.all[index].overlap(area);
            suits(index) && across.min(down) >= 0.0
        };
        // A tile's own piece holds all of it, and may be much longer.
        let unlikeness = |&index: &usize| {
            let (own, (across, down)) = (self.all[index], self.all[index].overlap(area));
            let apart = (own.centre().0 - area.centre().0).hypot(own.centre().1 - area.centre().1);
            (-(across * down).round() as i64, (apart * 16.0) as i64)
        };
        let near = self.index.near(area.into()).into_iter().map(|index| index as usize);
        near.filter(touches).min_by_key(unlikeness)
    }
}

/// Matches each tile and object of a map to the part of the blueprint that it became.
struct ArtBinder<'a> {
    blueprint: &'a Blueprint,
    start_boxes: &'a StartBoxes,
    /// From the space's pixels to the level's.
    shift: Xy,
    pickups: Boxes,
    pieces: Boxes,
    layout: ArtLayout,
    roles: HashMap<usize, (Role, Xy)>,
    /// The owners of the starts that may be pictures of the player, and the boxes of those.
    starts: Vec<(usize, Rect)>,
}

/// Nothing if the art of the space was not read. `frame` is the level's box in the space.
pub(super) fn art_layout(
    space: &Space,
    matcher: &LegendMatcher<Thing>,
    blueprint: &Blueprint,
    frame: Rect,
    start_boxes: &StartBoxes,
) -> Option<ArtLayout> {
    let cell = to_pixels(blueprint.tile);
    let mut binder = ArtBinder {
        layout: ArtLayout::of(&space.parts, frame, (cell, cell))?,
        blueprint,
        start_boxes,
        shift: (-frame.left, -frame.top),
        pickups: Boxes::new(blueprint.pickups.iter().copied(), cell),
        pieces: Boxes::new(blueprint.pieces.iter().map(|piece| piece.area), cell),
        roles: HashMap::new(),
        starts: Vec::new(),
    };
    pieces(space, matcher).for_each(|piece| binder.add(&piece));
    binder.add_goals();
    binder.add_player();
    binder.layout.assign(&binder.roles);
    Some(binder.layout)
}

impl ArtBinder<'_> {
    /// A point stands for a cell that stands on it.
    fn sized(&self, area: Rect) -> Rect {
        let cell = self.layout.cell;
        match area.size() {
            (0.0, 0.0) => Rect::new((area.left - cell.0 / 2.0, area.top - cell.1), cell),
            _ => area.thickened(),
        }
    }

    fn need(&self, piece: &MapPiece, subject: PlayElement, area: Rect) -> VisibilityNeed {
        VisibilityNeed {
            subject,
            area: self.sized(area.shifted(self.shift)),
            polyline: None,
            owner: Some(piece.owner()),
            is_tile: piece.prototype.cell.is_some(),
            is_static: true,
        }
    }

    fn add_shapes(&mut self, piece: &MapPiece, subject: PlayElement) {
        let origin = (piece.at.0 + self.shift.0, piece.at.1 + self.shift.1);
        for Shape { area, form, polyline } in piece.shapes() {
            let polyline = form.and(polyline).map(|polyline| (polyline, origin));
            self.layout.needs.push(VisibilityNeed { polyline, ..self.need(piece, subject, area) });
        }
    }

    fn add(&mut self, piece: &MapPiece) {
        let area = piece.outline().area.shifted(piece.at);
        match piece.thing {
            Thing::Wall | Thing::Slope => self.add_shapes(piece, PlayElement::Wall),
            Thing::OneWay => self.add_shapes(piece, PlayElement::Platform),
            Thing::Ladder => self.add_shapes(piece, PlayElement::Ladder),
            Thing::Spikes => self.add_shapes(piece, PlayElement::Hazard),
            Thing::Unmodelled => self.add_shapes(piece, PlayElement::Unmodelled),
            Thing::Exit => self.add_shapes(piece, PlayElement::Exit),
            Thing::Checkpoint => self.add_shapes(piece, PlayElement::Checkpoint),
            Thing::Start if piece.shows_player() => {
                let drawn = piece.prototype.figure.outline.area.shifted(piece.at);
                self.starts.push((piece.owner(), drawn.shifted(self.shift)));
            }
            Thing::Pickup => {
                if let Some(index) = self.pickups.closest(area.shifted(self.shift), |_| true) {
                    let role = Role::Pickup(index as u32);
                    self.roles.entry(piece.owner()).or_insert((role, (0.0, 0.0)));
                }
            }
            Thing::Piece(_) => self.add_keyed_pieces(piece, area),
            _ => {}
        }
    }

    fn add_keyed_pieces(&mut self, piece: &MapPiece, area: Rect) {
        let Some(kind) = piece.thing.kind() else { return };
        if kind.key(SOLID).is_some() {
            return self.add_shapes(piece, PlayElement::Wall);
        }
        let drawn = area.shifted(self.shift);
        let begins = self.start_boxes.get(&piece.item).copied().map_or(drawn, in_pixels);
        let is_alike = |index: usize| self.blueprint.pieces[index].kind.name == kind.name;
        let index = self.pieces.closest(begins, is_alike).map(|index| index as u32);
        let is_static = STATIC_KINDS.contains(&kind.name);
        let need =
            self.need(piece, index.map_or(PlayElement::Unmodelled, PlayElement::Piece), area);
        self.layout.needs.push(VisibilityNeed { is_static, ..need });
        if let Some(index) = index.filter(|_| !is_static || kind.name == "switch") {
            let step = (begins.centre().0 - drawn.centre().0, begins.centre().1 - drawn.centre().1);
            self.roles.insert(piece.owner(), (Role::Piece(index), step));
        }
    }

    /// The exits that a game file's `goal` makes have no pictures.
    fn add_goals(&mut self) {
        let marked = self.layout.needs.iter().filter(|need| need.subject == PlayElement::Exit);
        let marked: Vec<_> = marked.map(|need| need.area).collect();
        for area in self.blueprint.exits.iter().copied().map(in_pixels) {
            let touches = |other: &Rect| other.overlap(area).0.min(other.overlap(area).1) >= 0.0;
            if !marked.iter().any(touches) {
                self.layout.needs.push(VisibilityNeed {
                    subject: PlayElement::Exit,
                    area,
                    polyline: None,
                    owner: None,
                    is_tile: false,
                    is_static: false,
                });
            }
        }
    }

    /// The picture of the start that is used stands on the player's feet.
    fn add_player(&mut self) {
        let (x, y) = in_pixels(self.blueprint.spawn_body(None)).centre();
        let distance = |area: Rect| (area.centre().0 - x).hypot(area.centre().1 - y) as i64;
        if let Some(&(owner, area)) = self.starts.iter().min_by_key(|it| distance(it.1)) {
            self.roles.insert(owner, (Role::Player(None), (-area.centre().0, -area.bottom)));
        }
    }
}
