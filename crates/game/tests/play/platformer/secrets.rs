//! Finding secret rooms, and the count of them.

use crate::player::Player;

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
