//! From presses, at any rate of frames, to ticks.

use super::HALL;
use crate::player::Player;
use levelproof_game::{Input, PadButton};

/// Draws frames at a rate for a number of milliseconds.
fn show_frames(player: &mut Player, rate: u64, milliseconds: u64) {
    let began = player.now;
    for frame in 1..=rate * milliseconds / 1_000 {
        player.now = began + frame * 1_000 / rate;
        player.shell.advance(player.now);
    }
}

#[test]
fn a_second_is_sixty_ticks_at_any_rate_of_frames() {
    for rate in [10, 30, 50, 60, 75, 144, 240] {
        let mut player = Player::in_level(HALL);
        player.input(Input::Key("D", true));
        show_frames(&mut player, rate, 2_000);
        assert_eq!(player.saved_replay(), "R*120", "at {rate} frames a second");
    }
}

#[test]
fn the_picture_moves_between_ticks() {
    let mut player = Player::in_level(HALL);
    player.run("R*40");
    let (clock, first) = (player.clock(), player.shell.draw());
    player.now += 8;
    player.shell.advance(player.now);
    assert_eq!(player.clock(), clock);
    assert_ne!(player.shell.frame().unwrap()[0], first[0]);
}

#[test]
fn a_stalled_window_does_not_play_on_unseen() {
    let mut player = Player::in_level(HALL);
    player.shell.advance(30_000);
    assert_eq!(player.saved_replay(), "-*15");
}

#[test]
fn presses_that_end_before_the_next_tick_are_not_dropped() {
    let mut player = Player::in_level(HALL);
    player.run("-*1");
    player.keys(&["Space", "Right", "X", "Space"]);
    (0..4).for_each(|_| player.tick());
    assert_eq!(player.saved_replay(), "-*1 RJD*1 -*1 J*1 -*1");
}

#[test]
fn the_press_that_closes_a_menu_does_not_jump_but_a_run_carries_on() {
    let mut player = Player::in_level(HALL);
    player.run("-*1");
    player.keys(&["Escape"]);
    player.wait(5_000);
    player.input(Input::Key("Right", true));
    player.input(Input::Key("Space", true));
    (0..3).for_each(|_| player.tick());
    assert_eq!(player.saved_replay(), "-*1 R*3");
}

#[test]
fn leaving_the_window_pauses_and_lets_go() {
    let mut player = Player::in_level(HALL);
    player.input(Input::Key("Right", true));
    player.tick();
    player.input(Input::Unfocused);
    assert_eq!(player.screen(), "pause");
    player.look("platformer-pause");
    player.click("Resume");
    player.tick();
    assert_eq!(player.saved_replay(), "R*1 -*1");
}

#[test]
fn a_gamepad_runs_jumps_dashes_and_pauses() {
    let mut player = Player::in_level(HALL);
    player.input(Input::Pad(PadButton::Right, true));
    for button in [PadButton::South, PadButton::West, PadButton::North] {
        player.pad(&[button]);
        player.tick();
    }
    player.expect("level", "[Stick] Run, [A] Jump");
    player.pad(&[PadButton::Start]);
    assert_eq!((player.screen(), player.saved_replay().as_str()), ("pause", "RJ*1 RD*1 RU*1"));
}

#[test]
fn two_fingers_hold_two_controls_and_may_slide() {
    let mut player = Player::in_level(HALL);
    let (left, right, jump) = ((40, 330), (130, 330), (600, 330));
    let touches = [(7, Some(right)), (8, Some(jump)), (7, Some(left)), (8, None), (7, None)];
    for (finger, at) in touches {
        player.input(Input::Touch(finger, at));
        player.tick();
    }
    assert_eq!(player.saved_replay(), "R*1 RJ*1 LJ*1 L*1 -*1");
    player.input(Input::Touch(9, Some(right)));
    player.look("platformer-touch");
    player.click("Menu");
    assert_eq!(player.screen(), "pause");
}

#[test]
fn a_key_can_be_changed_in_the_middle_of_a_level() {
    let mut player = Player::in_level(HALL);
    player.keys(&["Escape"]);
    player.click("Settings");
    player.look("platformer-settings");
    player.click("Keys");
    player.click("1/2");
    player.look("platformer-keys");
    player.click("Space");
    player.keys(&["K", "Escape", "Escape", "Escape", "K"]);
    player.tick();
    assert_eq!(player.saved_replay(), "J*1");
    player.expect("level", "[K] Jump");
}
