//! Progress as a code or file.

use crate::edits::in_third_of_format_1;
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

    /// A new run of the program, with this in its progress file.
    fn with_stored(progress: &str) -> Self {
        let player = Self::with_corridors();
        player.write("progress.toml", progress);
        player.relaunch()
    }

    /// What each has after it brings in the other's code, which must cost it no attempt.
    fn exchange([one, other]: [Self; 2]) -> [Self; 2] {
        let codes = [&other, &one].map(|player| player.relaunch().carry_out());
        let mut players = [one, other].map(|player| player.relaunch());
        for (player, code) in players.iter_mut().zip(codes) {
            player.bring_in(&code);
            player.expect("progress", "has been brought in");
        }
        players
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
fn a_run_is_assisted_only_if_a_tick_was_played_with_an_assist() {
    let with_run = |tape| Player::with_stored(&format!("format = 2\nfastest.level = '{tape}'"));
    for (better, worse) in [
        ("R*5 @assists=slow @assists= R*5", "R*20"),
        ("R*10 @assists=slow", "R*20"),
        ("R*20", "R*5 @assists=slow R*1 @assists= R*4"),
    ] {
        for player in Player::exchange([better, worse].map(with_run)) {
            assert!(player.stored().contains(better), "{}", player.stored());
        }
    }
}

#[test]
fn glyphs_of_format_1_are_kept_with_those_of_either_format() {
    let old = include_str!("samples/progress-1-platformer.toml");
    for rest in ["passed = 2", "levels = [{ number = 1, won = true }, { number = 2, won = true }]"]
    {
        let other = format!("format = 2\n[campaigns.'level.toml']\ncodex.eye = 'I'\n{rest}");
        let attemptless = old.replace("R*100 @retry @assists=no-drain+slow R*50", "");
        for player in Player::exchange([&*attemptless, &other].map(Player::with_stored)) {
            let stored = player.stored();
            assert!(stored.contains("knot = \"X\"") && stored.contains("eye = \"I\""), "{stored}");
        }
    }
}

#[test]
fn a_win_of_format_1_late_in_a_collection_is_added_to_the_others() {
    let levels: String = (1..=4)
        .map(|gap| {
            format!("{wall}\n#@{}$.#\n{wall}\n\n", " ".repeat(gap), wall = "#".repeat(gap + 5))
        })
        .collect();
    let at_title = |player: &Player| {
        player.write("set.xsb", &levels);
        let mut player = player.relaunch();
        player.open("set.xsb");
        player
    };
    let mut new = at_title(&Player::new());
    new.keys(&["Enter"]);
    new.pass_corridor();
    new.pass_corridor();
    new.shell.save();
    let old = Player::with_stored("format = 1\ncampaigns.'set.xsb'.passed = 4");
    for player in Player::exchange([new, old]) {
        let mut player = at_title(&player);
        // A level that is won and has no best run is listed as won in an older version.
        assert_eq!(player.level_states(), "won won open older");
        player.continues_at("3/4", 0);
    }
}

#[test]
fn play_goes_on_from_format_1_if_that_has_won_more() {
    let mut new = Player::with_corridors().with_campaign("a b c d");
    new.click("New game");
    new.walk("r");
    new.shell.save();
    for player in Player::exchange([new, in_third_of_format_1()]) {
        let mut player = player.with_campaign("a b c d");
        assert!(player.level_states().ends_with("won begun locked"));
        player.continues_at("3/4", 2);
        player.shell.save();
        assert!(player.stored().contains("inputs = \"r\"") && !player.stored().contains("passed"));
    }
}

#[test]
fn an_attempt_of_format_1_is_replaced_only_after_a_question() {
    let mut new = Player::with_corridors().with_campaign("a b c d");
    new.click("New game");
    new.pass_corridor();
    new.pass_corridor();
    new.walk("rlr");
    new.shell.save();
    let mut old = in_third_of_format_1().relaunch();
    old.bring_in(&new.relaunch().carry_out());
    old.expect("confirmation", "You will lose an unfinished attempt");
    old.click("Bring in");
    old.with_campaign("a b c d").continues_at("3/4", 3);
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
