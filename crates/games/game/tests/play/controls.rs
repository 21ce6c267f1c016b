//! Keyboard, gamepad and pointer.

use crate::player::{Player, solution};
use levelproof_game::{Input, PadButton::*};

#[test]
fn a_held_key_repeats_until_it_is_released_or_the_window_is_left() {
    let mut player = Player::in_first_level();
    player.walk("d");
    player.input(Input::Key("Right", true));
    player.input(Input::Key("Right", true));
    player.wait(200);
    player.expect("level", "Moves left: 16");
    player.wait(200);
    player.expect("level", "Moves left: 14");
    player.input(Input::Key("Right", false));
    player.input(Input::Key("Z", true));
    player.input(Input::Unfocused);
    player.wait(2_000);
    player.expect("level", "Moves left: 15");
}

#[test]
fn one_press_never_answers_two_screens() {
    let mut player = Player::new();
    for _ in 0..5 {
        player.input(Input::Key("Enter", true));
        player.wait(500);
    }
    assert_eq!(player.screen(), "title");

    // A finger that comes down on a won board and lifts over an answer has not chosen it.
    let mut player = Player::in_first_level();
    player.walk(&solution(1));
    player.input(Input::Pointer((128, 192 + 165), true));
    player.wait(1_100);
    player.input(Input::Pointer((128, 192 + 165), false));
    player.expect("question", "1 of 3");
    player.keys(&["Enter"]);
    player.expect("question", "1 of 3");
}

#[test]
fn a_gamepad_is_enough() {
    let mut player = Player::new();
    player.pad(&[South, Down, Down, South]);
    player.pad(&[Down, Left, Left]);
    assert_eq!((player.screen(), player.shell.settings().sound), ("settings", 6));
    player.pad(&[
        East,
        Up,
        Up,
        South,
        South,
        South,
        South,
        Right,
        Right,
        East,
        LeftShoulder,
        RightShoulder,
    ]);
    player.expect("level", "Moves left: 17");
    player.pad(&[Select]);
    for letter in solution(1).to_lowercase().chars() {
        player.pad(&[[Left, Up, Right, Down]["lurd".find(letter).unwrap()]]);
    }
    player.pad(&[South, Down, South, Up, South, Up, South]);
    assert_eq!(player.screen(), "success");
}

#[test]
fn a_pointer_is_enough_in_a_window_of_any_shape() {
    for (width, height) in [(256, 384), (1920, 1080), (700, 1300)] {
        let mut player = Player::new();
        player.shell.resize(width, height);
        player.click("The Last Lantern");
        player.click("New game");
        (0..3).for_each(|_| player.tap((0, 0)));
        let board = player.shell.draw()[0].area;
        let (x, y) = board.centre();
        // A tap far to the right steps right.
        player.tap((board.right() - 1, y));
        player.expect("level", "Moves left: 17");
        player.click("Undo");
        for letter in solution(1).to_lowercase().chars() {
            let (across, down) =
                [(-60, 0), (0, -60), (60, 0), (0, 60)]["lurd".find(letter).unwrap()];
            player.drag((x, y), (x + across, y + down));
        }
        player.wait(1_100);
        player.click("Grandpa, out at sea");
        player.expect("question", "2 of 3");
    }
}

#[test]
fn a_key_in_use_trades_places_and_the_change_is_kept() {
    let mut player = Player::new();
    player.click("Settings");
    player.look("30-settings");
    player.click("Keys");
    player.look("31-keys");
    player.click("D");
    player.look("32-keys-waiting");
    player.keys(&["Z"]);
    player.click("W");
    player.keys(&["Escape"]);
    assert_eq!(player.screen(), "keys");

    let mut player = player.relaunch();
    player.keys(&["Enter", "Enter", "Escape", "Z", "Z"]);
    player.expect("level", "Moves left: 16");
    player.keys(&["D"]);
    player.expect("level", "Moves left: 17");
}

#[test]
fn a_held_key_flips_a_switch_once_and_keeps_turning_a_volume() {
    let mut player = Player::new();
    player.click("Settings");
    player.input(Input::Key("Left", true));
    for _ in 0..10 {
        player.wait(100);
        player.expect("settings", "Ajustes");
    }
    player.input(Input::Key("Left", false));
    player.keys(&["Down"]);
    player.input(Input::Key("Left", true));
    player.wait(2_000);
    assert_eq!(player.shell.settings().sound, 0);
}

#[test]
fn undoing_to_the_start_by_pointer_lights_no_other_button() {
    let mut player = Player::in_first_level();
    player.walk("d");
    player.click("Undo");
    assert!(player.shell.view().buttons.iter().all(|button| !button.focused));
}

#[test]
fn a_punctuation_key_is_shown_as_its_sign() {
    let mut player = Player::new();
    player.click("Settings");
    player.click("Keys");
    player.click("D");
    player.keys(&["CloseBracket"]);
    assert!(player.button("]").focused);
}
