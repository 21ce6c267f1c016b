//! The text of a guessed game file.

use super::ends::{Ends, Goal};
use super::{Body, Line};
use levelproof_platform::{Cell, PIXEL};

/// How many of the things that could not be placed are listed.
const MOST_UNPLACED: usize = 60;

/// A TOML string on one line, which is safe in a comment too.
pub(super) fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() || letter == '\u{feff}' => format!("\\u{:04X}", letter as u32),
        _ => letter.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn remarked(line: impl AsRef<str>, remark: &str) -> String {
    format!("{:<33} # {remark}\n", line.as_ref())
}

pub(super) fn heading(file: &str, game: &str) -> String {
    format!(
        "# Says how levelproof reads {}.\n\
         # All of it is guessed from that file: correct it before you trust a verdict.\n\n\
         game = \"{game}\"\n",
        quoted(file)
    )
}

/// The `start` and `goal` lines that a level needs.
pub(super) fn ends(ends: &Ends) -> String {
    let cell = |Cell { column, row }: Cell| format!("[{column}, {row}]");
    let start = ends.start.map(|start| {
        remarked(format!("start = {}", cell(start)), "A guess: the map marks no single start")
    });
    let goal = ends.goal.as_ref().map(|goal| match goal {
        Goal::RightEdge => {
            remarked("goal = \"right-edge\"", "A guess: the map has no exit, and is open there")
        }
        Goal::CollectAll => {
            remarked("goal = \"collect-all\"", "A guess: the map has pickups and no exit")
        }
        Goal::Far(far) => {
            remarked(format!("goal = {}", cell(*far)), "A guess: the farthest place to stand")
        }
    });
    start.unwrap_or_default() + &goal.unwrap_or_default()
}

pub(super) const OTHER_ENDS: &str = "\
# A start that the map does not mark is `start = [column, row]`, from 0 at the top left.
# A goal is \"exit\", \"right-edge\", \"collect-all\" or [column, row].
";

pub(super) fn per_level(name: &str, found: &Ends) -> String {
    let lines = match found.is_hopeless {
        true => remarked("skip = true", "It has no place for a start and a goal"),
        false => ends(found),
    };
    if lines.is_empty() { lines } else { format!("\n[per_level.{}]\n{lines}", quoted(name)) }
}

/// `metrics` reads no map, and so needs this.
pub(super) fn tile(side: i32) -> String {
    remarked(format!("tile = {}", f64::from(side) / f64::from(PIXEL)), "In pixels")
}

pub(super) fn joining() -> String {
    remarked("join_levels = true", "Levels that touch are checked as one space")
}

/// `things` are the names that this kind of game has.
pub(super) fn legend(lines: &[Line], things: &[&str]) -> String {
    let names =
        things.chunks(8).map(|names| format!("#   {}\n", names.join(", "))).collect::<String>();
    let mut text =
        format!("\n[legend]\n# An entry stands for one of these, or for a list of them:\n{names}");
    let write = |line: &Line, comment: &str| {
        let entry =
            format!("{comment}{} = \"{}\"", quoted(&line.written), line.thing.unwrap_or("?"));
        remarked(entry, &format!("{} found", line.count))
    };
    text.extend(lines.iter().filter(|line| line.thing.is_some()).map(|line| write(line, "")));
    let unplaced: Vec<_> = lines.iter().filter(|line| line.thing.is_none()).collect();
    if !unplaced.is_empty() {
        text += "\n# These could not be placed, so they are scenery. Give a thing to any that matters in play.\n";
        text.extend(unplaced.iter().take(MOST_UNPLACED).map(|line| write(line, "# ")));
    }
    if unplaced.len() > MOST_UNPLACED {
        text += &format!("# And {} more.\n", unplaced.len() - MOST_UNPLACED);
    }
    text
}

pub(super) fn movement(Body { width, height, unit }: Body) -> String {
    let scaled = |units: f64| (units * unit).round();
    let set = |key: &str, value: f64| format!("{key} = {value}");
    let unset = |key: &str, value: f64| format!("# {key} = {value}");
    let lines = [
        (format!("collider = [{width}, {height}]"), "Width and height"),
        (set("run_speed", scaled(11.0)), "The top speed"),
        (set("gravity", scaled(56.0)), "While rising"),
        (set("jump_speed", scaled(24.5)), "Upward, as a jump begins"),
        (set("max_fall_speed", scaled(40.0)), "The top speed of a fall"),
        (set("climb_speed", scaled(7.0)), "On ladders"),
        (unset("jump_height", scaled(5.0)), "In place of jump_speed"),
        (unset("jump_time", 0.4), "To the top of a jump, in place of gravity"),
        (unset("fall_gravity", scaled(80.0)), "If falling differs from rising"),
        (unset("jump_cut", 0.5), "The speed kept on letting go; 1 for a fixed jump"),
        (unset("coyote_time", 0.1), "How long after a ledge a jump still works"),
        (unset("jump_buffer", 0.117), "How long a press of jump is remembered"),
        (unset("acceleration", scaled(60.0)), "Without it, the top speed comes at once"),
        (unset("braking", scaled(90.0)), "With no direction held"),
        (unset("air_acceleration", scaled(30.0)), "If it differs in the air"),
        (unset("air_braking", scaled(45.0)), "If it differs in the air"),
        (unset("air_jumps", 1.0), "1 for a double jump"),
        (unset("air_jump_speed", scaled(20.0)), "If it differs from a jump's"),
        ("# wall_jump = true".into(), "Not modelled, but said so in findings"),
        ("# dash = true".into(), "A burst along the facing"),
        (unset("dash_speed", scaled(30.0)), "At least the run speed"),
        (unset("dash_time", 0.15), "How long it lasts"),
        (unset("dash_cost", 25.0), "In a game with charge"),
        (unset("tick_rate", 60.0), "Physics steps a second"),
    ];
    let heading = "\n[movement]\n\
        # In pixels and seconds. These only suit the size of the tiles and the player: copy in your\n\
        # game's own numbers, and see what they clear with `levelproof metrics --game` and this file.\n";
    lines
        .into_iter()
        .fold(heading.to_owned(), |text, (line, remark)| text + &remarked(line, remark))
}

pub(super) fn lints(is_off_grid: bool) -> String {
    let view = remarked("blind-jump = \"off\"", "It assumes a camera of 640×360 pixels");
    let grid = remarked("off-grid = \"off\"", "Some of the ground is not on the grid");
    format!("\n[lints]\n{view}{}", if is_off_grid { &grid } else { "" })
}
