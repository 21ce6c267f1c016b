use crate::designer::Designer;
use eframe::egui::{Key, Modifiers, PointerButton};
use std::fs::{read_to_string, write};

const CTRL: Modifiers = Modifiers::COMMAND;

#[test]
fn a_platform_level_is_drawn_from_nothing_broken_mended_saved_reopened_and_won() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::editing(&file);
    designer.clicks("Plain platformer");
    designer.waits_for("Unfinished");
    designer.paints("Start", (1, 11));
    designer.paints("Exit", (20, 11));
    designer.waits_for("Beatable");

    designer.clicks("Wall");
    designer.drags((10, 11), (10, 4));
    designer.waits_for("Unbeatable");
    designer.presses_with(CTRL, Key::Z);
    designer.waits_for("Beatable");
    designer.presses_with(CTRL, Key::Y);
    designer.waits_for("Unbeatable");
    designer.presses_with(CTRL, Key::Z);
    designer.presses_with(CTRL, Key::S);
    assert!(read_to_string(&file).unwrap().contains("\n.@..................X...........\n####"));

    let mut designer = Designer::editing(&file);
    designer.waits_for("Beatable");
    designer.presses(Key::F5);
    designer.harness.key_down(Key::ArrowRight);
    designer.wait(420);
    assert_eq!(designer.screen(), Some("win"));
    designer.presses(Key::Escape);
    assert!(designer.screen().is_none() && designer.sees("Beatable"));
}

#[test]
fn lights_and_sweeps_are_dragged_by_handles_and_a_cipher_is_typed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::editing(&file);
    designer.clicks("Sunlight platformer");
    designer.paints("Start", (1, 11));
    designer.paints("Exit", (30, 11));
    designer.clicks("Light zone");
    designer.drags((3, 6), (5, 11));
    designer.drags_with(PointerButton::Primary, [6.0, 9.0], [9.0, 9.3]);
    designer.paints("Watcher", (16, 1));
    let corner = 6.0 * std::f32::consts::FRAC_1_SQRT_2;
    designer.drags_with(PointerButton::Primary, [16.5 + corner, 1.5 + corner], [22.5, 1.5]);
    designer.paints("Terminal", (28, 11));
    designer.types("Word", "ok");
    designer.paints("Clue", (4, 11));
    designer.waits_for("Unbeatable");
    designer.drags((6, 11), (6, 11));
    designer.waits_for("Beatable");

    designer.presses_with(CTRL, Key::S);
    let text = read_to_string(&file).unwrap();
    for wanted in ["area = [3, 6, 6, 6]", "sweep = [-45, 90]", "word = \"OK\"", "letter = \"K\""] {
        assert!(text.contains(wanted), "{wanted}\n{text}");
    }
}

#[test]
fn a_click_on_a_finding_goes_to_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let map = format!(
        "{0}\n@{1}{2}X\n{3}{2}#",
        ".".repeat(200),
        ".".repeat(178),
        ".".repeat(20),
        "#".repeat(179)
    );
    write(&file, format!("game = 'jumper'\nmap = '''\n{map}\n'''\n")).unwrap();
    let mut designer = Designer::editing(&file);
    designer.waits_for("1. unbeatable");
    assert!(designer.point(178.0, 1.0).x > 1_280.0);
    designer.clicks("1. unbeatable");
    assert!((220.0..950.0).contains(&designer.point(178.0, 1.0).x));
}
