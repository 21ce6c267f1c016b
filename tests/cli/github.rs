//! `--format github`.

use crate::support::{Project, gap, level, vast};

fn annotations(project: &Project, arguments: &[&str]) -> (i32, Vec<String>) {
    let run = project.run(&[arguments, &["--format", "github"]].concat());
    assert_eq!(run.errors, "");
    (run.code, run.out.lines().map(str::to_owned).collect())
}

#[test]
fn a_finding_is_pinned_to_its_line_and_keeps_the_exit_code() {
    let project = Project::with(&[("wide.toml", &gap(16)), ("fine.toml", &gap(2))]);
    let (code, lines) = annotations(&project, &["check", "./wide.toml", "fine.toml"]);
    assert_eq!(
        (code, &lines[1..]),
        (1, &["", "1 beatable, 1 unbeatable; 1 error"].map(String::from)[..])
    );
    assert!(lines[0].starts_with("::error file=wide.toml,line=6,col="), "{lines:?}");
    assert!(lines[0].contains(",title=unbeatable::") && lines[0].contains("%0Afix: "));
}

#[test]
fn verdicts_with_no_finding_and_bad_input_are_annotated_too() {
    let files =
        [("wide.toml", &gap(16)[..]), ("vast.toml", &vast()), ("bad.toml", &level("", "@?N"))];
    let (code, lines) = annotations(&Project::with(&files), &["solve", ".", "--memory-limit", "1"]);
    let heads: Vec<_> = lines.iter().filter_map(|line| line.split("::").nth(1)).collect();
    let expected = [
        "error file=bad.toml,line=4,col=2,title=bad input",
        "warning file=vast.toml,title=unknown",
        "error file=wide.toml,title=unbeatable",
    ];
    assert_eq!((code, &heads[..]), (2, &expected[..]));
}

#[test]
fn a_designers_text_cannot_become_a_command() {
    let broken = format!("\"100%\\n::stop-commands::x\" = 1\n{}", gap(2));
    let (_, lines) = annotations(&Project::with(&[("a,b.toml", &broken)]), &["check", "a,b.toml"]);
    assert!(lines[0].starts_with("::error file=a%2Cb.toml,line=1,"), "{lines:?}");
    assert!(lines[0].contains("100%25"), "{lines:?}");
    assert_eq!(lines[1..], ["", "1 unreadable"]);
}

#[test]
fn a_path_is_given_from_the_top_of_the_repository() {
    let project = Project::with(&[]);
    std::fs::create_dir(project.path("levels")).unwrap();
    project.save("levels/wide.toml", &gap(16));
    let mut command = project.command(&["solve", "wide.toml", "--format", "github"]);
    command.current_dir(project.path("levels")).env("GITHUB_WORKSPACE", project.path(""));
    assert!(command.output().unwrap().stdout.starts_with(b"::error file=levels/wide.toml,"));
}
