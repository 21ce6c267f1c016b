//! `generate push`, and what every generator shares.

use crate::support::{Project, Run, each};
use serde_json::json;

fn generate(project: &Project, flags: &str) -> Run {
    project.run(&["generate", "push"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

#[test]
fn a_puzzle_is_printed_or_replaces_its_file() {
    let project = Project::with(&[("a.toml", "old")]);
    let printed = generate(&project, "--moves 8 --seed 3");
    let written = generate(&project, "--moves 8 --seed 3 --out a.toml");
    assert_eq!((printed.code, written.code, &*written.out), (0, 0, ""));
    assert_eq!(std::fs::read_to_string(project.path("a.toml")).unwrap(), printed.out);
    let (code, report) = project.json(&["check", "a.toml"]);
    assert_eq!((code, each(&report["levels"], "shortest")), (0, json!([8])));
}

#[test]
fn a_seed_that_was_not_given_is_printed() {
    let project = Project::with(&[]);
    let first = generate(&project, "--moves 5");
    let seed = first.errors.split_whitespace().skip_while(|&word| word != "--seed").nth(1);
    assert_eq!(generate(&project, &format!("--moves 5 --seed {}", seed.unwrap())).out, first.out);
}

#[test]
fn a_campaigns_levels_find_their_game_file_from_their_own_folder() {
    let project = Project::with(&[("mine.toml", "game = 'kick'\n[legend]\nW = 'wall'")]);
    let run =
        generate(&project, "--moves 9 --count 3 --game mine.toml --seed 1 --out new/set.toml");
    assert_eq!(run.code, 0, "{}", run.errors);
    let first = std::fs::read_to_string(project.path("new/set/01.toml")).unwrap();
    assert!(first.contains("game = \"../../mine.toml\"") && first.contains("WWW"), "{first}");
    let (code, report) = project.json(&["check", "new/set.toml"]);
    assert_eq!((code, each(&report["levels"], "shortest")), (0, json!([9, 9, 9])));
    assert_eq!(each(&report["levels"], "findings"), json!([[], [], []]));
}

#[test]
fn a_refused_wish_says_why_and_changes_no_file() {
    let project = Project::with(&[("a.toml", "game = 'kick'")]);
    for (flags, code, words) in [
        ("--moves 60 --size 5x4 --out a.toml", 1, "found no puzzle of 60 moves in 5x4"),
        ("--moves 0 --out a.toml", 1, "ask for 2 to"),
        ("--moves 9 --game sokobn --out a.toml", 2, "did you mean `sokoban`"),
        ("--moves 9 --game a.toml --out ./a.toml", 2, "this is the game file"),
        ("--moves 9 --size 9 --out a.toml", 2, "such as 10x8"),
        ("--moves 9 --difficulty 11 --out a.toml", 2, "from 0 to 10"),
        ("--moves 9 --count 2", 2, "--out"),
        ("--moves 9 --out a.xsb", 2, ".toml"),
        ("--moves 9 --out .", 2, "this is a folder"),
    ] {
        let run = generate(&project, flags);
        assert!(run.code == code && run.errors.contains(words), "{flags}: {}", run.errors);
        assert_eq!(std::fs::read_to_string(project.path("a.toml")).unwrap(), "game = 'kick'");
    }
}
