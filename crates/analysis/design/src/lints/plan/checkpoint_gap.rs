use super::words::{minutes, passage};
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Stop;

rule! {
    /// A plan's route goes longer without a checkpoint than its genre does.
    ///
    /// A checkpoint counts from the moment that its room is entered, and the start is one.
    ///
    /// **Why.** All that time is lost with one mistake.
    ///
    /// **Fix.** Add `checkpoint = true` to a quiet room in the stretch.
    "checkpoint-gap", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some((span, _)) = lint.guide.checkpoint_minutes.zip(lint.minutes()) else { return Ok(()) };
    let (plan, mut longest) = (lint.plan, 0.0_f64);
    for stretch in lint.visits.chunk_by(|_, &next| !plan.rooms[next].has_checkpoint) {
        let time: f64 = stretch.iter().filter_map(|&room| plan.rooms[room].minutes).sum();
        longest = longest.max(time);
        if time > span.most + 1e-6 {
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
    let is_met = longest <= span.most + 1e-6;
    lint.figure(
        "Longest stretch with no checkpoint",
        minutes(longest),
        format!("{span} minutes"),
        is_met,
    );
    Ok(())
}
