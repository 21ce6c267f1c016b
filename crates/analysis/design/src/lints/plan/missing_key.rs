use super::words::{copies, ends};
use crate::kinds::plan::Lint;
use crate::lints::rule::rule;
use crate::measure::study::Basis;
use levelproof_formats::Part;
use levelproof_plan::Stop;
use levelproof_source::suggest;

rule! {
    /// A link names a key that no room holds, or more copies than there are.
    ///
    /// **Why.** The lock can never be opened with that key, or the link never closes. Most often
    /// one of the two names is misspelt.
    ///
    /// **Fix.** Add the key to a room's `keys`, or correct the name.
    ///
    /// **Example.** The lock's key is misspelt:
    ///
    /// ```toml
    /// game = "plan"
    /// exit = "Gate"
    /// rooms = [{ name = "Hall", keys = "silver" }, { name = "Gate" }]
    /// links = [{ from = "Hall", to = "Gate", lock = "sliver" }]
    /// ```
    ///
    /// Correct it:
    ///
    /// ```diff
    /// -links = [{ from = "Hall", to = "Gate", lock = "sliver" }]
    /// +links = [{ from = "Hall", to = "Gate", lock = "silver" }]
    /// ```
    "missing-key", Warning, plan: run
}

fn run(lint: &mut Lint) -> Result<(), Stop> {
    let (plan, placed) = (lint.plan, lint.plan.copies_placed());
    let held = || (0..placed.len()).filter(|&key| placed[key] > 0).map(|key| &*plan.keys[key].name);
    let add = |name: &str| {
        let other = held().next().map(|_| format!(", or {}", suggest(name, held())));
        format!("add `keys = [\"{name}\"]` to a room{}", other.unwrap_or_default())
    };
    for (index, link) in plan.links.iter().enumerate() {
        let (part, way) = (Part::Link(index), ends(plan, index));
        if let Some(&takes) =
            plan.key_sets(index).iter().flatten().find(|it| placed[it.key] < it.count)
        {
            let name = &plan.keys[takes.key].name;
            let (message, fix) = match placed[takes.key] {
                0 => (format!("no room holds `{name}`, which opens the lock {way}"), add(name)),
                count => (
                    format!(
                        "the lock {way} takes {}, and the rooms hold only {count}",
                        copies(plan, takes)
                    ),
                    format!(
                        "add {} more to the rooms' `keys`, or have it take fewer",
                        takes.count - count
                    ),
                ),
            };
            lint.report(part, message, fix);
        }
        if let Some(&key) = link.closed_by.iter().find(|&&key| placed[key] == 0) {
            let name = &plan.keys[key].name;
            lint.report(
                part,
                format!("no room holds `{name}`, which closes the link {way}"),
                add(name),
            );
        }
    }
    if plan.links.iter().any(|link| !link.is_free()) {
        lint.tally("Locks with no key").basis = Basis::Measured;
    }
    Ok(())
}
