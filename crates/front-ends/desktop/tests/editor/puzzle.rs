use crate::designer::Designer;
use eframe::egui::{Event, Key, Modifiers, PointerButton};
use std::fs::{read_to_string, write};

const CTRL: Modifiers = Modifiers::COMMAND;
const ROOM: &str =
    "game = 'aventura'\nmap = '''\n########\n#@.$...#\n#......#\n#.....N#\n########\n'''\n";

fn in_room(folder: &tempfile::TempDir) -> Designer {
    write(folder.path().join("a.toml"), ROOM).unwrap();
    let mut designer = Designer::editing(&folder.path().join("a.toml"));
    designer.waits_for("Beatable");
    designer
}

fn saved(designer: &mut Designer, folder: &tempfile::TempDir) -> String {
    designer.presses_with(CTRL, Key::S);
    read_to_string(folder.path().join("a.toml")).unwrap()
}

#[test]
fn a_puzzle_is_drawn_from_nothing_broken_mended_saved_reopened_and_won() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = Designer::editing(&folder.path().join("a.toml"));
    designer.clicks("Push puzzle");
    designer.waits_for("Unfinished");
    designer.presses(Key::P);
    designer.drags((1, 2), (8, 6));
    designer.presses(Key::B);
    designer.paints("Start", (1, 1));
    designer.paints("Enemy", (3, 1));
    designer.paints("NPC", (5, 1));
    designer.waits_for("Shortest 4 moves");
    designer.clicks("Level");
    designer.types("Budget", "4");
    designer.waits_for("Shortest 4 moves, with a budget of 4");
    assert!(designer.sees("Beatable"));

    designer.paints("Wall", (2, 1));
    designer.waits_for("Unbeatable");
    designer.presses_with(CTRL, Key::Z);
    designer.waits_for("Beatable");
    let text = saved(&mut designer, &folder);
    assert!(text.contains("#@.e.N...#\n##########\n") && text.contains("budget = 4\n"), "{text}");
    assert!(designer.closes_window());

    let mut designer = Designer::editing(&folder.path().join("a.toml"));
    designer.waits_for("Beatable");
    designer.presses(Key::F5);
    assert_eq!(designer.screen(), Some("level"));
    (0..4).for_each(|_| designer.presses(Key::ArrowRight));
    designer.wait(120);
    assert_eq!(designer.screen(), Some("finale"));
    designer.presses(Key::F5);
    assert!(designer.screen().is_none() && designer.sees("Beatable"));
}

#[test]
fn the_old_verdict_is_marked_stale_or_replaced_in_the_frame_after_an_edit() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = in_room(&folder);
    designer.drags((5, 1), (5, 3));
    assert!(designer.sees("Stale: beatable") || designer.sees("Unbeatable"));
    assert!(!designer.sees("Beatable"));
}

#[test]
fn cells_are_filled_erased_moved_copied_and_resized() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = in_room(&folder);
    designer.presses(Key::S);
    designer.drags((3, 1), (2, 2));
    designer.presses(Key::R);
    designer.drags((2, 2), (3, 2));
    designer.presses(Key::ArrowDown);
    designer.harness.event(Event::Copy);
    designer.harness.event(Event::Paste("$.\n".into()));
    designer.drags((4, 1), (4, 1));
    designer.presses(Key::F);
    designer.paints("Spikes", (3, 2));
    designer.drags_with(PointerButton::Secondary, [1.5, 2.5], [3.5, 2.5]);
    designer.clicks("Level");
    designer.clicks("Add left");
    let text = saved(&mut designer, &folder);
    assert!(text.contains("##@^^$^^#\n##...^^^#\n##^$^^^N#\n"), "{text}");
}

#[test]
fn a_suggestion_makes_an_unbeatable_puzzle_beatable() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = in_room(&folder);
    designer.drags((4, 1), (4, 3));
    designer.waits_for("Single edits that make it beatable");
    designer.waits_for("Point at one");
    let card = designer.words().into_iter().find(|words| words.contains(" moves: ")).unwrap();
    designer.clicks(&card);
    designer.waits_for(&format!("Shortest {}", card.split(':').next().unwrap()));
}

#[test]
fn the_solution_is_played_through_and_play_can_begin_at_the_cursor() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = in_room(&folder);
    designer.clicks("Watch");
    designer.waits_for("step 6 of 6");
    designer.points_at(0.5, 0.5);
    designer.presses(Key::F6);
    assert!(designer.sees("It cannot be played"));
    designer.points_at(4.5, 3.5);
    designer.presses(Key::F6);
    designer.presses(Key::ArrowRight);
    designer.wait(120);
    assert_eq!(designer.screen(), Some("finale"));
}

#[test]
fn questions_are_written_and_levels_put_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = in_room(&folder);
    designer.clicks("Campaign");
    designer.clicks("Put it in a campaign");
    designer.clicks("Add a question");
    designer.types("Asks", "Sure?");
    designer.clicks("second");
    designer.types("Add a level", "b");
    designer.clicks("Add it");
    designer.clicks("Earlier: 2. b.toml");
    designer.presses_with(CTRL, Key::S);
    let text = read_to_string(folder.path().join("campaign.toml")).unwrap();
    let lines: Vec<_> = text.lines().skip(1).filter(|line| line.contains('=')).collect();
    let question = ["text = \"Sure?\"", "answers = [\"Yes\", \"No\"]", "right = 1"];
    assert_eq!(lines, [&["file = \"b.toml\"", "file = \"a.toml\""][..], &question].concat());
}

#[test]
fn undo_in_a_field_is_the_editor_s_own_and_half_typed_values_are_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = in_room(&folder);
    designer.clicks("Level");
    designer.types("Budget", "9");
    designer.types("Budget", "2O");
    designer.types("Columns", "10");
    designer.paints("Key", (1, 2));
    designer.clicks("Budget");
    designer.presses_with(CTRL, Key::Z);
    let text = saved(&mut designer, &folder);
    assert!(text.contains("#@.$...###\n#......###\n") && text.contains("budget = 9\n"), "{text}");
}

#[test]
fn a_paste_that_was_not_put_down_is_not_saved_and_the_file_page_leads_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut designer = in_room(&folder);
    designer.presses_with(CTRL, Key::O);
    designer.clicks("Back");
    designer.points_at(3.5, 1.5);
    designer.harness.event(Event::Paste("^^".into()));
    designer.wait(2);
    assert!(designer.sees("unsaved") && designer.closes_window());
}
