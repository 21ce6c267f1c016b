//! The built-in campaign from launcher to ending.

use crate::player::{Player, RIGHT_ANSWERS, solution};
use levelproof_game::{Cue, Music, RecordingFolder};

#[test]
fn the_whole_campaign_with_its_setbacks() {
    let mut player = Player::new();
    player.look("01-launcher");
    player.keys(&["Enter"]);
    player.expect("title", "The Last Lantern");
    player.look("02-title");
    player.click("Credits");
    player.expect("credits", "levelproof authors");
    player.look("03-credits");
    player.tap((5, 5));
    player.click("New game");
    let opening = [1, 2, 3].map(|frame| {
        assert_eq!(player.screen(), "opening");
        let picture = player.look(&format!("04-opening-{frame}"));
        player.keys(&["Space"]);
        picture
    });
    assert!(opening[0] != opening[1] && opening[1] != opening[2]);
    player.expect("level", "Moves left: 18");
    assert_eq!(player.shell.music(), Music::Puzzle);

    // Out of moves: only undo and restart do anything, and a restart skips the failure screen.
    player.walk(&"rl".repeat(9));
    player.expect("level", "Out of moves");
    assert_eq!(player.shell.take_cues().last(), Some(&Cue::Exhausted));
    player.walk("r");
    player.wait(5_000);
    player.expect("level", "Moves left: 0");
    player.look("05-out-of-moves");
    player.click("Restart");
    player.expect("level", "Moves left: 18");

    // The first wrong answer ends the questions and starts the level again.
    player.win(&solution(1));
    player.answer(&[1, 1]);
    player.expect("failure", "starts again");
    player.look("06-failure");
    player.keys(&["Enter"]);
    player.expect("level", "Moves left: 18");

    for (number, budget) in (1..).zip([18, 19, 23, 21, 24]) {
        player.expect("level", &format!("Moves left: {budget}"));
        player.look(&format!("10-level-{number}"));
        let mut inputs = solution(number);
        if number == 3 {
            player.walk(inputs.drain(..5).as_str());
            let left = player.words(1);
            player.keys(&["Escape"]);
            player.look("07-pause");
            player.click("Quit");
            assert!(player.shell.has_quit());

            player = player.relaunch();
            player.keys(&["Enter"]);
            assert_eq!(player.button("Continue").detail, "3/5");
            player.look("08-title-with-progress");
            player.keys(&["Enter"]);
            player.expect("level", &left);
        }
        player.win(&inputs);
        player.look(&format!("11-question-{number}"));
        player.answer(RIGHT_ANSWERS[number - 1]);
        assert_eq!(player.screen(), if number < 5 { "success" } else { "finale" });
        player.look(&format!("12-{}", player.screen()));
        player.tap((128, 380));
    }

    for frame in 1..=3 {
        assert_eq!(player.screen(), "ending");
        player.look(&format!("13-ending-{frame}"));
        player.keys(&["Enter"]);
    }
    player.expect("totals", "2. The Harbour · 18 · 19");
    player.expect("totals", "Total · 102 · 105");
    player.look("14-totals");
    player.click("Continue");
    player.expect("credits", "levelproof authors");
    player.look("15-credits");
    player.keys(&["Enter"]);
    assert_eq!(player.screen(), "title");
    player.keys(&["Enter", "Enter", "Enter", "Enter"]);
    player.expect("level", "1. The Orchard");
}

#[test]
fn levels_open_in_turn_and_keep_their_best_run() {
    let mut player = Player::in_first_level();
    player.win(&format!("rl{}", solution(1)));
    player.answer(RIGHT_ANSWERS[0]);
    player.keys(&["Enter", "Escape"]);
    player.click("Levels");
    assert_eq!(player.button("1. The Orchard").detail, "Best: 18");
    assert!(player.button("2. The Harbour").focused && !player.button("3. Locked").enabled);
    player.look("20-levels");

    player.click("1. The Orchard");
    player.walk(&solution(1));
    player.expect("level", "new best");
    player.look("21-won");
    player.wait(1_000);
    player.keys(&["Escape"]);
    player.click("Levels");
    assert_eq!(player.button("1. The Orchard").detail, "Best: 16");

    player.click("Watch best run");
    player.expect("replay", "Moves left: 18");
    player.wait(2_000);
    player.look("22-replay");
    player.wait(4_000);
    player.expect("replay", "Moves left: 2");
    assert_eq!(player.shell.take_cues().last(), Some(&Cue::Win));
}

#[test]
fn undo_and_redo_cross_a_restart() {
    let mut player = Player::in_first_level();
    player.walk("drR");
    for (key, left) in
        [("R", 18), ("Z", 15), ("Z", 16), ("Y", 15), ("Y", 18), ("Y", 18), ("R", 18), ("Z", 15)]
    {
        player.keys(&[key]);
        assert_eq!(player.words(1), format!("Moves left: {left}"), "after {key}");
    }
    player.walk("l");
    assert!(!player.button("Redo").enabled);
}

#[test]
fn hints_lead_to_a_win_or_back_to_where_one_was_possible() {
    let mut player = Player::in_first_level();
    player.walk("drRRRrdrRRR");
    assert_eq!(player.hint(), "There is no way to win from here. Undo 3 times, or press Rewind.");
    player.look("23-hint-undo");
    player.keys(&["Z", "Z"]);
    assert_eq!(player.words(2), "There is no way to win from here. Undo once.");
    player.keys(&["Z"]);
    for _ in 0..8 {
        let hint = player.hint();
        player.look("24-hint-go");
        player.walk(&hint.strip_prefix("Hint: go ").unwrap()[..1]);
    }
    player.expect("level", "You made it");
}

#[test]
fn a_hint_to_undo_counts_down() {
    let mut player = Player::in_first_level();
    player.walk("rlrlr");
    let count = |words: String| words.split(' ').find_map(|word| word.parse::<usize>().ok());
    let undos = count(player.hint()).unwrap();
    for left in (1..undos).rev() {
        player.keys(&["Z"]);
        assert_eq!(count(player.words(2)), (left > 1).then_some(left));
    }
    player.expect("level", "Undo once");
    player.keys(&["Z"]);
    player.expect("level", "Reach Berta");
    assert!(player.hint().starts_with("Hint: go"));
}

#[test]
fn a_hint_rewinds_in_one_press_and_redo_brings_the_moves_back() {
    for by_tap in [false, true] {
        let mut player = Player::new();
        player.shell.record(RecordingFolder::open(&player.file("runs")).unwrap());
        player.keys(&["Enter", "Enter", "Escape"]);
        player.walk("drRRRrdr");
        let winnable = player.shell.run();
        player.walk("RRR");
        let lost = player.shell.run();
        player.hint();
        assert_eq!(player.shell.run(), lost);
        if by_tap {
            player.click("Rewind");
        } else {
            player.keys(&["H"]);
        }
        assert_eq!(player.shell.run(), winnable);
        player.expect("level", "You can win from here");
        player.look("25-rewound");
        assert!(player.hint().starts_with("Hint: go"));
        player.keys(&["Y", "Y", "Y"]);
        assert_eq!(player.shell.run(), lost);

        player.shell.save();
        let file = player.file("runs").read_dir().unwrap().next().unwrap().unwrap();
        let recording = std::fs::read_to_string(file.path()).unwrap();
        assert!(
            recording.contains("r @hint @undo @undo @undo @hint @redo @redo @redo"),
            "{recording}"
        );
    }
}

#[test]
fn a_level_whose_questions_were_failed_does_not_look_complete() {
    let list = |player: &mut Player, name| {
        player.keys(&["Escape"]);
        player.click("Levels");
        let picture = player.look(name);
        let buttons = player.shell.view().buttons;
        player.keys(&["Escape", "Escape"]);
        (buttons, picture)
    };
    let mut player = Player::in_first_level();
    let (unplayed, hud) = (list(&mut player, "26-unplayed"), player.shell.draw()[1].canvas.clone());
    player.win(&solution(1));
    player.answer(&[0]);
    player.keys(&["Enter"]);
    assert!(list(&mut player, "26-failed") == unplayed);
    assert!(player.shell.draw()[1].canvas == hud);

    // The run was kept, and counts once the level is complete.
    player.win(&format!("rl{}", solution(1)));
    player.answer(RIGHT_ANSWERS[0]);
    player.expect("success", "Moves: 18 · Best: 16");
    player.keys(&["Enter", "Escape"]);
    player.click("Levels");
    assert_eq!(player.button("1. The Orchard").detail, "Best: 16");
}

/// The sample is never edited. Its last three levels have been since.
#[test]
fn a_save_from_earlier_maps_keeps_its_wins_and_best_runs() {
    let first = Player::new();
    first.write("progress.toml", include_str!("samples/progress-1-lighthouse.toml"));
    first.write("settings.toml", "format = 1\nlanguage = 'es'");
    let mut player = first.relaunch();
    player.keys(&["Enter", "Enter"]);
    player.expect("level", "5. El faro");
    player.keys(&["Escape"]);
    player.click("Niveles");
    assert_eq!(player.button("3. El molino").detail, "Récord: 23");
    assert_eq!(player.button("4. La cueva").detail, "Récord: 21");
    assert_eq!(player.button("5. El faro").detail, "");
    player.keys(&["Up", "Right", "Enter"]);
    player.wait(8_000);
    player.expect("replay", "4. La cueva");
    player.expect("replay", "Quedan: 0");

    player.keys(&["Escape", "Escape", "Escape"]);
    player.win(&solution(5));
    player.answer(RIGHT_ANSWERS[4]);
    player.keys(&["Enter", "Escape"]);
    player.expect("totals", "Total · 102 · 105");
    player.look("27-totals-es");
}
