//! The files in `tests/cases`, against their answers in `expected.json`.

use crate::support::{Project, each};
use serde_json::Value;
use std::path::Path;

fn for_each_case(group: &str, test: fn(&str, &Value)) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(group);
    let expected: Value = serde_json::from_str(include_str!("../cases/expected.json")).unwrap();
    let cases = expected[group].as_object().unwrap();
    assert_eq!(cases.len(), folder.read_dir().unwrap().count());
    for (name, wanted) in cases {
        test(folder.join(name).to_str().unwrap(), wanted);
    }
}

fn check_group(group: &str) {
    for_each_case(group, |path, wanted| match wanted["error"].as_str() {
        Some(cause) => assert_refused(path, cause),
        None => assert_proved(path, wanted),
    });
}

fn assert_refused(path: &str, cause: &str) {
    let (code, run) = Project::with(&[]).json(&["check", path]);
    let message = run["errors"][0]["message"].as_str().unwrap();
    assert_eq!(code, 2, "{path}");
    assert!(message.strip_prefix(path).unwrap().contains(cause), "{message}");
}

fn assert_proved(path: &str, wanted: &Value) {
    let project = Project::with(&[]);
    let (code, run) = project.json(&["check", path, "--time-limit", "600"]);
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
        assert_eq!(project.run(&["replay", path, "--inputs", solution]).code, 0, "{path}");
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
