//! The `soft-lock` rule, for plans.

use super::words::{copies, ends, joined, listed, passage};
use crate::kinds::plan::Lint;
use crate::measure::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::{Proof, Stop, Trap, TrapCause, Traps, find_traps};

pub(crate) fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    match *lint.proof {
        Proof::Beatable(_) => {}
        Proof::Unbeatable => return Ok(()),
        Proof::Unknown(stop) => return Err(stop),
    }
    let Traps { found, stop } = find_traps(plan, &lint.limits);
    found.iter().for_each(|trap| report(lint, trap));
    if stop.is_none() || !found.is_empty() {
        lint.tally("Moves found that strand a player").basis = Basis::Proved;
    }
    lint.traps = found;
    stop.map_or(Ok(()), Err)
}

fn report(lint: &mut Lint, trap: &Trap) {
    let (plan, end) = (lint.plan, trap.route.end());
    let (link, to) = (&plan.links[trap.link], end.room());
    let from = link.from + link.to - to;
    let way = passage(plan, from, to);
    let lacking = listed(trap.lacking.iter().map(|&key| &plan.keys[key].name));
    let without = match trap.lacking[..] {
        [] => String::new(),
        _ if trap.lacking.iter().any(|&key| end.held(key) > 0) => {
            format!(" with too few of {lacking}")
        }
        _ => format!(" without {lacking}"),
    };
    let (at, message, fix) = match trap.cause {
        TrapCause::Spends(ref keys) => {
            let is_needless = plan.crossings(from, to).any(|by| plan.links[by.link].is_free());
            let fix = if is_needless {
                "take this lock away, since a free link runs beside it, or add a copy of the key"
            } else {
                "add a copy of the key, perhaps behind this lock, or give this lock a key of its own"
            };
            let keys = joined(keys.iter().map(|&it| copies(plan, it)).collect());
            let message =
                format!("a player who spends {keys} on the lock {way} can no longer finish");
            (trap.link, message, fix)
        }
        TrapCause::GoesOneWay => {
            let fix = if trap.lacking.is_empty() {
                "add a way on, or a way back"
            } else {
                "lock this link with that key, move the key beyond it, or add a way back"
            };
            (
                trap.link,
                format!("a player who goes one way {way}{without} can no longer finish"),
                fix,
            )
        }
        TrapCause::Closes { key, link } => {
            let (key, room, ends) = (&plan.keys[key].name, &plan.rooms[to].name, ends(plan, link));
            let message = format!(
                "a player who finds `{key}` in `{room}`{without} can no longer finish, \
                 because it closes the link {ends}"
            );
            let fix = if trap.lacking.is_empty() {
                "add a way round this link that stays open"
            } else {
                "add a way round this link that stays open, or put the event behind a lock that takes \
                 what is missed"
            };
            (link, message, fix)
        }
    };
    lint.report(Part::Link(at), message, fix).inputs = Some(trap.route.spelling(plan));
}
