//! The levels under a folder, each with its verdict, found on another thread.

use crate::storage::{OverlayFs, canonical_path};
use crate::{Cached, LevelStatus, ListedLevel, ProofResult, TIME_LIMIT, Workspace, kinds};
use levelproof_formats::{Files, Loaded, Problem, Target};
use levelproof_proof::{Canceller, Limits, Verdict};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// Every level has this long before any has more, so that one hard level does not hold up the rest.
const FIRST_TRY: Duration = Duration::from_secs(1);
/// Between looks at the disk.
const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// What the worker's thread sends back.
enum Message {
    Levels(Vec<ListedLevel>),
    LevelStatus(usize, LevelStatus),
}

/// One pass over the folder. Dropping it stops its thread.
struct Scan {
    overlay: OverlayFs,
    inbox: Receiver<Message>,
    canceller: Canceller,
    polled_at: Instant,
}

impl Drop for Scan {
    fn drop(&mut self) {
        self.canceller.cancel();
    }
}

/// The list of a folder's levels. No method waits for a search.
#[non_exhaustive]
pub struct Project {
    /// The folder.
    pub folder: PathBuf,
    /// In the order in which `check` takes them.
    pub levels: Vec<ListedLevel>,
    /// Whether more levels or verdicts are to come.
    pub is_busy: bool,
    scan: Option<Scan>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Project {
    /// `wake` is called, from another thread, when [`Project::sync`] has something new.
    pub fn new(folder: PathBuf, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { folder, levels: Vec::new(), is_busy: false, scan: None, wake: Arc::new(wake) }
    }

    /// Takes in what has been found. After a change to any file, saved or not, the verdicts are
    /// stale, and they are proved again once the list `is_shown`.
    pub fn sync(&mut self, workspace: &Workspace, is_shown: bool) {
        let overlay = workspace.project_overlay();
        if self.scan.take_if(|scan| scan.is_out_of_date(&overlay)).is_some() {
            let statuses = self.levels.iter_mut().filter_map(|level| level.status.as_mut());
            statuses.for_each(|status| status.is_stale = true);
        }
        if self.scan.is_none() && is_shown {
            self.scan = Some(Scan::begin(&self.folder, overlay, Arc::clone(&self.wake)));
            self.is_busy = true;
        }
        while let Some(scan) = &self.scan {
            match scan.inbox.try_recv() {
                Ok(Message::Levels(levels)) => self.replace_levels(levels),
                Ok(Message::LevelStatus(index, value)) => {
                    self.levels[index].status = Some(Cached { value, is_stale: false });
                }
                Err(end) => {
                    self.is_busy = end == TryRecvError::Empty;
                    return;
                }
            }
        }
    }

    fn replace_levels(&mut self, levels: Vec<ListedLevel>) {
        let old = std::mem::replace(&mut self.levels, levels);
        let mut old: HashMap<_, _> = old.into_iter().map(|it| (it.name, it.status)).collect();
        self.levels.iter_mut().for_each(|it| it.status = old.remove(&it.name).flatten());
    }
}

impl Scan {
    fn begin(folder: &Path, overlay: OverlayFs, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let ((outbox, inbox), canceller) = (mpsc::channel(), Canceller::default());
        let worker = Worker {
            folder: folder.to_owned(),
            overlay: overlay.clone(),
            wanted: Limits::new(Duration::MAX).until_cancelled(&canceller),
            canceller: canceller.clone(),
        };
        std::thread::spawn(move || {
            worker.work(|message| outbox.send(message).is_ok().then(&*wake));
            drop(outbox);
            wake();
        });
        Self { overlay, inbox, canceller, polled_at: Instant::now() }
    }

    fn is_out_of_date(&mut self, now: &OverlayFs) -> bool {
        let is_due = self.polled_at.elapsed() >= POLL_INTERVAL;
        if is_due {
            self.polled_at = Instant::now();
        }
        self.overlay.open != now.open || is_due && self.overlay.disk.has_changed()
    }
}

/// A level's name, group and title. `number` is its place in a file of several.
fn names(file: &Path, own: Option<&str>, number: Option<usize>) -> (String, String, String) {
    let path = file.display().to_string().replace('\\', "/");
    match (number, own) {
        (Some(number), Some(own)) => (format!("{path}#{own}"), path, format!("{number}. {own}")),
        (Some(number), None) => (format!("{path}#{number}"), path, format!("Level {number}")),
        (None, _) => {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
            (
                path.clone(),
                format!("{}/", if folder.is_empty() { "." } else { folder }),
                name.into(),
            )
        }
    }
}

struct Worker {
    folder: PathBuf,
    overlay: OverlayFs,
    /// Over once the scan has been dropped.
    wanted: Limits,
    canceller: Canceller,
}

impl Worker {
    /// Ends early if it is no longer wanted.
    fn work(&self, send: impl Fn(Message) -> Option<()>) -> Option<()> {
        let (listed, levels): (Vec<_>, Vec<_>) = self.list().into_iter().unzip();
        send(Message::Levels(listed))?;
        let mut waiting = Vec::new();
        for (index, level) in levels.into_iter().enumerate() {
            match level {
                Ok(level) => waiting.push((index, level)),
                Err(problem) => {
                    send(Message::LevelStatus(index, LevelStatus::Refused(problem.cause)))?
                }
            }
        }
        for time in [FIRST_TRY, TIME_LIMIT] {
            for (index, level) in std::mem::take(&mut waiting) {
                // Made first and checked after, so that no cancellation falls between the two.
                let limits = Limits::new(time).until_cancelled(&self.canceller);
                (!self.wanted.is_over()).then_some(())?;
                let result = ProofResult::of(&level, &limits);
                let verdict = result.verdict()?;
                if verdict == Verdict::Unknown && time == FIRST_TRY && limits.is_over() {
                    waiting.push((index, level));
                    continue;
                }
                let provisional = result.provisional().filter(|&it| it != Verdict::Unknown);
                let status =
                    provisional.map_or(LevelStatus::Judged(verdict), LevelStatus::Provisional);
                send(Message::LevelStatus(index, status))?;
            }
        }
        Some(())
    }

    fn list(&self) -> Vec<(ListedLevel, Result<Loaded, Problem>)> {
        let Ok(reader) = self.overlay.reader() else { return Vec::new() };
        let mut all = Vec::new();
        let targets = Target::expand(self.folder.as_os_str()).into_iter().flatten();
        let mut last_folder = None;
        for target in targets.take_while(|_| !self.wanted.is_over()) {
            let levels = reader.read(&target).levels;
            let (file, count) = (canonical_path(target.path()), levels.len());
            // Listing a folder has it watched, so that a new level in it is seen.
            let folder = target.path().parent().filter(|_| count > 0).map(Path::to_owned);
            if let Some(folder) = folder.filter(|it| last_folder.as_ref() != Some(it)) {
                self.overlay.names_in(last_folder.insert(folder));
            }
            let path = target.path().strip_prefix(&self.folder).unwrap_or(target.path());
            for (index, level) in levels.into_iter().enumerate() {
                let own = level.as_ref().ok().and_then(Loaded::title).map(|it| it.english());
                let (name, group, title) = names(path, own, (count > 1).then_some(index + 1));
                let map = level.as_ref().map_or_else(|problem| &*problem.file, Loaded::file);
                let map = canonical_path(Path::new(map));
                if kinds::is_listed(&level) {
                    let file = file.clone();
                    all.push((
                        ListedLevel { name, group, title, status: None, file, index, map },
                        level,
                    ));
                }
            }
        }
        all
    }
}
