use super::words::listed;
use crate::lint::rule;
use crate::plan_check::Lint;
use levelproof_formats::Part;
use levelproof_plan::Stop;
use std::collections::HashSet;

rule! {
    /// A room on a plan's route brings in more mechanics at once than the genre's `new_mechanics`.
    ///
    /// **Why.** A player who meets two new things together cannot tell which of them did what.
    ///
    /// **Fix.** Give each mechanic a room of its own before they meet.
    "mechanic-overload", Info, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let Some(limit) = lint.guide.new_mechanics.map(|limit| limit as usize) else { return Ok(()) };
    let (mut known, mut most) = (HashSet::new(), 0);
    for (index, room) in lint.route() {
        let new: Vec<_> =
            room.mechanics.iter().filter(|&mechanic| known.insert(mechanic)).collect();
        most = most.max(new.len());
        if new.len() > limit {
            let message = format!("`{}` brings in {} at once", room.name, listed(new));
            lint.report(Part::Room(index), message, "show one of them in an earlier room");
        }
    }
    if most > 0 {
        lint.figure(
            "Most mechanics new to one room",
            most,
            format!("up to {limit}"),
            most <= limit,
        );
    }
    Ok(())
}
