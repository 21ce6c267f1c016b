//! The text of a Godot project's game file, and what to tell the designer of it.

use super::ProjectGuess;
use crate::guess::output::{counted, game_file, listed, note, notes, with_comment};
use crate::guess::player::{Goal, StartAndGoal};
use crate::kinds::platform::Thing;
use crate::vocabulary::Role;
use levelproof_platform::Buttons;
use levelproof_script::BUTTON_NAMES;
use levelproof_source::toml_string;

fn button_name(button: Buttons) -> &'static str {
    BUTTON_NAMES.into_iter().zip(Buttons::EACH).find(|it| it.1 == button).map_or("none", |it| it.0)
}

/// The goal that every level has, if that is not a cell.
fn shared_goal(guess: &ProjectGuess) -> Option<Goal> {
    let first = guess.levels.first()?.1.goal?;
    let is_shared = guess.levels.iter().all(|(_, ends)| ends.goal == Some(first));
    (is_shared && matches!(first, Goal::CollectAll | Goal::CollectThenExit)).then_some(first)
}

pub(super) fn file(guess: &ProjectGuess) -> String {
    let has_starts = guess.levels.iter().any(|(_, ends)| ends.start.is_some())
        || guess.lines.iter().any(|line| line.role == Some(Role::Start));
    let guessed: Vec<_> =
        has_starts.then_some("start").into_iter().chain(["goal", "legend"]).collect();
    let mut text = game_file::heading("jumper", &guessed) + "\n";
    if let Some(path) = &guess.player {
        text += &with_comment(
            format!("player = {}", toml_string(path)),
            "Their shapes and their script are read from it",
        );
    }
    let shared = shared_goal(guess);
    text += &shared.map_or(game_file::usual_goal(), game_file::goal);
    text += &with_comment(
        "# ignore_scripts = [\"hud.gd\"]",
        "Those that do not change the way through a level",
    );
    if guess.unplayable.is_some() {
        text += "\n# The player's own script cannot be played. To get verdicts, say here how they move:\n\
                 # controller = \"godot4\"\n# [movement]\n# run_speed = 300\n# gravity = 980\n# jump_speed = 400\n";
    }
    text += &game_file::legend::<Thing>(
        &guess.lines,
        "# Ground needs no entry: its shapes, layers and masks say what it blocks.\n",
    );
    if !guess.actions.is_empty() {
        text += "\n[actions]\n# The button of each input action: left, right, up, down, jump, dash or none.\n";
        text.extend(guess.actions.iter().map(|(name, button)| match *button {
            Some(button) => format!("{} = \"{}\"\n", toml_string(name), button_name(button)),
            None => format!("# {} = \"none\"\n", toml_string(name)),
        }));
    }
    text += &game_file::lints(true);
    for (name, ends) in &guess.levels {
        let own = StartAndGoal { goal: ends.goal.filter(|_| shared.is_none()), ..*ends };
        text.extend((own != StartAndGoal::default()).then(|| game_file::per_level(name, &own)));
    }
    for name in &guess.templates {
        text += &format!(
            "\n[per_level.{}]\n{}",
            toml_string(name),
            with_comment("skip = true", "Other levels are made from it")
        );
    }
    text
}

pub(super) fn notes(guess: &ProjectGuess) -> Vec<String> {
    const MAX_LISTED: usize = 6;
    let mut names: Vec<_> =
        guess.levels.iter().take(MAX_LISTED).map(|(name, _)| name.clone()).collect();
    names.extend(
        guess
            .levels
            .get(MAX_LISTED)
            .map(|_| format!("and {} more", guess.levels.len() - MAX_LISTED)),
    );
    let ends: Vec<_> = guess.levels.iter().map(|(_, ends)| *ends).collect();
    let lines =
        |roles: &[Role]| listed(&guess.lines, &roles.iter().copied().map(Some).collect::<Vec<_>>());
    let pressed =
        guess.actions.iter().filter(|(_, button)| button.is_some_and(|it| it != Buttons::NONE));
    let actions = pressed.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let notes = [
        note("levels", vec![names.join(", ")]),
        note("player", guess.player.iter().chain(&guess.unplayable).cloned().collect()),
        note("actions", Vec::from_iter((!actions.is_empty()).then_some(actions))),
        note("hazards", lines(&[Role::Spikes, Role::Enemy])),
        note("start", [lines(&[Role::Start]), counted(&ends, notes::start_of)].concat()),
        note("goal", [lines(&[Role::Exit]), counted(&ends, notes::goal_of)].concat()),
        note("unnamed", listed(&guess.lines, &[None])),
        note("left out", [guess.templates.clone(), counted(&ends, notes::unplaceable)].concat()),
    ];
    notes.into_iter().flatten().chain(notes::faults(&guess.faults)).collect()
}
