//! The ways that editors draw for the pieces that move.

use super::piece::MapPiece;
use super::properties;
use crate::geometry::{Polyline, Rect, Xy};
use crate::kinds::platform::values::folded;
use crate::map::{EditorMap, Item};
use std::collections::HashMap;

/// The way along which a piece moves, in the space's pixels.
pub(super) struct DrawnPath {
    /// Where the piece begins, if not where it is drawn.
    pub(super) start: Option<Rect>,
    /// From where it begins.
    pub(super) corners: Vec<Xy>,
}

/// The polylines, polygons and points of a map that an object can refer to.
#[derive(Default)]
pub(super) struct DrawnLines<'a> {
    by_id: HashMap<&'a str, (&'a Item, &'a Polyline)>,
    by_name: HashMap<String, (&'a Item, &'a Polyline)>,
    /// Where each point object is, by its id.
    points: HashMap<&'a str, Xy>,
}

impl<'a> DrawnLines<'a> {
    pub(super) fn new(map: &'a EditorMap) -> Self {
        let mut lines = Self::default();
        for item in &map.items {
            let prototype = map.prototype_of(item);
            if prototype.figure.outline.area.size() == (0.0, 0.0) {
                lines.points.extend(prototype.links.id.as_deref().map(|id| (id, item.at)));
            }
            let Some(polyline) = prototype.figure.drawn_line() else { continue };
            lines.by_id.extend(prototype.links.id.as_deref().map(|id| (id, (item, polyline))));
            lines
                .by_name
                .extend(prototype.links.name.as_ref().map(|it| (folded(it), (item, polyline))));
        }
        lines
    }

    /// Where the point object with an id is.
    pub(super) fn point(&self, id: &str) -> Option<Xy> {
        self.points.get(id).copied()
    }

    /// The line that a property names, or else the first that any refers to.
    fn used_by(&self, piece: &MapPiece, property: &str) -> Option<(&'a Item, &'a Polyline)> {
        let named = properties::text(piece.prototype, property)
            .and_then(|text| self.by_id.get(text).or_else(|| self.by_name.get(&folded(text))));
        let mut references = piece.prototype.links.references.iter();
        named.or_else(|| references.find_map(|(_, id)| self.by_id.get(id.as_str()))).copied()
    }

    /// `property` is the one that names its path. `tile` is in pixels.
    pub(super) fn path_of(&self, piece: &MapPiece, property: &str, tile: f64) -> Option<DrawnPath> {
        if let Some(polyline) = piece.prototype.figure.drawn_line() {
            let corners = in_turn(polyline, piece.at);
            let cell = Rect::new((-tile / 2.0, -tile / 2.0), (tile, tile));
            let start = piece.entry.details.hit_box.unwrap_or(cell).shifted(*corners.first()?);
            return Some(DrawnPath { start: Some(start), corners: from_first(&corners) });
        }
        let shift = piece.part.shift;
        let Some((item, polyline)) = self.used_by(piece, property) else {
            let end = piece.prototype.links.reference(property).and_then(|id| self.points.get(id));
            let to_end = |(x, y): &Xy| vec![(x + shift.0 - piece.at.0, y + shift.1 - piece.at.1)];
            let corners = end.map_or_else(|| piece.prototype.links.points.clone(), to_end);
            return (!corners.is_empty()).then_some(DrawnPath { start: None, corners });
        };
        let mut corners = in_turn(polyline, (item.at.0 + shift.0, item.at.1 + shift.1));
        let own = piece.outline().area.shifted(piece.at);
        let is_at = |&corner: &Xy| {
            let (across, down) = own.overlap(Rect::new(corner, (0.0, 0.0)));
            across.min(down) >= -tile / 2.0 && !piece.entry.details.snaps
        };
        if !is_at(corners.first()?) && is_at(corners.last()?) {
            corners.reverse();
        }
        // One that is drawn away from both ends is put on the line, as games do.
        let (first, centre) = (corners[0], own.centre());
        let start = (!is_at(&first)).then(|| own.shifted((first.0 - centre.0, first.1 - centre.1)));
        Some(DrawnPath { start, corners: from_first(&corners) })
    }
}

/// A polygon ends where it began.
fn in_turn(polyline: &Polyline, (across, down): Xy) -> Vec<Xy> {
    let closing = polyline.corners.first().filter(|_| polyline.is_closed);
    polyline.corners.iter().chain(closing).map(|(x, y)| (x + across, y + down)).collect()
}

fn from_first(corners: &[Xy]) -> Vec<Xy> {
    corners.iter().skip(1).map(|(x, y)| (x - corners[0].0, y - corners[0].1)).collect()
}
