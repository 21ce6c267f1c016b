//! What to tell the designer of a guess, in a few lines.

use super::movement::JUMP_HEIGHT;
use crate::guess::engine::EngineFacts;
use crate::guess::legend::GuessedLine;
use crate::guess::player::{Goal, PlayerSize, Start, StartAndGoal};
use crate::vocabulary::Role;
use levelproof_source::{Problem, toml_string};

/// How many selectors or faults a note lists.
const MAX_LISTED: usize = 4;

/// One line on a topic, unless there is nothing to say.
pub(crate) fn note(topic: &str, parts: Vec<String>) -> Option<String> {
    (!parts.is_empty()).then(|| format!("{topic:<10}{}", parts.join("; ")))
}

/// The selectors of the lines that have one of some roles, the commonest first.
pub(crate) fn listed(lines: &[GuessedLine], roles: &[Option<Role>]) -> Vec<String> {
    let mut chosen: Vec<_> = lines.iter().filter(|line| roles.contains(&line.role)).collect();
    chosen.sort_by_key(|line| std::cmp::Reverse(line.count));
    let names: Vec<_> =
        chosen.iter().take(MAX_LISTED).map(|line| toml_string(&line.written)).collect();
    match chosen.len() {
        0 => Vec::new(),
        1..=MAX_LISTED => vec![names.join(", ")],
        count => vec![format!("{} and {} more", names.join(", "), count - MAX_LISTED)],
    }
}

/// Each way in which levels got a start or goal of their own, with how many did.
pub(crate) fn counted(
    ends: &[StartAndGoal],
    way: impl Fn(&StartAndGoal) -> Option<&'static str>,
) -> Vec<String> {
    let mut counts = std::collections::BTreeMap::new();
    ends.iter().filter_map(way).for_each(|way| *counts.entry(way).or_insert(0) += 1);
    let part = |(way, count): (&str, usize)| match count == ends.len() {
        true => way.to_owned(),
        false => format!("{way} in {count} of {} levels", ends.len()),
    };
    counts.into_iter().map(part).collect()
}

pub(crate) fn start_of(ends: &StartAndGoal) -> Option<&'static str> {
    Some(match ends.start.filter(|_| !ends.is_unplaceable)? {
        Start::Marked(_) => "the likeliest marker",
        Start::Moved(_) => "moved out of a wall",
        Start::Leftmost(_) => "the leftmost place to stand",
    })
}

pub(crate) fn unplaceable(ends: &StartAndGoal) -> Option<&'static str> {
    ends.is_unplaceable.then_some("no place for a start and a goal")
}

pub(crate) fn goal_of(ends: &StartAndGoal) -> Option<&'static str> {
    Some(match ends.goal? {
        Goal::Marked(_) => "the likeliest way out",
        Goal::RightEdge => "the right edge",
        Goal::CollectAll => "every pickup",
        Goal::CollectThenExit => "every pickup first",
        Goal::Farthest(_) => "the farthest place to stand",
    })
}

/// The notes on a platformer's guess. `ends` has an item for each level.
pub(crate) fn of_platform(
    lines: &[GuessedLine],
    ends: &[StartAndGoal],
    tile: f64,
    size: PlayerSize,
    facts: Option<&EngineFacts>,
) -> Vec<String> {
    let (starts, goals) = (counted(ends, start_of), counted(ends, goal_of));
    let skipped = counted(ends, unplaceable);
    let jump = (JUMP_HEIGHT * size.unit / tile).round();
    let movement = format!(
        "made up: a player of {}×{} pixels who jumps {jump} tiles high",
        size.width, size.height
    );
    let notes = [
        note("ground", listed(lines, &[Some(Role::Wall), Some(Role::OneWay)])),
        note("hazards", listed(lines, &[Some(Role::Spikes), Some(Role::Enemy)])),
        note("start", [listed(lines, &[Some(Role::Start)]), starts].concat()),
        note("goal", [listed(lines, &[Some(Role::Exit)]), goals].concat()),
        note("engine", facts.map(engine).unwrap_or_default()),
        note("movement", vec![facts.and_then(found).unwrap_or(movement)]),
        note("unnamed", listed(lines, &[None])),
        note("left out", skipped),
    ];
    notes.into_iter().flatten().collect()
}

fn engine(facts: &EngineFacts) -> Vec<String> {
    let own = facts
        .script
        .iter()
        .map(|script| format!("for your own movement, name {script} as the `controller`"));
    [format!("the controller `{}`, because of {}", facts.controller, facts.marker)]
        .into_iter()
        .chain(own)
        .collect()
}

fn found(facts: &EngineFacts) -> Option<String> {
    let keys: Vec<_> = facts.numbers.iter().map(|(key, _)| *key).collect();
    (!keys.is_empty())
        .then(|| format!("from your project: {}; the rest is made up", keys.join(", ")))
}

pub(crate) fn of_push(game: &str, lines: &[GuessedLine]) -> Vec<String> {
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

pub(crate) fn faults(faults: &[Problem]) -> Vec<String> {
    let mut texts: Vec<_> = faults.iter().take(MAX_LISTED).map(Problem::to_string).collect();
    if faults.len() > MAX_LISTED {
        texts.push(format!("{} more, which `check` lists", faults.len() - MAX_LISTED));
    }
    texts.into_iter().filter_map(|text| note("not read", vec![text])).collect()
}
