//! What `check` and `solve` print for platform levels.

use crate::support::*;
use serde_json::json;

#[test]
fn results_do_not_depend_on_the_number_of_threads() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/platform");
    let check =
        |jobs| Project::with(&[]).json(&["check", cases, "--time-limit", "600", "-j", jobs]);
    let alone = check("1");
    assert_eq!(alone.1["errors"], json!([]));
    assert_eq!(alone, check("4"));
}

#[test]
fn check_gives_a_route_and_its_jumps() {
    let project = Project::with(&[("a.toml", &gap(6))]);
    let (code, run) = project.json(&["check", "a.toml", "--time-limit", "600"]);
    let level = &run["levels"][0];
    assert_eq!((code, &level["needs"]), (0, &json!(["jump", "dash"])));
    assert_eq!(each(&level["jumps"], "dash"), json!(["required"]));
    assert_eq!(each(&level["jumps"], "dashes"), json!([true]));

    let replay =
        |key: &str| project.json(&["replay", "a.toml", "--inputs", level[key].as_str().unwrap()]).1;
    assert_eq!(replay("route")["won"], true);
    assert_eq!(replay("solution")["ticks"], level["ticks"]);
}

#[test]
fn solve_says_where_progress_stops() {
    let (code, run) = Project::with(&[("a.toml", &gap(20))]).json(&["solve", "a.toml"]);
    let level = &run["levels"][0];
    assert_eq!((code, &level["obstacle"]["at"]), (1, &json!([6, 3])));
    assert!(level["obstacle"]["message"].as_str().unwrap().contains("too far"));
    assert!(level.get("findings").is_none() && level.get("solution").is_none());
}

#[test]
fn a_level_that_only_a_watcher_closes_is_unbeatable() {
    let hall = "game = 'sunlight'\nmovement.dash = false\n\
                watchers = [{ sweep = [0, 0], cone = 180 }]\n\
                map = '''\n#########\nLLLLWLLLL\n@LLLLLLLX\n#########\n'''";
    let (code, run) =
        Project::with(&[("a.toml", hall)]).json(&["solve", "a.toml", "--time-limit", "600"]);
    let obstacle = &run["levels"][0]["obstacle"];
    assert_eq!((code, &obstacle["at"]), (1, &json!([4, 1])));
    assert!(obstacle["message"].as_str().unwrap().contains("Watcher"), "{obstacle}");
}
