//! Phrases that the findings about plans share.

use levelproof_formats::{Part, PlanEntry};
use levelproof_plan::{Copies, Plan};

/// Rounded to one decimal place.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

/// "1 minute", "2.5 minutes".
pub(super) fn minutes(value: f64) -> String {
    format!("{} minute{}", rounded(value), if rounded(value) == 1.0 { "" } else { "s" })
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

/// "`a`, `b` and `c`", cut short if there are many.
pub(super) fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(names.into_iter().map(|name| format!("`{}`", name.as_ref())).collect())
}

/// As [`listed`], for names that are quoted already.
pub(super) fn joined(mut names: Vec<String>) -> String {
    const MAX_NAMED: usize = 6;
    if names.len() > MAX_NAMED {
        let others = names.split_off(MAX_NAMED - 1).len();
        names.push(format!("{others} more"));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// "from `Hall` to `Crypt`".
pub(super) fn passage(plan: &Plan, from: usize, to: usize) -> String {
    format!("from `{}` to `{}`", plan.rooms[from].name, plan.rooms[to].name)
}

/// A link's passage, as it is written.
pub(super) fn ends(plan: &Plan, link: usize) -> String {
    passage(plan, plan.links[link].from, plan.links[link].to)
}

/// "`hook`", or "3 copies of `shard`".
pub(super) fn copies(plan: &Plan, Copies { key, count }: Copies) -> String {
    let name = &plan.keys[key].name;
    if count == 1 { format!("`{name}`") } else { format!("{count} copies of `{name}`") }
}

/// " on line 12", for a part other than the one that a finding points at.
pub(super) fn on_line(entry: &PlanEntry, part: Part) -> String {
    entry.place_of(part).map(|place| format!(" on line {}", place.line)).unwrap_or_default()
}
