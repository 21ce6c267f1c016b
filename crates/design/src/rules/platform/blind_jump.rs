use crate::lint::rule;
use crate::platform_check::Lint;
use levelproof_platform::{Area, Level, PIXEL, State, Stop};

rule! {
    /// A jump or drop on the route lands somewhere that is out of view at take-off.
    ///
    /// The view is 640×360 pixels, centred on the player and kept inside the map.
    ///
    /// **Why.** A player cannot aim for what they cannot see, and learns the way only by dying.
    ///
    /// **Fix.** Bring the landing closer, or add a platform between.
    "blind-jump", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some(route) = lint.route()? else { return Ok(()) };
    for jump in &route.jumps {
        // A platform on top of the map has its surface at the very edge of the view.
        if !view(lint.level, &jump.from)
            .grown(1, 1)
            .contains((jump.landing.0, jump.landing.1.max(0)))
        {
            let (landing, what) =
                (lint.level.cell_of(&jump.to), if jump.window.is_some() { "jump" } else { "drop" });
            let message = format!(
                "this {what} lands at column {}, row {}, which is out of view from here",
                landing.column, landing.row
            );
            let fix = "bring the landing into view, or add a platform between";
            lint.report(lint.level.cell_of(&jump.from), message, fix).inputs =
                Some(route.inputs.first(jump.tick).to_string());
        }
    }
    Ok(())
}

fn view(level: &Level, state: &State) -> Area {
    let (plan, (x, y)) = (level.blueprint(), level.body(state).centre());
    let (width, height) = (640 * PIXEL, 360 * PIXEL);
    let first = |middle: i32, length: i32, tiles: usize| {
        (middle - length / 2).min(tiles as i32 * plan.tile - length).max(0)
    };
    let (left, top) = (first(x, width, plan.columns), first(y, height, plan.rows));
    Area { left, top, right: left + width, bottom: top + height }
}
