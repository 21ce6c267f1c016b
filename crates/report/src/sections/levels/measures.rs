//! What is measured of one level.

use crate::Picture;
use crate::chart::{Bar, LineChart, bars};
use crate::parts::{basis, compared, figure, listed, number, picture, table};
use levelproof_design::study::{Basis, Difficulty, Fact, Lesson, Navigation, Pacing, Stage, Study};
use maud::{Markup, html};

fn facts(facts: &[Fact], otherwise: &str) -> Markup {
    html! {
        @if facts.is_empty() { (otherwise) }
        @for alike in facts.chunk_by(|one, other| one.figure.basis == other.figure.basis) {
            @for (index, fact) in alike.iter().enumerate() {
                @if index > 0 { ", " }
                (fact.what) ":\u{a0}" (number(fact.figure.value))
            }
            " " (basis(alike[0].figure.basis)) " "
        }
    }
}

fn difficulty(difficulty: &Difficulty) -> Markup {
    let rated = difficulty.types().into_iter().filter_map(|(label, rating)| {
        let value = rating?.figure.value;
        Some(Bar {
            label,
            share: value / 10.0,
            value: format!("{value:.1}"),
            remark: facts(&rating?.from, ""),
        })
    });
    let title = format!("Difficulty {:.1} of 10", difficulty.score.value);
    bars(&title, difficulty.score.basis, &rated.collect::<Vec<_>>())
}

fn tension(pacing: &Pacing) -> Markup {
    let (values, length) = (&pacing.tension.values, pacing.route.figure.value);
    let last = (values.len() - 1).max(1) as f64;
    let points =
        values.iter().enumerate().map(|(index, &value)| Some((index as f64 / last, value)));
    let mut caption = match pacing.anatomy {
        None => "Nothing in it is tense enough to be a climax.".into(),
        Some(anatomy) => {
            let ends = [0.0, anatomy.introduction, anatomy.climax[0], anatomy.climax[1], 1.0];
            let names = ["introduction", "development", "climax", "resolution"].iter();
            let parts = names
                .zip(ends.windows(2))
                .map(|(name, ends)| format!("{name} {:.0}%", 100.0 * (ends[1] - ends[0])));
            let [column, row] = anatomy.at;
            format!(
                "Anatomy: {}. The climax is at column {column}, row {row}.",
                parts.collect::<Vec<_>>().join(", ")
            )
        }
    };
    if !pacing.checkpoints.is_empty() {
        caption += " Each ◆ is a checkpoint.";
    }
    let chart = LineChart {
        caption,
        ticks: vec![(0.0, "start".into()), (1.0, format!("{length:.0} {}", pacing.route.what))],
        pins: pacing.checkpoints.clone(),
        band: pacing.anatomy.map(|anatomy| (anatomy.climax, "climax")),
        threshold: Some((pacing.tension.high, "high")),
        ..LineChart::new("Tension along the route", pacing.tension.basis, points.collect())
    };
    chart.draw()
}

fn navigation(way: &Navigation) -> Markup {
    let (seconds, place) = way.longest_unmarked.map_or((0.0, String::new()), |bare| {
        (bare.seconds.value, format!("around column {}, row {}", bare.middle[0], bare.middle[1]))
    });
    html! {
        (figure("Longest with no landmark", &format!("{seconds:.1} s"), Basis::Measured, &place))
        @if let Some(paths) = &way.side_paths {
            @let remark = format!("side paths in all: {}", paths.len());
            (figure("Empty dead ends", &way.bare_dead_ends().count().to_string(), Basis::Estimated, &remark))
        }
    }
}

fn lesson(lesson: &Lesson, is_puzzle: bool) -> Vec<Markup> {
    let stage = |(name, stage): (&str, Option<&Stage>)| {
        let Some(stage) = stage else { return html! { "–" } };
        html! {
            span.whole { @if is_puzzle { "move " (stage.step + 1) } @else { (stage.at[0]) ", " (stage.at[1]) } }
            @if stage.basis == Basis::Declared { small { "in words" } }
            @if let Some(how) = stage.how { small { @if name == "combined" { "with " } (how) } }
        }
    };
    let name = html! { (lesson.mechanic) @if lesson.needed { " ★" } };
    [name].into_iter().chain(lesson.stages().map(stage)).collect()
}

pub(super) fn all(study: &Study, views: &[Picture]) -> Markup {
    let is_puzzle = study.is_puzzle();
    let hard_jumps = study.navigation.as_ref().map_or(0, |way| way.hard_jumps.len());
    html! {
        .columns {
            @if let Some(pacing) = &study.pacing { (tension(pacing)) }
            @if let Some(rated) = &study.difficulty {
                div { (difficulty(rated)) @if !is_puzzle { small { "This scale is fitted to no players." } } }
            }
        }
        @if let Some(pacing) = &study.pacing {
            dl.figures {
                (compared("A newcomer's time", &pacing.minutes, 1.0, " min"))
                (compared("Time at high tension", &pacing.high_share, 100.0, "%"))
                @if let Some(gap) = &pacing.checkpoint_minutes { (compared("Longest with no checkpoint", gap, 1.0, " min")) }
                @if let Some(way) = &study.navigation { (navigation(way)) }
            }
        }
        .columns {
            @if let Some(pillars) = &study.pillars {
                div {
                    h4 { "Teach, test, reward" }
                    dl.pairs {
                        dt { "Teaches" } dd { (listed(&pillars.teaches, "nothing")) " " (basis(Basis::Measured)) }
                        dt { "Tests" } dd { (listed(&pillars.tests, "nothing under pressure")) " " (basis(Basis::Measured)) }
                        dt { "Rewards" } dd { (facts(&pillars.rewards, "only the win")) }
                    }
                }
            }
            @if let Some(players) = &study.players {
                div {
                    h4 { "For each type of player" }
                    dl.pairs { @for (name, offers) in players.types() { dt { (name) } dd { (facts(offers, "nothing")) } } }
                }
            }
        }
        @if !study.teaching.is_empty() {
            h4 { "Where each mechanic is first met " (basis(Basis::Measured)) }
            (table(["Mechanic", "Shown", "Done", "Tested", "Combined"], study.teaching.iter().map(|it| lesson(it, is_puzzle))))
            small { @if !is_puzzle { "Places are a column and a row. " } "A ★ is " (basis(Basis::Proved)) " to be needed." }
        }
        @if hard_jumps > 0 {
            h4 { "The view at each hard jump " (basis(Basis::Measured)) }
            .views { @for view in views { (picture(view)) } }
            @if views.len() < hard_jumps {
                small { "Of " (hard_jumps) ", " (views.len()) " are drawn. " code { "check --json" } " lists them all." }
            }
        }
    }
}
