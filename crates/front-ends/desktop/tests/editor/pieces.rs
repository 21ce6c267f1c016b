//! The pieces whose keys are in the legend, and the moves.

use crate::designer::Designer;
use eframe::egui::{Key, Modifiers, PointerButton};
use std::path::PathBuf;
use tempfile::TempDir;

const CTRL: Modifiers = Modifiers::COMMAND;

struct Session {
    designer: Designer,
    file: PathBuf,
    _folder: TempDir,
}

fn level(row: &str, more: &str) -> String {
    let (air, floor) = (".".repeat(row.len()), "#".repeat(row.len()));
    format!("game = 'jumper'\nmap = '''\n{air}\n{air}\n{row}\n{floor}\n'''\n{more}")
}

impl Session {
    /// `row` is row 2, on a floor.
    fn new(row: &str, more: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.toml");
        Self { designer: Designer::with_level(&file, &level(row, more)), file, _folder: folder }
    }

    fn selects(&mut self, cell: (i32, i32)) {
        self.designer.presses(Key::S);
        self.designer.drags(cell, cell);
    }

    fn text(&mut self) -> String {
        self.designer.saves(&self.file)
    }

    #[track_caller]
    fn has(&mut self, all: &[&str]) {
        let text = self.text();
        all.iter().for_each(|wanted| assert!(text.contains(wanted), "{wanted}\n{text}"));
    }
}

fn label(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..].replace(['-', '_'], " ")
}

#[test]
fn every_kind_has_a_brush_that_leaves_a_sound_file_and_a_form_with_its_keys() {
    let mut session = Session::new("@X......", "");
    for kind in levelproof_platform::Piece::KINDS {
        session.designer.paints(&label(kind.name), (4, 1));
        session.has(&[&format!("\"{}\"", kind.name)]);
        assert!(session.designer.sees(&format!("{} at column 4, row 1", label(kind.name))));
        for key in kind.keys {
            assert!(session.designer.sees(&label(key.name)), "{}: {}", kind.name, key.name);
        }
        session.designer.waits_for("Beatable");
        assert!(!session.designer.sees("Unfinished"), "{}", kind.name);
        session.designer.presses_with(CTRL, Key::Z);
        assert_eq!(session.text(), level("@X......", ""));
    }
}

const SPRINGS: &str = "[legend]\nZ = { thing = 'spring', speed = 500 } # gentle\n";

#[test]
fn a_piece_that_shares_its_mark_is_given_its_own() {
    let mut session = Session::new("@.Z.Z..X", SPRINGS);
    session.designer.paints("Spring", (6, 2));
    assert_eq!(session.text(), level("@.Z.Z.ZX", SPRINGS));

    session.designer.types("Speed (px/s)", "900");
    let own = format!("{SPRINGS}\"%\" = {{ thing = \"spring\", speed = 900 }}\n");
    assert_eq!(session.text(), level("@.Z.Z.%X", &own));
    session.designer.presses_with(CTRL, Key::Z);
    assert_eq!(session.text(), level("@.Z.Z.ZX", SPRINGS));

    session.designer.clicks("Also change 2 other cells like it");
    session.designer.types("Speed (px/s)", "600");
    assert_eq!(session.text(), level("@.Z.Z.ZX", &SPRINGS.replace("500", "600")));
}

#[test]
fn a_value_that_the_reader_refuses_is_not_written() {
    let mut session = Session::new("@.Z....X", SPRINGS);
    session.selects((2, 2));
    session.designer.types("Speed (px/s)", "70000");
    assert!(session.designer.sees("Not changed: ") && session.designer.sees("Spring at"));
    assert_eq!(session.text(), level("@.Z....X", SPRINGS));
}

#[test]
fn joined_cells_are_changed_and_moved_as_one_and_the_brush_follows() {
    let mut session = Session::new("@........X", "");
    session.designer.clicks("Moving");
    session.designer.drags((2, 2), (3, 2));
    session.designer.types("By (tiles)", "2, -1");
    session.designer.types("Period (s)", "2.5");
    session.designer.drags((6, 2), (6, 2));
    session.has(&["@.%%..%..X", "{ thing = \"moving\", by = [2, -1], period = 2.5 }"]);

    session.designer.presses(Key::S);
    session.designer.drags((3, 2), (3, 1));
    session.has(&["\n..%%......\n@.....%..X"]);
    session.designer.types("By (tiles)", "");
    session.designer.types("Path (tiles)", "1, 0; 1, -1");
    session.has(&["\n..&&......\n@.....%..X", "path = [[1, 0], [1, -1]]"]);
    session.designer.clicks("Remove this piece");
    session.has(&["\n..........\n@.....%..X"]);
}

#[test]
fn a_piece_keeps_its_keys_when_it_is_dragged_lit_or_picked_up() {
    let doors =
        "[legend]\nr = { thing = 'key', name = 'red' }\nb = { thing = 'key', name = 'blue' }\n";
    let mut session = Session::new("@.r.b....X", doors);
    session.designer.presses(Key::S);
    session.designer.drags((2, 2), (3, 2));
    session.designer.drags_holding(Modifiers::ALT, PointerButton::Primary, [3.5, 2.5], [3.5, 2.5]);
    session.designer.drags((6, 2), (6, 2));
    assert_eq!(session.text(), level("@..rb.r..X", doors));
    session.designer.paints("Light", (6, 2));
    session.has(&["@..rb.%..X", "{ thing = [\"key\", \"light\"], name = \"red\" }"]);
}

#[test]
fn a_mark_of_the_game_file_keeps_its_other_keys_when_one_is_changed() {
    let folder = tempfile::tempdir().unwrap();
    let (game, file) = (folder.path().join("game.toml"), folder.path().join("a.toml"));
    let rules = "game = 'jumper'\n[legend]\ne = { thing = 'enemy', by = [2, 0], stomp = 300 }\n";
    std::fs::write(&game, rules).unwrap();
    let designer =
        Designer::with_level(&file, &level("@.e..e...X", "").replace("jumper", "game.toml"));
    let mut session = Session { designer, file, _folder: folder };
    session.selects((5, 2));
    session.designer.types("Speed (px/s)", "40");
    session.has(&["@.e..%...X", "by = [2, 0]", "stomp = 300", "speed = 40"]);
    assert_eq!(std::fs::read_to_string(game).unwrap(), rules);
}

#[test]
fn a_flip_turns_slopes_belts_and_paths() {
    let legend = "[legend]\nu = 'slope-up'\nc = { thing = 'conveyor', speed = 90 }\n\
                  e = { thing = 'enemy', by = [2, -1] }\n";
    let mut session = Session::new("@uce....X", legend);
    session.designer.presses(Key::R);
    session.designer.drags((1, 2), (7, 2));
    session.designer.presses(Key::X);
    let turned = ["by = [-2, -1]", "speed = -90", "\"slope-down\"", "@....%&!X", legend];
    session.has(&turned);
    session.designer.presses(Key::X);
    session.has(&["@uce....X"]);
    session.designer.presses(Key::Y);
    session.has(&["{ thing = \"slope-down\", solid = \"above\" }", "by = [2, 1]"]);
    session.designer.presses(Key::Y);
    session.has(&["@uce....X"]);
}

#[test]
fn an_ability_gives_numbers_and_moves() {
    let mut session = Session::new("@......X", "");
    session.designer.paints("Ability", (3, 2));
    session.designer.clicks("Moves");
    session.designer.clicks("Wall jump");
    session.designer.types("Push (px/s)", "200");
    session.designer.clicks("Jumping");
    session.designer.types("Air jumps", "2");
    session.has(&["air_jumps = 2", "wall_jump = { push = 200 }"]);
    session.designer.waits_for("Beatable");
}

#[test]
fn every_move_has_a_switch_and_the_goal_can_wait_for_pickups() {
    let mut session = Session::new("@..o...X", "");
    for words in ["Level", "Goal", "collect-then-exit", "Moves"] {
        session.designer.clicks(words);
    }
    session.designer.clicks("Dash and light");
    session.designer.clicks("Can dash");
    session.designer.types("Air dashes", "1");
    for kind in levelproof_platform::Moves::KINDS {
        session.designer.clicks(&label(kind.name));
        session.has(&[&format!("{} = true", kind.name)]);
        assert!(kind.keys.iter().all(|key| session.designer.sees(&label(key.name))));
    }
    session.designer.types("Slide (px/s)", "120");
    session.has(&["goal = \"collect-then-exit\"", "air_dashes = 1", "wall_jump = { slide = 120 }"]);
    session.designer.waits_for("Beatable");
    session.designer.clicks("Wall jump");
    session.has(&["wall_jump = false"]);
}
