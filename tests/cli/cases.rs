//! The files in `tests/cases`, against their answers in `expected.json`.

use crate::support::{Project, each};
use serde_json::Value;
use std::path::Path;

fn check_group(group: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(group);
    let expected: Value = serde_json::from_str(include_str!("../cases/expected.json")).unwrap();
    let cases = expected[group].as_object().unwrap();
    assert_eq!(cases.len(), folder.read_dir().unwrap().count());
    for (name, wanted) in cases {
        let path = folder.join(name);
        match wanted["error"].as_str() {
            Some(cause) => assert_refused(path.to_str().unwrap(), cause),
            None => assert_proved(path.to_str().unwrap(), wanted),
        }
    }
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
    for rule in wanted["findings"].as_array().into_iter().flatten() {
        assert!(rules.as_array().unwrap().contains(rule), "{path} lacks {rule}");
    }
    assert_eq!(code, i32::from(wanted["verdict"] == "unbeatable"), "{path}");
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
