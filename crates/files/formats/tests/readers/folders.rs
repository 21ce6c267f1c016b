use crate::support::*;
use levelproof_formats::{Disk, Reader, Target};
use levelproof_source::MAX_FILE_BYTES;
use std::path::Path;
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn read_path(path: &Path, game: Option<&str>) -> Levels {
    let reader = Reader::new(&Disk, &RULES);
    let reader = game.map_or(reader.clone(), |game| reader.with_game(game).unwrap());
    let targets = Target::expand(path.as_os_str()).into_iter();
    targets.flat_map(|target| push_levels(reader.read(&target.unwrap()))).collect()
}

fn sources(levels: &Levels) -> Vec<&str> {
    let sources = levels.iter().map(|level| &level.as_ref().unwrap().source);
    sources.map(|source| source.rsplit(['/', '\\']).next().unwrap()).collect()
}

#[test]
fn files_come_in_natural_order() {
    let folder = folder(&[("l10.toml", CELLAR), ("L2.xsb", YARD), ("more/l1.txt", NOOK)]);
    assert_eq!(sources(&read_path(folder.path(), None)), ["L2.xsb", "l10.toml", "l1.txt"]);
}

#[test]
fn a_platform_game_finds_text_grids_among_notes() {
    let folder =
        folder(&[("a.txt", "....\n@..X\n##.#\n"), ("notes.txt", "Jump the gap.\n...\nThen rest.")]);
    assert_refused(read_path(folder.path(), Some("jumper")), "a.txt: this is not a push level");
}

#[test]
fn files_about_other_things_are_passed_over() {
    let folder = folder(&[
        ("a.toml", CELLAR),
        ("game.toml", "game = 'kick'\nbudget = 3"),
        ("README.txt", "##########\n# Levels #\n##########\n\nMail bob@crate.org, $5 each.\n"),
        ("CMakeLists.txt", "# Build\nset(A ${B})\n"),
        ("binary.txt", "\u{1}\0\u{2}#@$"),
        ("empty.txt", ""),
        ("log.txt", &"step #1 done\n".repeat(MAX_FILE_BYTES / 10)),
        ("Cargo.toml", "[package]\nname = 'a'\n[dependencies]\ngame = '1'"),
        ("other.toml", "format = 'long'\nbroken ="),
        ("rustfmt.toml", ""),
        ("main.c", "int a[] = {0, 38};"),
        (".git/b.toml", CELLAR),
        ("target/CACHEDIR.TAG", ""),
        ("target/c.toml", CELLAR),
    ]);
    for game in [None, Some("aventura"), Some("sokoban")] {
        assert_eq!(sources(&read_path(folder.path(), game)), ["a.toml"]);
    }
}

#[test]
fn damaged_levels_are_not_passed_over() {
    for (name, text, cause) in [
        ("a.toml", CELLAR.replace("map", "mpa"), "did you mean `map`"),
        ("a.toml", CELLAR.replace("'aventura'", "aventura"), "a.toml:1:8"),
        ("a.txt", YARD.replace('*', "x"), "unknown mark"),
        ("a.txt", format!("{YARD}\0{YARD}"), "not a text file"),
        ("a.txt", YARD.repeat(MAX_FILE_BYTES / 40), "too large"),
        ("a.xsb", String::new(), "empty"),
    ] {
        assert_refused(read_path(folder(&[(name, &text)]).path(), None), cause);
    }
}

#[test]
fn with_a_game_a_txt_is_a_map_in_its_marks() {
    let folder = folder(&[("a.txt", CELLAR_DRAWN), ("b.txt", &CELLAR_DRAWN.replace('e', "?"))]);
    assert_eq!(drawn(&read_path(folder.path(), Some("aventura"))), [CELLAR_DRAWN, "refused"]);
}

#[test]
fn a_campaign_stands_for_the_files_that_it_lists() {
    let folder =
        folder(&[("all.toml", "[[levels]]\nfile = 'b.toml'"), ("b.toml", CELLAR), ("c.xsb", YARD)]);
    assert_eq!(sources(&read_path(folder.path(), None)), ["all.toml", "c.xsb"]);
}

#[test]
fn a_hash_may_be_in_a_name_and_in_a_title() {
    let folder = folder(&[("set #1.xsb", &format!("{YARD}\nLevel #9\n{NOOK}"))]);
    assert_eq!(drawn(&read_path(&folder.path().join("set #1.xsb#Level #9"), None)), [NOOK]);
}

#[test]
fn a_misspelt_path_gets_a_suggestion() {
    let folder = folder(&[
        ("levels/cellar.toml", &CELLAR.replace("aventura", "mine")),
        ("levels/mine.toml", "game = 'kick'"),
    ]);
    for (path, meant) in [
        ("levels/celar.toml#1", "cellar.toml"),
        ("levels/cellar", "cellar.toml"),
        ("levles/cellar.toml", "levels"),
        ("levels/cellar.toml", "mine.toml"),
    ] {
        assert_refused(
            read_path(&folder.path().join(path), None),
            &format!("did you mean `{meant}`?"),
        );
    }
}

#[test]
fn ldtks_backups_are_passed_over_wherever_they_are() {
    let project = r#"{"jsonVersion": "1.5.3"}"#;
    let folder = folder(&[
        ("a.ldtk", project),
        ("a/backups/a.backup.ldtk", project),
        ("b.json", project),
        ("b/backups/b.backup.json", project),
        ("old/abc_2026-01-02_10-00-00/a.ldtk", project),
        ("abc_2026-01-02_10-00-00_crash/b.json", project),
        ("backups/c.ldtk", project),
        ("jam_2026-01-02_10-00-00/d.toml", CELLAR),
        ("old/e.ldtk", project),
    ]);
    let found = Target::expand(folder.path().as_os_str()).into_iter();
    let names: Vec<_> =
        found.map(|it| it.unwrap().path().file_name().unwrap().to_owned()).collect();
    assert_eq!(names, ["a.ldtk", "b.json", "c.ldtk", "d.toml", "e.ldtk"]);
}

const PLATFORM_MAP: &str = "map = \'\'\'\n......\n.@..X.\n######\n\'\'\'\n";

const TILED_JSON: &str = r#"{ "compressionlevel":-1, "height":1, "infinite":false, "layers":[
    {"data":[1, 1], "height":1, "name":"Ground", "type":"tilelayer", "width":2}],
    "orientation":"orthogonal", "tileheight":8, "tilesets":[], "tilewidth":8, "type":"map", "width":2}"#;

fn unmarked_utf_16(text: &str) -> String {
    text.chars().flat_map(|letter| [letter, '\0']).collect()
}

#[test]
fn a_level_whose_keys_are_out_of_place_is_an_error() {
    let fallen = "`map` comes after the table";
    for (text, cause) in [
        (format!("[movement]\nrun_speed = 200\ngame = 'jumper'\n{PLATFORM_MAP}"), fallen),
        (format!("game = 'jumper'\n[[lights]]\nat = [1, 1]\n{PLATFORM_MAP}"), fallen),
        (format!("[stage.one]\n{PLATFORM_MAP}"), fallen),
        (format!("[movement\ngame = 'jumper'\n{PLATFORM_MAP}"), "a.toml:1:"),
        ("[lints]\ngame = 'jumper'\nmap = '.@.X'".to_owned(), "which game"),
        (CELLAR.replace("game", "Game").replace("map", "Map"), "unknown key `Game`"),
        (format!("[lints]\ngame = 'jumper'\n{}", PLATFORM_MAP.replace("map", "mpa")), "which game"),
        ("[[rooms]]\nname = 'A'\n[[links]]\nfrom = 'A'\ngame = 'plan'".to_owned(), "which game"),
        ("[movement]\ngame = 'plan'\n[[rooms]]\nname = 'A'".to_owned(), "which game"),
    ] {
        assert_refused(read_path(folder(&[("a.toml", &text)]).path(), None), cause);
    }
}

#[test]
fn an_editors_json_is_an_error_wherever_it_breaks_off() {
    let ldtk = r#"{"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk"}, "jsonVersion": "1.5.3"}"#;
    let world = r#"{"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}], "type": "world"}"#;
    for (name, text, sign) in [
        ("a.json", TILED_JSON, "compressionlevel\""),
        ("a.json", ldtk, "JSON\""),
        ("a.world", world, "fileName\""),
    ] {
        let first = text.find(sign).unwrap() + sign.len();
        for end in first..text.len() {
            assert_refused(read_path(folder(&[(name, &text[..end])]).path(), None), "bad JSON");
        }
    }
    let conflicted = format!("<<<<<<< HEAD\n{TILED_JSON}");
    assert_refused(read_path(folder(&[("a.json", &conflicted)]).path(), None), "a.json:1");
}

#[test]
fn a_level_that_cannot_be_read_as_text_is_an_error() {
    let huge = TILED_JSON.replace("1, 1", &"1, ".repeat(MAX_FILE_BYTES / 3));
    for (name, text, cause) in [
        ("a.toml", unmarked_utf_16(CELLAR), "save the file as UTF-8"),
        ("a.json", unmarked_utf_16(TILED_JSON), "save the file as UTF-8"),
        ("a.txt", unmarked_utf_16(YARD), "save the file as UTF-8"),
        ("a.txt", unmarked_utf_16("......\r\n.@..X.\r\n######"), "save the file as UTF-8"),
        ("a.json", huge, "too large"),
    ] {
        assert_refused(read_path(folder(&[(name, &text)]).path(), None), cause);
    }
}

#[test]
fn a_damaged_grid_or_array_is_an_error() {
    let unknown_marks = "..EE..%%\n.@..??.X\n##~~~~##\n";
    let cut_off = format!("int a[] = {{{}", cellar_tiles()[..300].join(","));
    for (name, text, game) in [
        ("a.txt", unknown_marks, Some("jumper")),
        ("a.txt", unknown_marks, None),
        ("a.txt", &YARD.replace('@', " "), None),
        ("a.txt", &YARD[..YARD.len() - 14], Some("aventura")),
        ("a.h", &cut_off, None),
    ] {
        let levels = read_path(folder(&[(name, text)]).path(), game);
        assert_eq!(drawn(&levels), ["refused"], "{text}");
    }
}

#[test]
fn a_games_other_data_is_passed_over() {
    let folder = folder(&[
        ("a.toml", CELLAR),
        ("package.json", r#"{"name": "game", "layers": ["ui"], "scripts": {"map": "x"}}"#),
        ("tsconfig.json", "{\n  // strict\n  \"compilerOptions\": {},\n}"),
        (
            "tiles.json",
            r#"{"type": "tileset", "tilewidth": 8, "tiles": [{"objectgroup": {"type": "objectgroup", "objects": []}}]}"#,
        ),
        (
            "hero.json",
            r#"{"frames": {}, "meta": {"layers": [{"name": "Body", "data": "x"}], "height": 8}}"#,
        ),
        ("keys.toml", "[input]\nmap = 'M'\n[window]\ngame = 'Cave Story'"),
        ("text.toml", "[intro]\nwords = \'\'\'\nOnce upon a time\n\'\'\'"),
        (
            "notes.txt",
            "The first gap:\n\n......\n.@..X.\n##..##\n\nIt is two tiles wide.\nMake it three?\nAsk Otto.",
        ),
        ("table.txt", "+---+---+\n| # | X |\n+---+---+\n| 1 | 2 |\n+---+---+\n"),
        ("wide.txt", &unmarked_utf_16("Mail bob@crate.org about #3.")),
    ]);
    for game in [None, Some("aventura")] {
        assert_eq!(sources(&read_path(folder.path(), game)), ["a.toml"]);
    }
}
