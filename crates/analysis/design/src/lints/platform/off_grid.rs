use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use levelproof_platform::{Area, Blueprint, PIXEL, Stop};
use std::collections::HashMap;

rule! {
    /// The edge of a wall, light or platform is off the tile grid.
    ///
    /// Walls and lights are checked on all four sides. A platform is checked at its top and ends,
    /// at the start of its track.
    ///
    /// A map from an editor may have crates and trees of any size, so there only a near miss is
    /// reported: a box whose edges and size are all within an eighth of a tile of the grid. Three
    /// or more boxes that miss in the same way are taken to be meant.
    ///
    /// **Why.** Players judge jumps and exposure by counting tiles. An edge that is a little off
    /// makes a fair-looking move fail.
    ///
    /// **Fix.** In a level file, give the area whole numbers. In an editor, snap it to the grid.
    ///
    /// **Example.** The wall is 1.1 tiles wide:
    ///
    /// ```toml
    /// game = "jumper"
    /// walls = [{ area = [4, 2, 1.1, 1] }]
    /// map = '''
    /// .........
    /// .........
    /// .@......X
    /// #########
    /// '''
    /// ```
    ///
    /// Round it:
    ///
    /// ```diff
    /// -walls = [{ area = [4, 2, 1.1, 1] }]
    /// +walls = [{ area = [4, 2, 1, 1] }]
    /// ```
    "off-grid", Warning, platform: run
}

const MAX_REPORTED: usize = 20;
/// So many boxes with the same offsets are a shape that is used again, and not a slip.
const MIN_REPEATS: usize = 3;
const SIDES: [&str; 4] = ["left", "top", "right", "bottom"];

/// A box that is held to the grid.
struct Edges {
    name: &'static str,
    area: Area,
    /// In the order of [`SIDES`].
    places: [i32; 4],
    /// From the nearest line of the grid to each.
    offsets: [i32; 4],
}

fn edges(blueprint: &Blueprint) -> Vec<Edges> {
    let half = blueprint.tile / 2;
    // No one sees an edge that is above the map, such as the top of its ceiling.
    let offset = |edge: i32| if edge > 0 { (edge + half) % blueprint.tile - half } else { 0 };
    let walls = blueprint.walls.iter().map(|&area| ("wall", area, area.bottom));
    let lights = blueprint.lights.iter().map(|light| ("light", light.area, light.area.bottom));
    let platforms =
        blueprint.platforms.iter().map(|platform| ("platform", platform.area, platform.area.top));
    let measured = walls.chain(lights).chain(platforms).map(|(name, area, bottom)| {
        let places = [area.left, area.top, area.right, bottom];
        Edges { name, area, places, offsets: places.map(offset) }
    });
    measured.collect()
}

fn keep_near_misses(boxes: &mut Vec<Edges>, tile: i32) {
    boxes.retain(|&Edges { offsets: [left, top, right, bottom], .. }| {
        [left, top, right, bottom, right - left, bottom - top].iter().all(|it| it.abs() <= tile / 8)
    });
    let mut repeats = HashMap::new();
    for edges in boxes.iter() {
        *repeats.entry(edges.offsets).or_insert(0) += 1;
    }
    boxes.retain(|edges| repeats[&edges.offsets] < MIN_REPEATS);
}

fn in_pixels(length: i32) -> String {
    let pixels = (f64::from(length) / f64::from(PIXEL) * 100.0).ceil() / 100.0;
    format!("{pixels} pixel{}", if length == PIXEL { "" } else { "s" })
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let is_drawn = lint.entry.is_drawn();
    let mut boxes = edges(lint.blueprint);
    if is_drawn {
        keep_near_misses(&mut boxes, lint.blueprint.tile);
    }
    let strays = boxes
        .iter()
        .filter_map(|edges| Some((edges, edges.offsets.iter().position(|&offset| offset != 0)?)));
    for (edges, side) in strays.take(MAX_REPORTED) {
        let (how, fix) = if is_drawn {
            let how = format!("{} off the grid", in_pixels(edges.offsets[side].abs()));
            (how, "snap it to the grid in your editor, if it is meant to line up")
        } else {
            let how = format!("off the grid, at {}", lint.in_tiles(edges.places[side]));
            (how, "give its area whole numbers")
        };
        let message = format!("the {} edge of this {} is {how}", SIDES[side], edges.name);
        lint.report_area(edges.area, message, fix);
    }
    Ok(())
}
