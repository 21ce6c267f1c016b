//! The size of a level in pixels and cells.

use crate::geometry::Rect;
use crate::kinds::platform::tile_of;
use crate::map::Space;
use levelproof_platform::{Level, PIXEL};
use levelproof_source::Problem;

/// The side of a space's cells, in pixels.
pub(super) fn tile_pixels(space: &Space) -> f64 {
    f64::from(tile_of(space)) / f64::from(PIXEL)
}

/// Refuses a space that is too large to be a level.
pub(super) fn check_size(space: &Space) -> Result<(), Problem> {
    let bounds = space.parts.iter().map(|part| part.bounds()).reduce(Rect::hull);
    let (width, height) = bounds.unwrap_or_default().size();
    let count = |length: f64| (length / tile_pixels(space)).ceil() as usize;
    Level::check_size(count(width), count(height), tile_of(space))
        .map_err(|error| space.source.problem(space.offset(), error))
}
