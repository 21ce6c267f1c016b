use super::EPSILON;
use super::words::minutes;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A plan is longer or shorter than a level of its `game_type`.
    ///
    /// It is too long if the route alone takes too long. It is too short if all its rooms together
    /// take too little time.
    ///
    /// **Why.** A level should fit the time that its players have.
    ///
    /// **Fix.** Add or cut rooms, split the level, or set `level_minutes` under `[guide]`.
    ///
    /// **Example.** A casual mobile level takes 1 to 3 minutes:
    ///
    /// ```toml
    /// game = "plan"
    /// game_type = "mobile-casual"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", minutes = 8 },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Hall", to = "Gate" }]
    /// ```
    ///
    /// Shorten it:
    ///
    /// ```diff
    /// -    { name = "Hall", minutes = 8 },
    /// +    { name = "Hall", minutes = 3 },
    /// ```
    "level-size", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some((span, route)) = lint.guide.level_minutes.zip(lint.minutes()) else { return Ok(()) };
    let all: f64 = lint.plan.rooms.iter().filter_map(|room| room.minutes).sum();
    let (is_long, is_short) = (route > span.most + EPSILON, all < span.least - EPSILON);
    let value = format!("{} on the route, {} in all", minutes(route), minutes(all));
    lint.figure("Length", &value, format!("{span} minutes"), !is_long && !is_short);
    if is_long || is_short {
        let message = format!("the plan takes {value}, and a level of its type takes {span}");
        let fix =
            if is_long { "cut rooms, or split the level" } else { "add rooms, or join two levels" };
        lint.report(Part::Room(lint.plan.start), message, fix);
    }
    Ok(())
}
