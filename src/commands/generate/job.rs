//! One run of a generator: its seed, its progress bar, and where its files go.

use crate::output::{self, text};
use crate::status::Failure;
use indicatif::{ProgressBar, ProgressStyle};
use levelproof_formats::{Disk, Problem};
use levelproof_generate::{Base, Progress};
use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, Write};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, Instant};

/// How often progress gets a line, where there is no terminal for a bar.
const BETWEEN_LINES: Duration = Duration::from_secs(2);

pub struct Job<'a> {
    pub seed: u64,
    pub out: Option<&'a Path>,
}

impl<'a> Job<'a> {
    pub fn new(seed: Option<u64>, out: Option<&'a Path>) -> Result<Self, Problem> {
        if let Some(out) = out {
            let refusal = |cause| Problem::new(out.display(), cause);
            if out.is_dir() {
                return Err(refusal("this is a folder").help("name a .toml file in it"));
            }
            if !out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) {
                return Err(refusal("generated files are TOML").help("end the name with .toml"));
            }
        }
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        Ok(Self { seed, out })
    }

    /// The game that `--game` names, for a level that goes to `--out`.
    pub fn game(&self, name: &str) -> Result<Base, Problem> {
        self.game_for(name, self.out)
    }

    /// The same for a level that goes to some file, from which a game file's path must lead.
    pub fn game_for(&self, name: &str, level: Option<&Path>) -> Result<Base, Problem> {
        let base = Base::among(Disk, name);
        let Some(level) = level.filter(|_| !base.is_built_in()) else { return Ok(base) };
        let game = resolved(Path::new(name));
        if self.out.into_iter().chain([level]).any(|written| resolved(written) == game) {
            return Err(Problem::new(name, "this is the game file, and would be overwritten")
                .help("choose another file with --out"));
        }
        Ok(base.written_as(&path_between(&resolved(level.parent().unwrap_or(level)), &game)))
    }

    /// Runs a generator, and shows its progress on standard error.
    pub fn watch<T>(&self, generate: impl FnOnce(&mut dyn FnMut(Progress)) -> T) -> T {
        text::remark(&format!("Generating with --seed {}", self.seed));
        let style = ProgressStyle::with_template("{bar:30.yellow/blue} {msg}, {elapsed}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let (bar, mut last_line) = (ProgressBar::no_length().with_style(style), Instant::now());
        let outcome = generate(&mut |Progress { done, total, doing }| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message(doing.to_owned());
            if last_line.elapsed() >= BETWEEN_LINES && !std::io::stderr().is_terminal() {
                last_line = Instant::now();
                text::remark(&format!("  {}%: {doing}", done * 100 / total.max(1)));
            }
        });
        bar.finish_and_clear();
        outcome
    }

    /// Writes `--out`, or else prints the file.
    pub fn deliver(&self, file: &str) -> Result<(), Failure> {
        match self.out {
            Some(path) => Ok(output::save(path, |out| out.write_all(file.as_bytes()))?),
            None => Ok(std::io::stdout().write_all(file.as_bytes())?),
        }
    }
}

/// A full path with no links or `..` in it, even if its end does not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let mut full = Path::new(".").canonicalize().unwrap_or_default();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = full.pop(),
            _ => full.push(part),
        }
        full = full.canonicalize().unwrap_or(full);
    }
    full
}

fn path_between(folder: &Path, file: &Path) -> String {
    let shared = folder.iter().zip(file).take_while(|(one, other)| one == other).count();
    if shared == 0 {
        return file.display().to_string();
    }
    let up = folder.iter().skip(shared).map(|_| "..".into());
    let parts: Vec<_> = up.chain(file.iter().skip(shared).map(|it| it.to_string_lossy())).collect();
    let path = parts.join("/");
    if Base::built_in(&path).is_built_in() { format!("./{path}") } else { path }
}
