//! The `unbeatable` rule, for push levels.

use crate::counted;
use crate::kinds::push::Lint;
use levelproof_push::{Cell, Direction, Goal, Level, Proof, Stop, Thing, Verdict, reachable};

pub(crate) fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (level, proof) = (lint.level, lint.proof);
    let budget = level.budget().unwrap_or(u32::MAX);
    match (proof, lint.verdict) {
        (_, Verdict::Beatable) => {}
        (Proof::Partial { stop, .. }, Verdict::Unknown) => return Err(*stop),
        (_, Verdict::Unknown) => return Err(Stop::Doubt),
        (Proof::Shortest(solution), _) => {
            let least = solution.moves();
            let message = format!(
                "the budget of {budget} is {} short: the shortest solution takes {least}",
                counted(least - budget, "move")
            );
            let fix = format!("set `budget = {least}` or more, or shorten the route");
            lint.report(level.start(), message, fix).inputs = Some(solution.spelling().to_owned());
        }
        (Proof::Partial { at_least, best: Some(solution), .. }, _) => {
            let (short, found) = (counted(at_least - budget, "move"), solution.moves());
            let message = format!(
                "the budget of {budget} is at least {short} short: the shortest solution found takes {found}"
            );
            let fix = format!("set `budget = {found}` or more, or shorten the route");
            lint.report(level.start(), message, fix).inputs = Some(solution.spelling().to_owned());
        }
        (Proof::Partial { stop, at_least, best: None }, _) => {
            let short = counted(at_least - budget, "move");
            let message = format!(
                "the budget of {budget} is at least {short} short, and {stop} before the least that wins was found"
            );
            lint.report(
                level.start(),
                message,
                "shorten the route, or raise the budget and check again",
            );
        }
        (Proof::Impossible, _) => {
            let (at, why, fix) = match (lint.diagnosis, level.rules().goal) {
                (Some(diagnosis), _) => (diagnosis.at, diagnosis.message.clone(), diagnosis.fix),
                (None, Goal::Targets) => crates_obstacle(level),
                (None, Goal::Npc) => npc_obstacle(level),
            };
            lint.report(at, format!("no number of moves wins: {why}"), fix);
        }
    }
    Ok(())
}

/// The cell to point at, the reason and the fix, for crates with no small cause of their loss.
fn crates_obstacle(level: &Level) -> (Cell, String, &'static str) {
    let astray = level.find(Thing::Crate).find(|&at| !level.holds(at, Thing::Target));
    (
        astray.unwrap_or(level.start()),
        "no order of pushes brings every crate to a target".into(),
        "give the crates more room, or move a target",
    )
}

/// The plainest reason why no NPC can be reached, where it is, and what to do.
fn npc_obstacle(level: &Level) -> (Cell, String, &'static str) {
    let open = reachable(level);
    let can_reach = |at: Cell| open[at.row * level.width() + at.column];
    let around = |at| Direction::ALL.into_iter().filter_map(move |way| level.neighbour(at, way));
    let npc = level.find(Thing::Npc).next().unwrap_or(level.start());
    if level.find(Thing::Npc).flat_map(around).any(can_reach) {
        return (
            npc,
            "pieces block every way to the npc".into(),
            "remove a piece, or give it room to be pushed aside",
        );
    }
    match level.find(Thing::Lock).find(|&lock| !can_reach(lock) && around(lock).any(can_reach)) {
        Some(lock) => (
            lock,
            "no key can be reached before this lock".into(),
            "put a key on the player's side of it",
        ),
        None => (npc, "walls cut the npc off".into(), "open a way to a cell next to it"),
    }
}
