//! A mock of a GitHub runner, which runs the shell steps of `action.yml` with the real program.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const ACTION: &str = include_str!("../../../../action.yml");

/// Logs its arguments. Asked to install, it links the program into the `--root` that comes last.
const MOCK_RUSTUP: &str = r#"#!/usr/bin/env bash
set -eu
echo "$*" >>"$RUNNER_TEMP/rustup.log"
if [[ $1 == run ]]; then
    mkdir -p "${!#}/bin"
    ln -s "$REAL_PROGRAM" "${!#}/bin/levelproof"
fi
"#;

/// The `key: value` lines that are nested directly under the first line `heading`.
pub fn entries<'a>(yaml: &'a str, heading: &str) -> BTreeMap<&'a str, &'a str> {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let mut lines = yaml.lines().skip_while(|line| line.trim() != heading);
    let Some(outer) = lines.next().map(depth) else { return BTreeMap::new() };
    let nested = lines.take_while(|line| depth(line) > outer);
    let pairs = nested.filter(|line| depth(line) == outer + 2).filter_map(|it| it.split_once(':'));
    pairs.map(|(key, value)| (key.trim(), value.trim())).collect()
}

/// Each input of the action, with its default or else an empty text.
pub fn default_inputs() -> BTreeMap<&'static str, &'static str> {
    let default = |name| entries(ACTION, &format!("{name}:")).get("default").copied();
    entries(ACTION, "inputs:").into_keys().map(|it| (it, default(it).unwrap_or(""))).collect()
}

/// One use of the action, which has ended.
pub struct Job {
    /// The exit code of the last step that ran.
    pub code: i32,
    pub log: String,
    temp: TempDir,
}

impl Job {
    /// Runs the action in a checkout, as on a miss of the cache.
    pub fn run(workspace: &Path, with: &[(&str, &str)]) -> Self {
        Self::run_from(env!("CARGO_MANIFEST_DIR").as_ref(), workspace, with)
    }

    /// The same for a copy of the action in another folder.
    pub fn run_from(action: &Path, workspace: &Path, with: &[(&str, &str)]) -> Self {
        let mut inputs: BTreeMap<&str, &str> = default_inputs();
        for &(name, value) in with {
            assert!(inputs.insert(name, value).is_some(), "the action has no input `{name}`");
        }
        let temp = TempDir::with_prefix("runner temp ").unwrap();
        let rustup = temp.path().join("rustup");
        fs::write(&rustup, MOCK_RUSTUP).unwrap();
        fs::set_permissions(&rustup, fs::Permissions::from_mode(0o755)).unwrap();

        let mut job = Self { code: 0, log: String::new(), temp };
        for step in ACTION.split("\n    - ").skip(1) {
            let script = step.lines().find_map(|line| line.trim().strip_prefix("run: "));
            let Some(script) = script.filter(|_| job.code == 0) else { continue };
            assert!(!script.contains("${{"), "the shell would read a value as code: {script}");
            let mut shell = job.shell(script, action, workspace);
            for (variable, expression) in entries(step, "env:") {
                let input = expression.trim_start_matches("${{ inputs.").trim_end_matches(" }}");
                shell.env(variable, inputs[input]);
            }
            let output = shell.output().unwrap();
            job.code = output.status.code().unwrap();
            job.log += &String::from_utf8_lossy(&[output.stdout, output.stderr].concat());
        }
        job
    }

    fn shell(&self, script: &str, action: &Path, workspace: &Path) -> Command {
        let temp = self.temp.path();
        let mut shell = Command::new("bash");
        shell
            .args(["--noprofile", "--norc", "-eo", "pipefail", "-c", script])
            .current_dir(workspace)
            .env_clear()
            .env("PATH", format!("{}:{}", temp.display(), std::env::var("PATH").unwrap()))
            .env("REAL_PROGRAM", assert_cmd::cargo::cargo_bin!("levelproof"))
            .env("GITHUB_ACTION_PATH", action)
            .env("GITHUB_WORKSPACE", workspace)
            .env("RUNNER_TEMP", temp)
            .envs([("RUNNER_OS", "Linux"), ("RUNNER_ARCH", "X64")]);
        for file in ["GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY"] {
            shell.env(file, temp.join(file));
        }
        shell
    }

    /// What the steps wrote to one of the runner's files, such as `GITHUB_PATH`.
    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.temp.path().join(name)).unwrap_or_default()
    }

    /// An output of any step.
    pub fn output(&self, name: &str) -> Option<String> {
        let prefix = format!("{name}=");
        self.file("GITHUB_OUTPUT").lines().find_map(|it| Some(it.strip_prefix(&prefix)?.to_owned()))
    }

    /// The file that would be uploaded.
    pub fn picture(&self) -> Option<PathBuf> {
        self.output("picture").map(PathBuf::from)
    }
}
