//! A piece that a strip names is built, and the level cannot be won without it.

use crate::{GameFile, clean, refusal, seeds, sunlight};
use levelproof_formats::Loaded;
use levelproof_generate::BaseGame;
use levelproof_generate::platform::Graybox;
use levelproof_platform::{Limits, Verdict, solve};
use std::time::Duration;

/// Steps as a designer might write them, and the word that each earns in `needs`.
const PIECES: [(&str, &str); 15] = [
    ("spring", "spring"),
    ("slope-up", "slope"),
    ("swim through water", "water"),
    ("crumbling platforms", "crumble"),
    ("enemies", "stomp"),
    ("key -> jump -> locked door", "key"),
    ("door -> key", "key"),
    ("loop back to a switch", "switch"),
    ("timed switch -> gate", "switch"),
    ("relay", "relay"),
    ("portal", "portal"),
    ("ability", "ability"),
    ("climb a ladder", "ladder"),
    ("lift", "moving-platform"),
    ("wall jump ability", "wall-jump"),
];

fn jumper_with(settings: &str) -> BaseGame {
    BaseGame::among(GameFile(format!("game = \"jumper\"\n{settings}")), "mine.toml")
}

fn assert_needs(made: &Graybox, need: &str) {
    let needs: Vec<_> = made.review.needs.iter().map(|it| it.name()).collect();
    assert!(needs.contains(&need), "{need}, {needs:?}\n{}", made.text);
}

#[test]
fn each_piece_is_needed_whatever_the_movement() {
    let small = "tile = 16\n[movement]\ncollider = [12, 14]\nrun_speed = 120\njump_height = 52";
    for seed in seeds(1) {
        for (base, start) in
            [(BaseGame::built_in("jumper"), "P"), (jumper_with(small), "P straight")]
        {
            for (steps, need) in PIECES {
                assert_needs(&clean(&base, &format!("{start} -> {steps} -> X"), seed), need);
            }
        }
    }
}

#[test]
fn pieces_are_needed_among_charge_and_dashes_too() {
    let made = clean(&sunlight(), "P straight -> L spring -> portal -> X", 0);
    assert_needs(&made, "spring");
    assert_needs(&made, "portal");
}

#[test]
fn a_games_own_moves_are_used_and_those_that_it_lacks_are_refused() {
    for (step, setting, need, lack) in [
        ("wall jumps", "wall_jump = { lock = 0.2 }", "wall-jump", "`wall jump ability`"),
        ("double jump", "air_jumps = 1", "air-jump", "`double jump ability`"),
    ] {
        let route = format!("P straight -> {step} -> X");
        assert_needs(&clean(&jumper_with(&format!("[movement]\n{setting}")), &route, 0), need);
        assert!(refusal(&BaseGame::built_in("jumper"), &route).contains(lack));
    }
}

#[test]
fn breakable_blocks_shut_the_way() {
    let base = BaseGame::built_in("jumper");
    for route in ["P straight -> breakable -> X", "P straight -> clue -> breakable wall -> T -> X"]
    {
        let text = clean(&base, route, 0).text;
        let blocks = text.lines().find(|line| line.starts_with("'%' =")).unwrap();
        let walled = base.read_back(&text.replace(blocks, "'%' = \"wall\"")).unwrap();
        let Loaded::Platform(walled) = walled else { panic!() };
        assert_eq!(
            solve(&walled.level, &Limits::new(Duration::MAX)).verdict(),
            Verdict::Unbeatable
        );
    }
}

#[test]
fn a_conveyor_leads_to_a_door_that_no_runner_would_reach_in_time() {
    for steps in ["conveyor", "switchback -> conveyor belt"] {
        let made = clean(&BaseGame::built_in("jumper"), &format!("P straight -> {steps} -> X"), 0);
        let plan = made.entry.level.blueprint();
        let piece = |name| plan.pieces.iter().find(|piece| piece.kind.name == name).unwrap();
        let (belt, open_ticks) = (piece("conveyor").area, piece("switch").values.ticks("seconds"));
        assert!((belt.right - belt.left) / plan.movement.run_speed > open_ticks.unwrap() as i32);
    }
}

#[test]
fn half_a_lock_gets_its_other_half() {
    for (step, note) in [("door", "a key was added"), ("key", "a door was added")] {
        let made = clean(&BaseGame::built_in("jumper"), &format!("P straight -> {step} -> X"), 0);
        assert_needs(&made, "key");
        assert!(made.notes[0].starts_with(note), "{:?}", made.notes);
    }
}
