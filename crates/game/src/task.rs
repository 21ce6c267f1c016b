//! A search that play does not wait for.

use levelproof_push::Limits;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(4);
const MEMORY: usize = 256 << 20;
/// The milliseconds of each try where there are no threads. Nothing is drawn during one.
const TRIES: [u64; 3] = [25, 250, 3_000];

/// What one try at a search may use.
pub(crate) struct Effort {
    pub(crate) limits: Limits,
    /// Otherwise a search that outlasts its limits is begun again with more time.
    pub(crate) is_last: bool,
}

impl Effort {
    fn new(time: Duration, is_last: bool) -> Self {
        Self { limits: Limits::new(time).with_memory(MEMORY), is_last }
    }
}

type Search<T> = Arc<dyn Fn(&Effort) -> T + Send + Sync>;

/// It runs on another thread or, where there is none, as in a browser, in ever longer tries.
pub(crate) enum Task<T> {
    Elsewhere(Receiver<T>),
    Here { search: Search<T>, tries: usize },
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn start(search: impl Fn(&Effort) -> T + Send + Sync + 'static) -> Self {
        let (search, (reply, answer)) = (Arc::new(search), mpsc::channel());
        let theirs = Arc::clone(&search);
        let run = move || _ = reply.send(theirs(&Effort::new(PATIENCE, true)));
        match std::thread::Builder::new().spawn(run) {
            Ok(_) => Self::Elsewhere(answer),
            Err(_) => Self::Here { search, tries: 0 },
        }
    }

    /// Whether it would go on using a core if it were dropped.
    pub(crate) fn is_running(&self) -> bool {
        matches!(self, Self::Elsewhere(_))
    }

    /// Its answer, or `None` if its thread failed. A try that would be felt waits for `may_stall`.
    pub(crate) fn poll(&mut self, may_stall: bool) -> Poll<Option<T>> {
        match self {
            Self::Elsewhere(answer) => match answer.try_recv() {
                Err(TryRecvError::Empty) => Poll::Pending,
                answer => Poll::Ready(answer.ok()),
            },
            Self::Here { tries: 1.., .. } if !may_stall => Poll::Pending,
            Self::Here { search, tries } => {
                let effort =
                    Effort::new(Duration::from_millis(TRIES[*tries]), *tries + 1 == TRIES.len());
                let answer = search(&effort);
                if effort.is_last || !effort.limits.is_over() {
                    return Poll::Ready(Some(answer));
                }
                *tries += 1;
                Poll::Pending
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_thread_a_long_search_goes_on_only_when_it_may_stall() {
        let endless = |effort: &Effort| {
            while !effort.is_last && !effort.limits.is_over() {
                std::thread::sleep(Duration::from_millis(5));
            }
            effort.is_last
        };
        let mut task = Task::Here { search: Arc::new(endless), tries: 0 };
        for may_stall in [false, false, false, false, false, true] {
            assert_eq!(task.poll(may_stall), Poll::Pending);
        }
        assert_eq!(task.poll(true), Poll::Ready(Some(true)));
    }
}
