//! `solve --trace` and `compare`.

use crate::support::{Project, gap, level};
use serde_json::json;
use std::fs::{read, read_to_string};

fn project() -> Project {
    let slow = gap(3) + "[movement]\nrun_speed = 200\n";
    Project::with(&[("gap.toml", &gap(3)), ("slow.toml", &slow), ("wide.toml", &gap(16))])
}

#[test]
fn a_traced_win_has_the_solutions_buttons_and_agrees_with_its_level() {
    let project = project();
    let (code, solved) = project.json(&["solve", "gap.toml", "--trace", "win.csv"]);
    let text = read_to_string(project.path("win.csv")).unwrap();
    assert!(text.starts_with("tick,left,right,jump,dash,up,down,x,y\n1,"));
    let held = |row: &str| {
        let letters = row.split(',').skip(1).zip("LRJDUV".chars());
        letters
            .filter(|(cell, _)| *cell == "1")
            .fold("-".to_owned(), |all, it| all + &it.1.to_string())
    };
    let inputs = text.lines().skip(1).map(held).collect::<Vec<_>>().join(" ");
    let (_, replayed) = project.json(&["replay", "gap.toml", "--inputs", &inputs]);
    assert_eq!(
        (code, &replayed["won"], &replayed["ticks"]),
        (0, &json!(true), &solved["levels"][0]["ticks"])
    );
    let last: Vec<f64> =
        text.lines().last().unwrap().split(',').map(|it| it.parse().unwrap()).collect();
    assert!((last[7] - 10.0 - replayed["x"].as_f64().unwrap()).abs() < 2e-4);
    assert!((last[8] - replayed["y"].as_f64().unwrap()).abs() < 1e-6);

    let (code, compared) = project.json(&["compare", "gap.toml", "win.csv"]);
    assert_eq!(
        (code, &compared["agrees"], &compared["ticks"]),
        (0, &json!(true), &replayed["ticks"])
    );
}

#[test]
fn a_trace_replaces_only_one_that_we_wrote_and_nobody_changed() {
    let project = project();
    let solve =
        |more: &[&str]| project.run(&[&["solve", "gap.toml", "--trace", "win.csv"], more].concat());
    assert_eq!([solve(&[]).code, solve(&[]).code], [0, 0]);
    let edited = read_to_string(project.path("win.csv")).unwrap().replace("\n2,0", "\n2,1");
    project.save("win.csv", &edited);
    let refused = solve(&[]);
    assert!(
        refused.code == 2 && refused.errors.contains("another name with --trace"),
        "{}",
        refused.errors
    );
    assert_eq!(read_to_string(project.path("win.csv")).unwrap(), edited);
    assert_eq!(solve(&["--force"]).code, 0);
}

#[test]
fn only_a_win_of_one_platform_level_is_traced() {
    let project = project();
    project.save("push.toml", &level("", "@.N"));
    project.save("guess.toml", &format!("guessed = ['movement']\n{}", gap(3)));
    let cases: [(&[&str], _, _); 6] = [
        (&["wide.toml", "--trace", "a.csv"], 1, "no trace is written"),
        (&["gap.toml", "slow.toml", "--trace", "a.csv"], 2, "several targets"),
        (&[".", "--trace", "a.csv"], 2, "this holds several levels"),
        (&["push.toml", "--trace", "a.csv"], 2, "only a platform level"),
        (&["gap.toml", "--trace", "slow.toml", "--force"], 2, "end the name in .csv"),
        (&["guess.toml", "--trace", "b.csv"], 3, "The win in the trace is provisional"),
    ];
    for (arguments, code, message) in cases {
        let run = project.run(&[&["solve"], arguments].concat());
        assert!(run.code == code && run.errors.contains(message), "{arguments:?}: {}", run.errors);
    }
    assert!(!project.path("a.csv").exists() && project.path("b.csv").exists());
}

/// Standing for two ticks, and then running at 200 pixels a second.
fn slow_run() -> String {
    let row = |tick: u32| {
        format!(
            "{tick},{},{},144\n",
            u8::from(tick > 2),
            54.0 + f64::from(tick.saturating_sub(2)) * 200.0 / 60.0
        )
    };
    "tick,right,x,y\n".to_owned() + &(1..=32).map(row).collect::<String>()
}

#[test]
fn a_difference_is_told_with_its_tick_its_size_and_a_fit() {
    let project = project();
    project.save("run.csv", &slow_run());
    let run = project.run(&["compare", "gap.toml", "run.csv", "--fit"]);
    let expected = "\
run.csv on gap.toml: differs from tick 6
  at tick 6, in column 1, row 3, your player is at (67.33, 144) and ours at (68.67, 144): yours is 1.33 px left
  the largest difference is 10 px, at tick 32
  hint: your player runs at 200 px/s, and ours at 220: see `run_speed`
  read as: x and y are the middle of the feet, with y downward, after each tick
  read as: buttons with no column are never held: left, jump, dash, up, down

Put these in the game file, in place of any that it has:

[movement]
run_speed = 200            # was 220

With them the trace agrees for 32 ticks, and 100% of its steps match.
";
    assert!(run.code == 1 && run.out.starts_with(expected), "{}", run.out);

    let (_, json) = project.json(&["compare", "gap.toml", "run.csv", "--fit"]);
    let first = json!({"tick": 6, "pixels": 1.3333, "at": [1, 3], "trace": {"x": 67.3333, "y": 144.0}, "ours": {"x": 68.6667, "y": 144.0}});
    assert_eq!(json["first_difference"], first);
    assert_eq!(
        json["fit"]["proposals"],
        json!([{"table": "movement", "key": "run_speed", "value": 200.0, "was": 220.0}])
    );
    assert_eq!(project.run(&["compare", "slow.toml", "run.csv"]).code, 0);
    assert_eq!(project.run(&["compare", "gap.toml", "run.csv", "--tolerance", "10"]).code, 0);
}

#[test]
fn the_picture_changes_with_either_path() {
    let project = project();
    project.save("run.csv", &slow_run());
    project.save("short.csv", &slow_run().lines().take(20).collect::<Vec<_>>().join("\n"));
    let picture = |trace: &str| {
        assert_eq!(project.run(&["compare", "gap.toml", trace, "--out", "a.png"]).code, 1);
        read(project.path("a.png")).unwrap()
    };
    assert_ne!(picture("run.csv"), picture("short.csv"));
}

#[test]
fn bad_input_to_compare_exits_with_2() {
    let project = project();
    project.save("run.csv", &slow_run());
    project.save("bad.csv", &slow_run().replace("\n9,", "\n19,"));
    let cases: [(&[&str], _); 6] = [
        (&["gap.toml", "bad.csv"], "bad.csv:10:1: error: the ticks jump from 8 to 19"),
        (&["gap.toml", "none.csv"], "no such file"),
        (&["run.csv", "gap.toml"], "the level comes before the trace"),
        (&["gap.toml", "run.csv", "--out", "run.csv"], "end the name in .png"),
        (&["gap.toml", "run.csv", "--tolerance", "-1"], "expected a number of pixels"),
        (&["gap.toml", "run.csv", "--offset", "-5000,0"], "does not lie on this level"),
    ];
    for (arguments, message) in cases {
        let run = project.run(&[&["compare"], arguments].concat());
        assert!(run.code == 2 && run.errors.contains(message), "{arguments:?}: {}", run.errors);
    }
    assert_eq!(project.json(&["compare", "gap.toml", "bad.csv"]).1["errors"][0]["line"], 10);
}
