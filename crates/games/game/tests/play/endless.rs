//! Generated puzzles and their codes.

use crate::player::Player;
use levelproof_game::PadButton;

/// The first version's code for the easiest rank and the seed 123456.
pub const SHARED: &str = "F0T-S8ZX";

impl Player {
    pub fn in_lobby() -> Self {
        let mut player = Self::new();
        player.click("Endless");
        player
    }

    pub fn await_puzzle(&mut self) {
        assert_eq!(self.screen(), "making");
        while self.screen() == "making" {
            self.wait(10);
        }
        assert_eq!(self.screen(), "level");
    }

    fn code(&self) -> String {
        self.words(0).rsplit(' ').next().unwrap().to_owned()
    }

    pub fn type_code(&mut self, code: &str) {
        code.chars().for_each(|letter| self.keys(&[&letter.to_string()]));
        self.keys(&["Enter"]);
    }

    /// Follows hints to the win, and gives the steps.
    pub fn solve_puzzle(&mut self) -> String {
        let mut steps = String::new();
        while !self.shell.run().unwrap().is_won {
            let hint = self.hint();
            let step = &hint.strip_prefix("Hint: go ").expect(&hint)[..1];
            self.walk(step);
            steps += step;
        }
        self.wait(1_100);
        steps
    }

    /// The board with nothing moving on it.
    fn board(&mut self) -> levelproof_render::Canvas {
        self.keys(&["Escape"]);
        self.click("Settings");
        self.click("Reduced motion");
        self.keys(&["Escape", "Escape"]);
        self.wait(200);
        self.shell.draw()[0].canvas.clone()
    }
}

#[test]
fn each_win_is_counted_and_brings_a_longer_puzzle() {
    let mut player = Player::in_lobby();
    player.look("70-endless");
    player.click("Easy");
    for (number, moves) in [(1, 8), (2, 9), (3, 10)] {
        player.expect("making", &format!("{moves} moves"));
        player.await_puzzle();
        player.expect("level", &format!("Puzzle {number} · Code "));
        player.look(&format!("72-endless-{number}"));
        let code = player.code();
        player.solve_puzzle();
        player.expect("success", &format!("Puzzles solved: {number}"));
        player.expect("success", &code);
        player.look("73-endless-success");
        player.keys(&["Enter"]);
    }
    player.keys(&["Escape"]);
    player.expect("endless", "Puzzles solved: 3");
    player.look("74-endless-again");
    player.keys(&["Escape"]);
    assert_eq!(player.screen(), "launcher");
}

#[test]
fn the_wins_the_puzzle_and_its_moves_survive_a_restart() {
    let mut player = Player::in_lobby();
    player.click("Easy");
    player.await_puzzle();
    player.solve_puzzle();
    player.keys(&["Enter"]);
    player.await_puzzle();
    let (start, hint) = (player.shell.view().words, player.hint());
    player.walk(&hint["Hint: go ".len()..][..1]);
    player.shell.save();

    let mut later = player.relaunch();
    later.click("Endless");
    later.expect("endless", "Puzzles solved: 1");
    later.click("Continue");
    later.await_puzzle();
    assert_eq!(later.shell.view().words, player.shell.view().words);
    later.click("Undo");
    assert_eq!(later.shell.view().words[..2], start[..2]);
}

#[test]
fn a_skip_gives_another_puzzle_as_hard_and_no_win() {
    let mut player = Player::in_lobby();
    player.click("Medium");
    player.await_puzzle();
    let first = player.code();
    player.keys(&["Escape"]);
    player.look("75-endless-pause");
    player.click("Skip this puzzle");
    player.expect("making", "14 moves");
    player.await_puzzle();
    player.expect("level", "Puzzle 1 ");
    assert_ne!(player.code(), first);
}

#[test]
fn the_wait_can_be_left_and_the_time_of_a_press_picks_the_puzzle() {
    let dealt = |delay| {
        let mut player = Player::in_lobby();
        player.wait(delay);
        player.click("Hard");
        player.keys(&["Enter"]);
        player.expect("making", "22 moves");
        player.now += 200;
        player.shell.advance(player.now);
        player.glance("71-endless-making");
        player.keys(&["Escape"]);
        if player.screen() == "pause" {
            player.click("Title screen");
        }
        player.button("Continue").detail
    };
    assert_ne!(dealt(500), dealt(501));
}

#[test]
fn a_friend_gets_the_same_board_and_keeps_their_own_run() {
    let mut player = Player::in_lobby();
    player.click("Easy");
    player.await_puzzle();

    let mut friend = Player::in_lobby();
    friend.click("Hard");
    friend.click("Back");
    let own = friend.button("Continue").detail;
    friend.click("Enter a code");
    friend.type_code(&player.code().to_lowercase().replace('0', "O").replace('1', "I"));
    friend.await_puzzle();
    assert!(friend.board() == player.board());
    friend.solve_puzzle();
    friend.keys(&["Enter"]);
    friend.expect("endless", "Puzzles solved: 0");
    assert_eq!(friend.button("Continue").detail, own);
}

#[test]
fn a_mistyped_code_is_refused_and_can_be_mended_by_pointer() {
    let mut player = Player::in_lobby();
    player.click("Enter a code");
    let (most, last) = SHARED.split_at(7);
    most.replace('-', "").chars().for_each(|letter| player.click(&letter.to_string()));
    player.look("76-endless-code");
    player.click("Z");
    player.click("Play");
    player.expect("code", "That is not a code");
    player.look("77-endless-mistyped");
    player.click("Erase");
    player.click(last);
    player.click("Play");
    player.await_puzzle();
    assert_eq!(player.code(), SHARED);
}

#[test]
fn a_code_can_be_entered_with_a_gamepad() {
    let mut player = Player::new();
    player.pad(&[PadButton::Down; levelproof_game::BUILT_IN.len()]);
    player.pad(&[PadButton::South, PadButton::Down, PadButton::South]);
    for letter in SHARED.replace('-', "").chars() {
        for _ in 0..10 {
            let focus = player.shell.view().buttons.into_iter().find(|it| it.focused).unwrap().area;
            let goal = player.button(&letter.to_string()).area;
            match (goal.x - focus.x, goal.y - focus.y) {
                (0, 0) => break,
                (1.., _) => player.pad(&[PadButton::Right]),
                (..0, _) => player.pad(&[PadButton::Left]),
                (_, 1..) => player.pad(&[PadButton::Down]),
                _ => player.pad(&[PadButton::Up]),
            }
        }
        player.pad(&[PadButton::South]);
    }
    player.pad(&[PadButton::South]);
    player.await_puzzle();
    assert_eq!(player.code(), SHARED);
}

#[test]
fn it_speaks_spanish_and_knows_another_versions_code() {
    let mut player = Player::new();
    player.click("Español");
    player.click("Sin fin");
    player.look("78-es-endless");
    player.click("Usar un código");
    player.type_code("F0T-SAZQ");
    player.expect("code", "otra versión");
    player.look("79-es-code");
    player.keys(&["Escape"]);
    player.click("Fácil");
    player.await_puzzle();
    player.expect("level", "Nivel 1 · Código");
    player.keys(&["Escape"]);
    player.click("Pantalla de título");
    player.look("80-es-endless-again");
}

/// Codes of each version. If this fails, the generator has changed: keep its old way for them,
/// raise `VERSION` in `endless/code.rs`, and add a code.
#[test]
fn a_code_keeps_its_puzzle() {
    let mut player = Player::in_lobby();
    for code in [SHARED, "RBE-5JKN", "F0T-S9ZT"] {
        player.click("Enter a code");
        player.type_code(code);
        player.await_puzzle();
        player.solve_puzzle();
        player.keys(&["Enter"]);
    }
    let progress = std::fs::read_to_string(player.file("progress.toml")).unwrap();
    let fingerprints =
        progress.lines().filter_map(|line| line.strip_prefix("[best.")?.strip_suffix(']'));
    assert_eq!(
        Vec::from_iter(fingerprints),
        ["0dd2836d5616c464", "b563907dc7b1a681", "ed86ad9d253d0f7b"]
    );
}

/// The sample is never edited: every later version must open it.
#[test]
fn a_stored_endless_save_opens_whole() {
    let first = Player::new();
    first.write("progress.toml", include_str!("samples/progress-1-endless.toml"));
    let mut player = first.relaunch();
    player.click("Endless");
    player.expect("endless", "Puzzles solved: 7");
    player.click("Continue");
    player.await_puzzle();
    player.expect("level", &format!("Puzzle 8 · Code {SHARED}"));
    player.keys(&["Z", "Z", "Z"]);
    player.expect("level", "Moves left: 10");
    assert!(player.button("Redo").enabled && !player.button("Undo").enabled);
    player.keys(&["Y", "Y", "Y"]);
    player.expect("level", "Moves left: 7");
}

#[test]
fn the_spanish_buttons_under_a_code_show_their_whole_labels() {
    use levelproof_render::{Align, Canvas, LINE_HEIGHT, Rect, palette, text_width};
    let pixels = |area: Rect| {
        (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
    };
    let mut player = Player::new();
    ["Español", "Sin fin", "Usar un código"].into_iter().for_each(|label| player.click(label));
    let shown = player.look("endless-code-es");
    for label in ["Volver", "Borrar", "Pegar"] {
        let mut word = Canvas::new(text_width(label), LINE_HEIGHT, [0; 4]);
        word.text(label, (0, 0), Align::Left, palette::CREAM);
        let ink: Vec<_> = pixels(word.bounds()).filter(|&(x, y)| word.pixel(x, y)[3] > 0).collect();
        let is_at = |(left, top)| {
            ink.iter().map(|(x, y)| (left + x, top + y)).all(|at @ (x, y)| {
                shown.bounds().contains(at) && shown.pixel(x, y) == palette::CREAM
            })
        };
        assert!(pixels(player.button(label).area).any(is_at), "{label}");
    }
}
