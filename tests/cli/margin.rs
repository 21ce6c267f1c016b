//! `check --margin`.

use crate::support::{Project, each, gap};
use serde_json::json;

fn jumper(tiles: usize) -> Project {
    Project::with(&[("a.toml", &gap(tiles).replace("sunlight", "jumper"))])
}

#[test]
fn only_a_gap_near_the_limit_changes_its_verdict() {
    let (yes, no) = ("beatable", "unbeatable");
    for (tiles, code, weaker, stronger) in
        [(3, 0, yes, yes), (5, 0, no, yes), (6, 1, no, yes), (9, 1, no, no)]
    {
        let (exit, report) = jumper(tiles).json(&["check", "a.toml", "--margin", "15%"]);
        let (level, holds) = (&report["levels"][0], weaker == stronger);
        let margin = json!({"percent": 15, "weaker": weaker, "stronger": stronger, "holds": holds});
        assert_eq!((exit, &level["margin"]), (code, &margin), "{tiles} tiles");
        let is_flagged =
            each(&level["findings"], "rule").as_array().unwrap().contains(&json!("thin-margin"));
        assert_eq!(is_flagged, !holds, "{tiles} tiles");
    }
}

#[test]
fn a_thin_margin_can_be_made_to_fail_the_check() {
    let project = jumper(5);
    assert!(project.json(&["check", "a.toml"]).1["levels"][0].get("margin").is_none());
    let strict = gap(5).replace("'sunlight'", "'jumper'\nlints.thin-margin = 'error'");
    project.save("a.toml", &strict);
    let run = project.run(&["check", "a.toml", "--margin", "15"]);
    assert_eq!(run.code, 1);
    assert!(
        run.out.contains("does not hold within 15%: unbeatable if weaker, beatable if stronger")
    );
    assert!(run.out.contains("a character 15% weaker cannot win"), "{}", run.out);
}

#[test]
fn a_margin_is_a_modest_whole_number() {
    for margin in ["-5", "91", "0.1", "lots"] {
        let run = jumper(2).run(&["check", "a.toml", "--margin", margin]);
        assert!(run.code == 2 && run.errors.contains("from 0 to 90"), "{}", run.errors);
    }
}
