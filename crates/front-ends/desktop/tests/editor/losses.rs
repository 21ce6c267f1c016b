//! Edits keep the work that they pass over, or ask before they remove it.

use crate::designer::Designer;
use eframe::egui::{Event, Key, Modifiers, PointerButton};
use std::fs::{read_to_string, write};
use std::path::PathBuf;
use tempfile::TempDir;

const HALL: &str = "\
game = 'sunlight'
map = '''
....LLL.........
....LLL.........
.@o^LCL.C.#.T.X.
################
'''

[[clues]]
at = [5, 2]
glyph = 'disc'
letter = 'S'

[[clues]]
at = [8, 2]
glyph = 'cup'
letter = 'O'

[[terminals]]
at = [12, 2]
word = 'SO'
glyphs = ['disc', 'cup']
hint = 'Therefore'

[[lights]]
name = 'lamp'
area = [9, 0, 2, 1]

[[relays]]
at = [11, 1] # high up
lights = ['lamp']
";

struct Session {
    designer: Designer,
    file: PathBuf,
    _folder: TempDir,
}

impl Session {
    fn with(level: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.toml");
        Self { designer: Designer::with_level(&file, level), file, _folder: folder }
    }

    fn saved(&mut self) -> String {
        self.designer.saves(&self.file)
    }

    fn selects(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.designer.presses(Key::R);
        self.designer.drags(from, to);
    }

    fn presses(&mut self, key: Key, times: usize) {
        (0..times).for_each(|_| self.designer.presses(key));
    }

    fn erases(&mut self, from: [f32; 2], to: [f32; 2]) {
        self.designer.drags_with(PointerButton::Secondary, from, to);
    }

    /// The edit names what it would remove, changes nothing if refused, and is one step if agreed to.
    #[track_caller]
    fn asks(&mut self, edit: impl Fn(&mut Self), named: &[&str], gone: &str) {
        let before = self.saved();
        edit(self);
        self.designer.wait(3);
        for words in named {
            assert!(self.designer.sees(words), "{words}: {:?}", self.designer.words());
        }
        self.designer.clicks("Cancel");
        assert_eq!(self.saved(), before);

        self.designer.presses(Key::Escape);
        edit(self);
        self.designer.clicks("Yes, remove");
        assert!(before.contains(gone) && !self.saved().contains(gone), "{gone}");
        self.designer.presses_with(Modifiers::COMMAND, Key::Z);
        assert_eq!(self.saved(), before);
    }
}

#[test]
fn a_region_that_the_arrows_move_leaves_all_that_it_passes_over() {
    let room = |row: &str| format!("game = 'kick'\nmap = '''\n{row}\n'''\n");
    let mut session = Session::with(&room("@$$#k^e...N"));
    session.selects((1, 0), (2, 0));
    session.presses(Key::ArrowRight, 3);
    // Neither a save nor a drag puts it down for good.
    assert_eq!(session.saved(), room("@..#$$e...N"));
    session.designer.drags((4, 0), (5, 0));
    session.presses(Key::ArrowRight, 2);
    assert_eq!(session.saved(), room("@..#k^e$$.N"));
    session.presses(Key::ArrowRight, 5);
    session.presses(Key::ArrowLeft, 8);
    assert_eq!(session.saved(), room("@$$#k^e...N"));
}

#[test]
fn a_pasted_copy_uncovers_what_it_was_put_on() {
    let room = |row: &str| format!("game = 'kick'\nmap = '''\n{row}\n'''\n");
    let mut session = Session::with(&room("@#ke...N"));
    session.designer.wait(1);
    session.designer.harness.event(Event::Paste("$$".into()));
    session.designer.drags((1, 0), (1, 0));
    session.presses(Key::ArrowRight, 3);
    assert_eq!(session.saved(), room("@#ke$$.N"));
}

#[test]
fn a_clue_that_the_arrows_move_leaves_the_cells_and_pieces_on_its_way() {
    let moved = HALL.replace(".@o^LCL.C.#.T.X.", ".@o^LLL.C.#.TCX.").replace("[5, 2]", "[13, 2]");
    let mut session = Session::with(HALL);
    session.designer.presses(Key::S);
    session.designer.drags((5, 2), (5, 2));
    // It hops over the other clue and the terminal.
    session.presses(Key::ArrowRight, 6);
    assert_eq!(session.saved(), moved);

    let mut session = Session::with(HALL);
    session.selects((5, 1), (5, 2));
    session.presses(Key::ArrowRight, 7);
    let text = session.saved();
    assert!(text.contains("\n.@o^L.L.C.#.TCX.\n"), "{text}");
    assert_eq!(text.split_once("[[clues]]").unwrap().1, moved.split_once("[[clues]]").unwrap().1);
}

#[test]
fn shadow_drawn_over_clues_keeps_them() {
    let mut session = Session::with(HALL);
    session.designer.clicks("Shadow");
    session.designer.drags((4, 2), (12, 2));
    assert_eq!(session.saved(), HALL.replace(".@o^LCL.C.#.T.X.", ".@o^....C...T.X."));
}

#[test]
fn shrinking_the_map_asks_about_what_is_cut_off() {
    let mut session = Session::with(HALL);
    session.designer.clicks("Level");
    let named = ["The terminal “SO” at column 12, row 2, with its hint", "1 cell of exit"];
    session.asks(|it| it.designer.types("Columns", "12"), &named, "Therefore");
    session.designer.clicks("Remove right");
    assert!(session.saved().contains("T.X\n"));
    session.asks(|it| it.designer.clicks("Remove right"), &["1 cell of exit"], "X");

    let mut session = Session::with("game = 'kick'\nmap = '''\n@N.#$\n...#.\n'''\n");
    session.designer.clicks("Level");
    let named = ["1 cell of crate", "2 cells of wall"];
    session.asks(|it| it.designer.types("Columns", "3"), &named, "$");
}

#[test]
fn erasing_asks_about_settings_words_comments_and_links() {
    let mut session = Session::with(HALL);
    let delete_region = |it: &mut Session| {
        it.selects((4, 1), (8, 2));
        it.presses(Key::Delete, 1);
    };
    session.asks(delete_region, &["The clue “S” at column 5", "The clue “O”"], "letter");
    session.asks(|it| it.erases([7.5, 2.5], [10.5, 2.5]), &["The clue “O”"], "'O'");
    session.asks(|it| it.erases([12.5, 2.5], [12.5, 2.5]), &["The terminal"], "Therefore");
    let relay = "The relay at column 11, row 1, with a comment";
    session.asks(|it| it.erases([11.5, 1.5], [11.5, 1.5]), &[relay], "high up");
    let delete_light = |it: &mut Session| {
        it.presses(Key::S, 1);
        it.designer.drags((9, 0), (9, 0));
        it.presses(Key::Delete, 1);
    };
    session.asks(delete_light, &["A relay's link to “lamp”"], "lamp");

    session.erases([8.5, 2.5], [8.5, 2.5]);
    session.designer.waits_for("Removed: The clue “O”");
    assert!(!session.saved().contains("'O'"));
}

#[test]
fn dropping_a_clue_on_another_asks() {
    let drop = |it: &mut Session| {
        it.selects((5, 1), (5, 2));
        it.designer.drags((5, 2), (8, 2));
    };
    Session::with(HALL).asks(drop, &["The clue “O”"], "'O'");
}

#[test]
fn taking_a_level_out_of_a_campaign_asks_about_its_questions() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.toml", "b.toml", "c.toml"] {
        write(folder.path().join(name), "game = 'kick'\nmap = '@.N'").unwrap();
    }
    let file = folder.path().join("campaign.toml");
    let campaign = "[[levels]]\nfile = 'a.toml'\n[[levels]]\nfile = 'b.toml'\nnote = 'Mind'\n\
        [[levels.questions]]\ntext = 'Why?'\nanswers = ['So', 'No']\nright = 0\n\
        [[levels]]\nfile = 'c.toml'\n";
    write(&file, campaign).unwrap();
    let mut session = Session { designer: Designer::editing(&file), file, _folder: folder };
    session.designer.clicks("Campaign");
    let take_out = |it: &mut Session| it.designer.clicks("Take out of the campaign: 2. b.toml");
    session.asks(take_out, &["The level “b.toml”, with its note and its question"], "Why?");

    session.designer.clicks("Take out of the campaign: 3. c.toml");
    assert!(!session.saved().contains("c.toml"));
    assert!(read_to_string(session.file.with_file_name("c.toml")).is_ok());
}
