use super::words::listed;
use crate::lint::rule;
use crate::plan_check::Lint;
use crate::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::Stop;
use levelproof_plan::reachable;

rule! {
    /// No order of moves enters a room of a plan.
    ///
    /// Rooms that are linked to each other are reported together. Play ends at an exit, so a room
    /// behind one cannot be entered.
    ///
    /// **Why.** Work on the room is wasted, and so is any key in it.
    ///
    /// **Fix.** Link it, turn a one-way link round, or put its key within reach.
    "unreachable-room", Warning, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, neighbours) = (lint.plan, lint.plan.neighbours());
    // The search for traps comes later, and has more use for the time.
    let (mut is_accounted, stop) = reachable(plan, &lint.limits.share(4));
    let count = is_accounted.iter().filter(|is_reached| !**is_reached).count();
    for first in 0..plan.rooms.len() {
        let (mut names, mut waiting) = (Vec::new(), vec![first]);
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut is_accounted[room], true) {
                lint.unreachable.push(room);
                names.push(&plan.rooms[room].name);
                waiting.extend(&neighbours[room]);
            }
        }
        if !names.is_empty() {
            let message = format!("the player can never enter {}", listed(names));
            lint.report(
                Part::Room(first),
                message,
                "add a link to it, or put its key within reach",
            );
        }
    }
    if stop.is_none() {
        lint.figure("Rooms that cannot be entered", count, 0, count == 0).basis = Basis::Proved;
    }
    stop.map_or(Ok(()), Err)
}
