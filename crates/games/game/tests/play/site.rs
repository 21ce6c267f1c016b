//! Exported games, which share the storage of a site.

use crate::edits::{corridor, listing};
use crate::player::Player;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Reader, Target};
use levelproof_game::{Campaign, ExportedGame, Shell, WebStorage};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// What format 1 called a game with the title Quest that began with level `a`.
const OLD_ID: &str = "Quest a550f320481c77dd";

#[derive(Default)]
pub struct LocalStorage(RefCell<BTreeMap<String, String>>);

impl WebStorage for LocalStorage {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        match text {
            Some(text) => self.0.borrow_mut().insert(key.to_owned(), text.to_owned()),
            None => self.0.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(self.0.borrow().keys().cloned().collect())
    }
}

pub struct Browser {
    site: Rc<dyn WebStorage>,
    designer: Player,
}

impl Browser {
    pub fn new() -> Self {
        Self { site: Rc::new(LocalStorage::default()), designer: Player::with_corridors() }
    }

    /// With what format 1 saved under an id, two moves into the third of the levels `a b c d`.
    fn with_old_save(id: &str) -> Self {
        let browser = Self::new();
        let progress = include_str!("samples/progress-1-corridors.toml");
        browser.store(id, "progress.toml", &progress.replace("\"quest.toml\"", "game"));
        browser.store(id, "settings.toml", "format = 1\nsound = 3");
        browser
    }

    fn store(&self, id: &str, file: &str, text: &str) {
        self.site.set(&format!("levelproof/games/{id}/{file}"), Some(text)).unwrap();
    }

    fn game(&self, id: &str, title: &str, levels: &str) -> ExportedGame {
        self.designer.write("quest.toml", format!("title = '{title}'\n{}", listing(levels)));
        let target = Target::new(self.designer.file("quest.toml"), None);
        let collection = Reader::new(&Disk, &RULE_NAMES).read(&target);
        let campaign = Campaign::new("game", "quest", collection).unwrap();
        ExportedGame { campaign, id: id.to_owned(), former_id: None }
    }

    fn load(&self, game: ExportedGame) -> Player {
        let mut tab = self.designer.relaunch();
        tab.shell = Shell::in_page(&self.site, "en", Some(game));
        tab
    }

    pub fn visit(&self, id: &str, title: &str, levels: &str) -> Player {
        self.load(self.game(id, title, levels))
    }
}

fn is_new_to(tab: &Player) -> bool {
    tab.shell.view().buttons[0].label == "New game"
}

#[test]
fn progress_follows_the_id_alone() {
    let browser = Browser::new();
    browser.visit("quest", "Quest", "a b c d").reach_third_level();
    assert!(is_new_to(&browser.visit("other", "Quest", "a b c d")));
    browser.designer.write("a.toml", corridor(9));
    browser.visit("quest", "Voyage", "a b c d").continues_at("3/4", 2);
}

#[test]
fn a_save_of_format_1_is_found_under_its_old_id_and_left_there() {
    for (old_id, id) in [(OLD_ID, OLD_ID), (OLD_ID, "quest"), ("by-flag", "by-flag")] {
        let browser = Browser::with_old_save(old_id);
        let old_key = format!("levelproof/games/{old_id}/progress.toml");
        let old_save = browser.site.get(&old_key).unwrap();
        let mut tab = browser.visit(id, "Quest", "a b c d");
        assert_eq!(tab.shell.settings().sound, 3);
        assert_eq!(tab.level_states(), "won won begun locked");
        tab.continues_at("3/4", 2);
        tab.pass_corridor();
        browser.visit(id, "Voyage", "a b c d").continues_at("4/4", 0);
        assert!(id == old_id || browser.site.get(&old_key).unwrap() == old_save);
    }
}

#[test]
fn it_is_found_though_the_first_level_has_changed_too() {
    let browser = Browser::with_old_save(OLD_ID);
    browser.visit("inserted", "Quest", "e a b c d").continues_at("4/5", 2);
    browser.designer.write("a.toml", corridor(9));
    browser.visit("edited", "Quest", "a b c d").continues_at("3/4", 2);
}

#[test]
fn another_games_old_save_is_not_taken() {
    let browser = Browser::with_old_save(OLD_ID);
    assert!(is_new_to(&browser.visit("other-title", "Voyage", "a b c d")));
    assert!(is_new_to(&browser.visit("other-levels", "Quest", "e f")));
    assert!(is_new_to(&browser.visit("lp-0123456789abcdef", "Quest", "a b c d")));
}

#[test]
fn a_game_that_is_given_an_id_brings_its_saves_along() {
    let browser = Browser::new();
    browser.visit("locked", "Quest", "a b c d").reach_third_level();
    let game = browser.game("quest", "Voyage", "a b c d");
    browser.load(ExportedGame { former_id: Some("locked".into()), ..game }).continues_at("3/4", 2);
}
