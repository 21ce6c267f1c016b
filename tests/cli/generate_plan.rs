//! `generate plan`.

use crate::support::{Project, Run};
use serde_json::json;

fn generate(project: &Project, flags: &str) -> Run {
    let words = ["generate", "plan", "--seed", "4", "--out", "a.toml"];
    project.run(&words.into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

#[test]
fn a_plan_has_the_flow_asked_for_and_is_clean_under_check() {
    let project = Project::with(&[]);
    for (flags, flow) in
        [("--genre roguelike", "branching"), ("--genre RPG --flow hub --rooms 30", "hub")]
    {
        let run = generate(&project, flags);
        assert_eq!(run.code, 0, "{}", run.errors);
        let (code, report) = project.json(&["check", "a.toml"]);
        let plan = &report["levels"][0];
        assert_eq!((code, &plan["flow"], &plan["findings"]), (0, &json!(flow), &json!([])));
    }
}

#[test]
fn a_refused_wish_says_why_and_writes_nothing() {
    let project = Project::with(&[]);
    for (flags, code, words) in [
        ("--genre rpg --rooms 9", 1, "ask for 10 rooms or more"),
        ("--genre rpg --rooms 99999", 1, "1 MiB"),
        ("--genre shooter", 2, "choose from roguelike, rpg"),
        ("--genre rpg --flow maze", 2, "choose from linear, branching, hub, open"),
    ] {
        let run = generate(&project, flags);
        assert!(run.code == code && run.errors.contains(words), "{flags}: {}", run.errors);
        assert!(!project.path("a.toml").exists());
    }
}
