//! The text of a guessed game file.

use super::body::Body;
use super::ends::{Ends, Goal, Start};
use super::engine::Evidence;
use super::legend::Line;
use super::role::Role;
use crate::kinds::platform::WALL_JUMP;
use crate::legend::{IGNORE, LegendThing};
use levelproof_platform::{Cell, Kind, Moves};

/// How many of the unnamed things are listed.
const MAX_UNNAMED: usize = 60;

/// In a [`Body`]'s units and seconds. They make a jump of [`JUMP_HEIGHT`] that is nine units long.
const RUN_SPEED: f64 = 11.0;
const GRAVITY: f64 = 56.0;
const JUMP_SPEED: f64 = 24.5;
pub(super) const JUMP_HEIGHT: f64 = 5.0;

/// A TOML string on one line, which is safe in a comment too.
pub(super) fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || letter == '\u{feff}' => format!("\\u{:04X}", letter as u32),
        _ => letter.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

pub(super) fn remarked(line: impl AsRef<str>, remark: &str) -> String {
    format!("{:<33} # {remark}\n", line.as_ref())
}

/// `guessed` are the words for that key.
pub(super) fn heading(game: &str, guessed: &[&str]) -> String {
    let mut text = format!(
        "# Says how levelproof reads the maps in this folder and below it.\n\ngame = \"{game}\"\n"
    );
    if !guessed.is_empty() {
        let words: Vec<_> = guessed.iter().map(|word| quoted(word)).collect();
        text += "\n# Verdicts are provisional while a word is left here. Correct each part, then delete its word.\n";
        text += &format!("guessed = [{}]\n", words.join(", "));
    }
    text
}

fn cell(Cell { column, row }: Cell) -> String {
    format!("[{column}, {row}]")
}

fn start(start: Start) -> String {
    let (at, remark) = match start {
        Start::Marked(at) => (at, "A guess: the likeliest marker"),
        Start::Moved(at) => (at, "A guess: the player does not fit at the marker"),
        Start::Leftmost(at) => (at, "A guess: the leftmost place to stand"),
    };
    remarked(format!("start = {}", cell(at)), remark)
}

pub(super) fn goal(goal: Goal) -> String {
    let (value, remark) = match goal {
        Goal::Marked(at) => (cell(at), "A guess: the likeliest way out"),
        Goal::RightEdge => {
            (quoted("right-edge"), "A guess: the map has no exit, and is open there")
        }
        Goal::CollectAll => (quoted("collect-all"), "A guess: the map has pickups and no exit"),
        Goal::CollectThenExit => {
            (quoted("collect-then-exit"), "A guess: a script counts the pickups")
        }
        Goal::Farthest(at) => (cell(at), "A guess: the farthest place to stand"),
    };
    remarked(format!("goal = {value}"), remark)
}

pub(super) fn per_level(name: &str, ends: &Ends) -> String {
    let lines = match ends.is_hopeless {
        true => remarked("skip = true", "It has no place for a start and a goal"),
        false => ends.start.map(start).into_iter().chain(ends.goal.map(goal)).collect(),
    };
    format!("\n[per_level.{}]\n{lines}", quoted(name))
}

/// `metrics` reads no map, and so needs this. Maps whose tiles differ each keep their own.
pub(super) fn tile(side: f64, is_shared: bool) -> String {
    let line = match is_shared {
        true => remarked(format!("tile = {side}"), "In pixels"),
        false => {
            remarked(format!("# tile = {side}"), "In pixels. Without it, each map has its own")
        }
    };
    format!("\n{line}")
}

pub(super) fn usual_goal() -> String {
    let others = "Or \"right-edge\", \"collect-all\", \"collect-then-exit\", or [column, row] from 0 at the top left";
    remarked("# goal = \"exit\"", others)
}

/// The keys that say where a level ends.
pub(super) fn world(joins_levels: bool, shared_goal: Option<Goal>) -> String {
    let mut text = shared_goal.map_or(usual_goal(), goal);
    if joins_levels {
        text += &remarked("join_levels = true", "Levels that touch are checked as one space");
    }
    text +=
        &remarked("# sky = \"open\"", "Or \"wall\", if the player cannot leave the top of a map");
    text + &remarked("# other_moves = [\"grapple\"]", "Any that [movement] has no key for")
}

/// `T` is a thing of this kind of game. `preface` is a comment, or nothing.
pub(super) fn legend<T: LegendThing>(lines: &[Line], preface: &str) -> String {
    let things: Vec<_> = T::ALL.iter().map(|thing| thing.name()).chain([IGNORE]).collect();
    let mut text = format!(
        "\n[legend]\n{preface}# An entry stands for one of these, or for a list of them:\n"
    );
    text.extend(things.chunks(8).map(|names| format!("#   {}\n", names.join(", "))));
    if T::ALL.iter().any(|thing| thing.keys().contains(&"speed")) {
        text += "# Some take keys, as in { thing = \"spring\", speed = 700 } or { thing = \"enemy\", by = [3, 0] }.\n";
    }
    let write = |line: &Line, comment: &str| {
        let thing = line.role.map_or("?", Role::name);
        let entry = format!("{comment}{} = \"{thing}\"", quoted(&line.written));
        remarked(entry, &format!("{} found", line.count))
    };
    let (named, unnamed): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.role.is_some());
    text.extend(named.iter().map(|line| write(line, "")));
    if !unnamed.is_empty() {
        text += "\n# Nothing says what these are. Each is a doubt where it could matter, until you name it:\n\
                 # \"ignore\" is for scenery, and \"shadow\" for the rest of a layer that has named things.\n";
        text.extend(unnamed.iter().take(MAX_UNNAMED).map(|line| write(line, "# ")));
    }
    if unnamed.len() > MAX_UNNAMED {
        text += &format!("# And {} more.\n", unnamed.len() - MAX_UNNAMED);
    }
    text
}

/// Every key. Those that would replace another, or that the guessed player lacks, are comments.
pub(super) fn movement(Body { width, height, unit }: Body) -> String {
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
        # game's own numbers, and see what they clear with `levelproof metrics --game` and this file.\n";
    let lines = lines.into_iter().map(|(line, remark)| remarked(line, remark));
    let moves = Moves::KINDS.iter().map(offered_move);
    [heading.to_owned()].into_iter().chain(lines).chain(moves).collect()
}

/// A file's name in a comment, with nothing in it that could end that.
fn in_comment(name: &str) -> String {
    name.replace(|letter: char| letter.is_control() || letter == '\u{feff}', "?")
}

/// The controller of the project's engine, and each of its keys: as found, made up, or as a comment.
pub(super) fn controller(Body { width, height, unit }: Body, evidence: &Evidence) -> String {
    let name = evidence.controller;
    let mut text = remarked(
        format!("controller = \"{name}\""),
        &format!("A guess from {}", in_comment(&evidence.marker)),
    );
    text += "\n[movement]\n\
        # In pixels and seconds. To check these, log a run in your game, and give it to\n\
        # `levelproof compare --fit`. For rules that no key has, change the script that\n";
    text += &format!("# `levelproof controller {name}` prints, and name that as the controller.\n");
    let guess = |origin: &str| format!("A guess from {}", in_comment(origin));
    let collider = evidence
        .collider
        .as_ref()
        .filter(|it| (it.value.0.round(), it.value.1.round()) == (width, height));
    let remark = collider.map_or("Made up: width and height".into(), |it| guess(&it.origin));
    text += &remarked(format!("collider = [{width}, {height}]"), &remark);

    // Whichever of the two is not found goes with the other, to make the usual jump.
    let (found, rise) = (|key| evidence.number(key).map(|it| it.value), JUMP_HEIGHT * unit);
    let gravity = found("jump_speed")
        .map_or(GRAVITY * unit, |speed| (speed * speed / (2.0 * rise)).clamp(speed, 100_000.0));
    let jump_speed = found("gravity")
        .map_or(JUMP_SPEED * unit, |pull| (2.0 * pull * rise).sqrt().min(pull).min(6_000.0));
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
    let line = |key: &str, otherwise: String| match evidence.number(key) {
        Some(finding) => remarked(format!("{key} = {}", finding.value), &guess(&finding.origin)),
        None => otherwise,
    };
    text.extend(
        made_up.map(|(key, value)| {
            line(key, remarked(format!("{key} = {}", value.round()), "Made up"))
        }),
    );
    text += &remarked(format!("climb_speed = {}", (7.0 * unit).round()), "Made up: on ladders");
    text.extend(
        offered
            .map(|(key, value, remark)| line(key, remarked(format!("# {key} = {value}"), remark))),
    );
    text + &remarked("# drop_through = true", "Down drops through a one-way platform")
}

fn offered_move(kind: &Kind) -> String {
    let keys = kind.keys.iter().map(|key| format!("{} = {}", key.name, key.example));
    let value = match kind.keys {
        [] => "true".to_owned(),
        [only] => only.example.to_owned(),
        _ => format!("{{ {} }}", keys.collect::<Vec<_>>().join(", ")),
    };
    let rule = kind.about.split(". ").next().unwrap_or_default().trim_end_matches('.');
    let remark = match kind.name {
        WALL_JUMP => "Or true until you know them, and nothing is proved impossible",
        _ => rule,
    };
    remarked(format!("# {} = {value}", kind.name), remark)
}

pub(super) fn lints(is_off_grid: bool) -> String {
    let view = remarked("blind-jump = \"off\"", "It assumes a camera of 640×360 pixels");
    let grid = remarked("off-grid = \"off\"", "Some of the ground is not on the grid");
    format!("\n[lints]\n{view}{}", if is_off_grid { &grid } else { "" })
}
