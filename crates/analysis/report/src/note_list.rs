//! Notes as a list: the first of each kind in full, and the others folded beneath it.

use crate::harm::Harm;
use crate::parts::{Tone, badge, image, level_link, prose, sentence};
use crate::{CloseUp, Level, Note, Urgency};
use levelproof_design::RULE_NAMES;
use maud::{Markup, PreEscaped, html};
use std::collections::{HashMap, HashSet};

/// The most rows for one kind of note. Past these, only missed targets and each level's first note
/// are listed.
const MAX_ROWS: usize = 60;
/// Up to this many further missed targets or doubts of one kind are shown unfolded.
const MAX_UNFOLDED: usize = 3;

/// What a list is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// "Fix first", for several levels. Each has its other close-ups in its own list.
    Levels,
    /// "Fix first", for one level, which then needs no list of its own.
    OnlyLevel,
    /// A level's own list.
    Level,
}

/// A note, and its level unless it is the campaign's.
pub(crate) type LevelNote<'a> = (Option<&'a Level>, &'a Note);

/// A note, and each level that it applies to. Levels can share a note that has no place in them.
struct Row<'a> {
    note: &'a Note,
    levels: Vec<&'a Level>,
}

/// The id in "Fix first" of a kind of note, or of a level's first note of that kind.
pub(crate) fn anchor(kind: &str, level: Option<usize>) -> String {
    level.map_or_else(|| format!("fix-{kind}"), |number| format!("fix-{kind}-{number}"))
}

fn urgency_badge(urgency: Urgency) -> Markup {
    match urgency {
        Urgency::Error => badge(Tone::Bad, "error"),
        Urgency::Unknown => badge(Tone::Doubtful, "no verdict"),
        Urgency::Warning => badge(Tone::Doubtful, "warning"),
        Urgency::MissedTarget => badge(Tone::Doubtful, "missed target"),
        Urgency::Playtest => badge(Tone::Doubtful, "playtest"),
        Urgency::Unchecked => badge(Tone::Plain, "not checked"),
        Urgency::Advice => badge(Tone::Plain, "advice"),
    }
}

/// The rows for notes of one kind, and how many notes are left out.
fn rows<'a>(alike: &[LevelNote<'a>]) -> (Vec<Row<'a>>, usize) {
    let (mut rows, mut left_out) = (Vec::<Row>::new(), 0);
    let (mut placeless, mut listed_levels) = (HashMap::new(), HashSet::new());
    for &(level, note) in alike {
        let is_levels_first = listed_levels.insert(level.map(|level| level.number));
        let words = (&note.message, &note.fix, &note.written);
        let can_share = level.is_some() && note.at.is_none() && note.place.is_none();
        if let Some(&index) = placeless.get(&words).filter(|_| can_share) {
            let row: &mut Row = &mut rows[index];
            row.levels.extend(level);
        } else if rows.len() < MAX_ROWS || is_levels_first || note.urgency == Urgency::MissedTarget
        {
            placeless.extend(can_share.then_some((words, rows.len())));
            rows.push(Row { note, levels: level.into_iter().collect() });
        } else {
            left_out += 1;
        }
    }
    (rows, left_out)
}

/// A list that is being written.
struct List {
    scope: Scope,
    /// The ids that have been given out.
    anchors: HashSet<String>,
}

impl List {
    fn anchor(&mut self, kind: &str, level: Option<usize>) -> Option<String> {
        let id = anchor(kind, level);
        (self.scope != Scope::Level && self.anchors.insert(id.clone())).then_some(id)
    }

    /// The level and the place.
    fn whereabouts(&mut self, Row { note, levels }: &Row) -> Markup {
        let names_levels = self.scope != Scope::Level;
        let whole = (note.urgency == Urgency::MissedTarget).then_some("as a whole");
        html! {
            @if names_levels {
                @if levels.is_empty() { b { "The campaign" } }
                @for (index, level) in levels.iter().enumerate() {
                    @if index > 0 { ", " }
                    b id=[self.anchor(note.kind, Some(level.number))] { (level_link(level)) }
                }
                " "
            }
            @if let Some(place) = note.place.as_deref().or(whole.filter(|_| names_levels)) {
                span.place { bdi { (prose(place)) } }
            }
            @if let Some(pin) = note.pin.filter(|_| self.scope != Scope::Levels) {
                " " span.place { "(pin " (pin) ")" }
            }
        }
    }

    /// One row. `first` is the note at the head of its kind, or `None` if this row is the head.
    fn row(&mut self, row: &Row, first: Option<&Note>) -> Markup {
        let note = row.note;
        let has_close_up = first.is_none() || self.scope != Scope::Levels;
        let rule = Some(note.kind).filter(|kind| first.is_none() && RULE_NAMES.contains(kind));
        html! {
            .note {
                div {
                    p { @if first.is_none() { (urgency_badge(note.urgency)) " " } (self.whereabouts(row)) }
                    p { (sentence(&note.message)) }
                    @if first.is_none_or(|first| first.fix != note.fix) { p.fix { (sentence(&note.fix)) } }
                    @if rule.is_some() || note.written.is_some() {
                        small {
                            @if let Some(written) = &note.written { code { bdi { (written) } } " " }
                            @if let Some(rule) = rule { code.whole { "[" (rule) "]" } }
                        }
                    }
                }
                @match note.close_up.as_ref().filter(|_| has_close_up) {
                    Some(CloseUp::Png(picture)) => figure.close-up { (image(picture)) },
                    Some(CloseUp::Svg(svg)) => figure.close-up { (PreEscaped(svg)) },
                    None => {}
                }
            }
        }
    }

    fn kind(&mut self, alike: &[LevelNote]) -> Markup {
        let (mut rows, left_out) = rows(alike);
        let first =
            rows.remove(rows.iter().position(|row| row.note.close_up.is_some()).unwrap_or(0));
        let note = first.note;
        let is_pressing = [Urgency::MissedTarget, Urgency::Unknown].contains(&note.urgency);
        html! {
            li id=[self.anchor(note.kind, None)] {
                (self.row(&first, None))
                @if !rows.is_empty() {
                    details open[is_pressing && rows.len() <= MAX_UNFOLDED] {
                        summary { (rows.len() + left_out) " more like this" }
                        @for row in &rows { (self.row(row, Some(note))) }
                        @if left_out > 0 { small { "The other " (left_out) " are in " code { "check --json" } "." } }
                    }
                }
            }
        }
    }
}

/// Lists notes by kind. Kinds are sorted by urgency, then by harm, and then the rarest first, so that
/// a fault that is found everywhere does not bury the others. Within a kind, notes keep their order.
pub(crate) fn note_list(mut entries: Vec<LevelNote>, scope: Scope) -> Markup {
    let kind = |(_, note): &LevelNote| (note.urgency, note.kind);
    entries.sort_by_key(kind);
    let mut kinds: Vec<_> = entries.chunk_by(|one, other| kind(one) == kind(other)).collect();
    kinds.sort_by_key(|alike| (alike[0].1.urgency, Harm::of(alike[0].1.kind), alike.len()));
    let mut list = List { scope, anchors: HashSet::new() };
    html! {
        @if !entries.is_empty() {
            ul.notes { @for alike in kinds { (list.kind(alike)) } }
        }
    }
}
