//! A folder of files to run the command in.

use serde_json::Value;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// Three levels, which take 1, 2 and 3 moves.
pub const HALLS: &str = "; Short\n#####\n#@$.#\n#####\n\n; Middle\n######\n#@$ .#\n######\n\n\
                         ; Long hall\n#######\n#@$  .#\n#######\n";

/// A level file. `map` has `|` between its rows.
pub fn level(settings: &str, map: &str) -> String {
    format!("game = 'aventura'\n{settings}\nmap = '''\n{}\n'''\n", map.replace('|', "\n"))
}

/// A platform level with a gap of this many tiles, which begins at column 6.
pub fn gap(tiles: usize) -> String {
    let gap = ".".repeat(tiles);
    format!("game = 'sunlight'\nmap = '''\n.\n.\n.\n.@....{gap}....X\n######{gap}#####\n'''\n")
}

/// A level that no small search decides: a crate blocks the npc, and many others can be moved.
pub fn vast() -> String {
    level(
        "",
        &format!(
            "@...........{}|#####$######|#####.######|#####N######",
            "|.$.$.$.$.$..|............".repeat(4)
        ),
    )
}

pub struct Project(TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| project.save(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Saves by renaming, as editors do, so that no half-written file is ever seen.
    pub fn save(&self, name: &str, text: &str) {
        std::fs::write(self.path(".draft"), text).unwrap();
        std::fs::rename(self.path(".draft"), self.path(name)).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(assert_cmd::cargo::cargo_bin!("levelproof"));
        command
            .current_dir(&self.0)
            .args(arguments)
            .env_remove("CLICOLOR_FORCE")
            .env_remove("GITHUB_STEP_SUMMARY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        let output = self.command(arguments).output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The exit code and the output with `--json`.
    pub fn json(&self, arguments: &[&str]) -> (i32, Value) {
        let run = self.run(&[arguments, &["--json"]].concat());
        (run.code, serde_json::from_str(&run.out).expect(&run.errors))
    }
}

/// One key of each object in a list.
pub fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}
