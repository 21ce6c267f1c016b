use super::causes::explain;
use super::words::{copies, listed};
use crate::kinds::plan::{Lint, MAX_REPORTED};
use crate::lints::rule::rule;
use crate::measure::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::{Limits, Proof, Stop, find_obstacle, reachable};

rule! {
    /// The player can never enter a room.
    ///
    /// The finding is a proof, and gives the cause. Rooms that are linked to each other are
    /// reported together. Play ends at an exit, so a room behind an exit cannot be entered.
    ///
    /// **Why.** Work on the room is wasted, and so is any key in it.
    ///
    /// **Fix.** Link it, turn a one-way link round, put its key within reach, or keep its link from
    /// closing.
    ///
    /// **Example.** Nothing leads to the attic:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [{ name = "Hall" }, { name = "Attic" }, { name = "Gate" }]
    /// links = [{ from = "Hall", to = "Gate" }]
    /// ```
    ///
    /// Link it:
    ///
    /// ```diff
    /// -links = [{ from = "Hall", to = "Gate" }]
    /// +links = [{ from = "Hall", to = ["Attic", "Gate"] }]
    /// ```
    "unreachable-room", Warning, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, neighbours) = (lint.plan, lint.plan.neighbours());
    // The search for traps comes later, and has more use for the time.
    let (mut is_accounted, stop) = reachable(plan, &lint.limits.share(4));
    let (count, limits) = (is_accounted.iter().filter(|it| !**it).count(), lint.limits.share(4));
    let mut reported = 0;
    for first in 0..plan.rooms.len() {
        let (mut rooms, mut waiting) = (Vec::new(), vec![first]);
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut is_accounted[room], true) {
                rooms.push(room);
                waiting.extend(&neighbours[room]);
            }
        }
        if !rooms.is_empty() && reported < MAX_REPORTED {
            report(lint, &rooms, &limits);
            reported += 1;
        }
        lint.unreachable.extend(rooms);
    }
    if stop.is_none() {
        lint.figure("Rooms that cannot be entered", count, 0, count == 0).basis = Basis::Proved;
    }
    stop.map_or(Ok(()), Err)
}

fn report(lint: &mut Lint, rooms: &[usize], limits: &Limits) {
    let plan = lint.plan;
    let names = listed(rooms.iter().map(|&room| &plan.rooms[room].name));
    let (mut message, mut fix) = (
        format!("the player can never enter {names}"),
        "add a link to it, or put its key within reach".to_owned(),
    );
    if let Ok(obstacle) = find_obstacle(plan, rooms, limits) {
        let told = explain(lint.entry, &obstacle);
        // One fault can shut off many rooms, and is told in full only once.
        match lint.obstacles.iter().position(|other| other.cause.is_like(&obstacle.cause)) {
            Some(index) => {
                let need = obstacle.first_need().map(|need| copies(plan, need.takes));
                message.extend(need.map(|keys| format!(": the way there takes {keys}")));
                let is_of_exit = index == 0 && *lint.proof == Proof::Unbeatable;
                let what =
                    if is_of_exit { "the plan unbeatable" } else { "other rooms unreachable" };
                fix = format!("first mend the same fault that makes {what}: {}", told.fix);
            }
            None => {
                (message, fix) = (format!("{message}: {}", told.message), told.fix);
                lint.obstacles.push(obstacle);
            }
        }
    }
    lint.report(Part::Room(rooms[0]), message, fix);
}
