//! Small pieces that sections share. Each says in words or shape whatever it says in colour.

use crate::{Level, Picture};
use base64::prelude::{BASE64_STANDARD, Engine};
use levelproof_design::study::{Basis, Comparison};
use levelproof_formats::Severity;
use levelproof_proof::Verdict;
use maud::{Markup, Render, html};

/// How good a piece of news is.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Good,
    Bad,
    Doubtful,
    Plain,
}

pub(crate) fn badge(tone: Tone, word: &str) -> Markup {
    let (class, sign) =
        [("good", "✓"), ("bad", "✕"), ("doubtful", "!"), ("plain", "·")][tone as usize];
    html! { span.badge.(class) { span aria-hidden="true" { (sign) " " } (word) } }
}

pub(crate) fn verdict_tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Beatable => Tone::Good,
        Verdict::Unbeatable => Tone::Bad,
        Verdict::Unknown => Tone::Doubtful,
    }
}

pub(crate) fn severity_badge(severity: Severity) -> Markup {
    match severity {
        Severity::Error => badge(Tone::Bad, "error"),
        Severity::Warning => badge(Tone::Doubtful, "warning"),
        Severity::Info | Severity::Off => badge(Tone::Plain, "note"),
    }
}

/// Nothing if no target is declared.
pub(crate) fn fit_badge(found: &Comparison) -> Markup {
    match found.target {
        None => html! {},
        Some([least, _]) if found.figure.value < least => badge(Tone::Doubtful, "under"),
        Some([_, most]) if found.figure.value > most => badge(Tone::Doubtful, "over"),
        Some(_) => badge(Tone::Good, "within"),
    }
}

/// With a capital and a full stop.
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

pub(crate) fn listed(names: &[&str], otherwise: &str) -> String {
    if names.is_empty() { otherwise.into() } else { names.join(", ") }
}

/// To one decimal place at most.
pub(crate) fn number(value: f64) -> String {
    if value >= 1e9 { format!("{value:.1e}") } else { ((value * 10.0).round() / 10.0).to_string() }
}

pub(crate) fn basis(basis: Basis) -> Markup {
    html! { span.basis.(basis.name()) { (basis.name()) } }
}

/// A figure with its basis, for a `dl.figures`. `remark` may be empty.
pub(crate) fn figure(label: &str, value: &str, on: Basis, remark: &str) -> Markup {
    html! {
        div {
            dt { (label) }
            dd { b { (value) } " " (basis(on)) @if !remark.is_empty() { small { (remark) } } }
        }
    }
}

/// The same for a figure that may have a target. `scale` turns both into `unit`.
pub(crate) fn compared(label: &str, found: &Comparison, scale: f64, unit: &str) -> Markup {
    html! {
        div {
            dt { (label) }
            dd {
                b { (number(found.figure.value * scale)) (unit) } " " (basis(found.figure.basis))
                small {
                    @if let Some(range) = found.range(scale) { (fit_badge(found)) " aim: " (range) (unit) }
                    @else { "no target declared" }
                }
            }
        }
    }
}

/// The first cell of each row heads it. A table that is too wide scrolls by itself.
pub(crate) fn table<H: Render>(
    headings: impl IntoIterator<Item = H>,
    rows: impl IntoIterator<Item = Vec<Markup>>,
) -> Markup {
    html! {
        .scroll tabindex="0" {
            table {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody {
                    @for row in rows {
                        tr {
                            @for (index, cell) in row.iter().enumerate() {
                                @if index == 0 { th scope="row" { (cell) } } @else { td { (cell) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(crate) fn picture(picture: &Picture) -> Markup {
    let [width, height] = picture.size;
    html! {
        figure.picture.wide[width > 2 * height || width > 800] {
            .scroll tabindex="0" {
                img width=(width) height=(height) alt=(picture.caption)
                    src={ "data:image/png;base64," (BASE64_STANDARD.encode(&picture.png)) };
            }
            figcaption { (picture.caption) }
        }
    }
}

/// A level's number and title, as a link if it has a part of its own.
pub(crate) fn level_link(level: &Level) -> Markup {
    let name = html! { (level.number) ". " bdi { (level.title) } };
    html! {
        @if level.detail.is_some() { a href={ "#level-" (level.number) } { (name) } } @else { (name) }
    }
}

pub(crate) fn key_to_bases() -> Markup {
    let meanings = [
        (Basis::Proved, "True of every way to play."),
        (Basis::Measured, "Read from the level, or from real inputs played through it."),
        (Basis::Estimated, "From a model of a player. Good for comparing levels, no more."),
        (Basis::Declared, "Written by the designer, and taken on trust."),
    ];
    html! { @for (on, meaning) in meanings { p { (basis(on)) " " (meaning) } } }
}
