//! One run of a generator: its seed, its progress bar, and where its files go.

use super::Halt;
use super::paths::{files_read, path_between};
use crate::destination::{Destination, FileKind, require_ending, resolved};
use crate::terminal;

use crate::status::Failure;
use indicatif::{ProgressBar, ProgressStyle};
use levelproof_formats::{Disk, Problem};
use levelproof_generate::{BaseGame, GenerateError, Progress};
use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How often progress gets a line, where there is no terminal for a bar.
const BETWEEN_LINES: Duration = Duration::from_secs(2);

pub struct Job<'a> {
    pub seed: u64,
    pub out: Option<&'a Path>,
    pub is_forced: bool,
}

impl<'a> Job<'a> {
    pub fn new(seed: Option<u64>, out: Option<&'a Path>, is_forced: bool) -> Result<Self, Problem> {
        if let Some(out) = out {
            if out.is_dir() {
                let problem = Problem::new(out.display(), "this is a folder");
                return Err(problem.help("name a .toml file in it"));
            }
            require_ending(out, &["toml"], "generated files are TOML")?;
        }
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
        Ok(Self { seed, out, is_forced })
    }

    /// A file to write. [`Job::game_for`] keeps it off the game files, which are the only input.
    pub fn claim<'p>(&self, path: &'p Path) -> Result<Destination<'p>, Problem> {
        Destination::claim(path, FileKind::Toml, self.is_forced, |_| ())
    }

    /// The game that `--game` names, for a level that goes to `--out`.
    pub fn game(&self, name: &str) -> Result<BaseGame, Problem> {
        self.game_for(name, &Vec::from_iter(self.out.map(Path::to_owned)))
    }

    /// The same for levels that go to files in one folder, from which a game file's path must lead.
    /// Not even `--force` replaces a game file, since the levels could not be read without it.
    pub fn game_for(&self, name: &str, levels: &[PathBuf]) -> Result<BaseGame, Problem> {
        let base = BaseGame::among(Disk, name);
        let Some(level) = levels.first().filter(|_| !base.is_built_in()) else { return Ok(base) };
        let mut games = files_read(|reader| drop(reader.with_game(name)));
        games.push(resolved(Path::new(name)));
        let mut written = levels.iter().map(PathBuf::as_path).chain(self.out);
        if let Some(file) = written.find(|file| games.contains(&resolved(file))) {
            let cause = "this is the game file or one that it builds on, and would be overwritten";
            return Err(Problem::new(file.display(), cause).help("choose another file with --out"));
        }
        let folder = resolved(level.parent().unwrap_or(level));
        Ok(base.written_as(&path_between(&folder, &resolved(Path::new(name)))))
    }

    /// Runs a generator if `--out` is free, and shows its progress on standard error.
    pub fn watch<T>(
        &self,
        generate: impl FnOnce(&mut dyn FnMut(Progress)) -> Result<T, GenerateError>,
    ) -> Result<T, Halt> {
        self.out.map(|out| self.claim(out)).transpose()?;
        terminal::print_note(&format!("Generating with --seed {}", self.seed));
        let style = ProgressStyle::with_template("{bar:30.yellow/blue} {msg}, {elapsed}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let (bar, mut last_line) = (ProgressBar::no_length().with_style(style), Instant::now());
        let outcome = generate(&mut |Progress { done, total, doing }| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message(doing.to_owned());
            if last_line.elapsed() >= BETWEEN_LINES && !std::io::stderr().is_terminal() {
                last_line = Instant::now();
                terminal::print_note(&format!("  {}%: {doing}", done * 100 / total.max(1)));
            }
        });
        bar.finish_and_clear();
        Ok(outcome?)
    }

    /// Writes `--out`, or else prints the file.
    pub fn deliver(&self, file: &str) -> Result<(), Failure> {
        match self.out {
            Some(path) => Ok(self.claim(path)?.save(|out| out.write_all(file.as_bytes()))?),
            None => Ok(std::io::stdout().write_all(&FileKind::Toml.marked(file.into()))?),
        }
    }
}
