//! What recordings of people playing show.

use super::Section;
use crate::note_list::anchor;
use crate::parts::{Tone, badge, figure, level_name, missed, picture, table, wide_table};
use crate::{Note, Page, Playtests, RecordedLevel, RunGroup};
use levelproof_design::counted;
use levelproof_playtest::{Figures, Fit, LeftOut, Place, Question, RoomFigures, Timing};
use maud::{Markup, html};

/// The most cells that are named for one cause of setbacks.
const MAX_PLACES: usize = 4;
/// The most lines of evidence that are shown for one question.
const MAX_EVIDENCE: usize = 8;
/// The most files that are listed for each reason to leave one out.
const MAX_LEFT_OUT: usize = 200;

fn minutes_and_seconds(seconds: f64) -> String {
    let whole = seconds.round() as u64;
    format!("{}:{:02}", whole / 60, whole % 60)
}

fn median(time: &Timing) -> String {
    time.seconds.map_or("–".into(), |[_, median, _]| minutes_and_seconds(median))
}

fn target(level: usize, time: &Timing) -> Markup {
    let fix = anchor(Note::RECORDED_TIME, Some(level));
    html! {
        @if let Some([least, most]) = time.target {
            span.whole { (minutes_and_seconds(least.into())) " to " (minutes_and_seconds(most.into())) } " "
        } @else { "–" }
        @match time.fit {
            Some(Fit::Under) => (missed("under", &fix)),
            Some(Fit::Over) => (missed("over", &fix)),
            Some(Fit::Within) | None => {}
        }
    }
}

fn per_run(count: usize, runs: usize) -> String {
    if runs == 0 { "–".into() } else { format!("{:.1}", count as f64 / runs as f64) }
}

fn setbacks(figures: &Figures) -> usize {
    figures.setbacks.iter().map(|setbacks| setbacks.count).sum()
}

fn places(places: &[Place]) -> String {
    let shown = places.iter().take(MAX_PLACES);
    let mut words: Vec<_> =
        shown.map(|it| format!("column {}, row {} (×{})", it.at[0], it.at[1], it.count)).collect();
    let more = places.len() - words.len();
    words.extend((more > 0).then(|| format!("{more} more")));
    words.join("; ")
}

fn level_row(index: usize, level: &RecordedLevel, sample: &RunGroup) -> Vec<Markup> {
    let (figures, name) = (&sample.figures, level_name(level.number, &level.title));
    let troubles = figures.questions.iter().filter(|it| it.is_trouble == Some(true)).count();
    vec![
        html! {
            @if index < Playtests::MAX_SHOWN { a href={ "#played-" (level.number) } { (name) } } @else { (name) }
            @if sample.is_assisted { " " (badge(Tone::Plain, "assisted")) }
        },
        html! { (figures.runs) },
        html! { (figures.won) },
        html! { (figures.left) },
        html! { (per_run(setbacks(figures), figures.runs)) },
        html! { (median(&figures.time)) },
        target(level.number, &figures.time),
        html! { @if troubles > 0 { (badge(Tone::Doubtful, &counted(troubles as u64, "question"))) } },
    ]
}

fn rooms(level: usize, rooms: &[RoomFigures]) -> Markup {
    let rate = |room: &RoomFigures| room.retries as f64 / room.runs.max(1) as f64;
    let worst = rooms.iter().map(rate).fold(1.0, f64::max);
    let row = |room: &RoomFigures| {
        vec![
            html! { bdi { (room.name) } },
            html! { (room.runs) },
            html! { (room.deaths) },
            html! { span.whole { (crate::chart::meter(rate(room) / worst)) (per_run(room.retries, room.runs)) } },
            html! { (room.gave_up) },
            html! { (median(&room.time)) },
            target(level, &room.time),
        ]
    };
    let headings = ["Room", "Runs", "Deaths", "Retries a run", "Gave up", "Median time", "Target"];
    html! { h4 { "Rooms" } (wide_table(&headings, rooms.iter().map(row))) }
}

fn question(question: &Question) -> Markup {
    let more = question.evidence.len().saturating_sub(MAX_EVIDENCE);
    html! {
        li {
            (match question.is_trouble {
                Some(true) => badge(Tone::Doubtful, "look at this"),
                Some(false) => badge(Tone::Plain, "none found"),
                None => badge(Tone::Plain, "open"),
            })
            div {
                b { (question.question) } br;
                (question.answer) " "
                @if question.runs > 0 { span.whole { "from " (counted(question.runs as u64, "run")) } }
                @for line in question.evidence.iter().take(MAX_EVIDENCE) { small { (line) } }
                @if more > 0 { small { "And " (more) " more, in the JSON." } }
            }
        }
    }
}

/// The cause of a setback, in a designer's words.
fn cause(name: &str) -> &str {
    match name {
        "pit" => "Fell",
        "spikes" => "Spikes",
        "charge" => "Ran out of charge",
        "watcher" => "Seen by a Watcher",
        "retry" => "Went back to the checkpoint",
        "undo" => "Undid",
        "restart" => "Restarted",
        other => other,
    }
}

fn sample(level: usize, RunGroup { figures, pictures, .. }: &RunGroup) -> Markup {
    let endings =
        format!("{} won, {} restarted, {} left", figures.won, figures.restarted, figures.left);
    let range = figures.time.seconds.map_or("no whole win yet".into(), |[least, _, most]| {
        format!(
            "{} to {} in {}",
            minutes_and_seconds(least),
            minutes_and_seconds(most),
            counted(figures.time.runs as u64, "win")
        )
    });
    let causes = figures.setbacks.iter().map(|it| (cause(it.cause), it.count, &it.places));
    let gave_up = (figures.left > 0).then_some(("Gave up", figures.left, &figures.gave_up));
    let rows = causes.chain(gave_up).map(|(cause, count, at)| {
        vec![html! { (cause) }, html! { (count) }, html! { (places(at)) }]
    });
    let rows: Vec<_> = rows.collect();
    let kinds =
        if figures.platform.is_some() { "deaths and retries" } else { "undos and restarts" };
    html! {
        dl.figures {
            (figure("Runs", &figures.runs.to_string(), &endings))
            (figure("Median time to win", &median(&figures.time), &range))
            (figure("Setbacks a run", &per_run(setbacks(figures), figures.runs), kinds))
            @if figures.hints > 0 { (figure("Hints", &figures.hints.to_string(), "")) }
        }
        .columns { @for heatmap in pictures { (picture(heatmap)) } }
        @if !rows.is_empty() {
            h4 { "Where it went wrong" }
            (table(&["What", "Times", "Most often at"], rows))
        }
        @if let Some(platform) = figures.platform.as_ref().filter(|it| !it.rooms.is_empty()) {
            (rooms(level, &platform.rooms))
        }
        @if !figures.questions.is_empty() {
            h4 { "Playtest questions" }
            ul.lines { @for it in &figures.questions { (question(it)) } }
        }
    }
}

fn left_out(files: &[LeftOut]) -> Markup {
    let by_reason = || files.chunk_by(|one, other| one.reason == other.reason);
    let shown: Vec<_> = by_reason().flat_map(|same| same.iter().take(MAX_LEFT_OUT)).collect();
    html! {
        details open[files.len() <= 10] {
            summary { (counted(files.len() as u64, "file")) " left out" }
            (table(&["File", "Why"], shown.iter().map(|it| vec![html! { code { (it.file) } }, html! { (it.message) }])))
            @if shown.len() < files.len() { small { "The rest are named by " code { "check --json" } "." } }
        }
    }
}

pub(super) fn section(page: &Page) -> Option<Section> {
    let playtests = page.playtests.as_ref()?;
    let levels = || playtests.levels.iter().enumerate();
    let rows = levels().flat_map(|(index, level)| {
        level.samples.iter().map(move |sample| level_row(index, level, sample))
    });
    let headings = [
        "Level",
        "Runs",
        "Won",
        "Gave up",
        "Setbacks a run",
        "Median time",
        "Target",
        "To look at",
    ];
    let body = html! {
        p.lead {
            "Of " (counted(playtests.files as u64, "recording")) ", " (playtests.files - playtests.left_out.len())
            " could be replayed on these levels. Runs with an assist or a hint are counted apart."
        }
        @if !playtests.levels.is_empty() { (wide_table(&headings, rows)) }
        @if !playtests.left_out.is_empty() { (left_out(&playtests.left_out)) }
        @for level in playtests.levels.iter().take(Playtests::MAX_SHOWN) {
            article id={ "played-" (level.number) } {
                h3 { (level_name(level.number, &level.title)) }
                @for (index, it) in level.samples.iter().enumerate() {
                    @if index > 0 {
                        details { summary { (counted(it.figures.runs as u64, "assisted run")) } (sample(level.number, it)) }
                    } @else {
                        @if it.is_assisted { p { (badge(Tone::Plain, "assisted")) " Every run had an assist or a hint." } }
                        (sample(level.number, it))
                    }
                }
            }
        }
    };
    Some(Section { id: "playtests", title: "Playtests", body })
}
