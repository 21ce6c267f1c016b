use super::EPSILON;
use super::words::{minutes, passage};
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// The route goes longer without a checkpoint than its genre allows.
    ///
    /// The start counts as a checkpoint. Any other counts from the moment that its room is entered.
    /// `checkpoint_minutes` under `[guide]` sets the limit.
    ///
    /// **Why.** One mistake loses all that time.
    ///
    /// **Fix.** Add `checkpoint = true` to a quiet room in the stretch.
    ///
    /// **Example.** A platformer has a checkpoint at least every 5 minutes:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "platformer"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall", minutes = 4 },
    ///     { name = "Tower", minutes = 4 },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Tower", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Add one halfway:
    ///
    /// ```diff
    /// -    { name = "Tower", minutes = 4 },
    /// +    { name = "Tower", minutes = 4, checkpoint = true },
    /// ```
    "checkpoint-gap", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some((span, _)) = lint.guide.checkpoint_minutes.zip(lint.minutes()) else { return Ok(()) };
    let (plan, mut longest) = (lint.plan, 0.0_f64);
    for stretch in lint.visits.chunk_by(|_, &next| !plan.rooms[next].has_checkpoint) {
        let time: f64 = stretch.iter().filter_map(|&room| plan.rooms[room].minutes).sum();
        longest = longest.max(time);
        if time > span.most + EPSILON {
            let way = passage(plan, stretch[0], stretch[stretch.len() - 1]);
            let message = format!(
                "the route {way} takes {} with no checkpoint; {span} is usual",
                minutes(time)
            );
            lint.report(
                Part::Room(stretch[stretch.len() / 2]),
                message,
                "add one to a quiet room near this one",
            );
        }
    }
    let is_met = longest <= span.most + EPSILON;
    lint.figure(
        "Longest stretch with no checkpoint",
        minutes(longest),
        format!("{span} minutes"),
        is_met,
    );
    Ok(())
}
