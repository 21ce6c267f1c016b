//! One part of the page to a file. A new part needs its file and a line in [`ALL`].

mod checklist;
mod curve;
mod fix_first;
mod levels;
mod pacing;
mod plan;
mod playtests;
mod summary;
mod teaching;

use crate::Page;
use maud::Markup;

/// One part of the page, with a link to it in the header.
pub(crate) struct Section {
    /// Its HTML id.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) body: Markup,
}

/// In the order of the page. Each gives `None` if it has nothing to say.
pub(crate) const ALL: &[fn(&Page) -> Option<Section>] = &[
    summary::section,
    fix_first::section,
    curve::section,
    teaching::section,
    pacing::section,
    playtests::section,
    // The levels are most of the page, so anything about the whole goes above them.
    levels::section,
    checklist::section,
];
