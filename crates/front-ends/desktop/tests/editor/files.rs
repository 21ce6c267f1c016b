use crate::designer::Designer;
use eframe::egui::{Event, Key, Modifiers, PointerButton, pos2};
use std::fs::{read_to_string, write};

const LEVEL: &str = "game = 'kick'\nmap = '''\n#######\n#@...N#\n#.....#\n#######\n'''\n";

fn changed(folder: &tempfile::TempDir) -> Designer {
    write(folder.path().join("a.toml"), LEVEL).unwrap();
    let mut designer = Designer::editing(&folder.path().join("a.toml"));
    designer.paints("Crate", (2, 1));
    designer
}

#[test]
fn closing_asks_first_and_each_answer_does_what_it_says() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.toml");
    for (answer, is_saved) in [("Close without saving", false), ("Save and close", true)] {
        let mut designer = changed(&folder);
        assert!(!designer.closes_window());
        designer.clicks("Cancel");
        assert!(!designer.closes_window());
        designer.clicks(answer);
        assert!(designer.closes_window());
        drop(designer);
        assert_eq!(read_to_string(&file).unwrap().contains('$'), is_saved);
        assert!(!Designer::editing(&file).sees("unsaved"));
    }
}

#[test]
fn work_comes_back_after_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = changed(&folder);
    designer.wait(40);
    std::mem::forget(designer);
    let mut designer = Designer::editing(&folder.path().join("a.toml"));
    designer.waits_for("Restored unsaved work");
    designer.presses_with(Modifiers::COMMAND, Key::S);
    assert!(read_to_string(folder.path().join("a.toml")).unwrap().contains("#@$..N#"));
}

#[test]
fn a_change_on_disk_is_not_saved_over_without_asking() {
    let folder = tempfile::tempdir().unwrap();
    let (mut designer, file) = (changed(&folder), folder.path().join("a.toml"));
    write(&file, format!("# Theirs\n{LEVEL}")).unwrap();
    designer.presses_with(Modifiers::COMMAND, Key::S);
    assert!(read_to_string(&file).unwrap().starts_with("# Theirs"));
    designer.clicks("Save mine over it");
    assert_eq!(read_to_string(&file).unwrap(), LEVEL.replace("@.", "@$"));
}

#[test]
fn the_launcher_leads_to_the_editor_and_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = Designer::at_launcher(folder.path());
    designer.wait(2);
    let view = designer.harness.state().shell().unwrap().view();
    let (x, y) = view.buttons.iter().find(|button| button.label == "Editor").unwrap().area.centre();
    for pressed in [true, false] {
        let (pos, button) = (pos2(x as f32, y as f32), PointerButton::Primary);
        designer.harness.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    designer.waits_for("Level editor");
    designer.clicks("Back");
    assert_eq!(designer.screen(), Some("launcher"));
}
