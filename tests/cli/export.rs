//! `export`, with a stand-in for the web player.

use crate::support::{HALLS, Project, Run, gap, level, vast};
use levelproof_game::Pack;
use std::collections::BTreeMap;
use std::io::Read;

const PICTURE: &[u8] = include_bytes!("../../crates/game/art/launcher.png");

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
    fn export(&self, arguments: &[&str]) -> Run {
        self.run(&[&["export", "--out", "game.zip", "--player", "player"], arguments].concat())
    }

    fn unzipped(&self) -> BTreeMap<String, String> {
        let file = std::fs::File::open(self.path("game.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(file).unwrap();
        let read = |index| {
            let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            (file.enclosed_name().unwrap().display().to_string(), text)
        };
        (0..3).map(read).collect()
    }

    /// The pack's files by name, and the pack.
    #[track_caller]
    fn exported(&self, arguments: &[&str]) -> (Vec<String>, Pack) {
        let run = self.export(arguments);
        assert_eq!(run.code, 0, "{}{}", run.out, run.errors);
        let json = &self.unzipped()[Pack::FILE];
        assert!(!json.contains(self.path("").to_str().unwrap().trim_matches('/')), "{json}");
        let files = &serde_json::from_str::<serde_json::Value>(json).unwrap()["files"];
        let pack = Pack::from_json(json).unwrap();
        pack.campaign().unwrap();
        (files.as_object().unwrap().keys().cloned().collect(), pack)
    }
}

fn count(pack: &Pack) -> usize {
    pack.read().unwrap().levels.len()
}

#[test]
fn a_campaign_is_packed_with_what_it_reads_and_nothing_else() {
    let campaign =
        "title = '</title> & co'\ncover = '../art/cover.png'\n[[levels]]\nfile = 'one.toml'";
    let project = project(&[
        ("mine/quest/campaign.toml", campaign),
        ("mine/quest/one.toml", "game = '../../mine/rules.toml'\nmap = '@..N'"),
        ("mine/quest/draft.toml", &level("", "@.#.N")),
        ("mine/quest/notes.txt", "private"),
        ("mine/rules.toml", "game = 'aventura'"),
        ("mine/art/cover.png", ""),
    ]);
    std::fs::write(project.path("mine/art/cover.png"), PICTURE).unwrap();
    let (files, pack) = project.exported(&["mine/quest"]);
    let names = ["art/cover.png", "quest/campaign.toml", "quest/one.toml", "rules.toml"];
    assert_eq!(files, names.map(|name| format!("mine/{name}")));
    assert_eq!(pack.read().unwrap().story.unwrap().cover.unwrap().png[..], *PICTURE);

    let files = project.unzipped();
    assert_eq!(files["levelproof_bg.wasm"], "program");
    assert!(files["index.html"].contains("<title>&lt;/title> &amp; co</title>"));
    assert!(files["index.html"].contains(r#"data-pack="game.json""#));
}

#[test]
fn the_same_levels_give_the_same_zip_wherever_they_are() {
    let zip = |is_full: bool| {
        let project = project(&[("levels/one.toml", &level("", "@..N"))]);
        let full = project.path("levels/one.toml");
        let target = if is_full { full.to_str().unwrap() } else { "player/../levels/one.toml" };
        assert_eq!(project.exported(&[target]).0, ["one.toml"]);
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
    let (files, pack) = project.exported(&["all"]);
    assert_eq!((files, count(&pack)), (vec!["gap.toml".into(), "halls.xsb".into()], 4));
    assert_eq!(
        project.exported(&["all/halls.xsb#2"]).1.read().unwrap().levels[0]
            .as_ref()
            .unwrap()
            .caption(),
        "Middle"
    );
    assert_eq!(
        project.exported(&["bare.txt", "--game", "rules.toml"]).0,
        ["bare.txt", "rules.toml"]
    );
    assert_eq!(project.exported(&["bare.txt", "--game", "aventura"]).0, ["bare.txt"]);
    let (files, pack) = project.exported(&["aventura#1"]);
    assert_eq!((files.len(), count(&pack)), (0, 1));
}

#[test]
fn a_tiled_world_takes_its_maps_their_tileset_and_the_game_file_above_them() {
    let map = r#"<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="../tiles.tsx"/>
        <layer name="All" width="4" height="1"><data encoding="csv">1,0,0,2</data></layer></map>"#;
    let tiles = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="2">
        <tile id="0" type="Hero"/><tile id="1" type="Friend"/></tileset>"#;
    let world = r#"{"type": "world", "patterns": [{"regexp": "m(\\d)(\\d)\\.tmx"}]}"#;
    let game = "game = 'aventura'\n[legend]\n'class:Hero' = 'start'\n'class:Friend' = 'npc'";
    let project = project(&[
        ("maps/all.world", world),
        ("maps/m00.tmx", map),
        ("maps/m10.tmx", map),
        ("tiles.tsx", tiles),
        ("levelproof.toml", game),
    ]);
    let (files, pack) = project.exported(&["maps/all.world"]);
    assert_eq!(
        files,
        ["levelproof.toml", "maps/all.world", "maps/m00.tmx", "maps/m10.tmx", "tiles.tsx"]
    );
    assert_eq!(count(&pack), 2);
}

#[test]
fn saves_follow_the_title_and_first_level_or_the_id() {
    let project = project(&[("a.toml", &level("", "@..N")), ("b.toml", &level("", "@...N"))]);
    let id = |title: &str, levels: &str, flags: &[&str]| {
        let levels: String =
            levels.chars().map(|name| format!("[[levels]]\nfile = '{name}.toml'\n")).collect();
        project.save("campaign.toml", &format!("title = '{title}'\n{levels}"));
        project.exported(&[&["campaign.toml"], flags].concat()).1.id
    };
    let first = id("Quest", "a", &[]);
    assert_eq!(first, id("Quest", "ab", &[]));
    assert_ne!(first, id("Quest", "b", &[]));
    assert_ne!(first, id("Other", "a", &[]));
    assert_eq!(id("Other", "b", &["--id", "quest"]), "quest");
}

#[test]
fn what_cannot_be_played_is_refused_and_the_last_zip_is_kept() {
    let project = project(&[
        ("game.zip", "old"),
        ("shut.toml", &level("", "@.#.N")),
        ("broken.toml", "map = "),
        ("rules.toml", "game = 'aventura'"),
        ("vast.toml", &vast()),
    ]);
    project.save(
        "full.toml",
        &format!("game = '{}'\nmap = '@..N'", project.path("rules.toml").display()),
    );
    for (target, code, words) in [
        ("shut.toml", 1, "Nothing was exported"),
        ("broken.toml", 2, "broken.toml"),
        ("missing.toml", 2, "no such file"),
        ("full.toml", 2, "a full path"),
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

    project.save("player/index.html", "<title>levelproof</title>");
    let run = project.export(&["one.toml"]);
    assert!(run.code == 2 && run.errors.contains("not the web player of"), "{}", run.errors);
}
