use crate::support::*;
use serde_json::json;

#[test]
fn inputs_are_played_until_they_win_or_the_budget_ends() {
    let project = Project::with(&[("a.toml", &level("budget = 4", ".@^.N"))]);
    for (inputs, won, moves) in
        [("rr", true, 3), ("uuRRlll", true, 3), ("r", false, 2), ("lrrr", false, 4)]
    {
        let (code, run) = project.json(&["replay", "a.toml", "--inputs", inputs]);
        assert_eq!(
            (code, &run["won"], &run["moves"]),
            (i32::from(!won), &json!(won), &json!(moves)),
            "{inputs}"
        );
    }
}

#[test]
fn inputs_may_come_from_a_file() {
    let project = Project::with(&[("a.xsb", HALLS), ("moves.txt", "\u{feff}2R\r\nr\r\n")]);
    let run = project.run(&["replay", "a.xsb#3", "moves.txt"]);
    assert_eq!((run.code, run.out.trim()), (0, "a.xsb#3: won in 3 moves"));
}

#[test]
fn bad_inputs_and_several_levels_are_refused() {
    let project = Project::with(&[("a.xsb", HALLS)]);
    for (target, inputs, cause) in
        [("a.xsb#1", "rx", "unknown input `x`"), ("a.xsb", "r", "a.xsb#1")]
    {
        let run = project.run(&["replay", target, "--inputs", inputs]);
        assert_eq!(run.code, 2);
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

const HALL: &str = "game = 'sunlight'\nmap = '''\n.....\n.@..X\n#####\n'''";

#[test]
fn a_platform_replay_says_how_it_ended() {
    let project = Project::with(&[("a.toml", HALL), ("inputs.txt", "-*8\r\nr*100\r\n")]);
    let run = project.run(&["replay", "a.toml", "inputs.txt"]);
    let won = "a.toml: won in 30 ticks, with 0 deaths and 96.0 charge";
    assert_eq!((run.code, run.out.trim()), (0, won));
    let run = project.run(&["replay", "a.toml", "--inputs", "R*6"]);
    assert_eq!(run.code, 1);
    assert!(run.out.contains("end at column 2, row 1, after 6 ticks"), "{}", run.out);
    let run = project.run(&["replay", "a.toml", "--inputs", "R*6 RX*2"]);
    assert_eq!(run.code, 2);
    assert!(run.errors.contains("unknown button `X`"), "{}", run.errors);
}

#[test]
fn the_documented_platform_level_is_won_as_documented() {
    let page = include_str!("../../docs/reference/platform-levels.md").replace('\r', "");
    let between = |start, end| page.split_once(start).unwrap().1.split_once(end).unwrap().0;
    let project = Project::with(&[("signal.toml", between("```toml\n", "```"))]);
    let run = project.run(&["replay", "signal.toml", "--inputs", between("--inputs '", "'")]);
    assert!(run.code == 0 && page.contains(&run.out), "{}{}", run.out, run.errors);
}
