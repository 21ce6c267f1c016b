//! Progress and settings on disk.

use crate::player::{Player, RIGHT_ANSWERS, solution};
use levelproof_game::Input;
use std::fs::read_to_string;

fn with_progress() -> Player {
    let mut player = Player::in_first_level();
    player.win(&solution(1));
    player.answer(RIGHT_ANSWERS[0]);
    player.keys(&["Enter"]);
    player.walk("l");
    player.wait(2_500);
    player
}

#[test]
fn moves_are_saved_without_quitting() {
    let mut player = with_progress().relaunch();
    player.keys(&["Enter", "Enter"]);
    player.expect("level", "Moves left: 18");
    player.keys(&["Z"]);
    player.expect("level", "Moves left: 19");
}

#[test]
fn quitting_among_the_questions_resumes_at_them() {
    let mut player = Player::in_first_level();
    player.win(&solution(1));
    player.answer(&[1]);
    let mut player = player.relaunch();
    player.keys(&["Enter", "Enter"]);
    player.wait(1_100);
    player.expect("question", "1 of 3");
}

#[test]
fn a_damaged_save_is_set_aside_and_its_previous_copy_used() {
    for damage in [
        &b""[..],
        b"format = 1\n[campaigns.aventura\n",
        b"format = 1\ncampaigns = 3",
        b"\0\xff\0\0",
    ] {
        let player = with_progress();
        player.write("progress.damaged-1.toml", "an older one");
        player.write("progress.toml", damage);
        let mut player = player.relaunch();
        player.expect("notice", "progress.toml is damaged");
        player.look("60-damaged");
        player.keys(&["Enter", "Enter", "Enter"]);
        player.expect("level", "2. The Harbour");
        assert_eq!(std::fs::read(player.file("progress.damaged-2.toml")).unwrap(), damage);
        assert_eq!(read_to_string(player.file("progress.damaged-1.toml")).unwrap(), "an older one");
        assert_eq!(player.relaunch().screen(), "launcher");
    }
}

#[test]
fn a_newer_save_is_never_overwritten_even_if_it_appears_during_play() {
    const NEWER: &str = "format = 99\nsomething = 'new'";
    let mut player = with_progress();
    player.write("progress.toml", NEWER);
    player.write("progress.previous.toml", NEWER);
    player.walk("r");
    player.wait(2_500);
    player.expect("notice", "newer levelproof");
    for kept in ["progress.newer-1.toml", "progress.newer-2.toml"] {
        assert_eq!(read_to_string(player.file(kept)).unwrap(), NEWER);
    }
    let mut player = player.relaunch();
    player.keys(&["Enter", "Enter"]);
    player.expect("level", "Moves left: 17");
}

#[test]
fn play_goes_on_when_nothing_can_be_saved() {
    let player = Player::new();
    std::fs::create_dir(player.file("progress.toml")).unwrap();
    let mut player = player.relaunch();
    player.expect("notice", "cannot be saved");
    player.keys(&["Enter", "Enter", "Enter", "Escape"]);
    player.win(&solution(1));
    player.answer(RIGHT_ANSWERS[0]);
    player.keys(&["Enter", "Escape"]);
    player.click("Levels");
    assert_eq!(player.button("1. The Orchard").detail, "Best: 16");
}

#[test]
fn two_running_copies_keep_each_others_progress() {
    let mut first = Player::in_first_level();
    let mut second = first.relaunch();
    first.win(&solution(1));
    first.answer(RIGHT_ANSWERS[0]);
    second.write("own.xsb", "#####\n#@$.#\n#####");
    second.open("own.xsb");
    second.win("R");
    let mut later = first.relaunch();
    later.keys(&["Enter"]);
    assert_eq!(later.button("Continue").detail, "2/5");
}

#[test]
fn an_edited_level_starts_afresh() {
    let mut player = Player::new();
    player.write("own.xsb", "#######\n#@ $ .#\n#######");
    player.open("own.xsb");
    player.walk("r");
    player.shell.save();
    player.write("own.xsb", "#######\n#@  $.#\n#######");
    let mut player = player.relaunch();
    player.open("own.xsb");
    player.expect("notice", "older version of this level");
    player.keys(&["Enter"]);
    player.expect("level", "Moves: 0");
}

/// These samples must open in every later version.
#[test]
fn format_1_opens() {
    let player = Player::new();
    player.write("settings.toml", include_str!("samples/settings-1.toml"));
    player.write("progress.toml", include_str!("samples/progress-1.toml"));
    let mut player = player.relaunch();
    assert_eq!((player.shell.settings().sound, player.shell.settings().music), (3, 0));
    player.keys(&["Enter", "Enter"]);
    player.expect("level", "Quedan: 18");
    player.keys(&["U"]);
    player.expect("level", "Quedan: 19");
    player.keys(&["Escape"]);
    player.click("Niveles");
    assert_eq!(player.button("1. El huerto").detail, "Récord: 16");
}

#[test]
fn leaving_the_window_saves_at_once() {
    let mut player = Player::in_first_level();
    player.walk("dr");
    player.input(Input::Unfocused);
    let mut player = player.relaunch();
    player.keys(&["Enter", "Enter"]);
    player.expect("level", "Moves left: 16");
}

#[test]
fn picking_the_level_in_hand_keeps_its_moves_unless_it_is_won() {
    let pick = |player: &mut Player| {
        player.keys(&["Escape"]);
        player.click("Levels");
        player.click("1. The Orchard");
    };
    let mut player = Player::in_first_level();
    player.walk("dr");
    pick(&mut player);
    player.expect("level", "Moves left: 16");
    player.win(&solution(1)[2..]);
    player.answer(RIGHT_ANSWERS[0]);
    player.keys(&["Enter"]);
    pick(&mut player);
    player.win(&solution(1));
    pick(&mut player);
    player.expect("level", "Moves left: 18");
}

#[test]
fn a_save_that_could_not_be_read_at_first_is_not_replaced_by_a_blank_one() {
    let player = with_progress();
    let (file, away) = (player.file("progress.toml"), player.file("away"));
    std::fs::rename(&file, &away).unwrap();
    std::fs::create_dir(&file).unwrap();
    let mut player = player.relaunch();
    player.expect("notice", "You can play on");
    std::fs::remove_dir(&file).unwrap();
    std::fs::rename(&away, &file).unwrap();
    player.keys(&["Escape", "Enter", "Enter", "Escape"]);
    assert!(read_to_string(&file).unwrap().contains("won = true"));
}
