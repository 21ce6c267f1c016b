//! The GitHub Action, used as the CI guide shows.

use super::runner::{Job, default_inputs, entries};
use super::{CI_GUIDE, guide_commands, project, weaken_the_jump};
use crate::support::Project;
use std::fs;
use std::path::Path;

#[track_caller]
fn assert_ends(job: &Job, code: i32, words: &str) {
    assert!(job.code == code && job.log.contains(words), "exit code {}:\n{}", job.code, job.log);
}

#[test]
fn the_guides_workflow_fails_with_a_picture_only_for_what_got_worse() {
    let project = project();
    let with = Vec::from_iter(entries(CI_GUIDE, "with:"));
    let run = || Job::run(&project.path(""), &with);
    let accept = || assert_eq!(project.run(&guide_commands()[0]).code, 0);

    let job = run();
    assert_ends(&job, 2, "there is no such baseline");
    assert_eq!(job.picture(), None);

    accept();
    let job = run();
    assert_eq!((job.code, job.picture()), (0, None), "{}", job.log);

    weaken_the_jump(&project);
    let job = run();
    assert_ends(&job, 1, "::error file=levels/");
    assert!(fs::read(job.picture().unwrap()).unwrap().starts_with(b"\x89PNG"));
    assert!(job.file("GITHUB_STEP_SUMMARY").contains("**Worse**"));

    accept();
    assert_eq!(run().code, 0);
}

#[test]
fn the_guide_lists_each_input() {
    let table = CI_GUIDE.split("## Inputs").nth(1).unwrap().split("\n## ").next().unwrap();
    let mut listed: Vec<_> =
        table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    listed.sort_unstable();
    assert_eq!(listed, Vec::from_iter(default_inputs().into_keys()));
}

#[test]
fn paths_stay_as_they_are_written() {
    let project = Project::with(&[]);
    fs::create_dir(project.path("my game")).unwrap();
    let (fine, broken) = ("--it's $(fine) *.toml", "two  words.toml");
    project.save(&format!("my game/{fine}"), &crate::support::gap(2));
    project.save(&format!("my game/{broken}"), &crate::support::gap(40));
    let run = |targets: &str| {
        Job::run(&project.path(""), &[("working-directory", "my game"), ("targets", targets)])
    };

    let job = run(fine);
    assert_eq!(job.code, 0, "{}", job.log);
    let job = run(&format!("{fine}\r\n\n  {broken} \n"));
    assert_ends(&job, 1, "::error file=my game/two  words.toml");
    assert_eq!(job.picture(), None);
}

#[test]
fn a_bad_input_fails_the_job_and_is_named() {
    let project = project();
    for (input, value, words) in [
        ("targets", " \n", "\"targets\" is empty"),
        ("working-directory", "nowhere", "\"working-directory\" names no folder"),
        ("time-limit", "soon", "--time-limit"),
        ("memory-limit", "0", "--memory-limit"),
        ("margin", "100", "--margin"),
        ("game", "no such game", "no such game"),
    ] {
        assert_ends(
            &Job::run(&project.path(""), &[("targets", "levels"), (input, value)]),
            2,
            words,
        );
    }
}

#[test]
fn the_build_is_of_the_actions_own_sources_and_is_cached_under_their_hash() {
    let (action, project) = (Project::with(&[]), project());
    for folder in [".github", "crates", "docs", "extensions", "src"] {
        fs::create_dir(action.path(folder)).unwrap();
    }
    for file in [".github/action.sh", "Cargo.toml", "Cargo.lock"] {
        fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), action.path(file)).unwrap();
    }
    let run = |source: &str| {
        action.save("src/main.rs", source);
        Job::run_from(&action.path(""), &project.path(""), &[("targets", "levels/yard.toml")])
    };

    let job = run("one");
    let build = format!(
        "run {} cargo install --locked --no-default-features --force --path {} ",
        env!("CARGO_PKG_RUST_VERSION"),
        action.path("").display()
    );
    assert!(job.file("rustup.log").contains(&build), "{}", job.file("rustup.log"));
    let on_path = Path::new(job.file("GITHUB_PATH").trim_end()).join("levelproof");
    assert!(on_path.is_file() && on_path.starts_with(job.output("folder").unwrap()));
    assert_eq!(run("one").output("key"), job.output("key"));
    assert_ne!(run("two").output("key"), job.output("key"));
}
