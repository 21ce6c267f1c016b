//! The `[movement]` table of a guessed game file.

use super::game_file::with_comment;
use crate::guess::engine::{EngineFacts, MAX_ACCELERATION, MAX_SPEED};
use crate::guess::player::PlayerSize;
use crate::kinds::platform::WALL_JUMP;
use levelproof_platform::{Kind, Moves};

/// In a [`PlayerSize`]'s units and seconds. They make a jump of [`JUMP_HEIGHT`] that is nine units long.
const RUN_SPEED: f64 = 11.0;
const GRAVITY: f64 = 56.0;
const JUMP_SPEED: f64 = 24.5;
pub(crate) const JUMP_HEIGHT: f64 = 5.0;

/// A table with every key, for a project whose engine is not known. Keys that would replace
/// another, or that the guessed player lacks, are comments.
pub(crate) fn made_up(PlayerSize { width, height, unit }: PlayerSize) -> String {
    let scaled = |units: f64| (units * unit).round();
    let set = |key: &str, value: f64| format!("{key} = {value}");
    let unset = |key: &str, value: f64| format!("# {key} = {value}");
    let lines = [
        (format!("collider = [{width}, {height}]"), "Width and height"),
        (set("run_speed", scaled(RUN_SPEED)), "The top speed"),
        (set("gravity", scaled(GRAVITY)), "Added to the downward speed each second"),
        (set("jump_speed", scaled(JUMP_SPEED)), "Upward, as a jump begins"),
        (set("jump_cut", 0.5), "The speed kept on letting go; 1 for a fixed jump"),
        (set("max_fall_speed", scaled(40.0)), "The top speed of a fall"),
        (set("climb_speed", scaled(7.0)), "On ladders"),
        (set("coyote_time", 0.1), "How long after a ledge a jump still works; 0 for none"),
        (set("jump_buffer", 0.1), "How long a press of jump is remembered; 0 for none"),
        (set("air_jumps", 0.0), "1 for a double jump"),
        ("dash = false".into(), "A burst along the facing"),
        (set("tick_rate", 60.0), "Physics steps a second"),
        (unset("jump_height", scaled(JUMP_HEIGHT)), "In place of jump_speed"),
        (unset("jump_time", 0.4), "To the top of a jump, with jump_height and in place of gravity"),
        (unset("fall_gravity", scaled(80.0)), "If falling differs from rising"),
        (unset("acceleration", scaled(60.0)), "Without it, the top speed comes at once"),
        (unset("braking", scaled(90.0)), "Without it, the player stops at once"),
        (unset("air_acceleration", scaled(30.0)), "If it differs in the air"),
        (unset("air_braking", scaled(45.0)), "If it differs in the air"),
        (unset("air_jump_speed", scaled(20.0)), "If it differs from jump_speed"),
        (unset("dash_speed", scaled(30.0)), "At least the run speed"),
        (unset("dash_time", 0.15), "How long a dash lasts"),
        (unset("air_dashes", 1.0), "Between one footing and the next"),
        (unset("dash_cost", 25.0), "In a game with charge"),
        (unset("corner_radius", 4.0), "For a capsule, if a script calls move_and_slide"),
    ];
    let heading = "\n[movement]\n\
        # In pixels and seconds. These only suit the size of the tiles and the player: copy in your\n\
        # game's own numbers. To see what they clear, run `levelproof metrics --game THIS_FILE`.\n";
    let lines = lines.into_iter().map(|(line, comment)| with_comment(line, comment));
    let moves = Moves::KINDS.iter().map(offered_move);
    [heading.to_owned()].into_iter().chain(lines).chain(moves).collect()
}

/// A file's name in a comment, with nothing in it that could end that.
fn in_comment(name: &str) -> String {
    name.replace(|letter: char| letter.is_control() || letter == '\u{feff}', "?")
}

/// The controller of the project's engine, and each of its keys: as found, made up, or as a comment.
pub(crate) fn with_controller(
    PlayerSize { width, height, unit }: PlayerSize,
    facts: &EngineFacts,
) -> String {
    let name = facts.controller;
    let mut text = with_comment(
        format!("controller = \"{name}\""),
        &format!("A guess from {}", in_comment(&facts.marker)),
    );
    text += "\n[movement]\n\
        # In pixels and seconds. To check these, log a run in your game, and give it to\n\
        # `levelproof compare --fit`. For rules that no key has, change the script that\n";
    text += &format!("# `levelproof controller {name}` prints, and name that as the controller.\n");
    let guess = |origin: &str| format!("A guess from {}", in_comment(origin));
    let collider = facts
        .collider
        .as_ref()
        .filter(|it| (it.value.0.round(), it.value.1.round()) == (width, height));
    let comment = collider.map_or("Made up: width and height".into(), |it| guess(&it.origin));
    text += &with_comment(format!("collider = [{width}, {height}]"), &comment);

    // If only one of gravity and jump speed is found, the other is chosen to make the usual jump.
    // A jump rises speed² / (2 × gravity), and takes speed / gravity to do so, which is kept to a
    // second at most.
    let found = |key| facts.number(key).map(|it| it.value);
    let rise = JUMP_HEIGHT * unit;
    let gravity = found("jump_speed").map_or(GRAVITY * unit, |speed| {
        (speed * speed / (2.0 * rise)).clamp(speed, MAX_ACCELERATION)
    });
    let jump_speed = found("gravity")
        .map_or(JUMP_SPEED * unit, |pull| (2.0 * pull * rise).sqrt().min(pull).min(MAX_SPEED));
    let made_up =
        [("run_speed", RUN_SPEED * unit), ("gravity", gravity), ("jump_speed", jump_speed)];
    let offered = [
        ("acceleration", (60.0 * unit).round(), "Without it, the top speed comes at once"),
        ("braking", (90.0 * unit).round(), "Without it, the player stops at once"),
        ("max_fall_speed", (40.0 * unit).round(), "Without it, there is no limit"),
        ("jump_cut", 0.5, "The speed kept on letting go. Without it, the jump is fixed"),
        ("coyote_time", 0.1, "How long after a ledge a jump still works"),
        ("jump_buffer", 0.1, "How long a press of jump is remembered"),
        ("air_jumps", 1.0, "For a double jump"),
        ("air_jump_speed", (20.0 * unit).round(), "If it differs from jump_speed"),
        ("fall_gravity", (80.0 * unit).round(), "If falling differs from rising"),
        ("air_acceleration", (30.0 * unit).round(), "If it differs in the air"),
        ("air_braking", (45.0 * unit).round(), "If it differs in the air"),
        ("tick_rate", 60.0, "Physics steps a second"),
    ];
    let line = |key: &str, otherwise: String| match facts.number(key) {
        Some(finding) => {
            with_comment(format!("{key} = {}", finding.value), &guess(&finding.origin))
        }
        None => otherwise,
    };
    text.extend(made_up.map(|(key, value)| {
        line(key, with_comment(format!("{key} = {}", value.round()), "Made up"))
    }));
    text += &with_comment(format!("climb_speed = {}", (7.0 * unit).round()), "Made up: on ladders");
    text.extend(offered.map(|(key, value, comment)| {
        line(key, with_comment(format!("# {key} = {value}"), comment))
    }));
    text + &with_comment("# drop_through = true", "Down drops through a one-way platform")
}

fn offered_move(kind: &Kind) -> String {
    let keys = kind.keys.iter().map(|key| format!("{} = {}", key.name, key.example));
    let value = match kind.keys {
        [] => "true".to_owned(),
        [only] => only.example.to_owned(),
        _ => format!("{{ {} }}", keys.collect::<Vec<_>>().join(", ")),
    };
    let rule = kind.about.split(". ").next().unwrap_or_default().trim_end_matches('.');
    let comment = match kind.name {
        WALL_JUMP => "Or true until you know them, and nothing is proved impossible",
        _ => rule,
    };
    with_comment(format!("# {} = {value}", kind.name), comment)
}
