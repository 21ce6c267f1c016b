//! `check --baseline`.

mod changes;
mod file;
mod guide;
mod output;
mod reuse;

use crate::support::{Project, Run};
use serde_json::Value;

const GAME: &str = "game = 'jumper'\n[movement]\njump_speed = 430\n";

/// A level of the game above, whose rows are between `|`.
fn jumper(map: &str) -> String {
    format!("game = 'game.toml'\nmap = '''\n.\n.\n.\n{}\n'''\n", map.replace('|', "\n"))
}

/// The usual jump clears 5 tiles.
fn gap(tiles: usize) -> String {
    let gap = ".".repeat(tiles);
    jumper(&format!(".@....{gap}....X|######{gap}#####"))
}

/// The usual jump climbs 2 tiles.
fn ledge(tiles: usize) -> String {
    jumper(&format!("........X|{}.@....###|#########", "......###|".repeat(tiles - 1)))
}

const CHECK: [&str; 4] = ["check", ".", "--baseline", "base.json"];

impl Project {
    /// With a baseline of all that is in it.
    fn accepted(files: &[(&str, &str)]) -> Self {
        let project = Self::with(files);
        project.accept();
        project
    }

    fn accept(&self) {
        let run = self.compare(&["--update-baseline"]);
        assert_eq!(run.code, 0, "{}", run.errors);
    }

    fn compare(&self, flags: &[&str]) -> Run {
        self.run(&[&CHECK[..], flags].concat())
    }

    fn baseline(&self) -> String {
        std::fs::read_to_string(self.path("base.json")).unwrap()
    }

    /// The exit code, and each change as "file kind effect".
    fn changes(&self) -> (i32, Vec<String>) {
        let (code, run) = self.json(&CHECK);
        (code, listed(&run))
    }

    /// The first change of a kind.
    fn change_of(&self, kind: &str) -> Value {
        let (_, run) = self.json(&CHECK);
        let mut changes = run["changes"].as_array().unwrap().iter();
        changes.find(|it| it["kind"] == kind).unwrap_or_else(|| panic!("{run:#}")).clone()
    }
}

fn listed(run: &Value) -> Vec<String> {
    let line = |change: &Value| {
        let text = |key: &str| change[key].as_str();
        let source = text("source").unwrap().trim_start_matches(['.', '/', '\\']);
        let parts = [Some(source), text("kind"), text("rule"), text("effect")];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    run["changes"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_changes(project: &Project, code: i32, expected: &[&str]) {
    let (own_code, changes) = project.changes();
    assert_eq!(
        (own_code, changes.iter().map(String::as_str).collect::<Vec<_>>()),
        (code, expected.to_vec())
    );
}
