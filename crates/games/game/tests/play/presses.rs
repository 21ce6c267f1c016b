//! Double presses, and keys that are down during a slow frame.

use crate::platformer::{HALL, TO_TERMINAL};
use crate::player::{Player, solution};
use levelproof_game::{Input, PadButton};

/// The gap of an ordinary double press.
const GAP: u64 = 150;

impl Player {
    /// Taps without looking at the screen first.
    fn blind_tap(&mut self, at: (i32, i32)) {
        [true, false].into_iter().for_each(|is_down| self.input(Input::Pointer(at, is_down)));
    }

    fn blind_keys(&mut self, keys: &[&str]) {
        for key in keys {
            [true, false].into_iter().for_each(|is_down| self.input(Input::Key(key, is_down)));
        }
    }

    fn double_click(&mut self, label: &str) {
        let (x, y) = self.button(label).area.centre();
        self.tap((x, y));
        self.wait(GAP);
        self.blind_tap((x + 3, y - 2));
    }

    fn at_first_question() -> Self {
        let mut player = Self::in_first_level();
        player.win(&solution(1));
        player
    }
}

#[test]
fn a_double_tap_answers_one_question() {
    let mut player = Player::at_first_question();
    player.double_click("Grandpa, out at sea");
    player.expect("question", "2 of 3");
    player.wait(500);
    player.blind_tap(player.shell.view().buttons[0].area.centre());
    player.expect("question", "3 of 3");
}

#[test]
fn a_drumming_finger_answers_nothing_that_opens_under_it() {
    let mut player = Player::at_first_question();
    for _ in 0..6 {
        player.blind_tap(player.shell.view().buttons[0].area.centre());
        player.wait(200);
    }
    player.expect("question", "1 of 3");
}

#[test]
fn a_second_tap_that_waited_out_a_slow_frame_is_still_half_of_a_double_tap() {
    let mut player = Player::at_first_question();
    let at = player.button("Grandpa, out at sea").area.centre();
    player.tap(at);
    player.now += 900;
    player.blind_tap(at);
    player.expect("question", "2 of 3");
}

#[test]
fn a_double_press_opens_one_screen_and_turns_one_page() {
    let mut player = Player::new();
    player.blind_keys(&["Enter", "Enter"]);
    assert_eq!(player.screen(), "title");
    player.pad(&[PadButton::South]);
    let first_page = player.words(1);
    player.wait(GAP);
    player.input(Input::Pad(PadButton::South, true));
    assert_eq!(player.words(1), first_page);

    player.tap((9, 9));
    let second_page = player.words(1);
    player.wait(GAP);
    player.blind_tap((9, 9));
    assert!(player.words(1) == second_page && second_page != first_page);
}

#[test]
fn a_double_tap_confirms_nothing_and_makes_no_move() {
    let mut player = Player::in_first_level();
    player.walk("d");
    player.keys(&["Escape"]);
    player.double_click("Resume");
    player.expect("level", "Moves left: 17");
    player.keys(&["Escape"]);
    player.click("Title screen");
    player.double_click("New game");
    assert_eq!(player.screen(), "confirmation");

    let mut player = Player::new();
    player.keys(&["Enter", "Enter", "Enter", "Enter"]);
    player.tap((250, 96));
    player.wait(GAP);
    player.blind_tap((250, 96));
    player.expect("level", "Moves left: 18");
    player.input(Input::Pointer((250, 96), true));
    player.input(Input::Pointer((250, 150), false));
    player.expect("level", "Moves left: 17");
}

#[test]
fn quick_play_with_different_keys_never_waits() {
    let mut player = Player::in_first_level();
    player.blind_keys(&["Escape", "Down", "Down", "Enter"]);
    assert_eq!(player.screen(), "settings");
    player.blind_keys(&["Escape", "Escape", "Down", "Right", "Right"]);
    player.expect("level", "Moves left: 15");

    let mut player = Player::at_first_question();
    player.wait(500);
    player.blind_keys(&["Down", "Enter", "Up", "Enter", "Up", "Enter"]);
    assert_eq!(player.screen(), "success");
}

#[test]
fn a_double_press_of_use_types_nothing() {
    let at_terminal = |open: &dyn Fn(&mut Player)| {
        let mut player = Player::in_level(HALL);
        player.run(TO_TERMINAL);
        for _ in 0..2 {
            open(&mut player);
            player.wait(GAP);
        }
        assert_eq!(player.screen(), "terminal");
        player
    };
    let by_touch = at_terminal(&|player| {
        let use_control = (596, 240);
        player.input(Input::Touch(1, Some(use_control)));
        player.blind_tap(use_control);
        player.input(Input::Touch(1, None));
    });
    let by_pad = at_terminal(&|player| {
        let button = if player.screen() == "level" { PadButton::North } else { PadButton::South };
        [true, false].into_iter().for_each(|is_down| player.input(Input::Pad(button, is_down)));
    });
    let mut by_key = at_terminal(&|player| player.blind_keys(&["W"]));
    assert_eq!([&by_touch, &by_pad, &by_key].map(|player| player.words(2)), ["", "", ""]);
    by_key.blind_keys(&["S"]);
    assert_eq!(by_key.words(2), "S");
}

#[test]
fn a_jump_or_tap_meant_for_the_level_does_not_answer_the_win_screen() {
    let mut player = Player::in_level(HALL);
    player.win_hall(1);
    player.blind_keys(&["Left", "Space"]);
    player.blind_tap(player.button("Again").area.centre());
    assert_eq!(player.screen(), "win");
}

#[test]
fn a_double_press_does_not_become_the_new_key() {
    let mut player = Player::new();
    player.click("Settings");
    player.click("Keys");
    player.keys(&["Enter"]);
    player.blind_keys(&["Enter"]);
    player.expect("keys", "Press the new key");
}

#[test]
fn a_key_whose_release_could_not_be_heard_moves_once() {
    for (heard_for, stall) in [(0, 270), (0, 3_000), (100, 400), (250, 400)] {
        let mut player = Player::in_first_level();
        player.walk("d");
        player.input(Input::Key("Right", true));
        player.wait(heard_for);
        player.now += stall;
        player.shell.advance(player.now);
        player.input(Input::Key("Right", false));
        player.wait(500);
        player.expect("level", "Moves left: 16");
    }
}

#[test]
fn a_held_key_still_repeats_when_every_frame_is_slow() {
    let mut player = Player::in_first_level();
    player.walk("d");
    player.input(Input::Key("Right", true));
    for _ in 0..7 {
        player.now += 120;
        player.shell.advance(player.now);
    }
    player.expect("level", "Moves left: 15");
}
