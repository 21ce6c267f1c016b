//! Hints and routes: searches that play does not wait for.
//!
//! A request and its answer are JSON, since a browser's worker shares no memory with its page.

mod hint;
mod route;

pub(crate) use hint::{HintAnswer, HintRequest};
pub(crate) use route::{RouteAnswer, RouteRequest};

use levelproof_proof::{Canceller, Limits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::num::NonZero;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::time::Duration;

/// How long a hint or a route is searched for.
pub const SEARCH_TIME: Duration = Duration::from_secs(4);
const MEMORY: usize = 256 << 20;
/// The threads share [`MEMORY`], and more of them would each have too little.
const MAX_THREADS: usize = 4;

/// Runs [`answer_request`] apart from play, for one request at a time. No method may wait for it.
pub trait Searcher {
    /// Begins a search. The last one has been answered or stopped.
    fn start(&self, request: String);

    /// The answer, once there is one. That of a search that broke down is empty.
    fn take_answer(&self) -> Option<String>;

    /// Ends the search, whose answer is no longer wanted.
    fn stop(&self);
}

#[derive(Serialize, Deserialize)]
pub(crate) enum SearchRequest {
    Hint(HintRequest),
    Route(Box<RouteRequest>),
}

/// Does the search that a [`Searcher`] was asked for, within `time`.
pub fn answer_request(request: &str, time: Duration) -> String {
    answer_within(request, Limits::new(time))
}

fn answer_within(request: &str, limits: Limits) -> String {
    let limits = limits.with_memory(MEMORY);
    let answer = serde_json::from_str(request).and_then(|request| match request {
        SearchRequest::Hint(hint) => serde_json::to_string(&hint.search(&limits)),
        SearchRequest::Route(route) => serde_json::to_string(&route.search(&limits)),
    });
    answer.unwrap_or_default()
}

/// Gives each search a thread.
#[derive(Default)]
struct Threads {
    canceller: Canceller,
    answer: RefCell<Option<Receiver<String>>>,
}

impl Searcher for Threads {
    fn start(&self, request: String) {
        let (reply, answer) = mpsc::channel();
        let limits = Limits::new(SEARCH_TIME).until_cancelled(&self.canceller);
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let limits = limits.with_threads(cores.min(MAX_THREADS));
        // A thread that cannot be made drops its end of the channel, as one that panics does.
        _ = std::thread::Builder::new().spawn(move || reply.send(answer_within(&request, limits)));
        self.answer.replace(Some(answer));
    }

    fn take_answer(&self) -> Option<String> {
        match self.answer.borrow().as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            answer => Some(answer.unwrap_or_default()),
        }
    }

    fn stop(&self) {
        self.canceller.cancel();
        self.answer.take();
    }
}

/// Shares one [`Searcher`] among the screens. A new task ends the one before it.
pub(crate) struct Tasks {
    searcher: Box<dyn Searcher>,
    started: Cell<u64>,
    /// The number of the task that has yet to be answered.
    running: Cell<Option<u64>>,
}

impl Tasks {
    pub(crate) fn new(searcher: Box<dyn Searcher>) -> Rc<Self> {
        Rc::new(Self { searcher, started: Cell::new(0), running: Cell::new(None) })
    }

    pub(crate) fn on_threads() -> Rc<Self> {
        Self::new(Box::new(Threads::default()))
    }

    /// `T` is what the request's own `search` gives, when it gives anything.
    pub(crate) fn start<T>(self: &Rc<Self>, request: &SearchRequest) -> Task<T> {
        let number = self.started.get() + 1;
        self.started.set(number);
        if self.running.replace(Some(number)).is_some() {
            self.searcher.stop();
        }
        self.searcher.start(serde_json::to_string(request).expect("all its keys are strings"));
        Task { tasks: Rc::clone(self), number, answer: PhantomData }
    }
}

/// A search under way. Dropping it ends the search.
pub(crate) struct Task<T> {
    tasks: Rc<Tasks>,
    number: u64,
    answer: PhantomData<T>,
}

impl<T> Task<T> {
    fn is_running(&self) -> bool {
        self.tasks.running.get() == Some(self.number)
    }
}

impl<T: DeserializeOwned> Task<T> {
    /// Its answer, or `None` if it has none to give.
    pub(crate) fn poll(&self) -> Poll<Option<T>> {
        if !self.is_running() {
            return Poll::Ready(None);
        }
        let Some(answer) = self.tasks.searcher.take_answer() else { return Poll::Pending };
        self.tasks.running.set(None);
        Poll::Ready(serde_json::from_str(&answer).ok())
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if self.is_running() {
            self.tasks.running.set(None);
            self.tasks.searcher.stop();
        }
    }
}
