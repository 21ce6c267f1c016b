//! Recording runs of both games, and the questions that follow one.

use super::{FROM_TERMINAL, HALL, TO_TERMINAL};
use crate::player::Player;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Reader, Target};
use levelproof_game::{Input, PadButton, RecordingFolder};
use levelproof_playtest::{Figures, Recordings, Study, Subject};

const CELLAR: &str = "game = 'sokoban'\nmap = '''\n#######\n#@ $ o#\n#     #\n#######\n'''";

impl Player {
    pub fn recording(text: &str) -> Self {
        let player = Self::new();
        player.write("level.toml", text);
        player.record_again()
    }

    /// Another run of the program, with no goodbye from this one.
    fn record_again(&self) -> Self {
        let mut player = self.relaunch();
        player.shell.resize(640, 384);
        player.shell.record(RecordingFolder::open(&self.file("runs")).unwrap());
        player.open("level.toml");
        player
    }

    fn recordings(&self) -> Vec<String> {
        let files = self.file("runs").read_dir().unwrap();
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    fn study(&self) -> Study {
        let target = Target::new(self.file("level.toml"), None);
        let level = Reader::new(&Disk, &RULE_NAMES).read(&target).levels.remove(0).unwrap();
        let recordings = Recordings::open(&self.file("runs")).unwrap();
        let study = recordings.study(&level, &[]);
        assert_eq!(recordings.left_out(), []);
        study.unwrap()
    }

    fn figures(&self) -> Figures {
        self.study().unassisted.unwrap()
    }
}

fn answer(figures: &Figures, subject: Subject) -> &str {
    &figures.questions.iter().find(|question| question.subject == subject).unwrap().answer
}

#[test]
fn a_win_is_recorded_with_its_visits_wrong_words_and_answers() {
    let mut player = Player::recording(HALL);
    player.run(&format!("{TO_TERMINAL} U*1"));
    player.wait(3_000);
    player.spell("SA");
    player.wait(1_000);
    player.spell("SO");
    player.keys(&["Tab"]);
    player.wait(1_500);
    player.keys(&["Tab"]);
    player.run(FROM_TERMINAL);
    player.await_win();
    player.click("Continue");
    player.expect("survey", "why your charge");
    player.look("survey");
    player.pad(&[PadButton::Up, PadButton::Up, PadButton::South]);
    // The hall has no light platform to ask about.
    player.expect("survey", "2 of 2");
    player.click("It broke my rhythm");
    assert_eq!(player.screen(), "title");

    let [file] = &player.recordings()[..] else { panic!() };
    assert!(file.contains("U*1 @terminal=4.0 @wrong=SA !SO @codex=1.5 R*36"), "{file}");
    assert!(!file.contains(player.file("").to_str().unwrap()));
    let figures = player.figures();
    assert_eq!((figures.runs, figures.won), (1, 1));
    assert_eq!(answer(&figures, Subject::Meter), "At once: 0; after a while: 1; not really: 0.");
    assert!(answer(&figures, Subject::Pause).ends_with("broke the rhythm: 1."));
    assert_eq!(figures.platform.unwrap().words[0].right_first_time, 0);
}

#[test]
fn a_killed_and_resumed_run_counts_once_and_keeps_what_followed_its_save() {
    let mut first = Player::recording(HALL);
    first.run("R*230 -*150");
    let mut second = first.record_again();
    second.run("R*5");
    second.shell.save();
    let mut third = second.record_again();
    third.run(&format!("R*37 !SO {FROM_TERMINAL}"));
    third.await_win();
    let figures = third.figures();
    assert_eq!((third.recordings().len(), figures.runs, figures.won, figures.left), (3, 1, 1, 0));
    let setbacks: Vec<_> = figures.setbacks.iter().map(|it| (it.cause, it.count)).collect();
    assert_eq!(setbacks, [("pit", 1)]);
}

#[test]
fn leaving_asks_only_about_what_was_met_and_restarting_asks_nothing() {
    let mut player = Player::recording(HALL);
    player.run("R*70");
    player.keys(&["Escape"]);
    player.click("Restart level");
    player.run("R*70");
    player.keys(&["Escape"]);
    player.click("Quit");
    player.expect("survey", "1 of 1");
    assert!(!player.shell.has_quit());
    player.keys(&["Enter"]);
    assert!(player.shell.has_quit());
    let figures = player.figures();
    assert_eq!((figures.runs, figures.restarted, figures.left), (2, 1, 1));
    assert_eq!(figures.gave_up[0].at, [8, 3]);
    assert_eq!(answer(&figures, Subject::Meter), "No tester has answered.");
}

#[test]
fn the_questions_are_in_spanish_too_and_one_that_is_answered_is_not_asked_again() {
    let player = Player::new();
    player.write("level.toml", HALL.replace("###################..", "######+++##########.."));
    player.write("settings.toml", "format = 1\nlanguage = 'es'");
    let mut player = player.record_again();
    player.win_hall(0);
    player.click("Otra vez");
    player.click("Sí, enseguida");
    player.expect("survey", "contorno tenue");
    player.look("survey-es");
    player.keys(&["Escape"]);
    player.win_hall(0);
    player.click("Otra vez");
    player.expect("survey", "1 de 2");
}

#[test]
fn only_a_recorded_level_shows_it_and_asks() {
    for (name, text) in [("recording-platform", HALL), ("recording-push", CELLAR)] {
        assert!(Player::recording(text).look(name) != Player::in_level(text).look("unrecorded"));
    }
    let mut player = Player::in_level(HALL);
    player.win_hall(0);
    player.click("Continue");
    assert_eq!(player.screen(), "title");
}

#[test]
fn an_assisted_run_is_told_apart() {
    let mut player = Player::recording(HALL);
    player.flip_assist("No drain in shadow");
    player.win_hall(0);
    let study = player.study();
    assert_eq!((study.unassisted.is_none(), study.assisted.unwrap().won), (true, 1));
}

#[test]
fn a_puzzle_is_recorded_with_its_undos_hints_and_time_but_not_its_pauses() {
    let mut first = Player::recording(CELLAR);
    first.wait(5_000);
    first.walk("drr");
    first.keys(&["Z", "Z", "Y", "R"]);
    first.hint();
    first.walk("r");
    first.keys(&["Escape"]);
    first.wait(60_000);
    first.input(Input::Unfocused);
    assert!(first.recordings()[0].contains("\"drr @undo @undo @redo @restart @hint r\""));
    let mut second = first.record_again();
    second.wait(2_000);
    second.win("rr");
    second.shell.save();

    let figures = second.study().assisted.unwrap();
    assert_eq!((figures.runs, figures.won, figures.hints), (1, 1, 1));
    let places = figures.setbacks.iter().map(|it| (it.cause, it.count, it.places[0].at));
    assert_eq!(places.collect::<Vec<_>>(), [("restart", 1, [2, 2]), ("undo", 1, [3, 2])]);
    let waited_for_hint = (first.now - 65_000) as f64 / 1e3;
    assert!((figures.time.seconds.unwrap()[1] - 7.0 - waited_for_hint).abs() < 0.11);
}

#[test]
fn a_folder_that_goes_away_is_reported_once_and_written_to_when_it_is_back() {
    let mut player = Player::recording(CELLAR);
    std::fs::remove_dir(player.file("runs")).unwrap();
    player.walk("d");
    player.wait(2_500);
    player.expect("notice", "cannot be saved");
    player.keys(&["Enter"]);
    player.wait(5_000);
    assert_eq!(player.screen(), "level");
    std::fs::create_dir(player.file("runs")).unwrap();
    player.wait(2_500);
    assert_eq!(player.figures().left, 1);
}
