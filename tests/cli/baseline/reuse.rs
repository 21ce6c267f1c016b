//! Stored wins and results, in place of searches. With no time, only a replay can give a verdict.

use super::{CHECK, GAME, assert_changes, gap, ledge, listed};
use crate::support::{HALLS, Project, each};
use serde_json::Value;

fn with_no_time(project: &Project) -> (i32, Value) {
    project.json(&[&CHECK[..], &["--time-limit", "0"]].concat())
}

/// Too long to be solved before a search first looks at the clock.
const LONG: &str = include_str!("../../../crates/games/game/campaigns/signal/1-first-signal.toml");

#[test]
fn an_unchanged_game_has_the_same_results_with_no_search() {
    let files = [
        ("game.toml", GAME),
        ("a.toml", &gap(5)),
        ("b.toml", &gap(9)),
        ("c.toml", &ledge(2)),
        ("halls.xsb", HALLS),
    ];
    let project = Project::accepted(&files);
    project.save("a.toml", &format!("# A comment moves every line.\n{}", gap(5)));
    let ((code, run), (_, plain)) = (with_no_time(&project), project.json(&["check", "."]));
    assert_eq!((code, listed(&run)), (0, Vec::new()));
    for key in ["source", "verdict", "solution", "needs", "shortest"] {
        assert_eq!(each(&run["levels"], key), each(&plain["levels"], key), "{key}");
    }
}

#[test]
fn a_changed_level_that_a_stored_win_still_wins_needs_no_search() {
    let project = Project::accepted(&[("game.toml", GAME), ("a.toml", LONG)]);
    project.save("a.toml", &LONG.replacen("\n####", "\n.###", 1));
    assert_eq!(
        project.json(&["solve", "a.toml", "--time-limit", "0"]).1["levels"][0]["verdict"],
        "unknown"
    );
    assert_eq!(with_no_time(&project).1["levels"][0]["verdict"], "beatable");
}

#[test]
fn a_record_that_someone_changed_is_not_believed() {
    let project = Project::accepted(&[("game.toml", GAME), ("a.toml", &gap(9))]);
    project.save(
        "base.json",
        &project.baseline().replace("\"verdict\": \"unbeatable\"", "\"verdict\": \"beatable\""),
    );
    assert_changes(&project, 1, &["a.toml broken worse"]);
}

#[test]
fn a_stored_word_is_no_win_once_its_clue_is_gone() {
    let cipher = |clue: &str| {
        format!(
            "game = 'sunlight'\nmap = '''\n.\n.\n.@......X\n#########\n'''\n\
             lights = [{{ area = [0, 0, 9, 3] }}]\nclues = [{{ at = {clue}, glyph = 'sun', letter = 'S' }}]\n\
             terminals = [{{ at = [6, 2], glyphs = ['sun'], word = 'S' }}]\n"
        )
    };
    let project = Project::accepted(&[("c.toml", &cipher("[3, 2]"))]);
    assert!(project.baseline().contains("!S"));
    let walled =
        cipher("[3, 5]").replace("#########\n", "#########\n#########\n###.#####\n#########\n");
    project.save("c.toml", &walled);
    assert_eq!(project.changes().1[0], "c.toml broken worse");
}

#[test]
fn what_more_time_finds_in_an_unchanged_level_is_not_worse() {
    let project = Project::with(&[("game.toml", GAME), ("a.toml", &gap(9))]);
    assert_eq!(project.compare(&["--update-baseline", "--time-limit", "0"]).code, 0);
    assert_changes(&project, 0, &["a.toml broken warning"]);
}

#[test]
fn a_rule_that_is_turned_on_is_run() {
    let trivial = super::jumper(".@...X|######");
    let project = Project::accepted(&[
        ("game.toml", &format!("{GAME}[lints]\ntrivial = 'off'\n")),
        ("a.toml", &trivial),
    ]);
    project.save("game.toml", &format!("{GAME}[lints]\ntrivial = 'error'\n"));
    assert_changes(&project, 1, &["a.toml finding trivial worse"]);
}

#[test]
fn a_solution_that_is_given_room_to_spare_still_learns_its_word_and_so_is_reused() {
    let project = Project::with(&[]);
    let route = "P -> dash -> W -> clues -> T -> X";
    let wish = ["generate", "platform", "--route", route, "--seed", "26", "--out", "a.toml"];
    assert_eq!(project.run(&wish).code, 0);
    assert_eq!(project.compare(&["--update-baseline", "--time-limit", "600"]).code, 0);
    assert_eq!(listed(&with_no_time(&project).1), Vec::<String>::new());
}
