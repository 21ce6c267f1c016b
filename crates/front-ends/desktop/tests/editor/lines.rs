//! Inserting and deleting columns and rows.

use crate::designer::Designer;
use eframe::egui::{Key, Modifiers};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

const HALL: &str = "\
game = 'sunlight'
start = [1, 3]
goal = [10, 3]
bays = [[7, 3]]
map = '''
.......L..W.
.......L....
..e....o....
.......L....
############
'''

[legend]
e = { thing = 'enemy', path = [[1, 0], [6, -1]], speed = 40 }

[[watchers]]
at = [10, 0]
period = 3

[[rooms]]
name = 'all'
area = [0, 0, 12, 5] # Everything

[[platforms]]
area = [1, 1, 2, 1]
to = [8, 1]
period = 4
";

fn changed(pairs: &[(&str, &str)]) -> String {
    pairs.iter().fold(HALL.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

#[test]
fn a_new_column_moves_all_that_is_beyond_it_and_deleting_it_moves_that_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, HALL);
    designer.points_at(5.5, 2.5);
    designer.presses_with(CTRL, Key::I);
    let wanted = changed(&[
        ("...L", "....L"),
        ("...o", "....o"),
        ("#\n", "##\n"),
        ("[10, ", "[11, "),
        ("[[7, 3]]", "[[8, 3]]"),
        ("[6, -1]", "[7, -1]"),
        ("12, 5]", "13, 5]"),
        ("[8, 1]", "[9, 1]"),
    ]);
    assert_eq!(designer.saves(&file), wanted);
    ["Edit", "Delete column 5"].into_iter().for_each(|words| designer.clicks(words));
    assert_eq!(designer.saves(&file), HALL);
}

#[test]
fn a_new_row_carries_a_beam_on_and_stretches_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, HALL);
    designer.points_at(5.5, 2.5);
    designer.presses_with(CTRL_SHIFT, Key::I);
    let wanted = changed(&[
        ("..e..", ".......L....\n..e.."),
        (", 3]", ", 4]"),
        ("[6, -1]", "[6, -2]"),
        ("12, 5]", "12, 6]"),
    ]);
    assert_eq!(designer.saves(&file), wanted);
    designer.presses_with(CTRL, Key::Z);
    assert_eq!(designer.saves(&file), HALL);
}

#[test]
fn deleting_asks_before_a_piece_goes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, HALL);
    designer.presses(Key::R);
    designer.drags((9, 1), (10, 1));
    designer.presses_with(CTRL, Key::K);
    designer.wait(3);
    assert!(designer.sees("The Watcher at column 10, row 0") && designer.sees("The goal at"));
    designer.clicks("Yes, remove");
    let text = designer.saves(&file);
    assert!(text.contains("\n.......L..\n") && text.contains("[0, 0, 10, 5]"), "{text}");
    assert!(!text.contains("watchers") && !text.contains("goal"), "{text}");
}

#[test]
fn a_puzzle_s_walls_go_on_through_a_new_row_and_its_last_row_stays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let puzzle = |rows: &str| format!("game = 'kick'\nmap = '''\n{rows}'''\n");
    let mut designer = Designer::with_level(&file, &puzzle("#####\n#@$N#\n#####\n"));
    designer.points_at(2.5, 1.5);
    designer.presses_with(CTRL_SHIFT, Key::I);
    assert_eq!(designer.saves(&file), puzzle("#####\n#...#\n#@$N#\n#####\n"));
    designer.presses_with(CTRL, Key::A);
    designer.presses_with(CTRL_SHIFT, Key::K);
    assert!(designer.sees("a map has at least one cell") && !designer.sees("unsaved"));
}

#[test]
fn a_start_that_the_game_file_gives_moves_in_this_level_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    std::fs::write(folder.path().join("game.toml"), "game = 'jumper'\nstart = [2, 1]\n").unwrap();
    let level = "game = 'game.toml'\nmap = '''\n......\n.....X\n######\n'''\n";
    let mut designer = Designer::with_level(&file, level);
    designer.points_at(1.5, 1.5);
    designer.presses_with(CTRL, Key::I);
    assert!(designer.saves(&file).contains("start = [3, 1]\n"));
}
