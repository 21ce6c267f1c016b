//! How wide a patch of light or shadow is.

use levelproof_platform::{Area, Blueprint, Cell};

const MIN_TILES: i32 = 3;

/// The width of the light, or the shadow, through the middle of a cell, if that is too narrow.
pub(super) fn narrow_span(blueprint: &Blueprint, cell: Cell, is_light: bool) -> Option<i32> {
    let (x, y) = Area::of_cell(cell, blueprint.tile).centre();
    let in_row = |area: &Area| (area.top..area.bottom).contains(&y);
    let lights: Vec<_> = blueprint.lights.iter().map(|light| light.area).filter(in_row).collect();
    let walls: Vec<_> = blueprint.walls.iter().copied().filter(in_row).collect();
    let width = blueprint.columns as i32 * blueprint.tile;
    let covers = |areas: &[Area], x| areas.iter().any(|area| area.contains((x, y)));
    let belongs =
        |x| (0..width).contains(&x) && !covers(&walls, x) && covers(&lights, x) == is_light;
    if !belongs(x) {
        return Some(0);
    }
    let edges =
        || lights.iter().chain(&walls).flat_map(|area| [area.left, area.right]).chain([0, width]);
    let left = edges().filter(|&edge| edge <= x && !belongs(edge - 1)).max()?;
    let right = edges().filter(|&edge| edge > x && !belongs(edge)).min()?;
    Some(right - left).filter(|&width| width < MIN_TILES * blueprint.tile)
}
