use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use crate::ticks_and_seconds;
use levelproof_platform::{Metrics, Stop};

rule! {
    /// A jump has to be timed to less than a tenth of a second.
    ///
    /// A jump's window is the number of ticks in a row on which a running player can take off and
    /// make it. The rule wants 6 ticks, at 60 a second. It measures the most forgiving route that
    /// was found, and tries several ways to hold and steer each jump. It skips a flight that
    /// involves a spring, a stomp, water, a portal or a wall jump.
    ///
    /// **Why.** A tenth of a second is about the least that a player can aim for. Less feels like
    /// luck.
    ///
    /// **Fix.** Shorten the gap, lower or widen the landing, or offer another way.
    ///
    /// **Example.** The far side is five tiles away and one up:
    ///
    /// ```toml
    /// game = "jumper"
    /// map = '''
    /// ...............X
    /// .@.........#####
    /// ######.....#####
    /// '''
    /// ```
    ///
    /// Shorten the gap:
    ///
    /// ```diff
    /// -######.....#####
    /// +#######....#####
    /// ```
    "tight-jump", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some(route) = lint.route()? else { return Ok(()) };
    let movement = &lint.blueprint.movement;
    let fair = movement.ticks(Metrics::FAIR);
    let spelled = |ticks| ticks_and_seconds(ticks, movement.seconds(ticks));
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
