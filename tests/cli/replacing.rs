//! What a command may overwrite.

use crate::export::project;
use crate::support::{Project, Run, level, vast};
use std::fs;

/// Each command that writes a file, and that file.
const WRITERS: [(&str, &str); 9] = [
    ("render one.toml", "out.png"),
    ("render one.toml", "out.gif"),
    ("report one.toml", "out.html"),
    ("metrics --game jumper", "out.png"),
    ("export one.toml --player player", "out.zip"),
    ("generate push --moves 4 --seed 1", "out.toml"),
    ("generate push --moves 6 --count 2 --seed 1", "out.toml"),
    ("generate plan --genre rpg --seed 1", "out.toml"),
    ("generate platform --route P->X --seed 1", "out.toml"),
];

const GAME: &str = "game = 'aventura'\n[legend]\n'tile:1' = 'start'\n'tile:2' = 'npc'";
const LAYER: &str =
    r#"<layer name="All" width="4" height="1"><data encoding="csv">1,0,0,2</data></layer>"#;

fn with_one_level() -> Project {
    project(&[("one.toml", &level("", "@..N"))])
}

fn tiled_map(inside: &str) -> String {
    let sizes = r#"width="4" height="1" tilewidth="16" tileheight="16""#;
    format!(r#"<map orientation="orthogonal" {sizes}>{inside}{LAYER}</map>"#)
}

fn tileset(attributes: &str, picture: &str) -> String {
    let sizes = r#"tilewidth="16" tileheight="16" tilecount="2""#;
    let image = format!(r#"<image source="{picture}" width="32" height="16"/>"#);
    format!(r#"<tileset {attributes} name="t" {sizes}>{image}</tileset>"#)
}

impl Project {
    fn line(&self, line: &str) -> Run {
        self.run(&line.split(' ').collect::<Vec<_>>())
    }

    #[track_caller]
    fn writes(&self, line: &str) {
        let run = self.line(line);
        assert_eq!(run.code, 0, "{line}: {}", run.errors);
    }

    /// The command names the cause, does none of its work, and leaves the file.
    #[track_caller]
    fn refuses(&self, line: &str, file: &str, cause: &str) {
        let before = fs::read(self.path(file)).unwrap();
        let run = self.line(line);
        assert!(run.code == 2 && run.errors.contains(cause), "{line}: {}", run.errors);
        assert!(run.errors.contains("--force"), "{line}: {}", run.errors);
        assert!(run.out.is_empty() && !run.errors.contains("Generating"), "{line}: {}", run.out);
        assert!(fs::read(self.path(file)).unwrap() == before, "{line}");
    }
}

#[test]
fn a_persons_file_is_replaced_only_by_force_and_our_own_freely() {
    for (command, file) in WRITERS {
        let project = with_one_level();
        let line = format!("{command} --out {file}");
        project.save(file, "mine");
        project.refuses(&line, file, "already there");
        project.writes(&format!("{line} --force"));
        let ours = fs::read(project.path(file)).unwrap();
        assert_ne!(ours, b"mine");
        project.writes(&line);

        // An editor changes the middle of a file, and keeps the comment at its end.
        let mut edited = ours;
        edited[20] ^= 1;
        fs::write(project.path(file), edited).unwrap();
        project.refuses(&line, file, "already there");
    }
}

#[test]
fn an_empty_file_is_nothing_to_lose() {
    let project = with_one_level();
    project.save("out.html", "");
    project.writes("report one.toml --out out.html");
}

#[test]
fn the_refusal_comes_before_the_search() {
    let project = project(&[("vast.toml", &vast()), ("out.gif", "mine"), ("out.zip", "mine")]);
    // A search that ran first would give up and say so.
    for line in ["render vast.toml --out out.gif", "export vast.toml --player player --out out.zip"]
    {
        let run = project.line(&format!("{line} --time-limit 0"));
        assert!(run.code == 2 && !(run.out + &run.errors).contains("unknown"), "{line}");
    }
}

#[test]
fn a_picture_that_the_input_uses_is_kept_even_if_we_drew_it() {
    let own_tileset = tiled_map(&tileset(r#"firstgid="1""#, "../art/ours.png"));
    let shared_tileset = r#"<tileset firstgid="1" source="../art/tiles.tsx"/>"#;
    let backdrop = r#"<imagelayer name="Sky"><image source="..\art\ours.png"/></imagelayer>"#;
    let backdrop = tiled_map(&(tileset(r#"firstgid="1""#, "other.png") + backdrop));
    let json = r#"{"orientation": "orthogonal", "width": 4, "height": 1, "tilewidth": 16,
        "tileheight": 16, "layers": [{"type": "tilelayer", "name": "All", "width": 4, "height": 1,
        "data": [1, 0, 0, 2]}], "tilesets": [{"firstgid": 1, "name": "t", "tilecount": 2,
        "tilewidth": 16, "tileheight": 16, "image": "..\/art\/ours.png"}]}"#;
    let ldtk = r#"{"jsonVersion": "1.5.3", "levels": [],
        "defs": {"tilesets": [{"uid": 1, "relPath": "../art/ours.png"}]}}"#;
    let project = project(&[
        ("one.toml", &level("", "@..N")),
        ("maps/levelproof.toml", GAME),
        ("maps/own.tmx", &own_tileset),
        ("maps/shared.tmx", &tiled_map(shared_tileset)),
        ("maps/backdrop.tmx", &backdrop),
        ("maps/json.tmj", json),
        ("maps/project.ldtk", ldtk),
        ("art/tiles.tsx", &tileset("", "ours.png")),
        ("campaign.toml", "cover = 'art/ours.png'\n[[levels]]\nfile = 'one.toml'"),
    ]);
    project.writes("render one.toml --out art/ours.png");
    for (target, user) in [
        ("maps/own.tmx", "own.tmx"),
        ("maps/shared.tmx", "tiles.tsx"),
        ("maps/backdrop.tmx", "backdrop.tmx"),
        ("maps/json.tmj", "json.tmj"),
        ("maps/project.ldtk", "project.ldtk"),
        ("maps", "backdrop.tmx"),
        ("campaign.toml", "the input"),
    ] {
        let line = format!("render {target} --out art/ours.png");
        project.refuses(&line, "art/ours.png", &format!("{user} uses this file"));
    }
    project.writes("render one.toml --out art/ours.png");
    project.writes("render maps/own.tmx --out art/ours.png --force");
}

#[test]
#[cfg(unix)]
fn a_link_or_another_spelling_is_the_same_file() {
    use std::os::unix::fs::symlink;
    let project = project(&[
        ("one.toml", &level("", "@..N")),
        ("levelproof.toml", GAME),
        ("cave.tmx", &tiled_map(&tileset(r#"firstgid="1""#, "art/ours.png"))),
        ("art/mine.png", "mine"),
    ]);
    project.writes("render one.toml --out art/ours.png");
    symlink("art", project.path("linked")).unwrap();
    for (name, cause) in [("mine.png", "already there"), ("ours.png", "uses this file")] {
        let file = format!("art/{name}");
        symlink(&file, project.path(&format!("soft-{name}"))).unwrap();
        fs::hard_link(project.path(&file), project.path(&format!("hard-{name}"))).unwrap();
        let full = project.path("art/").display().to_string();
        for start in ["soft-", "hard-", "linked/", "./art/../art/", "missing/../art/", &full] {
            project.refuses(&format!("render cave.tmx --out {start}{name}"), &file, cause);
        }
    }

    symlink("one.toml", project.path("level.html")).unwrap();
    project.refuses("report one.toml --out level.html", "one.toml", "uses this file");
    symlink("unmounted/a.png", project.path("dangling.png")).unwrap();
    assert_eq!(project.line("render one.toml --out dangling.png").code, 2);
    assert!(project.path("dangling.png").is_symlink());
}

#[test]
fn one_edited_level_keeps_a_whole_generated_campaign() {
    let project = with_one_level();
    let line =
        |seed: u32| format!("generate push --moves 6 --count 2 --seed {seed} --out set.toml");
    project.writes(&line(1));
    let second = fs::read_to_string(project.path("set/02.toml")).unwrap();
    project.save("set/02.toml", &second.replace("title = \"", "title = \"My "));
    for file in ["set.toml", "set/01.toml", "set/02.toml"] {
        project.refuses(&line(2), file, "02.toml: error: this file is already there");
    }
    project.writes(&format!("{} --force", line(2)));
}

#[test]
#[cfg(unix)]
fn a_file_that_is_saved_while_the_command_works_is_kept() {
    use std::io::Write;
    let project = with_one_level();
    // The level comes through a pipe, which holds the command there after it has looked at --out.
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(mkfifo.arg(project.path("piped.toml")).status().unwrap().success());
    let mut command = project.command(&["render", "piped.toml", "--out", "out.png"]);
    let child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut pipe = fs::File::create(project.path("piped.toml")).unwrap();
    project.save("out.png", "mine");
    pipe.write_all(level("", "@..N").as_bytes()).unwrap();
    drop(pipe);
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.contains("already there"), "{errors}");
    assert_eq!(fs::read(project.path("out.png")).unwrap(), b"mine");
}
