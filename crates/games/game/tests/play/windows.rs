//! Two windows, or two tabs, with the same saves.

use crate::edits::listing;
use crate::platformer::{HALL, TO_TERMINAL};
use crate::player::Player;
use levelproof_game::Input;

/// Both at the title screen of a campaign that has not been played.
fn two_windows(story: &str) -> [Player; 2] {
    let first = Player::with_corridors();
    first.write("quest.toml", format!("{story}\n{}", listing("a b c d")));
    [first.window_on("quest.toml"), first.window_on("quest.toml")]
}

impl Player {
    fn window_on(&self, file: &str) -> Self {
        let mut window = self.relaunch();
        window.open(file);
        window
    }
}

#[test]
fn menus_show_what_another_window_has_saved() {
    let [mut first, mut second] = two_windows("");
    second.click("Levels");
    first.reach_third_level();
    second.shell.refresh();
    assert_eq!(second.button("Level 3").detail, "In progress");
    second.keys(&["Escape"]);
    second.continues_at("3/4", 2);
}

#[test]
fn a_menu_that_was_never_refreshed_does_not_start_over() {
    let [mut first, mut second] = two_windows("");
    first.reach_third_level();
    second.keys(&["Enter"]);
    second.expect("level", "Level 3");
    second.expect("level", "Moves: 2");
}

#[test]
fn a_level_that_was_left_behind_never_overwrites_newer_play() {
    let stale_plays: [fn(&mut Player); 4] = [
        |window| window.shell.refresh(),
        |window| window.input(Input::Unfocused),
        |window| window.wait(2_500),
        |window| window.win("rr"),
    ];
    for play in stale_plays {
        let [mut first, mut second] = two_windows("");
        second.click("New game");
        second.walk("r");
        first.shell.refresh();
        first.reach_third_level();

        play(&mut second);
        second.expect("notice", "another window");
        second.look("69-played-elsewhere");
        first.window_on("quest.toml").continues_at("3/4", 2);
        second.keys(&["Enter"]);
        second.continues_at("3/4", 2);
        first.shell.refresh();
        assert_eq!(first.screen(), "level");
    }
}

#[test]
fn closing_a_window_that_was_left_behind_saves_nothing_over_newer_play() {
    let mut first = Player::in_level(HALL);
    first.run("R*10");
    let mut second = first.window_on("level.toml");
    second.run(TO_TERMINAL);
    second.shell.save();
    first.shell.save();
    let steps = first.window_on("level.toml").shell.run().unwrap().steps;
    assert_eq!(steps, 128);
}

#[test]
fn an_opening_that_was_left_open_does_not_start_over() {
    let [mut first, mut second] = two_windows("opening = [{ text = 'Once.' }]");
    second.click("New game");
    first.keys(&["Enter", "Enter"]);
    first.pass_corridor();
    second.keys(&["Enter"]);
    second.expect("notice", "another window");
    first.window_on("quest.toml").continues_at("2/4", 0);
}

#[test]
fn an_endless_puzzle_that_was_left_behind_does_not_come_back() {
    let mut first = Player::in_lobby();
    first.click("Easy");
    first.await_puzzle();
    let mut second = first.relaunch();
    second.click("Endless");
    second.click("Hard");
    second.click("Start over");
    second.keys(&["Escape"]);
    let newer = second.button("Continue").detail;

    first.walk("lurd");
    first.input(Input::Unfocused);
    first.expect("notice", "another window");
    first.keys(&["Enter"]);
    assert_eq!(first.button("Continue").detail, newer);
}

#[test]
fn another_game_in_another_window_interrupts_nothing() {
    let [mut first, _] = two_windows("");
    first.click("New game");
    first.window_on("f.toml").pass_corridor();
    first.shell.refresh();
    first.pass_corridor();
    first.expect("level", "Level 2");
}
