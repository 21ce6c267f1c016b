//! What is measured of one level. What has a target, or shows a jump, is in view; the rest is folded.

use crate::Picture;
use crate::chart::{Bar, LineChart, Point, bars};
use crate::note_list::anchor;
use crate::parts::{Unit, compared, figure, number, picture, wide_table};
use levelproof_design::counted;
use levelproof_design::study::{
    Basis, Difficulty, Fact, HardJump, Lesson, Milestone, Pacing, Study,
};
use maud::{Markup, html};

/// The hard jumps that are drawn without being asked for.
const MAX_UNFOLDED_VIEWS: usize = 3;

/// A fact in a designer's words, or `None` if the page says it elsewhere.
fn fact(fact: &Fact) -> Option<String> {
    let value = number(fact.figure.value);
    Some(match fact.what {
        Fact::SECONDS_TO_BEAT | Fact::NARROWEST_WINDOW_TICKS => return None,
        Fact::NARROWEST_WINDOW_SECONDS => format!("{value}\u{a0}s to time the tightest jump"),
        Fact::SECONDS_EXPOSED => format!("{value}\u{a0}s lit in a Watcher's sweep"),
        Fact::LOWEST_CHARGE => format!("charge falls to {value}%"),
        Fact::TURNS_BACK if value == "1" => "the route doubles back once".into(),
        Fact::TURNS_BACK => {
            format!("the route doubles back {}", counted(fact.figure.value as u64, "time"))
        }
        what => format!("{what}:\u{a0}{value}"),
    })
}

fn facts(facts: &[Fact]) -> String {
    facts.iter().filter_map(fact).collect::<Vec<_>>().join(", ")
}

fn difficulty(difficulty: &Difficulty, is_puzzle: bool) -> Markup {
    let rated = difficulty.types().into_iter().filter_map(|(label, rating)| {
        let rating = rating.filter(|rating| rating.figure.value >= 0.05)?;
        // These are the terms of a fitted model, which no designer can act on.
        let is_of_model = is_puzzle && std::ptr::eq(rating, &raw const difficulty.strategy);
        Some(Bar {
            label,
            share: rating.figure.value / 10.0,
            value: format!("{:.1}", rating.figure.value),
            remark: if is_of_model { String::new() } else { facts(&rating.from) },
        })
    });
    bars(&format!("Difficulty {:.1} of 10", difficulty.score.value), &rated.collect::<Vec<_>>())
}

fn tension(pacing: &Pacing) -> Markup {
    let (values, length) = (&pacing.tension.values, pacing.route.figure.value);
    let last = (values.len() - 1).max(1) as f64;
    let points =
        values.iter().enumerate().map(|(index, &y)| Some(Point { x: index as f64 / last, y }));
    let mut caption = match pacing.anatomy {
        None => "Nothing in it is tense enough to be a climax.".into(),
        Some(anatomy) => {
            let ([column, row], percent) = (anatomy.at, 100.0 * anatomy.peak.value);
            format!(
                "The climax is {percent:.0}% of the way through, at column {column}, row {row}."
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
        ..LineChart::new("Tension along the route", points.collect())
    };
    chart.draw()
}

fn lesson(lesson: &Lesson, is_puzzle: bool) -> Vec<Markup> {
    let stage = |(name, stage): (&str, Option<&Milestone>)| {
        let Some(stage) = stage else { return html! {} };
        html! {
            @if is_puzzle { "move " (stage.step + 1) } @else { "column " (stage.at[0]) ", row " (stage.at[1]) }
            @if stage.basis == Basis::Declared { small { "in words" } }
            @if let Some(how) = stage.how { small { @if name == "combined" { "with " } (how) } }
        }
    };
    let name = html! { (lesson.mechanic) @if lesson.needed { small { "needed to win" } } };
    [name].into_iter().chain(lesson.stages().map(stage)).collect()
}

fn figures(level: usize, study: &Study, pacing: &Pacing, hard_jumps: &[HardJump]) -> Markup {
    let fix = |topic| anchor(topic, Some(level));
    // With no checkpoint, it is only the level's length again.
    let gap =
        pacing.checkpoint_minutes.filter(|gap| gap.is_over() || !pacing.checkpoints.is_empty());
    html! {
        dl.figures {
            @if let Some(score) = study.score() { (figure("Difficulty", &format!("{score:.1}"), "out of 10")) }
            (compared("A newcomer's time", &pacing.minutes, Unit::Minutes, &fix("duration")))
            @if pacing.high_share.target.is_some() {
                (compared("Time at high tension", &pacing.high_share, Unit::Share, &fix("intensity")))
            }
            @if let Some(gap) = &gap {
                (compared("Most that a death undoes", gap, Unit::Minutes, &fix("checkpoints")))
            }
            @if let Some(jump) = hard_jumps.iter().min_by_key(|jump| jump.window) {
                @let place = format!("{}, at column {}, row {}", counted(jump.window, "tick"), jump.at[0], jump.at[1]);
                (figure("Narrowest window", &format!("{:.2} s", jump.seconds), &place))
            }
        }
    }
}

fn jumps(views: &[Picture], count: usize) -> Markup {
    let (first, rest) = views.split_at(views.len().min(MAX_UNFOLDED_VIEWS));
    html! {
        h4 { "What the player sees at the hardest jumps" }
        .views { @for view in first { (picture(view)) } }
        @if !rest.is_empty() {
            details {
                summary { (count - first.len()) " more" }
                .views { @for view in rest { (picture(view)) } }
                @if views.len() < count { small { code { "check --json" } " lists those that are not drawn." } }
            }
        }
    }
}

/// What the level holds for each type of player for whom it holds anything.
fn offers(study: &Study) -> Markup {
    let types = study.players.iter().flat_map(|players| players.types());
    let offers = types.map(|(name, offers)| (name, facts(offers)));
    let offers: Vec<_> = offers.filter(|(_, offers)| !offers.is_empty()).collect();
    html! {
        @if !offers.is_empty() {
            h4 { "For each type of player" }
            dl.pairs { @for (name, offers) in offers { dt { (name) } dd { (offers) } } }
        }
    }
}

pub(super) fn all(level: usize, study: &Study, views: &[Picture]) -> Markup {
    let Some(pacing) = &study.pacing else { return html! {} };
    let is_puzzle = study.is_puzzle();
    let hard_jumps = study.navigation.as_ref().map_or(&[][..], |way| &way.hard_jumps);
    let shows_advice = study.advice.iter().any(|it| ["climax", "intensity"].contains(&it.topic));
    html! {
        (figures(level, study, pacing, hard_jumps))
        @if shows_advice { (tension(pacing)) }
        @if !views.is_empty() { (jumps(views, hard_jumps.len())) }
        details {
            summary { "More measurements" }
            .columns {
                @if !shows_advice { (tension(pacing)) }
                @if let Some(rated) = &study.difficulty { (difficulty(rated, is_puzzle)) }
            }
            @if !study.teaching.is_empty() {
                h4 { "Where each mechanic is first met" }
                @let lessons = study.teaching.iter().map(|it| lesson(it, is_puzzle));
                (wide_table(&["Mechanic", "Shown", "Done", "Tested", "Combined"], lessons))
            }
            (offers(study))
        }
    }
}
