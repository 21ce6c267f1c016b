//! The readers of levels.

use super::files::{Folder, check_problem};
use levelproof_formats::{Collection, GAME_FILE, Guess, Loaded, Look, Target};
use levelproof_plan::Move;
use levelproof_platform::{Cell, Run};
use levelproof_push::{Direction, Play};
use std::path::Path;

/// A level that was read must know where it is written, and be playable.
fn try_out(level: &Loaded) {
    match level {
        Loaded::Push(entry) => {
            assert!(entry.level.positions().all(|at| entry.place(at).is_some()));
            let mut play = Play::new(entry.level.clone());
            Direction::spelled("rrdlurddrull").for_each(|input| _ = play.step(input));
            assert!(entry.place(play.player()).is_some());
        }
        Loaded::Platform(entry) => {
            let plan = entry.level.blueprint();
            let last = Cell { column: plan.columns - 1, row: plan.rows - 1 };
            assert!(entry.place(last).is_some());
            let mut run = Run::new(&entry.level);
            run.play(&"RU*20 RJ*15 RD*5 RJ*10 LV*30".parse().unwrap(), |_, _| {});
            assert!(entry.place(entry.level.cell_of(run.state())).is_some());
        }
        Loaded::Plan(entry) => {
            let (plan, mut state) = (&entry.level, entry.level.begin());
            assert!(!plan.exits.is_empty());
            (0..plan.rooms.len()).for_each(|room| _ = plan.step(&mut state, Move::Walk(room)));
        }
    }
    level.fingerprint();
}

/// Whether it holds a level.
pub fn check(all: &Collection, files: &Folder) -> bool {
    all.levels.iter().flatten().take(4).for_each(try_out);
    let problems = all.levels.iter().filter_map(|level| level.as_ref().err());
    problems.take(20).for_each(|problem| check_problem(problem, files));
    all.levels.iter().any(Result::is_ok)
}

pub fn read_as(name: &str, input: &[u8]) -> bool {
    let files = Folder::of(name, input);
    let all = files.read(name);
    assert!(!all.levels.is_empty(), "neither a level nor a problem");
    check(&all, &files)
}

/// Reads a map with the game file that `init` guesses for it, which must itself be sound.
pub fn read_with_guess(name: &str, input: &[u8]) -> bool {
    let files = Folder::of(name, input);
    let guess = match Guess::of(Path::new(name), &files) {
        Ok(guess) => guess,
        Err(problem) => {
            check_problem(&problem, &files);
            return false;
        }
    };
    let files = Folder([&[(GAME_FILE, guess.text.as_bytes())], &files.0[..]].concat());
    let reader = files.reader().with_game(GAME_FILE).unwrap();
    check(&reader.read(&Target::new(name, None)), &files)
}

pub fn level(input: &[u8]) -> bool {
    let files = Folder::of("a.toml", input);
    let all = files.read("a.toml");
    let finished = all.levels[0].as_ref().ok().filter(|_| all.story.is_none()).and_then(Look::of);
    match (files.reader().sketch(Path::new("a.toml")), finished) {
        (Ok(sketch), Some(look)) => assert_eq!(sketch.look.size(), look.size()),
        (Ok(sketch), None) => assert!(sketch.rows.len() <= sketch.look.size().1),
        (Err(problem), Some(_)) => panic!("a sound level has no sketch: {problem}"),
        (Err(problem), None) => check_problem(&problem, &files),
    }
    check(&all, &files)
}

pub fn game(input: &[u8]) -> bool {
    const BARE: &[u8] = b"#######\n#@.$.X#\n#######";
    let mut files = Folder::of("game.toml", input);
    files.0.push(("bare.txt", BARE));
    let reader = files.reader().with_game("game.toml");
    let Ok(reader) = reader.inspect_err(|problem| check_problem(problem, &files)) else {
        return false;
    };
    for map in ["bare.txt", "plain.xsb", "plain.tmx"] {
        check(&reader.read(&Target::new(map, None)), &files);
    }
    true
}

pub fn campaign(input: &[u8]) -> bool {
    read_as("a.toml", input)
}

pub use campaign as plan;

/// `init` also takes a text file for a grid of tiles.
pub fn sokoban(input: &[u8]) -> bool {
    let name = if input.starts_with(b"<") { "a.slc" } else { "a.sok" };
    read_as(name, input) | read_with_guess("a.txt", input)
}

pub fn tile_array(input: &[u8]) -> bool {
    read_as("a.h", input)
}

pub fn tiled(input: &[u8]) -> bool {
    let name = if input.starts_with(b"<") { "a.tmx" } else { "a.tmj" };
    read_as(name, input) | read_with_guess(name, input)
}

pub fn ldtk(input: &[u8]) -> bool {
    read_as("a.ldtk", input) | read_with_guess("a.ldtk", input)
}

pub fn json_form(input: &[u8]) -> bool {
    read_as("a.json", input) | read_with_guess("a.json", input)
}
