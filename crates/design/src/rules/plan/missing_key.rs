use super::words::passage;
use crate::lint::rule;
use crate::plan_check::Lint;
use crate::study::Basis;
use levelproof_formats::Part;
use levelproof_formats::suggest;
use levelproof_plan::Stop;
use std::collections::BTreeSet;

rule! {
    /// A lock in a plan takes a key that no room holds.
    ///
    /// **Why.** The lock can never be opened. Most often one of the two names is misspelt.
    ///
    /// **Fix.** Add the key to a room's `keys`, or correct the name.
    "missing-key", Warning, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let plan = lint.plan;
    let held: BTreeSet<_> = plan.rooms.iter().flat_map(|room| &room.keys).collect();
    for (index, link) in plan.links.iter().enumerate() {
        let Some(&key) = link.lock.iter().find(|key| !held.contains(key)) else { continue };
        let (name, way) = (&plan.keys[key].name, passage(plan, link.from, link.to));
        let mut fix = format!("add `keys = [\"{name}\"]` to a room");
        if !held.is_empty() {
            fix +=
                &format!(", or {}", suggest(name, held.iter().map(|&&key| &*plan.keys[key].name)));
        }
        lint.report(
            Part::Link(index),
            format!("no room holds `{name}`, which opens the lock {way}"),
            fix,
        );
    }
    if plan.links.iter().any(|link| !link.lock.is_empty()) {
        lint.tally("Locks with no key").basis = Basis::Measured;
    }
    Ok(())
}
