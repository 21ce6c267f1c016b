//! The `unbeatable` rule, for plans.

use super::words::passage;
use crate::plan_check::Lint;
use crate::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::{Obstacle, Proof, Stop};

pub(crate) fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, exit) = (lint.plan, lint.plan.exits[0]);
    let fault = match *lint.proof {
        Proof::Unknown(stop) => return Err(stop),
        Proof::Beatable(_) => None,
        Proof::Unbeatable(Obstacle::NoWay) => Some((
            Part::Room(exit),
            format!("no links lead {}, even with every lock open", passage(plan, plan.start, exit)),
            "add a link, or turn a one-way link round",
        )),
        Proof::Unbeatable(Obstacle::Lock { link, key }) => {
            let (way, key) = (&plan.links[link], &plan.keys[key].name);
            let way = passage(plan, way.from, way.to);
            let message = format!("the player cannot get `{key}` in time to open the lock {way}");
            Some((Part::Link(link), message, "put the key in a room that comes before the lock"))
        }
        Proof::Unbeatable(Obstacle::Choices) => Some((
            Part::Room(exit),
            "each lock on the way can be opened, but no one run opens them all".to_owned(),
            "add a copy of a spent key, or a way back from a one-way link",
        )),
    };
    let value = if fault.is_none() { "yes" } else { "no" };
    lint.figure("An exit can be reached", value, "yes", fault.is_none()).basis = Basis::Proved;
    if let Some((part, message, fix)) = fault {
        lint.report(part, message, fix);
    }
    Ok(())
}
