//! What an exported game is called, and the warnings of words that its font cannot show.

use crate::export::project;
use crate::support::{Project, each, level};
use levelproof_game::Pack;
use serde_json::json;

const BARE: &str = "@..N";

/// The title of the page, which must be that of the game in it.
#[track_caller]
fn title(project: &Project, arguments: &[&str]) -> String {
    let pack = Pack::from_json(&project.exported(arguments).0).unwrap();
    let title = pack.campaign().unwrap().title().to_owned();
    assert!(project.unzipped()["index.html"].contains(&format!("<title>{title}</title>")));
    title
}

#[test]
fn the_title_is_the_campaigns_or_the_games_or_the_levels_or_a_tidy_name() {
    let map = "game = '../../levelproof.toml'\nmap = '@..N'";
    let project = project(&[
        ("moon_miner/data/levels/1.toml", map),
        ("moon_miner/data/levels/2.toml", map),
        ("moon_miner/levelproof.toml", "game = 'aventura'"),
        ("moon_miner/campaign.toml", "[[levels]]\nfile = 'data/levels/1.toml'"),
        ("cellar.toml", &level("title = 'Down Below'", BARE)),
    ]);
    let targets =
        ["moon_miner/data/levels", "moon_miner/data/levels/2.toml", "moon_miner/campaign.toml"];
    let titles = || targets.map(|target| title(&project, &[target]));
    assert_eq!(titles(), ["Moon Miner"; 3]);
    assert!(project.export(&[targets[0]]).errors.contains("the title \"Moon Miner\""));
    project.save("moon_miner/levelproof.toml", "game = 'aventura'\ntitle = 'Ore'");
    assert_eq!(titles(), ["Ore"; 3]);
    project.save(targets[2], "title = 'Saga'\n[[levels]]\nfile = 'data/levels/1.toml'");
    assert_eq!(titles(), ["Ore", "Ore", "Saga"]);
    assert_eq!(title(&project, &["cellar.toml"]), "Down Below");
}

#[test]
fn a_godot_project_gives_its_name() {
    let example = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/godot");
    let settings = std::fs::read_to_string(example.join("project.godot")).unwrap();
    let arguments = [example.to_str().unwrap(), "--id", "x", "--time-limit", "0"];
    let title = title(&project(&[]), &arguments);
    assert!(settings.contains(&format!("config/name=\"{title}\"")), "{title}");
}

#[test]
fn a_better_title_leaves_the_id_of_players_saves_as_it_was() {
    let project =
        project(&[("levels/a.toml", &level("", BARE)), ("levels/b.toml", &level("", BARE))]);
    let pack = Pack::from_json(&project.exported(&["levels"]).0).unwrap();
    assert!(pack.id.starts_with("levels "), "{}", pack.id);
}

#[test]
fn each_game_has_an_icon_of_its_own() {
    let project = project(&[("ant.toml", &level("", BARE)), ("bee.toml", &level("", BARE))]);
    let [ant, bee] = ["ant.toml", "bee.toml"].map(|target| {
        project.exported(&[target]);
        let page = project.unzipped().remove("index.html").unwrap();
        page.lines().find(|line| line.contains("data:image/png;base64,")).unwrap().to_owned()
    });
    assert_ne!(ant, bee);
}

#[test]
fn check_names_the_place_the_letters_and_what_is_shown() {
    let hall = "game = 'sunlight'\ntitle = 'Łódź'\nmap = '''\n........\n.@.C.T.X\n########\n'''\n\
        lights = [{ area = [0, 0, 8, 2] }]\n\
        clues = [{ glyph = 'eye', letter = 'ж' }]\n\
        terminals = [{ word = 'жж', glyphs = ['eye', 'eye'], hint = \"\\u2192\" }]\n\
        rooms = [{ name = 'Ő', area = [0, 0, 2, 2], title = { en = 'Año…', ru = 'Зал' } }]\n\
        prompts = [{ area = [0, 0, 2, 2], text = { es = '¡Ő!', en = 'Go' } }]";
    let campaign = "# Ż\ntitle = 'Fine'\nopening = [{ text = 'Ż' }]\n[[levels]]\nfile = 'hall.toml'\n\
        note = 'ą'\nquestions = [{ text = 'Why?', answers = ['So', 'ę'], right = 0 }]";
    let project = project(&[("hall.toml", hall), ("all.toml", campaign)]);
    let (_, run) = project.json(&["check", "all.toml"]);
    let mut findings = run["levels"][0]["findings"].as_array().expect("a level").clone();
    findings.retain(|finding| finding["rule"] == "missing-letters");
    let place = |it: &serde_json::Value| format!("{}:{}", it["file"].as_str().unwrap(), it["line"]);
    let mut places: Vec<_> = findings.iter().map(place).collect();
    places.sort();
    let in_hall = ["hall.toml:10", "hall.toml:10", "hall.toml:12", "hall.toml:2", "hall.toml:9"];
    assert_eq!(places, [&["all.toml:3", "all.toml:6", "all.toml:7"][..], &in_hall].concat());
    assert_eq!(
        findings[0]["message"],
        "the font lacks letters of this title, so players see \"Lódz\", with `L` for `Ł`, `z` for `ź`"
    );
}

#[test]
fn only_commands_that_show_a_foreign_title_warn_of_it_and_each_does_so_once() {
    let project = project(&[
        ("set.xsb", "; Первый\n#####\n#@$.#\n#####\n"),
        ("rules.toml", "game = 'sokoban'\ntitle = 'Ящики'"),
        ("own.toml", &level("title = 'Őr'", BARE)),
    ]);
    let (_, run) = project.json(&["check", "set.xsb", "--game", "rules.toml"]);
    let rules = each(&run["levels"][0]["findings"], "rule");
    assert!(!rules.as_array().unwrap().contains(&json!("missing-letters")));

    let play = |arguments: &[&str]| {
        let mut command = project.command(&[&["play"], arguments].concat());
        for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(display);
        }
        String::from_utf8(command.output().unwrap().stderr).unwrap()
    };
    let foreign = ["set.xsb", "--game", "rules.toml"];
    for (arguments, places) in
        [(&foreign[..], &["rules.toml:2:9", "set.xsb:1:3"][..]), (&["own.toml"], &["own.toml:2:9"])]
    {
        let run = project.export(arguments);
        // Elsewhere `play` would open a window.
        let played = cfg!(target_os = "linux").then(|| play(arguments));
        for said in played.into_iter().chain([run.out + &run.errors]) {
            assert_eq!(said.matches("the font lacks").count(), places.len(), "{said}");
            assert!(places.iter().all(|place| said.contains(place)), "{said}");
        }
    }
    project
        .save("rules.toml", "game = 'sokoban'\ntitle = 'Ящики'\n[lints]\nmissing-letters = 'off'");
    assert!(!project.export(&foreign).errors.contains("the font lacks"));
}
