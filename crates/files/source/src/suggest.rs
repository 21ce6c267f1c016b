//! "Did you mean" advice for a name that is not known.

use crate::problem::Fix;

/// Only this much of a name is compared, since comparing takes the product of two lengths.
const MAX_NAME_CHARS: usize = 100;

/// The most names that advice lists.
const MAX_LISTED: usize = 40;

/// The known name that `given` most likely misspells. Case aside, it may differ by one edit in
/// three letters, as in `rustc`'s suggestions.
pub fn nearest_name<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given: String = given.to_lowercase().chars().take(MAX_NAME_CHARS).collect();
    let length = given.chars().count();
    let max_edits = (length / 3).max(1);
    known
        .into_iter()
        .filter(|name| name.chars().count().abs_diff(length) <= max_edits)
        .map(|name| (strsim::osa_distance(&given, &name.to_lowercase()), name))
        .filter(|&(edits, _)| edits <= max_edits)
        .min()
        .map(|(_, name)| name)
}

/// Advice for an unknown name: the nearest known one, or else a list of them.
pub fn suggest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    // Dozens of callers each have their own iterator, and this way they share one copy of the rest.
    suggest_among(given, &known.into_iter().collect::<Vec<_>>())
}

fn suggest_among(given: &str, known: &[&str]) -> String {
    if let Some(name) = nearest_name(given, known.iter().copied()) {
        return Fix::UseName(name.to_owned()).to_string();
    }
    let listed: Vec<_> = known.iter().take(MAX_LISTED).map(|name| format!("`{name}`")).collect();
    let more = if known.len() > MAX_LISTED { ", …" } else { "" };
    format!("use one of {}{more}", listed.join(", "))
}
