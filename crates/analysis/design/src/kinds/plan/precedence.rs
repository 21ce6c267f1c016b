//! Keeps other rules from asking for something in a room that is a trap, or is out of reach.

use super::lint::Context;
use crate::Finding;
use levelproof_formats::Part;
use levelproof_plan::Cause;

/// Changes the fix of each finding in such a room, to say that the room must be mended first.
pub(super) fn defer_to_faults(context: &Context, findings: &mut [Finding]) {
    let Context { plan, visits, traps, unreachable, obstacles, .. } = context;
    let mut fixes = vec![None; plan.rooms.len()];
    let mut is_seen = vec![false; plan.rooms.len()];
    visits.iter().for_each(|&room| is_seen[room] = true);
    // A trap is what lies beyond its link, short of the rooms that a win goes through.
    let mut waiting: Vec<_> = traps.iter().map(|trap| trap.route.end().room()).collect();
    while let Some(room) = waiting.pop() {
        if !std::mem::replace(&mut is_seen[room], true) {
            fixes[room] = Some("first mend the `soft-lock` on the way to this room");
            waiting.extend(plan.ways(room).iter().map(|way| way.to));
        }
    }
    for &room in unreachable {
        fixes[room] = Some("first give the player a way into this room");
    }
    let faults = ["unbeatable", "unreachable-room"];
    for finding in findings.iter_mut().filter(|finding| !faults.contains(&finding.rule)) {
        let fix = match Part::at(finding.at.column, finding.at.row) {
            Part::Room(room) => fixes.get(room).copied().flatten(),
            // Marking a trap as meant would leave it a trap.
            Part::Link(link) if finding.rule == "no-way-back" => {
                let is_fault = traps.iter().any(|trap| trap.link == link)
                    || obstacles.iter().any(|it| it.cause == Cause::NoReturn(link));
                is_fault.then_some("add a way back")
            }
            _ => None,
        };
        if let Some(fix) = fix {
            finding.fix = fix.into();
        }
    }
}
