//! The text of a guessed game file.

use crate::guess::legend::GuessedLine;
use crate::guess::player::{Goal, Start, StartAndGoal};
use crate::legend::{IGNORE, LegendThing};
use crate::vocabulary::Role;
use levelproof_platform::Cell;
use levelproof_source::toml_string;

/// How many of the unnamed things are listed.
const MAX_UNNAMED: usize = 60;

/// A line with a comment at its end. The comments line up.
pub(crate) fn with_comment(line: impl AsRef<str>, comment: &str) -> String {
    format!("{:<33} # {comment}\n", line.as_ref())
}

/// The top of the file. `guessed` are the words for the key of that name.
pub(crate) fn heading(game: &str, guessed: &[&str]) -> String {
    let mut text = format!(
        "# Says how levelproof reads the maps in this folder and below it.\n\ngame = \"{game}\"\n"
    );
    if !guessed.is_empty() {
        let words: Vec<_> = guessed.iter().map(|word| toml_string(word)).collect();
        text += "\n# Verdicts are provisional while a word is left here. Correct each part, then delete its word.\n";
        text += &format!("guessed = [{}]\n", words.join(", "));
    }
    text
}

fn cell(Cell { column, row }: Cell) -> String {
    format!("[{column}, {row}]")
}

fn start(start: Start) -> String {
    let (at, comment) = match start {
        Start::Marked(at) => (at, "A guess: the likeliest marker"),
        Start::Moved(at) => (at, "A guess: the player does not fit at the marker"),
        Start::Leftmost(at) => (at, "A guess: the leftmost place to stand"),
    };
    with_comment(format!("start = {}", cell(at)), comment)
}

pub(crate) fn goal(goal: Goal) -> String {
    let (value, comment) = match goal {
        Goal::Marked(at) => (cell(at), "A guess: the likeliest way out"),
        Goal::RightEdge => {
            (toml_string("right-edge"), "A guess: the map has no exit, and is open there")
        }
        Goal::CollectAll => {
            (toml_string("collect-all"), "A guess: the map has pickups and no exit")
        }
        Goal::CollectThenExit => {
            (toml_string("collect-then-exit"), "A guess: a script counts the pickups")
        }
        Goal::Farthest(at) => (cell(at), "A guess: the farthest place to stand"),
    };
    with_comment(format!("goal = {value}"), comment)
}

pub(crate) fn per_level(name: &str, ends: &StartAndGoal) -> String {
    let lines = match ends.is_unplaceable {
        true => with_comment("skip = true", "It has no place for a start and a goal"),
        false => ends.start.map(start).into_iter().chain(ends.goal.map(goal)).collect(),
    };
    format!("\n[per_level.{}]\n{lines}", toml_string(name))
}

/// The `tile` key, which `metrics` needs since it reads no map. GameMaps whose tiles differ each keep
/// their own.
pub(crate) fn tile(side: f64, is_shared: bool) -> String {
    let line = match is_shared {
        true => with_comment(format!("tile = {side}"), "In pixels"),
        false => {
            with_comment(format!("# tile = {side}"), "In pixels. Without it, each map has its own")
        }
    };
    format!("\n{line}")
}

pub(crate) fn usual_goal() -> String {
    let others = "Or \"right-edge\", \"collect-all\", \"collect-then-exit\", or [column, row] from 0 at the top left";
    with_comment("# goal = \"exit\"", others)
}

/// The keys that say where a level ends.
pub(crate) fn world(joins_levels: bool, shared_goal: Option<Goal>) -> String {
    let mut text = shared_goal.map_or(usual_goal(), goal);
    if joins_levels {
        text += &with_comment("join_levels = true", "Levels that touch are checked as one space");
    }
    text += &with_comment(
        "# sky = \"open\"",
        "Or \"wall\", if the player cannot leave the top of a map",
    );
    text + &with_comment("# other_moves = [\"grapple\"]", "Any that [movement] has no key for")
}

/// The `[legend]` table. `T` is a thing of this kind of game, and `preface` is a comment or nothing.
pub(crate) fn legend<T: LegendThing>(lines: &[GuessedLine], preface: &str) -> String {
    let things: Vec<_> = T::ALL.iter().map(|thing| thing.name()).chain([IGNORE]).collect();
    let mut text = format!(
        "\n[legend]\n{preface}# An entry stands for one of these, or for a list of them:\n"
    );
    text.extend(things.chunks(8).map(|names| format!("#   {}\n", names.join(", "))));
    if T::ALL.iter().any(|thing| thing.keys().contains(&"speed")) {
        text += "# Some take keys, as in { thing = \"spring\", speed = 700 } or { thing = \"enemy\", by = [3, 0] }.\n";
    }
    let write = |line: &GuessedLine, comment: &str| {
        let thing = line.role.map_or("?", Role::name);
        let entry = format!("{comment}{} = \"{thing}\"", toml_string(&line.written));
        with_comment(entry, &format!("{} found", line.count))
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

pub(crate) fn lints(is_off_grid: bool) -> String {
    let view = with_comment("blind-jump = \"off\"", "It assumes a camera of 640×360 pixels");
    let grid = with_comment("off-grid = \"off\"", "Some of the ground is not on the grid");
    format!("\n[lints]\n{view}{}", if is_off_grid { &grid } else { "" })
}
