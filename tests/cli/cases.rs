//! The files in `tests/cases`, against their answers in `expected.json`.

use crate::support::{Project, each};
use serde_json::Value;
use std::path::Path;

fn for_each_case(group: &str, test: fn(&str, &Value)) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(group);
    let expected: Value = serde_json::from_str(include_str!("../cases/expected.json")).unwrap();
    let cases = expected[group].as_object().unwrap();
    // Maps come with tilesets, templates and a game file.
    let is_case =
        |name: &String| ![".tsx", ".tx", "tiled-game.toml"].iter().any(|end| name.ends_with(end));
    let names =
        folder.read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    assert_eq!(cases.len(), names.filter(is_case).count());
    for (name, wanted) in cases {
        test(folder.join(name).to_str().unwrap(), wanted);
    }
}

fn check_group(group: &str) {
    for_each_case(group, |path, wanted| match wanted["error"].as_str() {
        Some(cause) => assert_refused(path, wanted, cause),
        None => assert_proved(path, wanted),
    });
}

/// Runs a command on a case, with its game file if it has one.
fn run_case(command: &[&str], path: &str, wanted: &Value) -> (i32, Value) {
    let game = wanted["game"].as_str().map(|name| Path::new(path).with_file_name(name));
    let flag = game.iter().flat_map(|game| ["--game", game.to_str().unwrap()]);
    Project::with(&[]).json(&[command, &[path], &flag.collect::<Vec<_>>()].concat())
}

fn assert_refused(path: &str, wanted: &Value, cause: &str) {
    let (code, run) = run_case(&["check"], path, wanted);
    let message = run["errors"][0]["message"].as_str().unwrap();
    assert_eq!(code, 2, "{path}");
    assert!(message.strip_prefix(path).unwrap().contains(cause), "{message}");
}

fn assert_proved(path: &str, wanted: &Value) {
    let (code, run) = run_case(&["check", "--time-limit", "600"], path, wanted);
    let [level] = &run["levels"].as_array().unwrap()[..] else { panic!("{run}") };
    for key in
        ["verdict", "shortest", "solutions"].into_iter().filter(|key| wanted.get(key).is_some())
    {
        assert_eq!(level[key], wanted[key], "{key} of {path}");
    }
    let rules = each(&level["findings"], "rule");
    let lists = [
        ("findings", &rules, true),
        ("absent", &rules, false),
        ("needs", &level["needs"], true),
        ("needs_not", &level["needs"], false),
    ];
    for (key, found, is_wanted) in lists {
        for name in wanted[key].as_array().into_iter().flatten() {
            let is_found = found.as_array().is_some_and(|found| found.contains(name));
            assert_eq!(is_found, is_wanted, "{name} in {key} of {path}");
        }
    }
    let mut promised = wanted["findings"].as_array().into_iter().flatten();
    let has_error = promised.any(|rule| rule == "soft-lock" || rule == "checkpoint-dead-end");
    assert_eq!(code, i32::from(has_error || wanted["verdict"] == "unbeatable"), "{path}");
    if wanted["verdict"] == "beatable" {
        let solution = level["solution"].as_str().unwrap();
        for inputs in [solution].into_iter().chain(wanted["inputs"].as_str()) {
            assert_eq!(run_case(&["replay", "--inputs", inputs], path, wanted).0, 0, "{path}");
        }
    }
}

#[test]
fn push() {
    check_group("push");
}

#[test]
fn input() {
    check_group("input");
}

#[test]
fn platform() {
    check_group("platform");
}

#[test]
fn editors() {
    check_group("editors");
}

#[test]
fn replay() {
    for_each_case("replay", |path, wanted| {
        let inputs = wanted["inputs"].as_str().unwrap();
        let (code, run) = Project::with(&[]).json(&["replay", path, "--inputs", inputs]);
        assert_eq!(code, i32::from(wanted["won"] == false), "{path}");
        for (key, value) in wanted.as_object().unwrap().iter().filter(|(key, _)| *key != "inputs") {
            assert_eq!(&run[key], value, "{key} of {path}");
        }
    });
}

#[test]
fn play_that_is_easy_for_a_bound_to_leave_out() {
    check_group("edges");
}
