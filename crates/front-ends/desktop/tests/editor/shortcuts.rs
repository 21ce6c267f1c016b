use crate::designer::Designer;
use eframe::egui::{Key, Modifiers, PointerButton};
use std::fs::{read_to_string, write};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

fn room(rows: [&str; 3]) -> String {
    format!("game = 'kick'\nmap = '''\n{}\n'''\n", rows.join("\n"))
}

#[test]
fn with_shift_a_click_draws_a_line_and_a_drag_a_rectangle() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, &room(["......."; 3]));
    let shifted = |designer: &mut Designer, from, to| {
        designer.drags_holding(Modifiers::SHIFT, PointerButton::Primary, from, to);
    };
    designer.paints("Wall", (0, 0));
    shifted(&mut designer, [2.5, 2.5], [2.7, 2.5]);
    shifted(&mut designer, [4.5, 2.5], [4.5, 2.5]);
    shifted(&mut designer, [5.5, 0.5], [6.5, 1.5]);
    assert_eq!(designer.saves(&file), room(["#....##", ".#...##", "..###.."]));
    (0..2).for_each(|_| designer.presses_with(CTRL, Key::Z));
    designer.presses_with(CTRL_SHIFT, Key::Z);
    assert_eq!(designer.saves(&file), room(["#......", ".#.....", "..###.."]));
}

#[test]
fn a_selection_and_its_floating_duplicate_are_flipped() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, &room(["$#.....", "k......", "......."]));
    designer.presses(Key::R);
    designer.drags((0, 0), (1, 1));
    designer.presses(Key::X);
    assert_eq!(designer.saves(&file), room(["#$.....", ".k.....", "......."]));
    designer.presses_with(CTRL, Key::D);
    designer.points_at(4.5, 1.5);
    designer.presses(Key::Y);
    designer.drags((4, 1), (4, 1));
    assert_eq!(designer.saves(&file), room(["#$.....", ".k...k.", "....#$."]));

    designer.clicks("Edit");
    designer.clicks("Flip left to right");
    designer.presses_with(CTRL, Key::D);
    designer.drags_with(PointerButton::Secondary, [2.5, 0.5], [2.5, 0.5]);
    assert_eq!(designer.saves(&file), room(["#$.....", ".k..k..", "....$#."]));
}

#[test]
fn a_floating_copy_that_lies_still_is_proved() {
    let folder = tempfile::tempdir().unwrap();
    let level = room(["#@...N.", "#......", "#......"]);
    let mut designer = Designer::with_level(&folder.path().join("a.toml"), &level);
    designer.presses(Key::R);
    designer.drags((0, 0), (0, 2));
    designer.presses_with(CTRL, Key::D);
    designer.points_at(3.5, 0.5);
    designer.waits_for("Unbeatable");
    designer.presses(Key::Escape);
    designer.waits_for("Beatable");
}

#[test]
fn save_as_goes_on_in_the_new_file_and_only_a_button_replaces_one() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b, c] = ["a.toml", "b.toml", "c.toml"].map(|name| folder.path().join(name));
    let (level, other) = (room(["@...N"; 3]), room(["#"; 3]));
    write(&c, &other).unwrap();
    let mut designer = Designer::with_level(&a, &level);
    designer.presses_with(CTRL_SHIFT, Key::S);
    designer.enters("b");
    designer.paints("Crate", (2, 0));
    assert!(designer.saves(&b).contains("@.$.N"));
    assert_eq!(read_to_string(&a).unwrap(), level);

    designer.presses_with(CTRL_SHIFT, Key::S);
    designer.enters("c");
    assert_eq!(read_to_string(&c).unwrap(), other);
    designer.clicks("Replace that file");
    assert!(read_to_string(&c).unwrap().contains("@.$.N") && designer.sees("c.toml"));
}

#[test]
fn a_built_in_level_can_be_changed_once_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.toml");
    let mut designer = Designer::studying("aventura", folder.path());
    designer.waits_for("Read-only");
    designer.presses_with(CTRL, Key::S);
    designer.enters(file.to_str().unwrap());
    designer.clicks("Level");
    designer.types("Budget", "1");
    designer.waits_for("Unbeatable");
    assert!(designer.saves(&file).contains("budget = 1\n"));
}

#[test]
fn a_new_level_is_named_straight_after_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = Designer::with_level(&folder.path().join("a.toml"), &room(["@.N"; 3]));
    designer.presses_with(CTRL, Key::N);
    designer.enters("hall");
    designer.clicks("Plain platformer");
    assert!(designer.saves(&folder.path().join("hall.toml")).contains("jumper"));
}
