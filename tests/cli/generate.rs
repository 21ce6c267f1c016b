//! `generate push`, and what every generator shares.

use crate::support::{Project, Run, each};
use serde_json::json;

fn generate(project: &Project, flags: &str) -> Run {
    project.run(&["generate", "push"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

#[test]
fn a_puzzle_is_printed_or_written_to_its_file() {
    let project = Project::with(&[]);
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
        ("--moves 60 --size 5x4 --out a.toml --force", 1, "found no puzzle of 60 moves in 5x4"),
        ("--moves 0 --out a.toml --force", 1, "ask for 2 to"),
        ("--moves 9 --game sokobn --out a.toml --force", 2, "did you mean `sokoban`"),
        ("--moves 9 --game a.toml --out ./a.toml --force", 2, "this is the game file"),
        ("--moves 9 --size 9 --out a.toml", 2, "such as 10x8"),
        ("--moves 9 --difficulty 11 --out a.toml --force", 2, "from 0 to 10"),
        ("--moves 9 --count 2", 2, "--out"),
        ("--moves 9 --out a.xsb", 2, ".toml"),
        ("--moves 9 --out .", 2, "this is a folder"),
    ] {
        let run = generate(&project, flags);
        assert!(run.code == code && run.errors.contains(words), "{flags}: {}", run.errors);
        assert_eq!(std::fs::read_to_string(project.path("a.toml")).unwrap(), "game = 'kick'");
    }
}

#[test]
fn no_game_file_and_no_file_that_was_not_named_is_overwritten() {
    let project =
        Project::with(&[("base.toml", "game = 'kick'"), ("a.toml", "game = 'base.toml'")]);
    std::fs::create_dir(project.path("set")).unwrap();
    project.save("set/02.toml", "mine");
    for (flags, words) in [
        ("--game a.toml --out base.toml", "builds on"),
        ("--count 2 --out set.toml", "02.toml: error: it is no level of set.toml"),
        ("--count 2 --out set/...toml", "no folder of levels"),
    ] {
        let run = generate(&project, &format!("--moves 8 {flags}"));
        assert!(run.code == 2 && run.errors.contains(words), "{flags}: {}", run.errors);
    }
    let text = |name| std::fs::read_to_string(project.path(name)).ok();
    let kept = ["base.toml", "set/01.toml", "set/02.toml"].map(text);
    assert_eq!(kept, [Some("game = 'kick'".into()), None, Some("mine".into())]);
}

#[test]
fn a_campaign_replaces_its_own_levels_only_if_it_can_be_written_itself() {
    let project = Project::with(&[]);
    let make = |flags| generate(&project, &format!("--moves 9 --out set.toml {flags}"));
    let first = || std::fs::read_to_string(project.path("set/01.toml")).unwrap();
    assert_eq!(make("--count 3 --seed 1").code, 0);
    let (before, again) = (first(), make("--count 2 --seed 2"));
    assert!(again.code == 0 && again.errors.contains("03.toml is left"), "{}", again.errors);
    let after = first();
    assert_ne!(before, after);

    let mut permissions = project.path("set.toml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(project.path("set.toml"), permissions).unwrap();
    assert_eq!((make("--count 2 --seed 1").code, first()), (2, after));
}
