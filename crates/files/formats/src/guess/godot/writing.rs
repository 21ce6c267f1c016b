//! The text of a Godot project's game file, and what to tell the designer of it.

use super::Findings;
use crate::guess::ends::{Ends, Goal};
use crate::guess::role::Role;
use crate::guess::summary::{self, counted, listed, note};
use crate::guess::writing::{self, quoted, remarked};
use crate::kinds::platform::Thing;
use levelproof_platform::Buttons;
use levelproof_script::BUTTON_NAMES;

fn button_name(button: Buttons) -> &'static str {
    BUTTON_NAMES.into_iter().zip(Buttons::EACH).find(|it| it.1 == button).map_or("none", |it| it.0)
}

/// The goal that every level has, if that is not a cell.
fn shared_goal(findings: &Findings) -> Option<Goal> {
    let first = findings.levels.first()?.1.goal?;
    let is_shared = findings.levels.iter().all(|(_, ends)| ends.goal == Some(first));
    (is_shared && matches!(first, Goal::CollectAll | Goal::CollectThenExit)).then_some(first)
}

pub(super) fn file(findings: &Findings) -> String {
    let has_starts = findings.levels.iter().any(|(_, ends)| ends.start.is_some())
        || findings.lines.iter().any(|line| line.role == Some(Role::Start));
    let guessed: Vec<_> =
        has_starts.then_some("start").into_iter().chain(["goal", "legend"]).collect();
    let mut text = writing::heading("jumper", &guessed) + "\n";
    if let Some(path) = &findings.player {
        text += &remarked(
            format!("player = {}", quoted(path)),
            "Their shapes and their script are read from it",
        );
    }
    let shared = shared_goal(findings);
    text += &shared.map_or(writing::usual_goal(), writing::goal);
    text += &remarked(
        "# ignore_scripts = [\"hud.gd\"]",
        "Those that do not change the way through a level",
    );
    if findings.unplayable.is_some() {
        text += "\n# The player's own script cannot be played. To get verdicts, say here how they move:\n\
                 # controller = \"godot4\"\n# [movement]\n# run_speed = 300\n# gravity = 980\n# jump_speed = 400\n";
    }
    text += &writing::legend::<Thing>(
        &findings.lines,
        "# Ground needs no entry: its shapes, layers and masks say what it blocks.\n",
    );
    if !findings.actions.is_empty() {
        text += "\n[actions]\n# The button of each input action: left, right, up, down, jump, dash or none.\n";
        text.extend(findings.actions.iter().map(|(name, button)| match *button {
            Some(button) => format!("{} = \"{}\"\n", quoted(name), button_name(button)),
            None => format!("# {} = \"none\"\n", quoted(name)),
        }));
    }
    text += &writing::lints(true);
    for (name, ends) in &findings.levels {
        let own = Ends { goal: ends.goal.filter(|_| shared.is_none()), ..*ends };
        text.extend((own != Ends::default()).then(|| writing::per_level(name, &own)));
    }
    for name in &findings.templates {
        text += &format!(
            "\n[per_level.{}]\n{}",
            quoted(name),
            remarked("skip = true", "Other levels are made from it")
        );
    }
    text
}

pub(super) fn notes(findings: &Findings) -> Vec<String> {
    const MAX_LISTED: usize = 6;
    let mut names: Vec<_> =
        findings.levels.iter().take(MAX_LISTED).map(|(name, _)| name.clone()).collect();
    names.extend(
        findings
            .levels
            .get(MAX_LISTED)
            .map(|_| format!("and {} more", findings.levels.len() - MAX_LISTED)),
    );
    let ends: Vec<_> = findings.levels.iter().map(|(_, ends)| *ends).collect();
    let lines = |roles: &[Role]| {
        listed(&findings.lines, &roles.iter().copied().map(Some).collect::<Vec<_>>())
    };
    let pressed =
        findings.actions.iter().filter(|(_, button)| button.is_some_and(|it| it != Buttons::NONE));
    let actions = pressed.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let notes = [
        note("levels", vec![names.join(", ")]),
        note("player", findings.player.iter().chain(&findings.unplayable).cloned().collect()),
        note("actions", Vec::from_iter((!actions.is_empty()).then_some(actions))),
        note("hazards", lines(&[Role::Spikes, Role::Enemy])),
        note("start", [lines(&[Role::Start]), counted(&ends, summary::start_of)].concat()),
        note("goal", [lines(&[Role::Exit]), counted(&ends, summary::goal_of)].concat()),
        note("unnamed", listed(&findings.lines, &[None])),
        note("left out", [findings.templates.clone(), counted(&ends, summary::hopeless)].concat()),
    ];
    notes.into_iter().flatten().chain(summary::faults(&findings.faults)).collect()
}
