//! `check` and `solve`.

use crate::support::*;
use serde_json::json;

#[test]
fn the_exit_code_is_that_of_the_worst_level() {
    let project = Project::with(&[
        ("fine.toml", &level("", "@..N")),
        ("short.toml", &level("budget = 1", "@..N")),
        ("strict.toml", &level("lints.trivial = 'error'", "@..N")),
        ("bad.toml", &level("", "@.?N")),
        ("vast.toml", &vast()),
    ]);
    for (files, code) in [
        (&["fine.toml"][..], 0),
        (&["fine.toml", "short.toml"], 1),
        (&["strict.toml"], 1),
        (&["vast.toml", "fine.toml"], 3),
        (&["vast.toml", "short.toml"], 1),
        (&["bad.toml", "short.toml", "vast.toml"], 2),
        (&["missing.toml"], 2),
        (&["fine.toml", "--game", "nothing"], 2),
        (&["fine.toml", "--time-limit", "soon"], 2),
    ] {
        let run = project.run(&[&["check", "--memory-limit", "1"], files].concat());
        assert_eq!(run.code, code, "{files:?}: {}{}", run.out, run.errors);
    }
}

#[test]
fn json_has_the_promised_shape() {
    let project = Project::with(&[
        ("a.toml", &level("title = 'Hall'\nbudget = 3", "#$@e.N")),
        ("b.toml", &level("", "@.?N")),
    ]);
    let (_, checked) = project.json(&["check", "b.toml", "a.toml"]);
    let (_, solved) = project.json(&["solve", "b.toml", "a.toml"]);
    let proof = json!({
        "source": "a.toml", "title": "Hall", "game": "aventura", "verdict": "beatable",
        "solution": "RRr", "budget": 3, "shortest": 3,
    });
    for run in [&checked, &solved] {
        assert_eq!(run["format"], 1);
        for (key, value) in proof.as_object().unwrap() {
            assert_eq!(each(&run["levels"], key), json!([value]), "{key}");
        }
        assert_eq!(each(&run["errors"], "source"), json!(["b.toml"]));
        assert!(
            run["errors"][0]["message"].as_str().unwrap().starts_with("b.toml:4:3: unknown mark")
        );
    }
    let level = &checked["levels"][0];
    assert_eq!((&level["solutions"], &level["needs"]), (&json!(1), &json!(["enemy"])));
    assert!(level["difficulty"].as_f64().is_some_and(|score| (0.0..=10.0).contains(&score)));
    assert_eq!(level["difficulty_parts"]["terms"][1]["value"].as_f64(), level["moves"].as_f64());
    let finding = json!({
        "rule": "idle-piece", "severity": "warning", "at": [1, 0], "file": "a.toml", "line": 5, "column": 2,
    });
    for (key, value) in finding.as_object().unwrap() {
        assert_eq!(each(&level["findings"], key), json!([value]), "{key}");
    }
    for key in ["solutions", "difficulty", "needs", "findings"] {
        assert_eq!(solved["levels"][0].get(key), None);
    }
}

#[test]
fn levels_keep_their_order_on_any_number_of_threads() {
    let lengths: Vec<usize> = (1..=40).map(|number| number * 37 % 41).collect();
    let hall = |&length: &usize| format!("#@${}.#\n\n", " ".repeat(length - 1));
    let project = Project::with(&[("a.xsb", &lengths.iter().map(hall).collect::<String>())]);
    let on = |jobs| project.json(&["check", "a.xsb", "-j", jobs, "--time-limit", "600"]);
    let (code, alone) = on("1");
    assert_eq!(each(&alone["levels"], "shortest"), json!(lengths));
    assert_eq!(on("4"), (code, alone));
}

#[test]
fn a_level_is_picked_by_number_or_title() {
    let project = Project::with(&[("a.xsb", HALLS)]);
    let (_, run) = project.json(&["solve", "a.xsb#2", "a.xsb#long hall"]);
    assert_eq!(each(&run["levels"], "source"), json!(["a.xsb#2", "a.xsb#3"]));
    assert_eq!(each(&run["levels"], "shortest"), json!([2, 3]));
    let run = project.run(&["solve", "a.xsb#Midle"]);
    assert_eq!(run.code, 2);
    assert!(run.errors.contains("did you mean `Middle`?"));
}

#[test]
fn results_go_to_standard_output_and_errors_to_standard_error() {
    let run = Project::with(&[("a.xsb", &HALLS.replace("$ .", "$?."))]).run(&["solve", "a.xsb"]);
    assert!(run.out.contains("a.xsb#3 (Long hall): beatable in 3 moves"), "{}", run.out);
    assert!(run.errors.contains("a.xsb:8:4") && !run.out.contains("a.xsb:8:4"));
}

#[test]
fn a_count_too_large_to_hold_saturates() {
    let project = Project::with(&[("a.toml", &level("budget = 200", "@...|....|...N"))]);
    let (_, run) = project.json(&["check", "a.toml", "--time-limit", "600"]);
    assert_eq!(run["levels"][0]["solutions"], u64::MAX);
}

#[test]
fn a_search_past_a_limit_is_unknown_and_says_which() {
    let project = Project::with(&[("a.toml", &vast())]);
    for (seconds, mebibytes, reason) in
        [("600", "1", "memory ran out"), ("0", "512", "time ran out")]
    {
        let (code, run) = project.json(&[
            "solve",
            "a.toml",
            "--time-limit",
            seconds,
            "--memory-limit",
            mebibytes,
        ]);
        assert_eq!(code, 3);
        assert_eq!(run["levels"][0]["verdict"], "unknown");
        assert_eq!(run["levels"][0]["reason"], reason);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let title = "A\u{1b}[2J\u{7}\u{9b}\u{202e}B";
    let text = HALLS.replace("Short", title).replace("$ .", "$\u{1b}.");
    let project = Project::with(&[("a.xsb", &text)]);
    // Colour is forced, since otherwise every escape sequence is stripped anyway.
    let mut command = project.command(&["check", "a.xsb", "a.xsb#nothing"]);
    let output = command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap();
    for stream in [output.stdout, output.stderr] {
        let shown = String::from_utf8(stream).unwrap();
        assert!(shown.contains("[2J"));
        assert!(!shown.contains("\u{1b}[2J") && !shown.contains(['\u{7}', '\u{9b}', '\u{202e}']));
    }
    assert_eq!(project.json(&["solve", "a.xsb#1"]).1["levels"][0]["title"], title);
}
