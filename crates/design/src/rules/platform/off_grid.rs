use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Area, Stop};

rule! {
    /// A ledge, the edge of a light or a sight blocker is off the tile grid.
    ///
    /// Walls and lights are held to it on every side, and platforms by their top and ends, where
    /// their track begins.
    ///
    /// **Why.** Players judge jumps and exposure by counting tiles. An edge that is a little off
    /// makes a fair-looking move fail.
    ///
    /// **Fix.** Give the area whole numbers.
    "off-grid", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    const MOST_REPORTED: usize = 20;
    let plan = lint.plan;
    let walls = plan.walls.iter().map(|&area| ("wall", area, area.bottom));
    let lights = plan.lights.iter().map(|light| ("light", light.area, light.area.bottom));
    let platforms =
        plan.platforms.iter().map(|platform| ("platform", platform.area, platform.area.top));
    let strays = walls.chain(lights).chain(platforms).filter_map(
        |(name, area @ Area { left, top, right, .. }, bottom)| {
            let edges = [("left", left), ("top", top), ("right", right), ("bottom", bottom)];
            // No one sees an edge that is above the map, such as the top of its ceiling.
            let is_stray = |&(_, edge): &(&str, i32)| edge > 0 && edge % plan.tile != 0;
            Some((name, area, edges.into_iter().find(is_stray)?))
        },
    );
    for (name, area, (side, edge)) in strays.take(MOST_REPORTED) {
        let message =
            format!("the {side} edge of this {name} is off the grid, at {}", lint.in_tiles(edge));
        lint.report_area(area, message, "give its area whole numbers");
    }
    Ok(())
}
