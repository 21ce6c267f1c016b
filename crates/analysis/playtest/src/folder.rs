//! A folder of recordings, and which of them count.

use crate::figures::Study;
use crate::playback::Analyser;
use crate::runs;
use levelproof_formats::{Disk, Files, Loaded, Problem, Source};
use levelproof_platform::Jump;
use levelproof_recording::{Ending, Recording};
use levelproof_source::MAX_TOML_BYTES;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const MAX_FILES: usize = 20_000;
/// Enough for a folder for each tester, in one for each round of tests.
const MAX_DEPTH: usize = 2;

/// Why a file does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It is half-written, damaged or too large.
    Unreadable,
    /// Its level has been edited since.
    OlderVersion,
    /// Its level is not in the target.
    OtherLevel,
    /// Another file holds the same session.
    Copy,
    /// Nothing was pressed in the whole run.
    Idle,
}

/// A file that does not count.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LeftOut {
    /// Its path within the folder.
    pub file: String,
    /// Why, for a script.
    pub reason: Reason,
    /// Why, for a person.
    pub message: String,
}

/// A recording that was read, and what has become of it.
struct RecordingFile {
    name: String,
    recording: Recording,
    /// Set once its level has been studied: nothing if it counted, and otherwise why not.
    exclusion: OnceLock<Option<(Reason, String)>>,
    /// Set if a level of its level's name has been studied.
    has_namesake: OnceLock<()>,
}

/// The recordings in a folder.
pub struct Recordings {
    files: Vec<RecordingFile>,
    refused: Vec<LeftOut>,
}

fn list(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<(), Problem> {
    let entries = folder.read_dir().map_err(|error| {
        let why = match error.kind() {
            std::io::ErrorKind::NotFound => "no such folder".to_owned(),
            kind => kind.to_string(),
        };
        Problem::new(folder.display(), format!("cannot read recordings here: {why}"))
            .help("give --playtests the folder that `play --record` wrote to")
    })?;
    for path in entries.flatten().map(|entry| entry.path()) {
        if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            continue;
        } else if path.is_dir() && depth < MAX_DEPTH {
            list(&path, depth + 1, found)?;
        } else if path.is_file() && path.extension().is_some_and(|ending| ending == "toml") {
            found.push(path);
        }
        if found.len() > MAX_FILES {
            let cause = format!("there are too many recordings: the limit is {MAX_FILES}");
            return Err(Problem::new(folder.display(), cause));
        }
    }
    Ok(())
}

fn read(path: &Path, name: &str) -> Result<Recording, Problem> {
    if path.metadata().is_ok_and(|file| file.len() > MAX_TOML_BYTES as u64) {
        let cause = format!("the file is too large: the limit is {} MiB", MAX_TOML_BYTES >> 20);
        return Err(Problem::new(name, cause));
    }
    Recording::read(&Source::decode(name, &Disk.bytes(path)?)?)
}

fn unreadable(file: String, problem: Problem) -> LeftOut {
    let line = problem.place.map(|place| format!("line {}: ", place.line)).unwrap_or_default();
    let help = problem.help.map(|help| format!("; {help}")).unwrap_or_default();
    LeftOut {
        file,
        reason: Reason::Unreadable,
        message: format!("{line}{:.200}{help}", problem.cause),
    }
}

impl Recordings {
    /// Reads every `.toml` file in a folder and the folders in it. A bad file is only left out.
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let mut paths = Vec::new();
        list(folder, 0, &mut paths)?;
        // Of two copies of a session, the larger is the later.
        paths.sort_by_cached_key(|path| {
            (std::cmp::Reverse(path.metadata().map_or(0, |file| file.len())), path.clone())
        });
        let (mut files, mut refused) = (Vec::<RecordingFile>::new(), Vec::new());
        let mut by_id = FxHashMap::<String, usize>::default();
        for path in paths {
            let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
            match read(&path, &name) {
                Err(problem) => refused.push(unreadable(name, problem)),
                Ok(recording) => {
                    let mut file = RecordingFile {
                        name,
                        recording,
                        exclusion: OnceLock::new(),
                        has_namesake: OnceLock::new(),
                    };
                    let first = *by_id.entry(file.recording.id.clone()).or_insert(files.len());
                    let Some(kept) = files.get_mut(first) else {
                        files.push(file);
                        continue;
                    };
                    // A finished session's file can be the smaller, since it holds no save.
                    if kept.recording.ended == Ending::Left && file.recording.ended != Ending::Left
                    {
                        std::mem::swap(kept, &mut file);
                    }
                    let message = format!("it is a copy of {}", kept.name);
                    refused.push(LeftOut { file: file.name, reason: Reason::Copy, message });
                }
            }
        }
        files.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(Self { files, refused })
    }

    /// How many files were found, good or bad.
    pub fn count(&self) -> usize {
        self.files.len() + self.refused.len()
    }

    /// Replays the recordings of a level, if it has any. `jumps` are those of the prover's route.
    pub fn study(&self, level: &Loaded, jumps: &[Jump]) -> Option<Study> {
        let (blank, analyser) = (Recording::new(level, ""), Analyser::new(level, jumps)?);
        let (mut files, mut session_stats) = (Vec::new(), Vec::new());
        for file @ RecordingFile { recording, .. } in &self.files {
            if recording.level == blank.level {
                _ = file.has_namesake.set(());
            }
            if recording.fingerprint == blank.fingerprint && recording.budget() == blank.budget() {
                match analyser.replay(recording) {
                    Ok(stats) => {
                        files.push(file);
                        session_stats.push(stats);
                    }
                    Err(cause) => {
                        _ = file.exclusion.set(Some((Reason::Unreadable, cause.to_string())))
                    }
                }
            }
        }
        let recordings: Vec<_> = files.iter().map(|file| &file.recording).collect();
        let mut runs = Vec::new();
        for chain in runs::chains(&recordings) {
            let is_idle = chain.iter().all(|&index| !session_stats[index].has_acted);
            for &index in &chain {
                let idle = || (Reason::Idle, "nothing was pressed in it".to_owned());
                _ = files[index].exclusion.set(is_idle.then(idle));
            }
            let sessions = chain.iter().map(|&index| runs::Session {
                recording: recordings[index],
                stats: &session_stats[index],
            });
            runs.extend((!is_idle).then(|| runs::TesterRun { sessions: sessions.collect() }));
        }
        (!runs.is_empty()).then(|| Study::of(&analyser, runs))
    }

    /// The files that did not count, and why. Ask once every level has been studied.
    pub fn left_out(&self) -> Vec<LeftOut> {
        let unused = self.files.iter().filter_map(|file| {
            let level = &file.recording.level;
            let (reason, message) = match (file.exclusion.get(), file.has_namesake.get()) {
                (Some(exclusion), _) => exclusion.clone()?,
                (None, Some(())) => {
                    (Reason::OlderVersion, format!("it is of an older version of `{level:.80}`"))
                }
                (None, None) => {
                    (Reason::OtherLevel, format!("its level, `{level:.80}`, is not in the target"))
                }
            };
            Some(LeftOut { file: file.name.clone(), reason, message })
        });
        let mut all: Vec<_> = self.refused.iter().cloned().chain(unused).collect();
        all.sort_by(|one, other| (one.reason, &one.file).cmp(&(other.reason, &other.file)));
        all
    }
}
