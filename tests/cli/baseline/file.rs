//! The baseline's own file.

use super::{GAME, assert_changes, gap, ledge, listed};
use crate::support::{HALLS, Project};

fn project() -> Project {
    Project::accepted(&[
        ("game.toml", GAME),
        ("a.toml", &gap(5)),
        ("b.toml", &gap(9)),
        ("halls.xsb", HALLS),
    ])
}

#[test]
fn a_damaged_or_newer_baseline_gets_a_clear_error_and_is_not_overwritten() {
    let project = project();
    let whole = project.baseline();
    let cases = [
        (whole[..whole.len() / 2].to_owned(), "the baseline is damaged: it ends too soon"),
        (
            whole.replace("\"format\": 1", "\"format\": 2, \"more\": []"),
            "in format 2, and this levelproof reads format 1",
        ),
        (whole.replace("\"needs\"", "\"wants\""), "the baseline is damaged: unknown field `wants`"),
        (
            whole.replace("\"beatable\"", "\"fine\""),
            "the baseline is damaged: unknown variant `fine`",
        ),
        (
            whole.replacen("\n  \"levels\"", "\n<<<<<<< HEAD\n  \"levels\"", 1),
            "the baseline has a merge conflict",
        ),
        (String::new(), "the baseline is empty"),
        (gap(2), "this file is not a baseline"),
        (project.run(&["check", "a.toml", "--json"]).out, "this file is not a baseline"),
    ];
    for (text, cause) in cases {
        project.save("base.json", &text);
        for flags in [&[][..], &["--update-baseline"], &["--update-baseline", "--force"]] {
            let run = project.compare(flags);
            assert!(
                run.code == 2 && run.errors.starts_with("base.json") && run.errors.contains(cause),
                "{cause}: {}",
                run.errors
            );
            assert_eq!(project.baseline(), text);
        }
    }
}

#[test]
fn a_missing_baseline_is_an_error_until_it_is_asked_for() {
    let project = Project::with(&[("halls.xsb", HALLS)]);
    let run = project.compare(&[]);
    assert!(run.code == 2 && run.errors.contains("--update-baseline"), "{}", run.errors);
    assert!(!project.path("base.json").exists());
    assert_eq!(
        project.compare(&["--update-baseline"]).errors,
        "base.json now holds 3 levels: 3 beatable.\n"
    );
}

#[test]
fn it_is_the_same_from_any_folder_and_in_any_order() {
    let project = project();
    let first = project.baseline();
    std::fs::remove_file(project.path("base.json")).unwrap();
    std::fs::create_dir(project.path("inner")).unwrap();
    let full = project.path("a.toml").display().to_string();
    let targets = ["check", "../halls.xsb", "../b.toml", &full, "../b.toml"];
    let mut command = project
        .command(&[&targets[..], &["--baseline", "../base.json", "--update-baseline"]].concat());
    assert!(command.current_dir(project.path("inner")).output().unwrap().status.success());
    assert_eq!(project.baseline(), first);
}

#[test]
fn a_change_to_one_level_leaves_the_lines_of_the_others() {
    let project = project();
    let before = project.baseline();
    project.save("halls.xsb", &HALLS.replace("#@$  .#", "#@ $ .#"));
    project.accept();
    let untouched = before.split_once("\"Long hall\"").unwrap().0;
    assert!(project.baseline().starts_with(untouched) && project.baseline() != before);
}

#[test]
fn a_check_of_some_levels_or_with_bad_input_keeps_the_other_records() {
    let project = project();
    let whole = project.baseline();
    for target in ["a.toml", "halls.xsb#2"] {
        let (code, run) =
            project.json(&["check", target, "--baseline", "base.json", "--update-baseline"]);
        assert_eq!((code, listed(&run), project.baseline()), (0, Vec::new(), whole.clone()));
    }
    project.save("b.toml", &gap(9).replace('X', "?"));
    assert_eq!((project.compare(&["--update-baseline"]).code, project.baseline()), (2, whole));
}

#[test]
fn a_copy_from_another_branch_or_machine_still_fits() {
    let (project, elsewhere) = (project(), Project::with(&[]));
    elsewhere.save("copy.json", &format!("\u{feff}{}", project.baseline().replace('\n', "\r\n")));
    project.save("a.toml", &ledge(4));
    let (code, run) = project.json(&[
        "check",
        ".",
        "--baseline",
        &elsewhere.path("copy.json").display().to_string(),
    ]);
    assert_eq!((code, listed(&run)), (1, vec!["a.toml broken worse".to_owned()]));
    assert!(run["changes"][0]["message"].as_str().unwrap().starts_with("it was beatable"));
    assert_changes(&project, 1, &["a.toml broken worse"]);
}

#[test]
fn another_folder_with_the_same_names_neither_takes_nor_replaces_the_records() {
    let project = Project::with(&[]);
    for (folder, level) in [("one", gap(9)), ("two", ledge(4)), ("copy", gap(9))] {
        std::fs::create_dir(project.path(folder)).unwrap();
        project.save(&format!("{folder}/game.toml"), GAME);
        project.save(&format!("{folder}/1.toml"), &level);
    }
    let check = |folder, flags: &[&str]| {
        project.run(&[&["check", folder, "--baseline", "base.json"], flags].concat()).code
    };
    assert_eq!(check("one", &["--update-baseline"]), 0);
    assert_eq!((check("two", &[]), check("copy", &[])), (1, 0));
    assert_eq!(
        (check("two", &["--update-baseline"]), check("copy", &["--update-baseline"])),
        (0, 0)
    );
    assert_eq!(project.baseline().matches("\"source\"").count(), 3);
}

#[test]
fn one_file_of_a_campaign_is_held_against_the_campaigns_record_of_it() {
    let campaign = "title = 'Two'\n[[levels]]\nfile = 'a.toml'\n[[levels]]\nfile = 'b.toml'\n";
    let project = Project::accepted(&[
        ("game.toml", GAME),
        ("a.toml", &gap(2)),
        ("b.toml", &gap(9)),
        ("campaign.toml", campaign),
    ]);
    let whole = project.baseline();
    let (code, run) =
        project.json(&["check", "b.toml", "--baseline", "base.json", "--update-baseline"]);
    assert_eq!((code, listed(&run), project.baseline()), (0, Vec::new(), whole));
}
