//! Endless codes by clipboard and link, and what a page's browser can do.

use crate::endless::SHARED;
use crate::player::Player;
use crate::site::LocalStorage;
use levelproof_game::{Browser, Input, Request, Shell, WebStorage};
use std::rc::Rc;

const ADDRESS: &str = "https://example.org/games/index.html?v=2";

pub fn browser() -> Browser {
    Browser { address: ADDRESS.to_owned(), has_fullscreen: true, may_forget: false }
}

impl Player {
    pub fn in_page(browser: Browser) -> Self {
        let site: Rc<dyn WebStorage> = Rc::new(LocalStorage::default());
        let mut player = Self::new();
        player.shell = Shell::in_page(&site, "en", None);
        player.shell.run_in(browser);
        player
    }

    /// What it has asked to have copied.
    pub fn copied(&mut self) -> String {
        match &self.shell.take_requests()[..] {
            [Request::Copy(text)] => text.clone(),
            other => panic!("nothing is copied: {other:?}"),
        }
    }
}

#[test]
fn a_code_is_found_in_whatever_is_pasted() {
    let texts = [
        " f0t s8zx\n".to_owned(),
        "F0T–S8ZX".to_owned(),
        format!("{ADDRESS}#{SHARED}"),
        format!("Try {ADDRESS}#{SHARED}, it is good"),
        format!("Puzzle 3 · Code {SHARED}. We are #1!"),
    ];
    for (index, text) in texts.iter().enumerate() {
        let mut player = Player::new();
        ["Endless", "Enter a code"][..index % 3].iter().for_each(|label| player.click(label));
        player.input(Input::Paste(text));
        player.await_puzzle();
        player.expect("level", SHARED);
    }
}

#[test]
fn a_paste_with_no_code_says_so() {
    let mut player = Player::in_lobby();
    player.click("Enter a code");
    player.click("Paste");
    assert_eq!(player.shell.take_requests(), [Request::Paste { accepts_file: false }]);
    for text in ["", "#", "F0T-S8ZY", "ñ😀 \0", &"long ".repeat(100_000)] {
        player.input(Input::Paste(text));
        player.expect("code", "There is no code");
    }
}

#[test]
fn a_copied_link_opens_the_same_puzzle_and_saves_what_it_interrupts() {
    let mut player = Player::in_page(browser());
    player.input(Input::Paste(SHARED));
    player.await_puzzle();
    player.input(Input::Copy);
    assert_eq!(player.copied(), SHARED);
    player.keys(&["Escape"]);
    player.click("Share");
    player.click("Copy link");
    let link = player.copied();
    assert_eq!((link.as_str(), player.words(2).as_str()), (&*format!("{ADDRESS}#{SHARED}"), ""));
    player.input(Input::Copied);
    player.expect("share", "Copied.");

    let mut friend = Player::in_first_level();
    friend.walk("d");
    assert!(friend.shell.follow_link(&link));
    friend.await_puzzle();
    friend.solve_puzzle();
    friend.click("Copy code");
    assert_eq!(friend.copied(), SHARED);
    let mut later = friend.relaunch();
    later.keys(&["Enter", "Enter"]);
    later.expect("level", "Moves left: 17");
}

#[test]
fn making_a_puzzle_shows_progress_that_never_goes_back() {
    let mut player = Player::in_lobby();
    player.click("Medium");
    let mut shown = Vec::new();
    while player.screen() == "making" {
        shown.push(player.words(2).trim_end_matches('%').parse::<u32>().unwrap());
        // Slow frames, so that each does little.
        player.now += 50;
        player.shell.advance(player.now);
    }
    shown.dedup();
    assert!(shown.is_sorted() && shown.len() > 5 && shown[shown.len() - 1] > 50, "{shown:?}");
}

#[test]
fn fullscreen_is_offered_only_where_there_is_any() {
    for has_fullscreen in [true, false] {
        let mut player = Player::in_page(Browser { has_fullscreen, ..browser() });
        player.keys(&["F"]);
        player.click("Settings");
        let is_listed = player.shell.view().buttons.iter().any(|it| it.label == "Fullscreen");
        assert_eq!([is_listed, player.shell.settings().fullscreen], [has_fullscreen; 2]);
    }
}
