//! Proves a level on another thread, and starts again whenever it changes.

use crate::kinds::{self, ProofJob};
use crate::{Cached, DEBOUNCE, DeferredLevel, ProofResult, Review, TIME_LIMIT};
use levelproof_formats::Problem;
use levelproof_generate::push::Suggestions;
use levelproof_playtest::{Recordings, Study};
use levelproof_proof::{Canceller, Limits};
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

/// What the worker's thread sends back.
enum Message {
    Result(ProofResult),
    Review(Review),
    Playtests(Result<Option<Box<Study>>, Problem>),
    Suggestions(Suggestions),
    Done,
}

struct Job {
    number: u64,
    deferred_level: DeferredLevel,
    playtests: Option<PathBuf>,
    /// Over once a later job has come.
    wanted: Limits,
}

/// The newest results for a level that keeps changing. No method waits for a search.
#[non_exhaustive]
pub struct BackgroundProver {
    /// The verdict, which comes first. A puzzle's is replaced whenever a shorter solution is found:
    /// see [`ProofResult::is_improving`].
    pub result: Option<Cached<ProofResult>>,
    /// The findings and overlays.
    pub review: Option<Cached<Review>>,
    /// For a puzzle, single edits that are worth a look.
    pub suggestions: Option<Cached<Suggestions>>,
    /// The last recordings that fitted the level. They stay stale if none fits it now.
    pub playtests: Option<Cached<Result<Box<Study>, Problem>>>,
    is_busy: bool,
    /// That of the newest job. Messages about any other are dropped.
    number: u64,
    canceller: Canceller,
    jobs: Sender<Job>,
    inbox: Receiver<(u64, Message)>,
}

impl BackgroundProver {
    /// `wake` is called, from another thread, when [`BackgroundProver::receive`] has something new.
    pub fn new(wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel();
        let (outbox, inbox) = mpsc::channel();
        let canceller = Canceller::default();
        let send = move |number, message| outbox.send((number, message)).is_ok().then(&wake);
        let worker = Worker {
            send: Box::new(send),
            canceller: canceller.clone(),
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
        };
        std::thread::spawn(move || worker.serve(&queue));
        Self {
            result: None,
            review: None,
            suggestions: None,
            playtests: None,
            is_busy: false,
            number: 0,
            canceller,
            jobs,
            inbox,
        }
    }

    /// Cancels the search that is running, marks every result stale, and begins on this level.
    pub fn prove(&mut self, deferred_level: DeferredLevel, playtests: Option<PathBuf>) {
        self.canceller.cancel();
        self.number += 1;
        self.result.iter_mut().for_each(|it| it.is_stale = true);
        self.review.iter_mut().for_each(|it| it.is_stale = true);
        self.suggestions.iter_mut().for_each(|it| it.is_stale = true);
        self.playtests.iter_mut().for_each(|it| it.is_stale = true);
        let wanted = Limits::new(Duration::MAX).until_cancelled(&self.canceller);
        self.is_busy =
            self.jobs.send(Job { number: self.number, deferred_level, playtests, wanted }).is_ok();
    }

    /// Drops the results, because they are of another level altogether.
    pub fn forget(&mut self) {
        (self.result, self.review, self.suggestions, self.playtests) = (None, None, None, None);
    }

    /// Whether more results are to come.
    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Takes in what has been found, and says whether there was anything.
    pub fn receive(&mut self) -> bool {
        fn fresh<T>(value: T) -> Option<Cached<T>> {
            Some(Cached { value, is_stale: false })
        }
        let mut has_messages = false;
        for (_, message) in self.inbox.try_iter().filter(|(number, _)| *number == self.number) {
            has_messages = true;
            match message {
                Message::Result(result) => {
                    if result.verdict().is_none() {
                        (self.review, self.suggestions) = (None, None);
                    }
                    self.result = fresh(result);
                }
                Message::Review(review) => self.review = fresh(review),
                Message::Suggestions(suggestions) => self.suggestions = fresh(suggestions),
                Message::Playtests(study) => {
                    let kept = self.playtests.take().filter(|old| old.value.is_ok());
                    self.playtests = study.transpose().and_then(fresh).or(kept);
                }
                Message::Done => self.is_busy = false,
            }
        }
        has_messages
    }
}

impl Drop for BackgroundProver {
    fn drop(&mut self) {
        self.canceller.cancel();
    }
}

struct Worker {
    /// Sends a message about the job of a number, or gives `None` if nobody listens any more.
    send: Box<dyn Fn(u64, Message) -> Option<()> + Send>,
    canceller: Canceller,
    threads: usize,
}

impl Worker {
    fn serve(&self, jobs: &Receiver<Job>) {
        for Job { number, deferred_level, playtests, wanted } in jobs {
            let job = RunningJob { worker: self, number, wanted };
            if catch_unwind(AssertUnwindSafe(|| job.run(deferred_level, playtests))).is_err() {
                let bug = Problem::new("levelproof", "the prover failed, which is a bug");
                job.send_result(ProofResult::Refused(bug));
            }
            job.send(Message::Done);
        }
    }
}

/// The job that the worker is on.
struct RunningJob<'a> {
    worker: &'a Worker,
    number: u64,
    wanted: Limits,
}

impl RunningJob<'_> {
    fn send(&self, message: Message) -> Option<()> {
        (self.worker.send)(self.number, message)
    }

    /// Sends the verdict, the review, the playtests and the suggestions, in that order. It ends
    /// early if the job is no longer wanted.
    fn run(&self, deferred_level: DeferredLevel, playtests: Option<PathBuf>) -> Option<()> {
        let first = self.next_limits()?;
        let level = match deferred_level() {
            Ok(level) => level,
            Err(problem) => return self.send_result(ProofResult::Refused(problem)),
        };
        let result = kinds::prove_and_refine(&level, &first, self)?;
        self.send_result(result.clone())?;

        let pause = Limits::new(DEBOUNCE);
        while !pause.is_over() && !self.wanted.is_over() {
            std::thread::sleep(Duration::from_millis(2));
        }
        let review = result.review(&level, &self.next_limits()?);
        let jumps = review.jumps.clone();
        self.send_review(review)?;
        if let Some(folder) = playtests.filter(|_| !self.wanted.is_over()) {
            let study =
                Recordings::open(&folder).map(|all| all.study(&level, &jumps).map(Box::new));
            self.send(Message::Playtests(study))?;
        }
        self.send(Message::Suggestions(result.suggestions(&self.next_limits()?)?))
    }
}

impl ProofJob for RunningJob<'_> {
    fn next_limits(&self) -> Option<Limits> {
        // Made first and checked after, so that no cancellation falls between the two.
        let limits = Limits::new(TIME_LIMIT)
            .with_threads(self.worker.threads)
            .until_cancelled(&self.worker.canceller);
        (!self.wanted.is_over()).then_some(limits)
    }

    fn send_result(&self, result: ProofResult) -> Option<()> {
        self.send(Message::Result(result))
    }

    fn send_review(&self, review: Review) -> Option<()> {
        self.send(Message::Review(review))
    }
}
