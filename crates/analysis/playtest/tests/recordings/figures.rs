//! What replays show.

use crate::support::*;
use levelproof_playtest::{Figures, Fit, Question, Subject};

const OVER_FIRST: &str = "R*30 RJ*46";
const DASH_OVER_FIRST: &str = "R*30 RJ*5 RJD*1 RJ*40";
const TO_SECOND: &str = "R*48";
const OVER_SECOND: &str = "RJ*20 RJD*1 RJ*26";
const TO_END: &str = "R*33 @terminal=2.0 !SO R*60";

fn question(figures: &Figures, subject: Subject) -> &Question {
    figures.questions.iter().find(|question| question.subject == subject).unwrap()
}

fn win() -> String {
    format!("{OVER_FIRST} {TO_SECOND} {OVER_SECOND} {TO_END}")
}

#[test]
fn deaths_retries_and_time_are_counted_by_room_and_set_against_the_targets() {
    let level = level(GAPS);
    let stuck = format!("{OVER_FIRST} R*90 R*5 @retry");
    let files = [file(&level, &win(), "won"), file(&level, &stuck, "left")];
    let figures = figures(&level, &files);
    assert_eq!((figures.runs, figures.won, figures.left), (2, 1, 1));
    assert_eq!((figures.time.runs, figures.time.fit), (1, Some(Fit::Over)));
    assert_eq!(figures.gave_up[0].at, [9, 3]);
    assert!(figures.paths.contains(&[1, 3, 2]) && figures.paths.contains(&[24, 3, 1]));

    let rooms = figures.platform.unwrap().rooms;
    let counts = rooms.iter().map(|it| (it.runs, it.deaths, it.retries, it.gave_up, it.time.runs));
    assert_eq!(counts.collect::<Vec<_>>(), [(2, 0, 0, 0, 2), (2, 1, 2, 1, 1)]);
    assert_eq!((rooms[0].time.target, rooms[0].time.fit), (Some([45, 75]), Some(Fit::Under)));
    let in_rooms: f64 = rooms.iter().map(|room| room.time.seconds.unwrap()[1]).sum();
    assert!((in_rooms - figures.time.seconds.unwrap()[1]).abs() < 0.02);
}

#[test]
fn a_needless_dash_and_a_missing_one_are_both_found() {
    let level = level(GAPS);
    let short = format!("{OVER_FIRST} {TO_SECOND} RJ*70");
    let files = [
        file(&level, &win(), "won"),
        file(&level, DASH_OVER_FIRST, "left"),
        file(&level, &short, "left"),
    ];
    let misjudged = figures(&level, &files);
    let evidence = [
        "The gap right of column 14, row 3 is proved to need a dash, and 1 of 2 runs fell without one.",
        "The gap right of column 5, row 3 needs no dash, and 1 of 3 runs dashed.",
    ];
    assert_eq!(question(&misjudged, Subject::Gaps).evidence, evidence);
    assert_eq!(question(&misjudged, Subject::Gaps).is_trouble, Some(true));
    assert_eq!(question(&figures(&level, &files[..1]), Subject::Gaps).is_trouble, Some(false));
}

#[test]
fn a_checkpoint_is_blamed_only_if_every_real_try_from_it_ran_out() {
    let level = level(GAPS);
    let verdict = |inputs: &str, ended| {
        let inputs = format!("{OVER_FIRST} R*10 @retry {inputs}");
        let figures = figures(&level, &[file(&level, &inputs, ended)]);
        let question = question(&figures, Subject::Checkpoints);
        (question.is_trouble, question.answer.clone())
    };
    let twice = "U*1 -*760 U*1 -*760";
    assert_eq!(verdict(twice, "left"), (Some(true), "Yes: at column 9, row 3.".into()));
    assert_eq!(verdict("-*4000", "left").0, None);
    let then_won = format!("{twice} R*45 {OVER_SECOND} {TO_END}");
    assert_eq!(
        verdict(&then_won, "won"),
        (Some(false), "No, in 3 restarts from 1 checkpoint.".into())
    );
}

#[test]
fn warnings_end_in_shadow_or_in_death_which_may_be_just_short_of_it() {
    let warnings = |light: &str| {
        let level = level(&format!(
            "game = 'sunlight'\nmap = '''\n............\n............\n.@.........X\n############\n'''
            lights = [{{ area = [3, 0, {light}, 3] }}]
            watchers = [{{ at = [4, 0], sweep = [0, 0], cone = 180, range = 20 }}]"
        ));
        let figures = figures(&level, &[file(&level, "R*45", "left")]);
        let is_trouble = question(&figures, Subject::Shadow).is_trouble;
        let all = figures.platform.unwrap().warnings;
        (all.cancelled, all.cancelled_after.map(|it| it[1]), all.fatal, all.just_short, is_trouble)
    };
    assert_eq!(warnings("1"), (1, Some(0.25), 0, 0, Some(false)));
    assert_eq!(warnings("2"), (0, None, 1, 1, Some(true)));
    assert_eq!(warnings("5"), (0, None, 1, 0, Some(false)));
}

#[test]
fn words_are_right_first_time_or_not() {
    let level = level(GAPS);
    let fumbled =
        win().replace("@terminal", "@terminal=3.0 @wrong=SA @wrong=SA @codex=1.0 @terminal");
    let figures = figures(&level, &[file(&level, &win(), "won"), file(&level, &fumbled, "won")]);
    let evidence = [
        "SO: 1 of 2 runs right first time, 2 solved, and 1 went away and came back; 4 s at the median. Wrong: SA ×2.",
        "The codex was opened 1 time, for 1 s at the median.",
    ];
    assert_eq!(question(&figures, Subject::Cipher).evidence, evidence);
    // It has no Watcher and no light platform.
    assert_eq!(figures.questions.len(), 5);
}

#[test]
fn sittings_that_go_on_from_one_another_are_one_run_in_any_order() {
    let level = level(CELLAR);
    let mut files = vec![
        with("saved = 'r'", file(&level, "r", "left")),
        with("saved = 'r'", file(&level, "d @undo r", "left")),
        with("resumed = 'r'\nsaved = 'r'", file(&level, "d @undo", "left")),
        with("resumed = 'r'", file(&level, "rr", "won")),
    ];
    for _ in 0..files.len() {
        files.rotate_left(1);
        let figures = figures(&level, &files);
        assert_eq!((figures.runs, figures.won, figures.left), (2, 1, 1));
        assert_eq!(figures.setbacks[0].count, 2);
    }
    // With its beginning missing, a win has no time.
    let alone = figures(&level, &files[3..]);
    assert_eq!((alone.won, alone.time.runs), (1, 0));
}
