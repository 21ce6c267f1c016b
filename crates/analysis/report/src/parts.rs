//! Small pieces that sections share. Each says in words or shape whatever it says in colour.

use crate::{Level, Picture};
use base64::prelude::{BASE64_STANDARD, Engine};
use levelproof_design::study::Comparison;
use levelproof_proof::Verdict;
use maud::{Markup, html};

/// How good a piece of news is.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Good,
    Bad,
    Doubtful,
    Plain,
}

pub(crate) fn badge(tone: Tone, word: &str) -> Markup {
    let (class, sign) = match tone {
        Tone::Good => ("good", "✓"),
        Tone::Bad => ("bad", "✕"),
        Tone::Doubtful => ("doubtful", "!"),
        Tone::Plain => ("plain", "·"),
    };
    html! { span.badge.(class) { span aria-hidden="true" { (sign) " " } (word) } }
}

pub(crate) fn verdict_tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Beatable => Tone::Good,
        Verdict::Unbeatable => Tone::Bad,
        Verdict::Unknown => Tone::Doubtful,
    }
}

/// The one way in which a page marks a target as missed: as a link to the `fix` for it in "Fix first".
pub(crate) fn missed(word: &str, fix: &str) -> Markup {
    html! { a.missed href={ "#" (fix) } { (badge(Tone::Doubtful, word)) } }
}

/// "over" or "under" as such a link, or nothing if the figure meets its target.
pub(crate) fn if_missed(found: &Comparison, fix: &str) -> Markup {
    html! { @if found.fits == Some(false) { (missed(if found.is_over() { "over" } else { "under" }, fix)) } }
}

/// A message as a sentence, with a capital and a full stop.
pub(crate) fn sentence(text: &str) -> Markup {
    let mut letters = text.trim_end_matches('.').chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    prose(&capital.chain(letters).chain(['.']).collect::<String>())
}

/// A message, with what it has between backticks set as code.
pub(crate) fn prose(text: &str) -> Markup {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    html! {
        @if is_paired {
            @for (index, part) in text.split('`').enumerate() {
                @if index % 2 == 1 { code { (part) } } @else { (part) }
            }
        } @else { (text) }
    }
}

/// A number to one decimal place at most, or two if it is under 1.
pub(crate) fn number(value: f64) -> String {
    let scale = if value < 1.0 { 100.0 } else { 10.0 };
    if value >= 1e9 {
        format!("{value:.1e}")
    } else {
        ((value * scale).round() / scale).to_string()
    }
}

/// The unit of a figure.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Count,
    /// An estimated time.
    Minutes,
    /// From 0 to 1, shown as a percentage.
    Share,
}

impl Unit {
    pub(crate) fn spell(self, value: f64) -> String {
        match self {
            Self::Count => number(value),
            Self::Minutes if value < 1.0 => format!("about {:.0} s", value * 60.0),
            Self::Minutes => format!("about {} min", number(value)),
            Self::Share => format!("{:.0}%", value * 100.0),
        }
    }

    fn spell_target(self, found: &Comparison) -> Option<String> {
        Some(match self {
            Self::Count => found.range(1.0)?,
            Self::Minutes => found.range(1.0)? + " min",
            Self::Share => found.range(100.0)? + "%",
        })
    }
}

/// A figure for a `dl.figures`. `remark` may be empty.
pub(crate) fn figure(label: &str, value: &str, remark: &str) -> Markup {
    html! { div { dt { (label) } dd { b { (value) } @if !remark.is_empty() { small { (remark) } } } } }
}

/// The same for a figure that may have a target. `fix` is as for [`missed`].
pub(crate) fn compared(label: &str, found: &Comparison, unit: Unit, fix: &str) -> Markup {
    html! {
        div {
            dt { (label) }
            dd {
                b { (unit.spell(found.figure.value)) }
                @if let Some(target) = unit.spell_target(found) { small { (if_missed(found, fix)) " aim: " (target) } }
            }
        }
    }
}

/// A table in which the first cell of each row is its heading. It must have few enough columns to fit a phone.
pub(crate) fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<Markup>>) -> Markup {
    table_of(headings, rows, false)
}

/// A table with many columns. On a phone each row becomes a list, with a heading beside each cell.
pub(crate) fn wide_table(headings: &[&str], rows: impl IntoIterator<Item = Vec<Markup>>) -> Markup {
    table_of(headings, rows, true)
}

fn table_of(
    headings: &[&str],
    rows: impl IntoIterator<Item = Vec<Markup>>,
    is_wide: bool,
) -> Markup {
    html! {
        table.wide[is_wide] {
            thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
            tbody {
                @for row in rows {
                    tr {
                        @for (index, (cell, heading)) in row.iter().zip(headings).enumerate() {
                            @if index == 0 { th scope="row" { (cell) } }
                            @else { td data-heading=[is_wide.then_some(heading)] { (cell) } }
                        }
                    }
                }
            }
        }
    }
}

pub(crate) fn image(picture: &Picture) -> Markup {
    let [width, height] = picture.size;
    html! {
        img width=(width) height=(height) alt=(picture.caption)
            src={ "data:image/png;base64," (BASE64_STANDARD.encode(&picture.png)) };
    }
}

pub(crate) fn picture(picture: &Picture) -> Markup {
    html! { figure.picture { .frame { (image(picture)) } figcaption { (picture.caption) } } }
}

/// A figure that is shrunk to fit the page, under a switch that shows it at full size.
pub(crate) fn overview(figure: Markup) -> Markup {
    html! { .overview { label { input type="checkbox"; " Enlarge" } (figure) } }
}

/// A name that may wrap after an underscore, as editors' names have no spaces.
pub(crate) fn breakable(name: &str) -> Markup {
    html! { @for word in name.split_inclusive('_') { (word) @if word.ends_with('_') { wbr; } } }
}

/// A level's number and title. Many collections have only numbers for titles.
pub(crate) fn level_name(number: usize, title: &str) -> Markup {
    html! { @if title.parse() == Ok(number) { "Level " (number) } @else { (number) ". " bdi { (breakable(title)) } } }
}

/// The same, as a link if the level has a part of its own.
pub(crate) fn level_link(level: &Level) -> Markup {
    let name = level_name(level.number, &level.title);
    html! {
        @if level.detail.is_some() { a href={ "#level-" (level.number) } { (name) } } @else { (name) }
    }
}
