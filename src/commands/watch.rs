//! `check --watch`.
//!
//! It polls, because that treats alike an editor that saves by renaming, a folder that is replaced
//! and a network drive, where change events are lost.

use super::{Depth, prove};
use crate::arguments::Proving;
use crate::output::text;
use crate::status::Outcome;
use levelproof_formats::{Disk, Files, Problem, Target};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

const PAUSE: Duration = Duration::from_millis(150);

/// When a file was saved and its size, or `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// The disk, noting each file as it is read: game files, tilesets and a campaign's levels too.
#[derive(Default)]
struct Watched(Mutex<BTreeMap<PathBuf, Stamp>>);

impl Watched {
    fn note(&self, path: &Path) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(path.to_owned())
            .or_insert_with(|| stamp(path));
    }
}

impl Files for Watched {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        self.note(path);
        Disk.bytes(path)
    }

    fn has(&self, path: &Path) -> bool {
        self.note(path);
        Disk.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        self.note(&Path::new(".").join(folder));
        Disk.names_in(folder)
    }
}

pub fn run(arguments: &Proving, depth: Depth) -> Outcome {
    let targets = prove::targets(arguments);
    let listing = || targets.iter().flat_map(|target| Target::expand(target)).collect::<Vec<_>>();
    loop {
        let (watched, listed) = (Watched::default(), listing());
        prove::run_on(&watched, arguments, depth)?;
        text::remark("Watching for changes. Ctrl-C stops.");
        let read = watched.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        loop {
            let began = Instant::now();
            let changed =
                read.iter().any(|(path, then)| stamp(path) != *then) || listing() != listed;
            // The pause lets a save finish, and keeps a huge folder from taking a whole core.
            std::thread::sleep(PAUSE.max(began.elapsed() * 4));
            if changed {
                break;
            }
        }
        text::remark("\nA file changed. Checking again.");
    }
}
