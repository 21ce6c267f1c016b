//! What a baseline keeps of a plan.

use super::results;
use crate::kinds::{Rechecked, Search};
use crate::results::record::{Bypass, Identity, Record};
use levelproof_design::check_plan_given;
use levelproof_formats::{PlanEntry, Source, read_route};
use levelproof_plan::{Move, Plan, Proof, solve_without_key};

/// The moves of a route that a baseline has stored. There are none if it names a room that is gone.
pub fn stored_moves(plan: &Plan, route: &str) -> Vec<Move> {
    let source = Source::decode("the baseline", route.as_bytes());
    source.and_then(|source| read_route(&source, plan)).unwrap_or_default()
}

/// A plan's needs are its keys. `check` does not list them, so each is tried here.
pub(super) fn recheck(
    entry: &PlanEntry,
    identity: &Identity,
    earlier: Option<&Record>,
    Search { limits, .. }: &Search,
) -> Rechecked {
    let plan = &entry.level;
    let known = earlier.and_then(Record::win).map(|win| stored_moves(plan, win));
    let review = check_plan_given(entry, &known.unwrap_or_default(), limits);
    let report = results::checked(entry, review);
    let mut record = Record::new(identity, &report);
    for (index, key) in plan.keys.iter().enumerate().filter(|_| report.solution.is_some()) {
        let need = key.name.clone();
        match solve_without_key(plan, index, &limits.share(2)) {
            Proof::Unbeatable => record.needs.push(need),
            Proof::Beatable(route) => {
                record.unstored.bypasses.push(Bypass { need, inputs: Some(route.spelling(plan)) });
            }
            Proof::Unknown(_) => {}
        }
    }
    Rechecked { report, record }
}
