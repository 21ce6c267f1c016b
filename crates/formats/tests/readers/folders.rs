use crate::support::*;
use levelproof_formats::{Disk, MAX_FILE_BYTES, Reader, Target};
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
