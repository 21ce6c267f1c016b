//! Maps of other editors, whose game file is what changes.

use crate::designer::Designer;
use eframe::egui::{Key, Modifiers};
use levelproof_desktop::{Editor, editor_options};
use levelproof_game::Folders;
use std::fs::{create_dir_all, read_to_string, write};
use std::path::PathBuf;
use tempfile::TempDir;

const CTRL: Modifiers = Modifiers::COMMAND;
/// Its gap is 11 tiles wide. The player is at column 2, row 8, and the exit at column 27.
pub const CAVE: &str = include_str!("../../../../../tests/cli/maps/cave.tmx");
pub const GAME: &str = "\
# Ours.
game = 'jumper'

[movement]
collider = [10, 14]
run_speed = 400 # Quick

[legend]
'layer:Ground' = 'wall' # Stone
'class:Player' = 'start'
'class:Exit' = 'exit'
";

/// The cave, with an object of a class in the exit's way, from the top of the sky to the floor.
pub fn cave_with(class: &str) -> String {
    let object = format!(
        r#"<object id="3" type="{class}" x="384" y="-800" width="16" height="944"/></objectgroup>"#
    );
    CAVE.replace("</objectgroup>", &object)
}

struct Project {
    folder: TempDir,
    map: PathBuf,
    game: PathBuf,
}

impl Project {
    fn new(name: &str, map: &str, game: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Making it later would count as a change to the map's folder.
        create_dir_all(folder.path().join(".home")).unwrap();
        let project = Self {
            map: folder.path().join(name),
            game: folder.path().join("levelproof.toml"),
            folder,
        };
        write(&project.map, map).unwrap();
        game.into_iter().for_each(|text| write(&project.game, text).unwrap());
        project
    }

    fn open(&self) -> Designer {
        Designer::editing(&self.map)
    }
}

#[test]
fn hovering_names_the_layer_the_tile_and_the_line() {
    let project = Project::new("cave.tmx", &cave_with("Bush"), Some(GAME));
    let mut designer = project.open();
    designer.points_at(5.5, 10.5);
    assert!(designer.sees("Ground: tile 1"));
    assert!(designer.sees("\"layer:Ground\" = wall  (levelproof.toml, line 9)"));
    designer.points_at(24.5, 5.5);
    assert!(designer.sees("Things: Bush") && designer.sees("Not in the legend"));
    designer.points_at(15.5, 10.5);
    assert!(!designer.sees("Ground: ") && !designer.sees("Things: "));
}

#[test]
fn a_click_and_a_word_write_the_line_which_is_proved_and_can_be_undone() {
    let map = cave_with("Bush");
    let project = Project::new("cave.tmx", &map, Some(GAME));
    let mut designer = project.open();
    designer.waits_for("Unknown");
    designer.drags((24, 5), (24, 5));
    designer.clicks("spikes");
    designer.waits_for("Unbeatable");
    designer.clicks("ignore");
    designer.waits_for("Beatable");
    assert_eq!(read_to_string(&project.game).unwrap(), GAME);
    assert_eq!(designer.saves(&project.game), format!("{GAME}\"class:Bush\" = \"ignore\"\n"));
    assert!(designer.sees("Saved levelproof.toml."));

    (0..2).for_each(|_| designer.presses_with(CTRL, Key::Z));
    designer.waits_for("Unknown");
    assert_eq!(designer.saves(&project.game), GAME);
    assert_eq!(read_to_string(&project.map).unwrap(), map);
}

#[test]
fn a_line_that_is_changed_keeps_its_comment_and_takes_keys_that_are_not_made_up() {
    let project = Project::new("cave.tmx", CAVE, Some(GAME));
    let mut designer = project.open();
    designer.drags((5, 10), (5, 10));
    designer.clicks("conveyor");
    designer.waits_for("Unfinished");
    designer.types("Speed", "30");
    designer.waits_for("Beatable");
    let line = "'layer:Ground' = { thing = \"conveyor\", speed = 30 } # Stone\n";
    assert!(designer.saves(&project.game).contains(line), "{}", designer.saves(&project.game));
    designer.clicks("wall");
    assert_eq!(designer.saves(&project.game), GAME.replace("'wall'", "\"wall\""));
}

#[test]
fn ignoring_a_layer_never_hides_what_is_named_in_it() {
    let project = Project::new("cave.tmx", &cave_with(""), Some(GAME));
    let mut designer = project.open();
    designer.drags((24, 5), (24, 5));
    designer.waits_for("It is for 1 thing here");
    designer.clicks("ignore");
    designer.waits_for("Beatable");
    assert!(designer.saves(&project.game).ends_with("\"layer:Things\" = \"shadow\"\n"));
}

#[test]
fn a_map_with_no_start_is_drawn_so_that_one_can_be_named_even_in_an_ignored_layer() {
    let game = GAME.replace("'class:Player' = 'start'", "'layer:Things' = 'ignore'");
    let project = Project::new("cave.tmx", CAVE, Some(&game));
    let mut designer = project.open();
    designer.waits_for("The map has no start");
    designer.drags((2, 8), (2, 8));
    designer.clicks("start");
    designer.waits_for("Beatable");
    assert!(designer.saves(&project.game).contains("'layer:Things' = \"shadow\"\n"));
}

#[test]
fn one_tile_of_a_named_layer_gets_a_line_of_its_own() {
    let project = Project::new("cave.tmx", CAVE, Some(GAME));
    let mut designer = project.open();
    designer.drags((5, 10), (5, 10));
    ["Applies to", "tile:stone=0", "one-way"].into_iter().for_each(|words| designer.clicks(words));
    assert_eq!(designer.saves(&project.game), format!("{GAME}\"tile:stone=0\" = \"one-way\"\n"));
}

#[test]
fn a_cell_becomes_one_level_s_goal() {
    let project = Project::new("cave.tmx", CAVE, Some(&GAME.replace("400", "60")));
    let mut designer = project.open();
    designer.waits_for("Unbeatable");
    designer.drags((7, 8), (7, 8));
    assert!(!designer.sees("Start here"));
    designer.clicks("Goal here");
    designer.waits_for("Beatable");
    assert!(designer.saves(&project.game).contains("\"cave.tmx\" = { goal = [7, 8] }"));
}

#[test]
fn movement_is_typed_into_the_game_file_and_comes_back_after_a_crash() {
    let project = Project::new("cave.tmx", CAVE, Some(GAME));
    let mut designer = project.open();
    designer.waits_for("Beatable");
    ["Game", "Running"].into_iter().for_each(|words| designer.clicks(words));
    designer.types("Run speed", "60");
    designer.waits_for("Unbeatable");
    designer.wait(40);
    std::mem::forget(designer);

    // The first page lists the game file, which must lead back to the map.
    for file in [&project.game, &project.map] {
        let mut designer = Designer::editing(file);
        designer.waits_for("Unbeatable");
        assert!(designer.sees("cave.tmx") && designer.sees("unsaved"));
    }
    assert_eq!(project.open().saves(&project.game), GAME.replace("400", "60"));
}

#[test]
fn a_game_file_that_is_named_is_the_one_that_changes() {
    let project = Project::new("cave.tmx", &cave_with("Bush"), Some(GAME));
    let other = project.folder.path().join("other.toml");
    write(&other, "game = 'levelproof.toml'\n").unwrap();
    let folders = Folders::at(project.folder.path().join(".home"));
    let mut options = editor_options(&folders);
    options.game = Some(other.display().to_string());
    let mut designer = Designer::in_editor(Editor::open(&project.map, options).unwrap(), folders);
    designer.drags((24, 5), (24, 5));
    designer.clicks("pickup");
    assert!(designer.saves(&other).ends_with("[legend]\n\"class:Bush\" = \"pickup\"\n"));
    assert_eq!(read_to_string(&project.game).unwrap(), GAME);
}

#[test]
fn a_map_with_no_game_file_is_offered_one_whose_guesses_are_confirmed() {
    let project = Project::new("cave.tmx", CAVE, None);
    let mut designer = project.open();
    designer.waits_for("Provisionally");
    assert!(
        designer.sees("No game file yet") && designer.closes_window() && !project.game.exists()
    );

    let mut designer = project.open();
    designer.clicks("Write levelproof.toml");
    let written = read_to_string(&project.game).unwrap();
    let guessed = "guessed = [\"movement\", \"start\", \"goal\", \"legend\"]";
    assert!(written.contains(guessed) && !designer.sees("No game file yet"));
    designer.clicks("Confirm the start");
    assert_eq!(designer.saves(&project.game), written.replace("\"start\", \"goal", "\"goal"));
    for words in ["Confirm the movement", "Confirm the goal", "Show the legend", "These lines"] {
        designer.clicks(words);
    }
    designer.waits_for("Beatable");
    assert_eq!(designer.saves(&project.game), written.replace(guessed, "guessed = []"));
}

#[test]
fn work_on_a_game_file_that_was_never_written_comes_back_after_a_crash() {
    let project = Project::new("cave.tmx", CAVE, None);
    let mut designer = project.open();
    designer.clicks("Confirm the start");
    designer.wait(40);
    std::mem::forget(designer);
    assert!(project.open().saves(&project.game).contains("[\"movement\", \"goal\", \"legend\"]"));
}

#[test]
fn only_a_line_that_no_map_of_the_project_uses_is_a_finding() {
    let game = format!("{GAME}'class:Bush' = 'ignore'\n'class:Comet' = 'spikes'\n");
    let project = Project::new("cave.tmx", CAVE, Some(&game));
    write(project.folder.path().join("wood.tmx"), cave_with("Bush")).unwrap();
    let mut designer = project.open();
    designer.waits_for("`class:Comet` matches nothing in the 2 maps");
    assert!(designer.words().iter().all(|words| !words.contains("`class:Bush` matches")));
}

#[test]
fn a_scene_s_area_is_named_and_its_script_s_numbers_are_the_fields() {
    const FILES: &str = include_str!("../../../../../tests/cli/maps/godot4.files");
    let all = format!("level.tscn\n{FILES}").replace('\r', "");
    let files: Vec<_> = all.split("\n%%% ").map(|file| file.split_once('\n').unwrap()).collect();
    let project = Project::new("level.tscn", files[0].1, None);
    for (name, text) in &files {
        let lines = text.lines().filter(|line| !line.contains("\"pickup\""));
        write(project.folder.path().join(name), Vec::from_iter(lines).join("\n") + "\n").unwrap();
    }
    let mut designer = project.open();
    ["Legend", "scene:coin.tscn", "pickup"].into_iter().for_each(|words| designer.clicks(words));
    assert!(designer.saves(&project.game).contains("\"scene:coin.tscn\" = \"pickup\"\n"));

    designer.waits_for("Beatable");
    designer.clicks("Game");
    assert!(designer.sees("player.gd moves the player") && !designer.sees("Running"));
    designer.types("jump_speed", "20");
    designer.waits_for("Unbeatable");
    assert!(designer.saves(&project.game).contains("[exports]\njump_speed = 20\n"));
    assert_eq!(read_to_string(&project.map).unwrap().trim(), files[0].1.trim());
}

#[test]
fn a_built_in_controller_has_fields_for_its_own_keys_alone() {
    let game = GAME.replace("'jumper'\n", "'jumper'\ncontroller = 'godot4'\n");
    let project = Project::new("cave.tmx", CAVE, Some(&game));
    let mut designer = project.open();
    designer.clicks("Game");
    assert!(designer.sees("The built-in controller “godot4”") && !designer.sees("Dash"));
    designer.types("Run speed", "60");
    designer.waits_for("Unbeatable");
    assert_eq!(designer.saves(&project.game), game.replace("400", "60"));
}

#[test]
fn a_puzzle_s_objects_are_named_too() {
    let game = "game = 'aventura'\n[legend]\n'layer:Ground' = 'wall'\n'class:Player' = 'start'\n";
    let map =
        CAVE.replace(r#"y="112" width="16" height="32""#, r#"y="128" width="16" height="16""#);
    let project = Project::new("cave.tmx", &map, Some(game));
    let mut designer = project.open();
    designer.waits_for("Unfinished");
    designer.drags((27, 8), (27, 8));
    designer.clicks("npc");
    designer.waits_for("Shortest 24 moves");
}

#[test]
fn an_ldtk_value_is_known_by_its_number_and_its_name() {
    let map = include_str!("../../../../../tests/cli/maps/cave.ldtk");
    let project =
        Project::new("cave.ldtk", map, Some(&GAME.replace("'layer:Ground' = 'wall'", "")));
    let mut designer = project.open();
    designer.drags((5, 10), (5, 10));
    assert!(designer.sees("Collisions: value wall, 1"), "{:?}", designer.words());
    designer.clicks("wall");
    designer.waits_for("Beatable");
    assert!(designer.saves(&project.game).ends_with("\"value:Collisions=wall\" = \"wall\"\n"));
}

#[test]
fn a_later_level_of_a_json_file_stays_shown_and_gets_its_own_table() {
    let level = |name: &str, rows: &str| {
        format!(
            r##"{{ "name": "{name}", "size": [128, 48], "grid": [16, 16], "layers": [
              {{ "name": "Ground", "tiles": {{ "#": {{ "role": "solid" }}, "^": {{ "class": "Thorn" }} }}, "rows": {rows} }},
              {{ "name": "Things", "objects": [{{ "class": "Exit", "box": [112, 16, 16, 16] }}] }}] }}"##
        )
    };
    let levels = [
        level("Lawn", r#"["........", "........", "AAAAAAAA"]"#),
        level("Hedge", r#"["....^...", "....^...", "AAAAAAAA"]"#),
    ];
    let map =
        format!(r#"{{ "levelproof": 1, "levels": [{}] }}"#, levels.join(",").replace('A', "#"));
    let project = Project::new("garden.json", &map, Some(&format!("sky = 'wall'\n{GAME}")));
    let mut designer = project.open();
    ["Which level", "Level 2"].into_iter().for_each(|words| designer.clicks(words));
    designer.drags((1, 1), (1, 1));
    designer.clicks("Start here");
    designer.waits_for("Unbeatable");
    designer.drags((4, 1), (4, 1));
    designer.waits_for("So far it follows \"layer:Ground\" = wall.");
    designer.clicks("ignore");
    designer.waits_for("Beatable");
    let text = designer.saves(&project.game);
    assert!(text.contains("\"class:Thorn\" = \"ignore\"\n"), "{text}");
    assert!(text.contains("\"garden.json#Hedge\" = { start = [1, 1] }"), "{text}");
}
