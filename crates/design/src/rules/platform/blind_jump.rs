use crate::lint::rule;
use crate::platform_check::Lint;
use crate::study::shows_landing;
use levelproof_platform::Stop;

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
        if !shows_landing(lint.level, jump) {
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
