//! The levels under a folder, each with its verdict, found on another thread.

use crate::overlay_fs::{OverlayFs, identity};
use crate::prover::TIME_LIMIT;
use crate::{Dated, Judgement, Workspace};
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

/// One level of a project.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListedLevel {
    /// Its file's path from the project's folder, and its title if that file has several levels.
    pub name: String,
    /// The part of that which it may share with others: its folder, or a file of several levels.
    pub group: String,
    /// The rest.
    pub title: String,
    /// Nothing until it has been tried.
    pub standing: Option<Dated<Standing>>,
    /// The file that lists or holds it.
    pub(crate) file: PathBuf,
    /// Which of that file's levels it is.
    pub(crate) index: usize,
    /// The file that holds its map.
    pub(crate) map: PathBuf,
}

/// What is known of a listed level.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// Why the reader refuses it.
    Refused(String),
    /// Its verdict.
    Judged(Verdict),
    /// Its verdict with its doubts set aside. With them it is unknown.
    Provisional(Verdict),
}

enum News {
    Levels(Vec<ListedLevel>),
    Standing(usize, Standing),
}

/// One search through the folder.
struct Survey {
    shelf: OverlayFs,
    news: Receiver<News>,
    canceller: Canceller,
    polled_at: Instant,
}

impl Drop for Survey {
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
    survey: Option<Survey>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Project {
    /// `wake` is called, from another thread, when [`Project::follow`] has something new.
    pub fn new(folder: PathBuf, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { folder, levels: Vec::new(), is_busy: false, survey: None, wake: Arc::new(wake) }
    }

    /// Takes in what has been found. After a change to any file, saved or not, the verdicts are
    /// stale, and they are proved again once the list `is_shown`.
    pub fn follow(&mut self, workspace: &Workspace, is_shown: bool) {
        let shelf = workspace.project_shelf();
        if self.survey.take_if(|survey| survey.is_out_of_date(&shelf)).is_some() {
            let standings = self.levels.iter_mut().filter_map(|level| level.standing.as_mut());
            standings.for_each(|standing| standing.is_stale = true);
        }
        if self.survey.is_none() && is_shown {
            self.survey = Some(Survey::begin(&self.folder, shelf, Arc::clone(&self.wake)));
            self.is_busy = true;
        }
        while let Some(survey) = &self.survey {
            match survey.news.try_recv() {
                Ok(News::Levels(levels)) => self.replace_levels(levels),
                Ok(News::Standing(index, value)) => {
                    self.levels[index].standing = Some(Dated { value, is_stale: false });
                }
                Err(end) => return self.is_busy = end == TryRecvError::Empty,
            }
        }
    }

    fn replace_levels(&mut self, levels: Vec<ListedLevel>) {
        let old = std::mem::replace(&mut self.levels, levels);
        let mut old: HashMap<_, _> = old.into_iter().map(|it| (it.name, it.standing)).collect();
        self.levels.iter_mut().for_each(|it| it.standing = old.remove(&it.name).flatten());
    }
}

impl Survey {
    fn begin(folder: &Path, shelf: OverlayFs, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        let ((outbox, news), canceller) = (mpsc::channel(), Canceller::default());
        let worker = Worker {
            folder: folder.to_owned(),
            shelf: shelf.clone(),
            wanted: Limits::new(Duration::MAX).until_cancelled(&canceller),
            canceller: canceller.clone(),
        };
        std::thread::spawn(move || {
            worker.work(|news| outbox.send(news).is_ok().then(&*wake));
            drop(outbox);
            wake();
        });
        Self { shelf, news, canceller, polled_at: Instant::now() }
    }

    fn is_out_of_date(&mut self, now: &OverlayFs) -> bool {
        let is_due = self.polled_at.elapsed() >= POLL_INTERVAL;
        if is_due {
            self.polled_at = Instant::now();
        }
        self.shelf.open != now.open || is_due && self.shelf.disk.has_changed()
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
    shelf: OverlayFs,
    /// Over once the survey has been dropped.
    wanted: Limits,
    canceller: Canceller,
}

impl Worker {
    /// Ends early if it is no longer wanted.
    fn work(&self, tell: impl Fn(News) -> Option<()>) -> Option<()> {
        let (listed, levels): (Vec<_>, Vec<_>) = self.list().into_iter().unzip();
        tell(News::Levels(listed))?;
        let mut waiting = Vec::new();
        for (index, level) in levels.into_iter().enumerate() {
            match level {
                Ok(level) => waiting.push((index, level)),
                Err(problem) => tell(News::Standing(index, Standing::Refused(problem.cause)))?,
            }
        }
        for time in [FIRST_TRY, TIME_LIMIT] {
            for (index, level) in std::mem::take(&mut waiting) {
                // Made first and checked after, so that no cancellation falls between the two.
                let limits = Limits::new(time).until_cancelled(&self.canceller);
                (!self.wanted.is_over()).then_some(())?;
                let judgement = Judgement::of(&level, &limits);
                let verdict = judgement.verdict()?;
                if verdict == Verdict::Unknown && time == FIRST_TRY && limits.is_over() {
                    waiting.push((index, level));
                    continue;
                }
                let provisional = judgement.provisional().filter(|&it| it != Verdict::Unknown);
                let standing = provisional.map_or(Standing::Judged(verdict), Standing::Provisional);
                tell(News::Standing(index, standing))?;
            }
        }
        Some(())
    }

    fn list(&self) -> Vec<(ListedLevel, Result<Loaded, Problem>)> {
        let Ok(reader) = self.shelf.reader() else { return Vec::new() };
        let mut all = Vec::new();
        let targets = Target::expand(self.folder.as_os_str()).into_iter().flatten();
        let mut last_folder = None;
        for target in targets.take_while(|_| !self.wanted.is_over()) {
            let levels = reader.read(&target).levels;
            let (file, count) = (identity(target.path()), levels.len());
            // Listing a folder has it watched, so that a new level in it is seen.
            let folder = target.path().parent().filter(|_| count > 0).map(Path::to_owned);
            if let Some(folder) = folder.filter(|it| last_folder.as_ref() != Some(it)) {
                self.shelf.names_in(last_folder.insert(folder));
            }
            let path = target.path().strip_prefix(&self.folder).unwrap_or(target.path());
            for (index, level) in levels.into_iter().enumerate() {
                let own = level.as_ref().ok().and_then(Loaded::title).map(|it| it.english());
                let (name, group, title) = names(path, own, (count > 1).then_some(index + 1));
                let map = level.as_ref().map_or_else(|problem| &*problem.file, Loaded::file);
                let map = identity(Path::new(map));
                if !matches!(level, Ok(Loaded::Plan(_))) {
                    let file = file.clone();
                    all.push((
                        ListedLevel { name, group, title, standing: None, file, index, map },
                        level,
                    ));
                }
            }
        }
        all
    }
}
