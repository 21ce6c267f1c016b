use super::words::listed;
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use levelproof_formats::Part;
use levelproof_plan::Stop;
use std::collections::HashSet;

rule! {
    /// A room on the route brings in too many new mechanics at once.
    ///
    /// The genre's `new_mechanics` is the limit. In `puzzle` it is one.
    ///
    /// **Why.** A player who meets two new things together cannot tell which of them did what.
    ///
    /// **Fix.** Give each mechanic a room of its own before they meet.
    ///
    /// **Example.** Mirrors and portals are both new in the lab:
    ///
    /// ```toml
    /// game = "plan"
    /// genre = "puzzle"
    /// exit = "Gate"
    /// rooms = [
    ///     { name = "Hall" },
    ///     { name = "Lab", mechanics = ["mirror", "portal"] },
    ///     { name = "Gate" },
    /// ]
    /// links = [{ from = "Lab", to = ["Hall", "Gate"] }]
    /// ```
    ///
    /// Show one of them earlier:
    ///
    /// ```diff
    /// -    { name = "Hall" },
    /// +    { name = "Hall", mechanics = ["mirror"] },
    /// ```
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
