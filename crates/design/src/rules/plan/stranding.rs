//! The `soft-lock` rule, for plans.

use super::words::{listed, passage};
use crate::plan_check::Lint;
use crate::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::{Proof, Stop, Traps, find_traps};

pub(crate) fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    match *lint.proof {
        Proof::Beatable(_) => {}
        Proof::Unbeatable(_) => return Ok(()),
        Proof::Unknown(stop) => return Err(stop),
    }
    let Traps { found, stop } = find_traps(plan, &lint.limits);
    for trap in &found {
        let (link, to) = (&plan.links[trap.link], trap.route.end().room());
        let way = passage(plan, link.from + link.to - to, to);
        let names = |keys: &[usize]| listed(keys.iter().map(|&key| &plan.keys[key].name));
        let (message, fix) = if trap.spends {
            let spent: Vec<_> =
                link.lock.iter().copied().filter(|&key| plan.keys[key].is_spent).collect();
            (
                format!(
                    "a player who spends {} on the lock {way} can no longer finish",
                    names(&spent)
                ),
                "add a copy of the key, perhaps behind this lock, or give this lock a key of its own",
            )
        } else if trap.lacking.is_empty() {
            (
                format!("a player who goes one way {way} can no longer finish"),
                "add a way on, or a way back",
            )
        } else {
            let keys = names(&trap.lacking);
            (
                format!("a player who goes one way {way} without {keys} can no longer finish"),
                "lock this link with that key, move the key beyond it, or add a way back",
            )
        };
        lint.report(Part::Link(trap.link), message, fix).inputs = Some(trap.route.spelling(plan));
    }
    if stop.is_none() || !found.is_empty() {
        lint.tally("Moves found that strand a player").basis = Basis::Proved;
    }
    *lint.traps = found;
    stop.map_or(Ok(()), Err)
}
