//! Resuming, best times and ghosts.

use super::{FROM_TERMINAL, HALL, TO_TERMINAL};
use crate::player::Player;

#[test]
fn a_killed_game_goes_on_from_its_last_checkpoint_with_its_glyphs_and_time() {
    let mut first = Player::in_level(HALL);
    first.run(TO_TERMINAL);
    let mut player = first.back_in_level();
    assert_eq!(player.clock(), "0:01.51");
    player.run("R*30 U*1");
    player.expect("terminal", "solar_disc=S");
    player.spell("SO");
    player.run(FROM_TERMINAL);
    player.await_win();
    player.expect("win", "Deaths: 0");

    // A run that was resumed is as good a record as any.
    let time = player.words(2).replace("Time", "Best");
    let mut again = player.back_in_level();
    again.win_hall(600);
    again.expect("win", &time);
}

#[test]
fn the_pause_menu_goes_back_to_the_checkpoint_or_the_start() {
    let mut player = Player::in_level(HALL);
    player.run("R*150");
    player.keys(&["Escape"]);
    player.click("Last checkpoint");
    player.run("R*30");
    player.expect("level", "[Up] Terminal");
    assert_eq!(player.saved_replay(), "R*150 @retry R*30");
    player.keys(&["Escape"]);
    player.click("Restart level");
    player.click("Restart");
    assert_eq!((player.clock().as_str(), player.saved_replay().as_str()), ("0:00.00", ""));
}

#[test]
fn an_edited_level_or_a_damaged_tape_starts_afresh() {
    let mut first = Player::in_level(HALL);
    first.run(TO_TERMINAL);
    first.write("level.toml", HALL.replace("Thus.", "Therefore."));
    assert_eq!(first.back_in_level().clock(), "0:01.51");
    first.write("level.toml", HALL.replace("#..#", "#...#"));
    let mut edited = first.back_in_level();
    edited.expect("notice", "older version of this level");
    edited.keys(&["Enter"]);
    assert_eq!(edited.clock(), "0:00.00");

    edited.run(TO_TERMINAL);
    let progress = std::fs::read_to_string(first.file("progress.toml")).unwrap();
    first.write("progress.toml", progress.replace("R*", "Q*"));
    assert_eq!(first.back_in_level().clock(), "0:00.00");
}

#[test]
fn only_a_faster_run_replaces_the_best() {
    let mut player = Player::in_level(HALL);
    for (delay, verdict, best) in [
        (60, "Level complete!", "Best: 0:05.30"),
        (120, "Level complete!", "Best: 0:05.30"),
        (0, "New best!", "Best: 0:04.30"),
    ] {
        player.win_hall(delay);
        assert_eq!([player.words(1), player.words(3)], [verdict, best]);
        player.click("Again");
    }
}

#[test]
fn the_ghost_runs_the_best_run_and_can_be_hidden() {
    let after_waiting = |has_won: bool, hides_ghost: bool| {
        let mut player = Player::in_level(HALL);
        if has_won {
            player.win_hall(0);
            player = player.back_in_level();
        }
        if hides_ghost {
            player.flip_assist("Ghost of best run");
        }
        player.run("-*40");
        player.glance(&format!("platformer-ghost-{has_won}-{hides_ghost}"));
        player.shell.draw()[0].clone()
    };
    let alone = after_waiting(false, false);
    assert_ne!(after_waiting(true, false), alone);
    assert_eq!(after_waiting(true, true), alone);
}

impl Player {
    pub fn with_stored_save() -> Self {
        let first = Player::wide();
        first.write("hall.toml", HALL);
        first.write("level.toml", "levels = [{ file = 'hall.toml' }]");
        first.write("progress.toml", include_str!("../samples/progress-1-platformer.toml"));
        first.write("settings.toml", include_str!("../samples/settings-1-platformer.toml"));
        first.back_in_level()
    }
}

/// The samples are never edited: every later version must open them.
#[test]
fn a_stored_platformer_save_opens_whole() {
    let mut player = Player::with_stored_save();
    player.click("Continue");
    assert_eq!(player.clock(), "0:02.50");
    player.keys(&["Q"]);
    player.expect("codex", "knot=X");
    player.keys(&["Escape", "Escape"]);
    player.click("Assists");
    assert_eq!(player.button("Game speed").detail, "70%");
    player.keys(&["Escape"]);
    player.click("Levels");
    assert_eq!(player.button("Hall").detail, "0:04.30");
    player.click("Watch best run");
    player.wait(2_000);
    player.glance("platformer-replay");
    player.wait(4_000);
    player.expect("replay", "0:04.30");
}
