//! The folders in `tests/scenarios`, each against what its group's `expected.json` says of it.

use crate::REPOSITORY;
use crate::export::project;
use crate::support::Project;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Expected {
    /// Commands that are run first.
    before: Vec<Vec<String>>,
    run: Vec<String>,
    /// The exit codes that are right.
    exit: Option<Vec<i32>>,
    /// The verdicts that are right, for every level.
    verdict: Option<Vec<String>>,
    /// The same, for the provisional verdict where there is one.
    leans: Option<Vec<String>>,
    says: Vec<String>,
    not_says: Vec<String>,
    /// Files that must not change.
    keeps: Vec<String>,
    /// Texts that no file of `out.zip` holds.
    zip_lacks: Vec<String>,
    /// What is true of the level.
    why: String,
}

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        match entry.path().is_dir() {
            true => copy(&entry.path(), &target),
            false => _ = std::fs::copy(entry.path(), target).unwrap(),
        }
    }
}

fn zip_contents(project: &Project) -> String {
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(project.path("out.zip")).unwrap()).unwrap();
    let mut text = String::new();
    for index in 0..zip.len() {
        zip.by_index(index).unwrap().read_to_string(&mut text).unwrap();
    }
    text
}

fn faults(source: &Path, want: &Expected) -> Vec<String> {
    let project = project(&[]);
    copy(source, &project.path(""));
    for command in &want.before {
        let run = project.run(&command.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(run.code, 0, "{command:?}: {}", run.errors);
    }
    let mut arguments: Vec<_> = want.run.iter().map(String::as_str).collect();
    if want.verdict.is_some() || want.leans.is_some() {
        arguments.push("--json");
    }
    match arguments[0] {
        "export" => arguments.extend(["--player", "player"]),
        "check" | "solve" => arguments.extend(["--time-limit", "600"]),
        _ => {}
    }
    let run = project.run(&arguments);
    let output = format!("{}{}", run.out, run.errors).to_lowercase();

    let mut faults = Vec::new();
    let mut require = |holds: bool, fault: String| faults.extend((!holds).then_some(fault));
    require(
        want.exit.as_ref().is_none_or(|it| it.contains(&run.code)),
        format!("exit {}", run.code),
    );
    for text in &want.says {
        require(output.contains(&text.to_lowercase()), format!("does not say `{text}`"));
    }
    for text in &want.not_says {
        require(!output.contains(&text.to_lowercase()), format!("says `{text}`"));
    }
    for name in &want.keeps {
        let [now, was] =
            [project.path(name), source.join(name)].map(|it| std::fs::read(it).unwrap());
        require(now == was, format!("changed {name}"));
    }
    for text in &want.zip_lacks {
        require(!zip_contents(&project).contains(text), format!("publishes `{text}`"));
    }
    for (key, right) in [("verdict", &want.verdict), ("provisional", &want.leans)] {
        let Some(right) = right else { continue };
        let report: Value = serde_json::from_str(&run.out).expect(&run.errors);
        let levels = report["levels"].as_array().unwrap();
        require(!levels.is_empty(), format!("no level: {}", report["errors"]));
        for level in levels {
            let answer = level.get(key).unwrap_or(&level["verdict"]).as_str().unwrap();
            require(right.iter().any(|it| it == answer), format!("{key} is {answer}"));
        }
    }
    faults
}

fn assert_group_passes(group: &str) {
    let folder = Path::new(REPOSITORY).join("tests/scenarios").join(group);
    let text = std::fs::read_to_string(folder.join("expected.json")).unwrap();
    let expected: BTreeMap<String, Expected> = serde_json::from_str(&text).unwrap();
    assert!(!expected.is_empty());
    let failures = expected.iter().filter_map(|(name, want)| {
        let faults = faults(&folder.join(name), want);
        (!faults.is_empty()).then(|| format!("{name}: {} ({})", faults.join("; "), want.why))
    });
    assert_eq!(failures.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_verdict_rests_on_a_doubt_and_no_file_is_lost() {
    assert_group_passes("trust");
}

#[test]
fn maps_are_read_as_their_editors_show_them() {
    assert_group_passes("readers");
}

#[test]
fn the_pieces_and_moves_of_real_platformers_are_proved() {
    assert_group_passes("mechanics");
}

#[test]
fn an_export_publishes_nothing_private() {
    assert_group_passes("export");
}

#[test]
fn a_designers_own_controller_is_proved() {
    assert_group_passes("controllers");
}
