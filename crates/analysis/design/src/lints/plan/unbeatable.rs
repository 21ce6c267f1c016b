//! The `unbeatable` rule, for plans.

use super::causes::explain;
use crate::kinds::plan::Lint;
use crate::measure::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::{Proof, Stop, find_obstacle};

pub(crate) fn run(lint: &mut Lint) -> Result<(), Stop> {
    let is_beatable = match *lint.proof {
        Proof::Unknown(stop) => return Err(stop),
        Proof::Beatable(_) => true,
        Proof::Unbeatable => false,
    };
    let value = if is_beatable { "yes" } else { "no" };
    lint.figure("An exit can be reached", value, "yes", is_beatable).basis = Basis::Proved;
    if is_beatable {
        return Ok(());
    }
    match find_obstacle(lint.plan, &lint.plan.exits, &lint.limits) {
        Ok(obstacle) => {
            let told = explain(lint.entry, &obstacle);
            lint.report(told.part, told.message, told.fix);
            lint.obstacles.push(obstacle);
        }
        Err(stop) => {
            let message =
                format!("no order of moves reaches an exit, and {stop} in the search for why");
            let fix = "check it with a longer `--time-limit` to learn the cause";
            lint.report(Part::Room(lint.plan.exits[0]), message, fix);
        }
    }
    Ok(())
}
