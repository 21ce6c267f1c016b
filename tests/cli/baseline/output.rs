//! Text, annotations, the summary and the picture.

use super::{CHECK, GAME, gap};
use crate::support::Project;
use levelproof_render::decode_png;

/// Eleven jumps get tighter, and the last level of all is broken.
fn worsened() -> Project {
    let project = Project::with(&[("game.toml", GAME)]);
    let names: Vec<_> =
        (1..=11).map(|number| format!("{number}.toml")).chain(["z|<b>@me.toml".into()]).collect();
    let names: Vec<_> = names
        .into_iter()
        .map(|it| if cfg!(windows) { it.replace(['|', '<', '>'], "") } else { it })
        .collect();
    names.iter().for_each(|name| project.save(name, &gap(4)));
    project.accept();
    names
        .iter()
        .for_each(|name| project.save(name, &gap(if name.starts_with('z') { 9 } else { 5 })));
    project
}

#[test]
fn the_worst_comes_first_in_every_form_and_names_stay_text() {
    let project = worsened();
    let mut command =
        project.command(&[&CHECK[..], &["--format", "github", "--summary", "pr.md"]].concat());
    let output = command.env("GITHUB_STEP_SUMMARY", project.path("job.md")).output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    let errors: Vec<_> = out.lines().filter(|line| line.starts_with("::error ")).collect();
    assert!(
        errors.len() == 12
            && errors[0].starts_with("::error file=z")
            && errors[0].contains(",title=broken::"),
        "{out}"
    );
    assert!(out.ends_with("Levels: 12 worse.\n"), "{out}");

    let [job, summary] =
        ["job.md", "pr.md"].map(|name| std::fs::read_to_string(project.path(name)).unwrap());
    assert!(
        job.starts_with("### Levels: 12 worse\n") && summary.starts_with(job.trim_end()),
        "{summary}"
    );
    let first = summary.lines().find(|line| line.starts_with("| **Worse**")).unwrap();
    assert!(
        cfg!(windows) || first.starts_with("| **Worse** | `./z\\|<b>@me.toml` | broken: "),
        "{first}"
    );
    assert!(
        project
            .compare(&[])
            .out
            .lines()
            .nth(1)
            .unwrap()
            .starts_with("  broken: it was beatable, and is now unbeatable: ")
    );
}

#[test]
fn an_unchanged_game_is_one_line() {
    let project =
        Project::accepted(&[("game.toml", GAME), ("a.toml", &gap(2)), ("b.toml", &gap(9))]);
    let run = project.compare(&[]);
    assert_eq!(
        (run.code, &run.out[..], &run.errors[..]),
        (0, "Levels: 2 as before. Known to the baseline: 1 unbeatable level.\n", "")
    );
}

#[test]
fn the_picture_frames_the_cells_that_differ_and_replaces_no_file_of_the_designers() {
    let project =
        Project::accepted(&[("game.toml", GAME), ("a.toml", &gap(5)), ("art.png", "mine")]);
    let has_frames = || {
        project.compare(&["--picture", "changes.png"]);
        let picture = decode_png(&std::fs::read(project.path("changes.png")).unwrap()).unwrap();
        picture.rgba().chunks(4).any(|pixel| pixel == [0x4c, 0xc9, 0xf0, 255])
    };
    assert!(!has_frames());
    project.save("a.toml", &gap(5).replace("######.", "####..."));
    assert!(has_frames());
    for flags in [["--picture", "art.png"], ["--summary", "a.toml"], ["--summary", "base.json"]] {
        let before = std::fs::read(project.path(flags[1])).unwrap();
        let run = project.compare(&flags);
        assert!(run.code == 2 && run.errors.contains(flags[0]), "{}", run.errors);
        assert_eq!(std::fs::read(project.path(flags[1])).unwrap(), before);
    }
}
