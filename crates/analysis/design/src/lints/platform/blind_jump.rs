use crate::lint::rule;
use crate::platform_check::Lint;
use crate::route::{Launch, flight};
use crate::study::shows_landing;
use levelproof_platform::Stop;

rule! {
    /// A jump or drop on the route lands somewhere that is out of view at take-off.
    ///
    /// The view is 640×360 pixels, centred on the player and kept inside the map. After a portal,
    /// a spring, a stomp or a wall jump, it is the view from the last of those that counts.
    ///
    /// **Why.** A player cannot aim for what they cannot see, and learns the way only by dying.
    ///
    /// **Fix.** Bring the landing closer, or add a platform between.
    "blind-jump", Warning, platform: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some(route) = lint.route()? else { return Ok(()) };
    for jump in &route.jumps {
        let (ticks, launches) = (flight(&route.states, jump), &route.events.launches);
        let turn = launches.last_turn(ticks.clone());
        let tick = turn.unwrap_or(jump.tick as usize);
        if !shows_landing(lint.level, &route.states[tick], jump) {
            let landing = lint.level.cell_of(&jump.to);
            let what = match turn {
                Some(_) => "flight",
                None if launches.has(ticks, Launch::Jump) => "jump",
                None => "drop",
            };
            let message = format!(
                "this {what} lands at column {}, row {}, which is out of view from here",
                landing.column, landing.row
            );
            let fix = "bring the landing into view, or add a platform between";
            lint.report(lint.level.cell_of(&route.states[tick]), message, fix).inputs =
                Some(route.inputs.first(tick as u32).to_string());
        }
    }
    Ok(())
}
