//! `export`, with a stand-in for the web player.

use crate::support::{HALLS, Project, Run, gap, level, vast};
use levelproof_formats::Collection;
use levelproof_game::Pack;
use std::collections::BTreeMap;
use std::io::Read;

pub fn project(files: &[(&str, &str)]) -> Project {
    let project = Project::with(&[]);
    let page = include_str!("../../web/index.html")
        .replace("{version}", env!("CARGO_PKG_VERSION"))
        .replace("{files}", "levelproof_bg.wasm");
    let player = [("player/index.html", &*page), ("player/levelproof_bg.wasm", "program")];
    for (name, text) in player.iter().chain(files) {
        std::fs::create_dir_all(project.path(name).parent().unwrap()).unwrap();
        project.save(name, text);
    }
    project
}

impl Project {
    pub fn export(&self, arguments: &[&str]) -> Run {
        self.run(&[&["export", "--out", "game.zip", "--player", "player"], arguments].concat())
    }

    pub fn unzipped(&self) -> BTreeMap<String, String> {
        let file = std::fs::File::open(self.path("game.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(file).unwrap();
        let read = |index| {
            let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            (file.enclosed_name().unwrap().display().to_string(), text)
        };
        (0..3).map(read).collect()
    }

    /// The text of the pack, and the levels and story that the player makes of it.
    #[track_caller]
    pub fn exported(&self, arguments: &[&str]) -> (String, Collection) {
        let run = self.export(arguments);
        assert!(matches!(run.code, 0 | 3), "{}{}", run.out, run.errors);
        let json = self.unzipped().remove(Pack::FILE).unwrap();
        let pack = Pack::from_json(&json).unwrap();
        pack.campaign().unwrap();
        (json, pack.read().unwrap())
    }
}

#[test]
fn the_zip_has_the_player_and_a_page_that_opens_the_campaign() {
    let project = project(&[
        ("quest/campaign.toml", "title = '</title> & co'\n[[levels]]\nfile = 'one.toml'"),
        ("quest/one.toml", &level("", "@..N")),
        ("quest/draft.toml", &level("", "@.#.N")),
    ]);
    assert_eq!(project.exported(&["quest"]).1.levels.len(), 1);
    let files = project.unzipped();
    assert_eq!(files["levelproof_bg.wasm"], "program");
    assert!(files["index.html"].contains("<title>&lt;/title> &amp; co</title>"));
    assert!(files["index.html"].contains(r#"data-pack="game.json""#));
}

#[test]
fn the_same_levels_give_the_same_zip_wherever_they_are() {
    let zip = |is_full: bool| {
        let project = project(&[("rules.toml", "game = 'kick'"), ("levels/one.toml", "")]);
        let rules = if is_full { project.path("rules.toml") } else { "../rules.toml".into() };
        project.save("levels/one.toml", &format!("game = '{}'\nmap = '@..N'", rules.display()));
        let full = project.path("levels/one.toml");
        project.exported(&[if is_full { full.to_str().unwrap() } else { "levels/one.toml" }]);
        std::fs::read(project.path("game.zip")).unwrap()
    };
    assert_eq!(zip(true), zip(false));
}

#[test]
fn folders_choices_game_files_and_built_ins_are_packed() {
    let project = project(&[
        ("all/halls.xsb", HALLS),
        ("all/gap.toml", &gap(2)),
        ("all/notes.txt", "private"),
        ("bare.txt", "@..N"),
        ("rules.toml", "game = 'aventura'"),
    ]);
    let count = |arguments: &[&str]| project.exported(arguments).1.levels.len();
    assert_eq!(count(&["all"]), 4);
    assert_eq!(count(&["bare.txt", "--game", "rules.toml"]), 1);
    assert_eq!(count(&["bare.txt", "--game", "aventura"]), 1);
    assert_eq!(count(&["aventura#1"]), 1);
    let (json, chosen) = project.exported(&["all/halls.xsb#2"]);
    assert_eq!(chosen.levels.len(), 1);
    assert!(json.contains("Middle") && !json.contains("Short") && !json.contains("Long"), "{json}");
}

#[test]
fn what_cannot_be_played_is_refused_and_the_last_zip_is_kept() {
    let project = project(&[
        ("game.zip", "old"),
        ("shut.toml", &level("", "@.#.N")),
        ("broken.toml", "map = "),
        ("vast.toml", &vast()),
    ]);
    for (target, code, words) in [
        ("shut.toml", 1, "Nothing was exported"),
        ("broken.toml", 2, "broken.toml"),
        ("missing.toml", 2, "no such file"),
    ] {
        let run = project.export(&[target, "--force"]);
        assert!(run.code == code && run.errors.contains(words), "{target}: {}", run.errors);
        assert_eq!(std::fs::read(project.path("game.zip")).unwrap(), b"old");
    }
    assert_eq!(project.run(&["export", "aventura#1", "--out", "shut.toml"]).code, 2);

    let run = project.export(&["vast.toml", "--time-limit", "0", "--force"]);
    assert!(run.code == 3 && run.errors.contains("Not every level"), "{}", run.errors);
    assert!(project.unzipped().contains_key("index.html"));
}

#[test]
fn a_missing_or_foreign_player_says_how_to_get_one() {
    let project = project(&[("one.toml", &level("", "@..N"))]);
    let mut command = project.command(&["export", "one.toml", "--out", "game.zip"]);
    let errors = command.env("LEVELPROOF_PLAYER", "nowhere").output().unwrap().stderr;
    assert!(String::from_utf8(errors).unwrap().contains("run `web/build`"));
    assert!(command.env("LEVELPROOF_PLAYER", "player").output().unwrap().status.success());

    let page = std::fs::read_to_string(project.path("player/index.html")).unwrap();
    let reads_sources = page.replace(r#"<meta name="pack" content="levels">"#, "");
    for page in ["<title>levelproof</title>", &reads_sources] {
        project.save("player/index.html", page);
        let run = project.export(&["one.toml"]);
        assert!(run.code == 2 && run.errors.contains("not the web player of"), "{}", run.errors);
    }
}
