//! Progress as a code or file.

use crate::platformer::HALL;
use crate::player::{Player, RIGHT_ANSWERS, solution};
use crate::sharing::browser;
use crate::site;
use levelproof_game::{Browser, Input, Request};

impl Player {
    fn open_progress(&mut self) {
        if self.screen() == "level" {
            self.keys(&["Escape"]);
        }
        self.click("Settings");
        self.click("Progress");
    }

    fn carry_out(&mut self) -> String {
        self.open_progress();
        self.click("Copy code");
        self.copied()
    }

    fn bring_in(&mut self, code: &str) {
        self.open_progress();
        self.input(Input::Paste(code));
    }

    /// One step into the second level.
    fn past_first_level() -> Self {
        let mut player = Self::in_first_level();
        player.win(&solution(1));
        player.answer(RIGHT_ANSWERS[0]);
        player.keys(&["Enter"]);
        player.walk(&solution(2)[..1]);
        player
    }

    fn stored(&self) -> String {
        std::fs::read_to_string(self.file("progress.toml")).unwrap()
    }
}

#[test]
fn a_code_brings_everything_even_through_an_email() {
    let mut player = Player::past_first_level();
    let code: Vec<_> = player.carry_out().chars().collect();
    let lines: Vec<String> = code.chunks(60).map(String::from_iter).collect();
    let mut other = Player::new();
    other.bring_in(&format!("Here it is.\r\n> {}\r\nBye.", lines.join("\r\n> ")));
    other.expect("progress", "has been brought in");
    assert_eq!(other.stored(), player.stored());
}

#[test]
fn an_older_code_takes_nothing_away() {
    let old = Player::in_first_level().carry_out();
    let mut player = Player::past_first_level();
    player.open_progress();
    let before = player.stored();
    player.input(Input::Paste(&old));
    player.expect("progress", "has been brought in");
    assert_eq!(player.stored(), before);
}

#[test]
fn an_attempt_is_replaced_only_after_a_question() {
    let mut elsewhere = Player::in_first_level();
    elsewhere.walk("drR");
    let code = elsewhere.carry_out();
    let mut player = Player::in_first_level();
    player.walk("r");
    player.bring_in(&code);
    player.expect("confirmation", "You will lose an unfinished attempt");
    player.click("Cancel");
    assert!(player.stored().contains("inputs = \"r\""));

    player.input(Input::Paste(&code));
    player.click("Bring in");
    player.expect("notice", "has been brought in");
    player.keys(&["Enter"]);
    player.click("Continue");
    player.expect("level", "Moves left: 15");
}

#[test]
fn the_faster_run_is_kept_whichever_side_has_it() {
    let won = |delay| {
        let mut player = Player::in_level(HALL);
        player.win_hall(delay);
        let mut later = player.relaunch();
        (later.carry_out(), later)
    };
    let best = |player: &Player| player.stored().split("[fastest]").nth(1).unwrap().to_owned();
    let ((fast_code, mut fast), (slow_code, mut slow)) = (won(1), won(40));
    let record = best(&fast);
    assert_ne!(best(&slow), record);
    fast.input(Input::Paste(&slow_code));
    slow.input(Input::Paste(&fast_code));
    assert_eq!([best(&fast), best(&slow)], [record.clone(), record]);
}

#[test]
fn a_bad_code_is_named_and_changes_nothing() {
    let code = Player::past_first_level().carry_out();
    let mut player = Player::in_first_level();
    player.open_progress();
    let before = player.stored();
    let mut refuses = |text: &str, words| {
        player.input(Input::Paste(text));
        player.expect("progress", words);
    };
    refuses("hello", "no progress code");
    refuses(&site::Browser::new().visit("quest", "Quest", "a b").carry_out(), "another game");
    for place in "PROGRESS:".len()..code.len() - 2 {
        let other = if &code[place..=place] == "A" { "z" } else { "A" };
        refuses(&code[..place], "damaged");
        refuses(&format!("{}{other}{}", &code[..place], &code[place + 1..]), "damaged");
    }
    assert_eq!(player.stored(), before);
}

#[test]
fn it_is_offered_where_progress_may_be_forgotten_and_again_after_play() {
    assert_eq!(Player::in_page(browser()).screen(), "launcher");
    let mut player = Player::in_page(Browser { may_forget: true, ..browser() });
    player.expect("progress", "may forget your progress");
    player.look("progress-offer");
    player.keys(&["Enter", "Enter", "Enter", "Escape", "Down", "Escape"]);
    player.click("Title screen");
    assert_eq!(player.screen(), "progress");
    player.click("Play");
    player.keys(&["Escape"]);
    assert_eq!(player.screen(), "launcher");
}

#[test]
fn an_exported_game_offers_a_file_that_it_takes_back() {
    let visit = || {
        let mut tab = site::Browser::new().visit("quest", "Quest", "a b");
        tab.shell.run_in(Browser { may_forget: true, ..browser() });
        tab
    };
    let mut tab = visit();
    tab.click("Play");
    tab.click("New game");
    tab.walk("r");
    let run = tab.shell.run();
    tab.open_progress();
    tab.click("Save a file");
    let [Request::Download { text, .. }] = &tab.shell.take_requests()[..] else {
        panic!("no file")
    };

    let mut forgetful = visit();
    forgetful.input(Input::Paste(text));
    forgetful.click("Play");
    forgetful.click("Continue");
    assert_eq!(forgetful.shell.run(), run);
}
