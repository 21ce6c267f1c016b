//! The pieces of [`Piece::KINDS`], which have keys: what text maps and editors' maps both do with them.

use super::boxes::merged;
use levelproof_platform::{Area, Kind, Piece, Unit, Values};

/// Whether a kind goes along a way, and has not been told which. It is then not modelled.
pub(super) fn lacks_way(kind: &Kind, is_given: impl Fn(&str) -> bool) -> bool {
    let mut ways = kind.keys.iter().filter(|key| key.unit.is_way());
    kind.keys.iter().any(|key| key.unit == Unit::Path) && !ways.any(|key| is_given(key.name))
}

/// The pieces that some alike cells or tiles make.
pub(super) fn joined(kind: &'static Kind, values: &Values, mut areas: Vec<Area>) -> Vec<Piece> {
    if kind.joins {
        // What carries the player does so with its top, so each row of it is a piece.
        let carries = kind.keys.iter().any(|key| matches!(key.unit, Unit::Path | Unit::Velocity));
        areas = merged(areas, !carries);
    }
    areas.into_iter().map(|area| Piece { kind, area, values: values.clone() }).collect()
}

/// From left to right, so that a level is the same whatever its marks or layers are called.
pub(super) fn sort_pieces(pieces: &mut [Piece]) {
    pieces.sort_by_key(|piece| (piece.area.left, piece.area.top, piece.kind.name));
}
