//! Finding secret rooms, and the count of them.

use crate::player::Player;
use levelproof_game::Cue;

/// One secret lies on the way to the checkpoint, and the other behind the start.
const CELLARS: &str = "game = 'sunlight'
map = '''
..................
..................
..................
o....@.....P..T.X.
##################
'''
terminals = [{ word = 'O', glyphs = ['eye'], guesses = ['O'] }]
rooms = [
  { name = 'Hall', title = 'The Hall', area = [0, 0, 18, 4] },
  { name = 'Attic', area = [0, 1, 2, 3], secret = true },
  { name = 'Pantry', title = 'The Pantry', area = [8, 1, 2, 3], secret = true },
]
";

#[test]
fn finding_a_secret_is_told_and_heard_once() {
    let mut player = Player::in_level(CELLARS);
    player.run("R*28");
    player.expect("level", "Secret 1 of 2 found: The Pantry");
    player.look("platformer-secret");
    player.run("L*70");
    assert_eq!(player.words(2), "Secret 2 of 2 found");
    player.run("R*70");
    assert_eq!(player.shell.take_cues().iter().filter(|&&cue| cue == Cue::Secret).count(), 2);
}

#[test]
fn a_secret_that_was_found_is_still_open_after_continuing() {
    let resumed = |level: &str, inputs: &str| {
        let mut first = Player::in_level(level);
        first.run(inputs);
        first.shell.save();
        first.back_in_level().shell.draw()[0].canvas.clone()
    };
    let open = CELLARS.replace("[8, 1, 2, 3], secret = true", "[8, 1, 2, 3]");
    assert!(resumed(CELLARS, "R*65") == resumed(&open, "R*65"));
    assert!(resumed(CELLARS, "R*5") != resumed(&open, "R*5"));
}

#[test]
fn secrets_are_counted_when_paused_after_continuing_and_on_the_win_screen() {
    let mut first = Player::in_level(CELLARS);
    first.keys(&["Escape"]);
    first.expect("pause", "Secrets 0 of 2");
    first.keys(&["Escape"]);
    first.run("R*65");

    let mut player = first.back_in_level();
    player.keys(&["Escape"]);
    player.expect("pause", "Secrets 1 of 2");
    player.expect("pause", "Sparks 0 of 1");
    player.look("platformer-secrets-pause");
    player.keys(&["Escape"]);
    player.run("R*30 !O R*30");
    player.await_win();
    player.expect("win", "Secrets: 1 of 2");
    player.look("platformer-secrets-win");
}
