use crate::kinds::platform::Lint;
use crate::lints::rule::rule;
use crate::measure::route::{Launch, flight, shows_landing};
use levelproof_platform::Stop;

rule! {
    /// A jump or drop on the route lands out of view of its take-off.
    ///
    /// The view is 640×360 pixels, centred on the player and kept inside the map. If a portal,
    /// spring, stomp or wall jump changes the flight, the view is taken from the last of those.
    ///
    /// **Why.** A player cannot aim for what they cannot see, and learns the way only by dying.
    ///
    /// **Fix.** Bring the landing closer, or add a platform between.
    ///
    /// **Example.** With tiles of 64 pixels, the floor is below the screen:
    ///
    /// ```toml
    /// game = "jumper"
    /// tile = 64
    /// map = '''
    /// .@.....
    /// ###....
    /// ###....
    /// ###....
    /// ###....
    /// ###....
    /// X......
    /// #######
    /// '''
    /// ```
    ///
    /// Shorten the drop:
    ///
    /// ```diff
    /// -###....
    /// -###....
    /// -###....
    /// -###....
    ///  X......
    /// ```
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
