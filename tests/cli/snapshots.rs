//! Whole outputs, held against the transcripts in `snapshots/`.
//!
//! After a change that is meant, run the tests with `INSTA_UPDATE=always` and read the diff.

use crate::REPOSITORY;
use crate::support::*;
use std::path::Path;

/// A search changes tactics as its time runs out, so each gets far more than a slow machine needs.
const AMPLE_TIME: &str = "--time-limit 3600";

/// A folder with a copy of each of these files of the repository, under its own name.
fn project_with(paths: &[&str]) -> Project {
    let project = Project::with(&[]);
    for path in paths.iter().map(|path| Path::new(REPOSITORY).join(path)) {
        let name = path.file_name().unwrap().to_str().unwrap();
        std::fs::copy(&path, project.path(name)).unwrap();
    }
    project
}

/// Each command, what it prints on both streams, and its exit code.
fn transcript(project: &Project, commands: &[&str]) -> String {
    let run = |command: &&str| {
        let is_search =
            ["check", "init", "solve", "tune"].iter().any(|name| command.starts_with(name));
        let line = format!("{command} {}", if is_search { AMPLE_TIME } else { "" });
        let Run { code, out, errors } = project.run(&line.split_whitespace().collect::<Vec<_>>());
        let errors: String = errors.lines().map(|line| format!("stderr: {line}\n")).collect();
        format!("$ levelproof {command}\n{out}{errors}exit code {code}\n")
    };
    commands.iter().map(run).collect::<Vec<_>>().join("\n")
}

macro_rules! assert_transcript {
    ($project:expr, $($command:expr),+ $(,)?) => {{
        let transcript = transcript(&$project, &[$($command),+]);
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(transcript);
        })
    }};
}

fn push_levels() -> Project {
    project_with(&[
        "tests/cases/push/key-and-lock.toml",
        "tests/cases/push/one-short.toml",
        "tests/cases/push/sokoban-corner.toml",
        "tests/cases/push/twelve-enemies.toml",
    ])
}

fn platform_levels() -> Project {
    project_with(&[
        "tests/cases/platform/checkpoint-in-pit.toml",
        "tests/cases/platform/gap-4.toml",
        "tests/cases/platform/wall-3.toml",
    ])
}

/// One plan that is sound, and one whose key can be spent on the wrong door.
fn plans() -> Project {
    let project = project_with(&["examples/plans/puzzle.toml"]);
    let trap = "game = 'plan'\nstart = 'Hall'\nexit = 'Gate'\n\
                [[rooms]]\nname = 'Hall'\nkeys = ['coin']\n[[rooms]]\nname = 'Closet'\n\
                [[rooms]]\nname = 'Gate'\n\
                [[links]]\nfrom = 'Hall'\nto = 'Closet'\nlock = 'coin'\nspent = true\n\
                [[links]]\nfrom = 'Hall'\nto = 'Gate'\nlock = 'coin'\nspent = true\n";
    project.save("trap.toml", trap);
    project
}

#[test]
fn push_as_text() {
    assert_transcript!(
        push_levels(),
        "check .",
        "solve .",
        "check . --format github",
        "replay key-and-lock.toml --inputs rr",
    );
}

#[test]
fn push_as_json() {
    assert_transcript!(
        push_levels(),
        "check key-and-lock.toml sokoban-corner.toml --json",
        "solve . --json",
        "replay key-and-lock.toml --inputs rr --json",
    );
}

#[test]
fn platform_as_text() {
    assert_transcript!(
        platform_levels(),
        "check .",
        "check gap-4.toml --margin 10",
        "solve .",
        "check . --format github",
        "replay gap-4.toml --inputs R*200",
    );
}

#[test]
fn platform_as_json() {
    assert_transcript!(
        platform_levels(),
        "check gap-4.toml wall-3.toml --margin 10 --json",
        "solve . --json",
        "replay gap-4.toml --inputs R*200 --json",
    );
}

#[test]
fn plan_as_text() {
    assert_transcript!(
        plans(),
        "check .",
        "solve .",
        "check . --format github",
        "replay trap.toml --inputs Hall>Closet>Hall>Gate",
    );
}

#[test]
fn plan_as_json() {
    assert_transcript!(
        plans(),
        "check trap.toml --json",
        "solve . --json",
        "replay trap.toml --inputs Hall>Gate --json",
    );
}

#[test]
fn bad_input() {
    let project = project_with(&[
        "tests/cases/editors/missing-tileset.tmx",
        "tests/cases/input/empty.toml",
        "tests/cases/input/future-format.toml",
        "tests/cases/input/misspelt-key.toml",
        "tests/cases/input/no-start.toml",
        "tests/cases/input/stray-mark.toml",
        "tests/cases/input/two-starts.toml",
        "tests/cases/input/unknown-game.toml",
    ]);
    project.save("wrong-type.toml", &level("budget = 'ten'", "@.N"));
    project.save("unclosed.toml", "game = 'aventura\nmap = '@.N'\n");
    assert_transcript!(
        project,
        "check .",
        "check misspelt-key.toml --json",
        "check misspelt-key.toml --format github",
        "check aventure",
    );
}

#[test]
fn a_first_look_at_a_tiled_map() {
    assert_transcript!(project_with(&["tests/cli/maps/cave.tmx"]), "init .", "check cave.tmx");
}

#[test]
fn a_first_look_at_an_ldtk_project() {
    assert_transcript!(project_with(&["tests/cli/maps/cave.ldtk"]), "init .", "solve cave.ldtk");
}

#[test]
fn changes_against_a_baseline() {
    let project = Project::with(&[("gap.toml", &gap(4)), ("hall.toml", &level("", "@....N"))]);
    transcript(&project, &["check . --baseline baseline.json --update-baseline"]);
    project.save("gap.toml", &gap(9));
    project.save("hall.toml", &level("", "..@..N"));
    assert_transcript!(
        project,
        "check . --baseline baseline.json",
        "check . --baseline baseline.json --format github",
        "check . --baseline baseline.json --json",
    );
}

#[test]
fn movement() {
    assert_transcript!(platform_levels(), "metrics --game jumper", "tune gap-4.toml");
}
