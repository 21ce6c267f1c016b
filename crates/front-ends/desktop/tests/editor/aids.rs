//! The minimap, the glyph picker, and the end of a solution that is watched.

use crate::designer::Designer;
use eframe::egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;

#[test]
fn a_click_in_the_minimap_moves_the_view_and_paints_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (air, floor) = (".".repeat(200), "#".repeat(200));
    let map = format!("{}@{}X\n{floor}\n", format!("{air}\n").repeat(40), &air[2..]);
    let level = format!("game = 'jumper'\nmap = '''\n{map}'''\n");
    let mut designer = Designer::with_level(&folder.path().join("a.toml"), &level);
    designer.wait(2);
    let minimap = designer.harness.get_by_label("Minimap view").rect();
    let middle_of_view = designer.point(1.0, 41.0) + vec2(300.0, 0.0);
    let pos = minimap.lerp_inside(vec2(0.75, 0.5));
    designer.harness.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        designer.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    designer.wait(3);
    assert!((designer.point(150.0, 21.0).x - middle_of_view.x).abs() < 60.0);
    assert!(!designer.sees("unsaved"));

    designer.presses(Key::M);
    assert!(!designer.sees("Minimap view"));
    [Key::M, Key::Home].into_iter().for_each(|key| designer.presses(key));
    assert!(!designer.sees("Minimap view"), "it shows no more than the view does");
}

#[test]
fn a_glyph_is_chosen_by_its_picture_for_the_clue_and_the_word_alike() {
    let level = |glyph: &str| {
        format!(
            "game = 'sunlight'\nmap = '''\n.LLLL....\n@LCCL.T.X\n#########\n'''
[[clues]]\nletter = 'O'\nglyph = \"{glyph}\"\n[[clues]]\nletter = 'K'\nglyph = 'key'
[[terminals]]\nword = 'OKO'\nglyphs = [\"{glyph}\", 'key', \"{glyph}\"]\n"
        )
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    let mut designer = Designer::with_level(&file, &level("eye"));
    designer.presses(Key::S);
    designer.drags((2, 1), (2, 1));
    ["Picture of O", "prism"].into_iter().for_each(|words| designer.clicks(words));
    assert!(designer.saves(&file).matches("\"prism\"").count() == 3);

    // That of another letter cannot be taken.
    let before = designer.saves(&file);
    ["Picture of O", "key"].into_iter().for_each(|words| designer.clicks(words));
    designer.presses(Key::Escape);
    assert_eq!(designer.saves(&file), before);
}

#[test]
fn a_puzzle_returns_to_its_start_after_it_is_watched() {
    let folder = tempfile::tempdir().unwrap();
    let level = "game = 'aventura'\nmap = '''\n#######\n#@...N#\n#######\n'''\n";
    let mut designer = Designer::with_level(&folder.path().join("a.toml"), level);
    designer.waits_for("Beatable");
    let start = |designer: &Designer| designer.colour_at(1.5, 1.5);
    let with_player = start(&designer);
    designer.clicks("Watch");
    designer.waits_for("step 3 of 3");
    assert_ne!(start(&designer), with_player);
    designer.waits_for("step 0 of 3");
    assert!(start(&designer) == with_player && designer.sees("Watch"));
}
