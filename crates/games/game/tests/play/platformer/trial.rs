//! A level tried from the editor.

use super::{HALL, TO_TERMINAL};
use crate::player::Player;
use levelproof_game::Input;

#[test]
fn a_trial_neither_resumes_a_save_nor_beats_a_best_run() {
    let mut player = Player::in_level(HALL);
    player.win_hall(60);
    let saved = std::fs::read(player.file("progress.toml")).unwrap();
    player.try_out("level.toml");
    player.win_hall(0);
    player.expect("win", "Level complete!");
    assert!(!player.shell.has_quit());
    player.click("Continue");
    assert!(player.shell.has_quit());
    assert_eq!(std::fs::read(player.file("progress.toml")).unwrap(), saved);
}

#[test]
fn escape_closes_a_terminal_and_then_the_trial_which_outlasts_a_loss_of_focus() {
    let mut player = Player::wide();
    player.write("level.toml", HALL);
    player.try_out("level.toml");
    player.input(Input::Unfocused);
    player.run(&format!("{TO_TERMINAL} U*1"));
    assert_eq!(player.screen(), "terminal");
    player.keys(&["Escape"]);
    assert_eq!((player.screen(), player.shell.has_quit()), ("level", false));
    player.keys(&["Escape"]);
    assert!(player.shell.has_quit());
}
