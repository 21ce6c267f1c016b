//! No menu drops a saved attempt without asking, and no reload loses the ending.

use crate::edits::listing;
use crate::platformer::{HALL, TO_TERMINAL};
use crate::player::{Player, RIGHT_ANSWERS, solution};

const STORY: &str = "opening = [{ text = 'Once.' }]
finale = { text = 'Well done.' }
ending = [{ text = 'Home.' }, { text = 'The end.' }]
";

impl Player {
    fn reloaded(&mut self) -> Self {
        self.shell.save();
        let mut player = self.relaunch();
        player.open("quest.toml");
        player
    }
}

fn in_second_level(story: &str, names: &str) -> Player {
    let mut player = Player::with_corridors();
    player.write("quest.toml", format!("{story}{}", listing(names)));
    player.open("quest.toml");
    player.keys(&["Enter"]);
    if player.screen() == "opening" {
        player.keys(&["Escape"]);
    }
    player.pass_corridor();
    player.walk("rr");
    player
}

#[test]
fn a_new_game_asks_first_and_any_hurried_answer_is_no() {
    for story in [STORY, ""] {
        let mut player = in_second_level(story, "a b c").reloaded();
        for key in ["Escape", "Enter"] {
            player.click("New game");
            player.expect("confirmation", "Start a new game?");
            player.keys(&[key]);
            assert_eq!(player.screen(), "title");
        }
        player.reloaded().continues_at("2/3", 2);
    }
}

#[test]
fn a_new_game_drops_nothing_until_its_opening_is_over() {
    let mut player = in_second_level(STORY, "a b c").reloaded();
    player.click("New game");
    player.click("Start over");
    player.expect("opening", "Once.");
    player.reloaded().continues_at("2/3", 2);
    player.keys(&["Enter"]);
    let mut player = player.reloaded();
    assert_eq!(player.level_states(), "won open locked");
    player.continues_at("1/3", 0);
}

#[test]
fn each_level_keeps_its_attempt_while_another_is_played() {
    let mut player = in_second_level("", "a b c");
    player.keys(&["Escape"]);
    player.click("Levels");
    player.click("Level 1");
    player.walk("r");
    let mut player = player.reloaded();
    assert_eq!(player.level_states(), "won begun locked");
    player.continues_at("1/3", 1);
    player.pass_corridor();
    player.expect("level", "Level 2");
    player.expect("level", "Moves: 2");
}

#[test]
fn a_win_with_questions_still_to_answer_is_kept_by_the_list_of_levels() {
    let mut player = Player::in_first_level();
    player.win(&solution(1));
    player.keys(&["Escape"]);
    player.click("Levels");
    player.click("1. The Orchard");
    player.wait(1_100);
    player.expect("question", "1 of 3");
}

#[test]
fn endless_asks_before_it_drops_the_puzzle_in_hand() {
    let first = Player::new();
    first.write("progress.toml", include_str!("samples/progress-1-endless.toml"));
    let mut player = first.relaunch();
    player.click("Endless");
    let own = player.button("Continue").detail;
    player.click("Hard");
    player.expect("confirmation", "the puzzle in hand");
    player.keys(&["Escape"]);
    player.click("Continue");
    player.await_puzzle();
    player.keys(&["Escape"]);
    player.click("Skip this puzzle");
    player.expect("confirmation", "Skip this puzzle?");
    player.keys(&["Escape", "Escape"]);
    player.expect("level", &own);
    player.expect("level", "Moves left: 7");

    player.keys(&["Escape"]);
    player.click("Title screen");
    player.click("Hard");
    player.click("Start over");
    player.expect("making", "22 moves");
}

#[test]
fn the_ending_waits_until_it_has_been_seen() {
    for pages_seen in 0..3 {
        let mut player = in_second_level(STORY, "a b");
        player.win("rr");
        player.expect("finale", "Well done.");
        player.keys(&vec!["Enter"; pages_seen]);
        let mut player = player.reloaded();
        assert_eq!(player.button("Continue").detail, "Ending");
        player.click("New game");
        player.click("Cancel");
        player.click("Continue");
        for (screen, words) in [("finale", "Well done."), ("ending", "Home."), ("ending", "end.")] {
            player.expect(screen, words);
            player.keys(&["Enter"]);
        }
        assert_eq!(player.reloaded().shell.view().buttons[0].label, "New game");
    }
}

#[test]
fn a_platformers_ending_outlives_a_reload_on_its_win_screen_and_another_try() {
    for tries_again in [false, true] {
        let mut player = Player::wide();
        player.write("hall.toml", HALL);
        player.write("quest.toml", format!("{STORY}{}", listing("hall")));
        player.open("quest.toml");
        player.keys(&["Enter", "Escape"]);
        player.win_hall(0);
        if tries_again {
            player.click("Again");
        }
        let mut player = player.reloaded();
        player.shell.resize(640, 384);
        player.look("63-ending-due");
        player.click("Continue");
        player.expect("finale", "Well done.");
    }
}

/// Answers no to the question that a button brings up, after saving a picture of it.
fn declines(player: &mut Player, button: &str, picture: &str) {
    let screen = player.screen();
    player.click(button);
    assert_eq!(player.screen(), "confirmation");
    player.look(picture);
    player.keys(&["Enter"]);
    assert_eq!(player.screen(), screen);
}

#[test]
fn the_questions_are_asked_in_both_languages() {
    let english = ["Title screen", "New game", "Levels", "Endless", "Easy", "Restart level"];
    let spanish =
        ["Pantalla de título", "Nueva partida", "Niveles", "Sin fin", "Fácil", "Reiniciar nivel"];
    for (code, [title, new_game, levels, endless, easy, restart]) in
        [("en", english), ("es", spanish)]
    {
        let first = Player::new();
        first.write("settings.toml", format!("format = 1\nlanguage = '{code}'"));
        first.write("progress.toml", include_str!("samples/progress-1-endless.toml"));
        let mut player = first.relaunch();
        player.keys(&["Enter", "Enter", "Escape"]);
        player.win(&solution(1));
        player.answer(RIGHT_ANSWERS[0]);
        player.keys(&["Enter", "Left", "Escape"]);
        player.click(title);
        declines(&mut player, new_game, &format!("64-{code}-new-game"));
        player.click(levels);
        player.look(&format!("65-{code}-levels"));
        player.keys(&["Escape", "Escape"]);
        player.click(endless);
        declines(&mut player, easy, &format!("66-{code}-endless"));

        player.shell.resize(640, 384);
        player.write("hall.toml", HALL);
        player.write("quest.toml", listing("hall"));
        player.open("quest.toml");
        player.click(new_game);
        player.run(TO_TERMINAL);
        player.keys(&["Escape"]);
        declines(&mut player, restart, &format!("67-{code}-restart"));
        player.click(title);
        declines(&mut player, new_game, &format!("68-{code}-wide-new-game"));
    }
}
