//! Work over several levels: a folder's list, a campaign's new level, and playing all of it.

use crate::designer::Designer;
use crate::imported::{CAVE, GAME, cave_with};
use eframe::egui::{Key, Modifiers};
use levelproof_desktop::{Editor, editor_options};
use levelproof_game::Folders;
use std::fs::{create_dir_all, read_to_string, write};
use tempfile::TempDir;

const PUZZLE: &str = "game = 'aventura'\nmap = '''\n#####\n#@.N#\n#####\n'''\n";
const CAMPAIGN: &str = "[[levels]]\nfile = 'a.toml'\n\n[[levels]]\nfile = 'b.toml'\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        create_dir_all(file.parent().unwrap()).unwrap();
        write(file, text).unwrap();
    }
    folder
}

fn opening(folder: &TempDir) -> Designer {
    let folders = Folders::at(folder.path().join(".home"));
    Designer::in_editor(Editor::open(folder.path(), editor_options(&folders)).unwrap(), folders)
}

#[test]
fn a_folder_lists_its_levels_with_verdicts_that_follow_unsaved_work_and_the_disk() {
    let (wood, broken) = (cave_with("Bush"), PUZZLE.replace('@', "."));
    let folder = folder_with(&[
        ("levelproof.toml", GAME),
        ("maps/cave.tmx", CAVE),
        ("maps/wood.tmx", &wood),
        ("puzzle.toml", &broken),
    ]);
    let mut designer = opening(&folder);
    designer.waits_for("3 levels: 1 beatable, 1 provisional, 1 unfinished.");
    designer.clicks("maps/wood.tmx is");
    designer.drags((24, 5), (24, 5));
    ["spikes", "Project"].into_iter().for_each(|words| designer.clicks(words));
    designer.waits_for("3 levels: 1 beatable, 1 unbeatable, 1 unfinished.");
    assert!(designer.sees("maps/wood.tmx is unbeatable"));

    write(folder.path().join("puzzle.toml"), PUZZLE).unwrap();
    designer.waits_for("puzzle.toml is beatable");
    designer.clicks("puzzle.toml is");
    assert!(designer.sees("Brush"));
    designer.presses_with(Modifiers::COMMAND, Key::Z);
    assert!(designer.sees("wood.tmx") && !designer.sees("unsaved"));
}

#[test]
fn a_folder_of_maps_is_offered_one_game_file() {
    let folder = folder_with(&[("one/cave.tmx", CAVE), ("two/cave.tmx", CAVE)]);
    let mut designer = opening(&folder);
    designer.waits_for("2 levels: 2 provisional.");
    designer.clicks("Write levelproof.toml");
    assert!(read_to_string(folder.path().join("levelproof.toml")).unwrap().contains("[legend]"));
}

#[test]
fn a_listed_level_opens_in_its_campaign() {
    let tight = format!("budget = 1\n{}", PUZZLE.replace("@.N#", "@..N"));
    let folder =
        folder_with(&[("campaign.toml", CAMPAIGN), ("a.toml", PUZZLE), ("b.toml", &tight)]);
    let mut designer = opening(&folder);
    designer.waits_for("campaign.toml#2 is unbeatable");
    designer.clicks("campaign.toml#2 is");
    designer.waits_for("Unbeatable");
    assert!(designer.words().iter().any(|words| words.contains("level 2 of campaign.toml")));
}

#[test]
fn a_folder_with_no_level_says_so() {
    let folder = folder_with(&[("notes.md", "None yet.")]);
    let opened = Editor::open(folder.path(), editor_options(&Folders::at(folder.path())));
    assert_eq!(opened.err().unwrap().cause, "there is no level to edit in this folder");
}

#[test]
fn a_campaign_s_new_level_is_of_the_game_that_is_chosen() {
    let files =
        [("campaign.toml", CAMPAIGN), ("a.toml", PUZZLE), ("b.toml", PUZZLE), ("mine.toml", GAME)];
    let folder = folder_with(&files);
    let mut designer = Designer::editing(&folder.path().join("a.toml"));
    designer.clicks("Campaign");
    for (name, choice, game) in [("c", "Sokoban", "sokoban"), ("d", "mine.toml", "mine.toml")] {
        designer.types("Add a level", name);
        ["If new, its game", choice, "Add it"].into_iter().for_each(|words| designer.clicks(words));
        let text = designer.saves(&folder.path().join(format!("{name}.toml")));
        assert!(text.starts_with(&format!("game = \"{game}\"\n")), "{text}");
    }
}

#[test]
fn the_whole_campaign_is_played_as_it_stands_and_no_progress_is_saved() {
    let campaign = format!("{CAMPAIGN}\n[[ending]]\ntext = 'The end.'\n");
    let unfinished = PUZZLE.replace('N', ".");
    let files = [("campaign.toml", &*campaign), ("a.toml", PUZZLE), ("b.toml", &unfinished)];
    let folder = folder_with(&files);
    let mut designer = Designer::editing(&folder.path().join("b.toml"));
    designer.presses(Key::F7);
    assert!(designer.sees("It cannot be played: b.toml") && designer.screen().is_none());

    designer.paints("NPC", (3, 1));
    [Key::F7, Key::Escape].into_iter().for_each(|key| designer.presses(key));
    assert!(designer.screen().is_none() && !designer.sees("It cannot be played"));
    designer.clicks("Play the campaign");
    let mut screens = vec![designer.screen()];
    for key in [Key::Enter, Key::ArrowRight].repeat(8) {
        designer.presses(key);
        designer.wait(120);
        screens.push(designer.screen());
        if designer.screen() == Some("ending") {
            break;
        }
    }
    screens.dedup();
    assert_eq!(
        (screens[0], screens[screens.len() - 1]),
        (Some("title"), Some("ending")),
        "{screens:?}"
    );
    designer.presses(Key::F7);
    assert!(designer.screen().is_none() && designer.sees("unsaved"));
    let saved = folder.path().join(".home").read_dir().into_iter().flatten().flatten();
    assert!(saved.map(|file| file.file_name()).all(|name| name == "unsaved"));
}
