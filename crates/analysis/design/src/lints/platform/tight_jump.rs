use crate::lint::rule;
use crate::platform_check::Lint;
use crate::ticks_and_seconds;
use levelproof_platform::{Metrics, Stop};

rule! {
    /// A jump on the most forgiving route has a window of under a tenth of a second: 6 ticks, at 60 a second.
    ///
    /// The window is the number of take-off ticks in a row from which a running player can make the
    /// jump. It is measured by trying several ways to hold and steer. A flight that a spring, a
    /// stomp, water, a portal or a wall jump has a part in is not judged.
    ///
    /// **Why.** A tenth of a second is about the least that a player can aim for. Less feels like
    /// luck.
    ///
    /// **Fix.** Shorten the gap, lower or widen the landing, or offer another way.
    "tight-jump", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some(route) = lint.route()? else { return Ok(()) };
    let fair = lint.plan.movement.ticks(Metrics::FAIR);
    let spelled = |ticks| ticks_and_seconds(ticks, lint.plan.movement.seconds(ticks));
    for jump in &route.jumps {
        if let Some(window) = jump.window.filter(|&window| window < fair) {
            let message = format!(
                "this jump works from only {} of take-off, and {} is the least that is fair",
                spelled(window),
                spelled(fair)
            );
            let fix = "shorten the gap, or lower or widen the landing";
            lint.report(lint.level.cell_of(&jump.from), message, fix).inputs =
                Some(route.inputs.first(jump.tick).to_string());
        }
    }
    Ok(())
}
