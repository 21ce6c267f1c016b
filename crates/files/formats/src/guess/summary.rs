//! What to tell the designer of a guess, in a few lines.

use super::body::Body;
use super::ends::{Ends, Goal, Start};
use super::engine::Evidence;
use super::legend::Line;
use super::role::Role;
use super::writing::{JUMP_HEIGHT, quoted};
use levelproof_source::Problem;

/// How many selectors or faults a note lists.
const MAX_LISTED: usize = 4;

pub(super) fn note(topic: &str, parts: Vec<String>) -> Option<String> {
    (!parts.is_empty()).then(|| format!("{topic:<10}{}", parts.join("; ")))
}

/// The selectors of the lines that have one of some roles, the commonest first.
pub(super) fn listed(lines: &[Line], roles: &[Option<Role>]) -> Vec<String> {
    let mut chosen: Vec<_> = lines.iter().filter(|line| roles.contains(&line.role)).collect();
    chosen.sort_by_key(|line| std::cmp::Reverse(line.count));
    let names: Vec<_> = chosen.iter().take(MAX_LISTED).map(|line| quoted(&line.written)).collect();
    match chosen.len() {
        0 => Vec::new(),
        1..=MAX_LISTED => vec![names.join(", ")],
        count => vec![format!("{} and {} more", names.join(", "), count - MAX_LISTED)],
    }
}

/// Each way in which levels got a start or goal of their own, with how many did.
pub(super) fn counted(ends: &[Ends], way: impl Fn(&Ends) -> Option<&'static str>) -> Vec<String> {
    let mut counts = std::collections::BTreeMap::new();
    ends.iter().filter_map(way).for_each(|way| *counts.entry(way).or_insert(0) += 1);
    let part = |(way, count): (&str, usize)| match count == ends.len() {
        true => way.to_owned(),
        false => format!("{way} in {count} of {} levels", ends.len()),
    };
    counts.into_iter().map(part).collect()
}

pub(super) fn start_of(ends: &Ends) -> Option<&'static str> {
    Some(match ends.start.filter(|_| !ends.is_hopeless)? {
        Start::Marked(_) => "the likeliest marker",
        Start::Moved(_) => "moved out of a wall",
        Start::Leftmost(_) => "the leftmost place to stand",
    })
}

pub(super) fn hopeless(ends: &Ends) -> Option<&'static str> {
    ends.is_hopeless.then_some("no place for a start and a goal")
}

pub(super) fn goal_of(ends: &Ends) -> Option<&'static str> {
    Some(match ends.goal? {
        Goal::Marked(_) => "the likeliest way out",
        Goal::RightEdge => "the right edge",
        Goal::CollectAll => "every pickup",
        Goal::CollectThenExit => "every pickup first",
        Goal::Farthest(_) => "the farthest place to stand",
    })
}

/// `ends` are those of each level.
pub(super) fn of_platform(
    lines: &[Line],
    ends: &[Ends],
    tile: f64,
    body: Body,
    evidence: Option<&Evidence>,
) -> Vec<String> {
    let (starts, goals) = (counted(ends, start_of), counted(ends, goal_of));
    let skipped = counted(ends, hopeless);
    let jump = (JUMP_HEIGHT * body.unit / tile).round();
    let movement = format!(
        "made up: a player of {}×{} pixels who jumps {jump} tiles high",
        body.width, body.height
    );
    let notes = [
        note("ground", listed(lines, &[Some(Role::Wall), Some(Role::OneWay)])),
        note("hazards", listed(lines, &[Some(Role::Spikes), Some(Role::Enemy)])),
        note("start", [listed(lines, &[Some(Role::Start)]), starts].concat()),
        note("goal", [listed(lines, &[Some(Role::Exit)]), goals].concat()),
        note("engine", evidence.map(engine).unwrap_or_default()),
        note("movement", vec![evidence.and_then(found).unwrap_or(movement)]),
        note("unnamed", listed(lines, &[None])),
        note("left out", skipped),
    ];
    notes.into_iter().flatten().collect()
}

fn engine(evidence: &Evidence) -> Vec<String> {
    let own = evidence
        .script
        .iter()
        .map(|script| format!("for your own movement, name {script} as the `controller`"));
    [format!("the controller `{}`, because of {}", evidence.controller, evidence.marker)]
        .into_iter()
        .chain(own)
        .collect()
}

fn found(evidence: &Evidence) -> Option<String> {
    let keys: Vec<_> = evidence.numbers.iter().map(|(key, _)| *key).collect();
    (!keys.is_empty())
        .then(|| format!("from your project: {}; the rest is made up", keys.join(", ")))
}

pub(super) fn of_push(game: &str, lines: &[Line]) -> Vec<String> {
    let notes = [
        note("rules", vec![format!("those of the push game `{game}`")]),
        note("walls", listed(lines, &[Some(Role::Wall)])),
        note("crates", listed(lines, &[Some(Role::Crate)])),
        note("start", listed(lines, &[Some(Role::Start)])),
        note("goal", listed(lines, &[Some(Role::Target), Some(Role::Npc)])),
        note("unnamed", listed(lines, &[None])),
    ];
    notes.into_iter().flatten().collect()
}

pub(super) fn faults(faults: &[Problem]) -> Vec<String> {
    let mut texts: Vec<_> = faults.iter().take(MAX_LISTED).map(Problem::to_string).collect();
    if faults.len() > MAX_LISTED {
        texts.push(format!("{} more, which `check` lists", faults.len() - MAX_LISTED));
    }
    texts.into_iter().filter_map(|text| note("not read", vec![text])).collect()
}
