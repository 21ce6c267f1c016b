use crate::lint::rule;
use crate::push_check::Lint;
use crate::{counted, platform_check};
use levelproof_push::{Direction, Goal, Level, Position, Proof, Stop, Thing, Verdict, reachable};

rule! {
    /// No inputs win the level, within its budget if it has one.
    ///
    /// **Why.** A player cannot tell an impossible level from a hard one, and will keep trying.
    /// The finding is a proof: the search left out only what cannot win. Such a level fails
    /// the check even with this rule turned off.
    ///
    /// **Fix.** If the budget is too small, the finding gives the least one that wins. Otherwise
    /// open a way to the cell that it points at. If you know a solution, run it with `replay` to
    /// see where it fails.
    "unbeatable", Error, push: run, platform: run_platform, plan: super::plan::no_route::run
}

fn run_platform(lint: &mut platform_check::Lint) -> Result<(), Stop> {
    match lint.proof {
        levelproof_platform::Proof::Beatable(_) => {}
        levelproof_platform::Proof::Unknown(unsettled) => return Err(unsettled.stop),
        levelproof_platform::Proof::Unbeatable(obstacle) => {
            _ = lint.report(obstacle.at, obstacle.why.clone(), &obstacle.fix)
        }
    }
    Ok(())
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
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
        (Proof::Partial { stop, at_least, .. }, _) => {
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
            let (at, why, fix) = obstacle(level);
            lint.report(at, format!("no number of moves wins: {why}"), fix);
        }
    }
    Ok(())
}

/// The plainest reason why a level cannot be won, where it is, and what to do.
fn obstacle(level: &Level) -> (Position, String, &'static str) {
    let open = reachable(level);
    let can_reach = |at: Position| open[at.row * level.width() + at.column];
    let around = |at| Direction::ALL.into_iter().filter_map(move |way| level.neighbour(at, way));
    if level.rules().goal == Goal::Npc {
        let npc = level.find(Thing::Npc).next().unwrap_or(level.start());
        if level.find(Thing::Npc).flat_map(around).any(can_reach) {
            return (
                npc,
                "pieces block every way to the npc".into(),
                "remove a piece, or give it room to be pushed aside",
            );
        }
        return match level
            .find(Thing::Lock)
            .find(|&lock| !can_reach(lock) && around(lock).any(can_reach))
        {
            Some(lock) => (
                lock,
                "no key can be reached before this lock".into(),
                "put a key on the player's side of it",
            ),
            None => (npc, "walls cut the npc off".into(), "open a way to a cell next to it"),
        };
    }

    let (crates, targets) = (level.find(Thing::Crate).count(), level.find(Thing::Target).count());
    let astray: Vec<_> =
        level.find(Thing::Crate).filter(|&at| !level.holds(at, Thing::Target)).collect();
    let first = astray.first().copied().unwrap_or(level.start());
    let is_cornered = |at| {
        let [left, up, right, down] = Direction::ALL
            .map(|way| level.neighbour(at, way).is_none_or(|next| level.holds(next, Thing::Wall)));
        (left || right) && (up || down)
    };
    if crates > targets {
        let why = format!(
            "the map has {} and {}",
            counted(crates as u64, "crate"),
            counted(targets as u64, "target")
        );
        (first, why, "give every crate a target")
    } else if let Some(&at) = astray.iter().find(|&&at| !can_reach(at)) {
        (at, "the player cannot get to this crate".into(), "open a way to it, or remove it")
    } else if let Some(&at) = astray.iter().find(|&&at| is_cornered(at)) {
        (
            at,
            "this crate is stuck in a corner".into(),
            "move it out of the corner, or put a target under it",
        )
    } else {
        (
            first,
            "no order of pushes brings every crate to a target".into(),
            "give the crates more room, or move a target",
        )
    }
}
