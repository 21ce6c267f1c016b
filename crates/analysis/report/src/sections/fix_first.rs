//! Everything that there is to act on, the most urgent first.

use super::Section;
use crate::Page;
use crate::note_list::{Scope, note_list};
use crate::parts::{Tone, badge, prose};
use maud::html;

pub(super) fn section(page: &Page) -> Option<Section> {
    let of_levels = page
        .levels
        .iter()
        .flat_map(|level| level.notes.iter().map(move |note| (Some(level), note)));
    let entries: Vec<_> = page.notes.iter().map(|note| (None, note)).chain(of_levels).collect();
    let scope = if page.levels.len() == 1 { Scope::OnlyLevel } else { Scope::Levels };
    let unlisted =
        page.totals.verdicts.iter().sum::<u64>().saturating_sub(page.levels.len() as u64);
    let body = html! {
        @if entries.is_empty() && page.errors.is_empty() {
            p {
                "Nothing was found to fix. A rule can miss a fault, so the "
                a href="#checklist" { "checklist" } " tells what is proved from what was only looked for."
            }
        }
        @if !page.errors.is_empty() {
            ul.notes {
                @for error in &page.errors { li { (badge(Tone::Bad, "unreadable")) " " bdi { (prose(error)) } } }
            }
        }
        (note_list(entries, scope))
        @if unlisted > 0 {
            small { "The levels that are not listed number " (unlisted) ". " code { "check --json" } " has what was found in them." }
        }
    };
    Some(Section { id: "fix-first", title: "Fix first", body })
}
