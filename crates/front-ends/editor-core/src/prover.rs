//! Proves a level on another thread, and starts again whenever it changes.

use crate::{Reading, Review};
use levelproof_design::PushVerdict;
use levelproof_formats::{Entry, Loaded, PlatformEntry, Problem};
use levelproof_generate::push::{Suggestions, suggest};
use levelproof_playtest::{Recordings, Study};
use levelproof_proof::{Canceller, Limits, Stop, Verdict};
use levelproof_push::{Proof, Solver};
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// For each of the verdict, the shortest solution, the review and the suggestions. `check` allows the same.
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(10);
/// How long a level must stay as it is before it is worth more than a verdict.
const PAUSE: Duration = Duration::from_millis(120);

/// A level and its proof, or why it cannot be proved.
#[derive(Clone, Debug)]
pub enum Judgement {
    /// The reader refuses it.
    Refused(Problem),
    /// A puzzle.
    Push(Box<Entry>, Proof),
    /// A platform level.
    Platform(Box<PlatformEntry>, levelproof_platform::Proof),
}

impl Judgement {
    /// Stops at the verdict.
    pub(crate) fn of(level: &Loaded, limits: &Limits) -> Self {
        match level.clone() {
            Loaded::Push(entry) => {
                let proof = levelproof_push::decide(&entry.level, limits);
                Self::Push(entry.into(), proof)
            }
            Loaded::Platform(entry) => {
                let proof = levelproof_platform::solve(&entry.level, limits);
                Self::Platform(entry, proof)
            }
            Loaded::Plan(entry) => Self::Refused(Problem::new(entry.source, "a plan has no map")),
        }
    }

    /// Whether the search for a puzzle's shortest solution is still going on.
    pub fn is_improving(&self) -> bool {
        matches!(self, Self::Push(_, Proof::Partial { stop: Stop::Verdict, .. }))
    }

    /// The verdict, if it is a level.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Refused(_) => None,
            Self::Push(entry, proof) => Some(PushVerdict::of(entry, proof).verdict),
            Self::Platform(_, proof) => Some(proof.verdict()),
        }
    }

    /// The verdict with the doubts set aside, if doubts are why it is unknown.
    pub fn provisional(&self) -> Option<Verdict> {
        match self {
            Self::Refused(_) => None,
            Self::Push(entry, proof) => PushVerdict::of(entry, proof).provisional,
            Self::Platform(_, proof) => Some(proof.provisional()?.verdict()),
        }
    }
}

/// A result, and whether the level has changed since.
#[derive(Clone, Debug)]
pub struct Dated<T> {
    /// The result.
    pub value: T,
    /// If so, it says nothing certain about the level as it is now.
    pub is_stale: bool,
}

enum News {
    Judgement(Judgement),
    Review(Review),
    Playtests(Result<Option<Box<Study>>, Problem>),
    Suggestions(Suggestions),
    Done,
}

struct Job {
    number: u64,
    reading: Reading,
    playtests: Option<PathBuf>,
    /// Over once a later job has come.
    wanted: Limits,
}

/// The newest results for a level that keeps changing. No method waits for a search.
#[non_exhaustive]
pub struct Prover {
    /// The verdict, which comes first. A puzzle's is replaced whenever a shorter solution is found, and
    /// until the last one its proof gives [`Stop::Verdict`] as the reason why it is partial.
    pub judgement: Option<Dated<Judgement>>,
    /// The findings and overlays.
    pub review: Option<Dated<Review>>,
    /// For a puzzle, single edits that are worth a look.
    pub suggestions: Option<Dated<Suggestions>>,
    /// The last recordings that fitted the level. They stay stale if none fits it now.
    pub playtests: Option<Dated<Result<Box<Study>, Problem>>>,
    is_busy: bool,
    number: u64,
    canceller: Canceller,
    jobs: Sender<Job>,
    news: Receiver<(u64, News)>,
}

impl Prover {
    /// `wake` is called, from another thread, when [`Prover::receive`] has something new.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let ((jobs, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        let canceller = Canceller::default();
        let tell = move |number, news| outbox.send((number, news)).is_ok().then(&wake);
        let worker = Worker {
            tell: Box::new(tell),
            canceller: canceller.clone(),
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
        };
        std::thread::spawn(move || worker.serve(&inbox));
        Self {
            judgement: None,
            review: None,
            suggestions: None,
            playtests: None,
            is_busy: false,
            number: 0,
            canceller,
            jobs,
            news,
        }
    }

    /// Cancels the search that is running, marks every result stale, and begins on this level.
    pub fn prove(&mut self, reading: Reading, playtests: Option<PathBuf>) {
        self.canceller.cancel();
        self.number += 1;
        self.judgement.iter_mut().for_each(|it| it.is_stale = true);
        self.review.iter_mut().for_each(|it| it.is_stale = true);
        self.suggestions.iter_mut().for_each(|it| it.is_stale = true);
        self.playtests.iter_mut().for_each(|it| it.is_stale = true);
        let wanted = Limits::new(Duration::MAX).until_cancelled(&self.canceller);
        self.is_busy =
            self.jobs.send(Job { number: self.number, reading, playtests, wanted }).is_ok();
    }

    /// Drops the results, because they are of another level altogether.
    pub fn forget(&mut self) {
        (self.judgement, self.review, self.suggestions, self.playtests) = (None, None, None, None);
    }

    /// Whether more results are to come.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Takes in what has been found, and says whether there was anything.
    pub fn receive(&mut self) -> bool {
        fn fresh<T>(value: T) -> Option<Dated<T>> {
            Some(Dated { value, is_stale: false })
        }
        let mut has_news = false;
        for (_, news) in self.news.try_iter().filter(|(number, _)| *number == self.number) {
            has_news = true;
            match news {
                News::Judgement(judgement) => {
                    if judgement.verdict().is_none() {
                        (self.review, self.suggestions) = (None, None);
                    }
                    self.judgement = fresh(judgement);
                }
                News::Review(review) => self.review = fresh(review),
                News::Suggestions(suggestions) => self.suggestions = fresh(suggestions),
                News::Playtests(study) => {
                    let kept = self.playtests.take().filter(|old| old.value.is_ok());
                    self.playtests = study.transpose().and_then(fresh).or(kept);
                }
                News::Done => self.is_busy = false,
            }
        }
        has_news
    }
}

impl Drop for Prover {
    fn drop(&mut self) {
        self.canceller.cancel();
    }
}

struct Worker {
    tell: Box<dyn Fn(u64, News) -> Option<()> + Send>,
    canceller: Canceller,
    threads: usize,
}

impl Worker {
    fn serve(&self, jobs: &Receiver<Job>) {
        for job in jobs {
            let number = job.number;
            if catch_unwind(AssertUnwindSafe(|| self.work(job))).is_err() {
                let bug = Problem::new("levelproof", "the prover failed, which is a bug");
                (self.tell)(number, News::Judgement(Judgement::Refused(bug)));
            }
            (self.tell)(number, News::Done);
        }
    }

    /// Ends early if the job is no longer wanted.
    fn work(&self, Job { number, reading, playtests, wanted }: Job) -> Option<()> {
        let tell = |news| (self.tell)(number, news);
        // Made first and checked after, so that no cancellation falls between the two.
        let limits = || {
            Some(
                Limits::new(TIME_LIMIT).with_threads(self.threads).until_cancelled(&self.canceller),
            )
            .filter(|_| !wanted.is_over())
        };
        let first = limits()?;
        let level = match reading() {
            Ok(level) => level,
            Err(problem) => return tell(News::Judgement(Judgement::Refused(problem))),
        };
        let judgement = match &level {
            Loaded::Push(entry) => judge_puzzle(&level, entry, &first, &limits, &tell)?,
            _ => Judgement::of(&level, &first),
        };
        tell(News::Judgement(judgement.clone()))?;

        let pause = Limits::new(PAUSE);
        while !pause.is_over() && !wanted.is_over() {
            std::thread::sleep(Duration::from_millis(2));
        }
        let review = Review::of(&level, &judgement, &limits()?);
        let jumps = review.jumps.clone();
        tell(News::Review(review))?;
        if let Some(folder) = playtests.filter(|_| !wanted.is_over()) {
            let recordings = Recordings::open(&folder);
            tell(News::Playtests(recordings.map(|all| all.study(&level, &jumps).map(Box::new))))?;
        }
        let Judgement::Push(entry, proof) = &judgement else { return None };
        // Edits are measured against the shortest solution, which has just had all the time there is.
        let has_measure = proof.shortest().is_some()
            || proof.verdict(entry.level.budget()) == Verdict::Unbeatable;
        let edits =
            if has_measure { suggest(&entry.level, &limits()?) } else { Suggestions::default() };
        tell(News::Suggestions(edits))
    }
}

/// Tells of the verdict and of each shorter solution, and gives the last word. `limits` gives the
/// limits of one more search, if the level is still wanted.
fn judge_puzzle(
    level: &Loaded,
    entry: &Entry,
    first: &Limits,
    limits: &impl Fn() -> Option<Limits>,
    tell: &impl Fn(News) -> Option<()>,
) -> Option<Judgement> {
    let judged = |proof| Judgement::Push(entry.clone().into(), proof);
    let tell_shorter = |proof| _ = tell(News::Judgement(judged(proof)));
    let mut solver = Solver::new(&entry.level);
    let verdict = judged(solver.decide(first));
    if !verdict.is_improving() {
        return Some(verdict);
    }
    tell(News::Judgement(verdict.clone()))?;
    // Most searches end during the pause. The findings do not wait for one that goes on.
    let mut proof = solver.refine(&limits()?.at_most(PAUSE), tell_shorter);
    if let Proof::Partial { stop: stop @ Stop::Time, .. } = &mut proof {
        *stop = Stop::Verdict;
        let so_far = judged(proof);
        let mut review = Review::of(level, &so_far, &limits()?.at_most(PAUSE));
        review.skipped.clear();
        tell(News::Judgement(so_far))?;
        tell(News::Review(review))?;
        proof = solver.refine(&limits()?, tell_shorter);
    }
    Some(judged(proof))
}
