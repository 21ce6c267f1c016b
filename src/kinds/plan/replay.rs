//! What `replay` says of a plan.

use crate::results::ReplayReport;
use crate::terminal::sanitized;
use levelproof_design::counted;
use levelproof_formats::{Part, PlanEntry, Problem, Source, read_route};
use levelproof_plan::{Plan, Refusal, Route};
use serde::Serialize;

#[derive(Serialize)]
struct PlanReplay {
    moves: u32,
    room: String,
    /// Why the next move could not be made.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
}

pub(super) fn replay(entry: &PlanEntry, inputs: &Source) -> Result<ReplayReport, Problem> {
    let (plan, moves) = (&entry.level, read_route(inputs, &entry.level)?);
    let (route, refusal) = plan.replay(&moves);
    let (made, end) = (route.moves().len(), route.end().room());
    let refused =
        refusal.map(|refusal| explain(plan, &route, refusal, &plan.rooms[moves[made].room()].name));
    let (room, spent) = (plan.rooms[end].name.clone(), counted(made as u64, "move"));
    let why = refused.as_ref().map(|why| format!("; {why}")).unwrap_or_default();
    let loss = sanitized(&format!("not won: in `{room}`, after {spent}{why}"));

    let (at, details) =
        (Part::Room(end).cell().into(), PlanReplay { moves: made as u32, room, refused });
    let mut report = ReplayReport::new(&entry.source, plan.is_exit(end), at, &spent, details);
    if !report.won {
        report.summary = loss;
    }
    Ok(report)
}

/// Why `route` cannot go on to the room named `to`.
fn explain(plan: &Plan, route: &Route, refusal: Refusal, to: &str) -> String {
    match refusal {
        Refusal::NoWay => format!("no link leads on to `{to}`"),
        Refusal::Locked(key) if route.end().held(key) > 0 => {
            let (held, name) = (route.end().held(key), &plan.keys[key].name);
            format!("the way to `{to}` takes more of `{name}` than the {held} in hand")
        }
        Refusal::Locked(key) => format!("the way to `{to}` takes `{}`", plan.keys[key].name),
        Refusal::NoKeySet(link) => {
            let sets: Vec<_> = plan.key_sets(link).iter().map(|it| plan.key_names(it)).collect();
            format!("the way to `{to}` takes `{}`", sets.join("` or `"))
        }
        Refusal::Closed(key) => {
            format!("the way to `{to}` has been closed by `{}`", plan.keys[key].name)
        }
        Refusal::NoTravel => format!("there is no fast travel from there to `{to}` yet"),
    }
}
