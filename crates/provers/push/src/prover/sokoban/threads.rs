//! Runs one search on each of the threads that limits allow.

use crate::prover::Limits;
use std::thread;

/// Gives `work` the number of each thread, and limits with that thread's share of the memory. The
/// caller's own result is first. There is none for a thread that the system refuses.
pub(super) fn on_each_thread<T: Send>(
    limits: &Limits,
    work: impl Fn(usize, Limits) -> T + Sync,
) -> Vec<T> {
    let threads = limits.threads();
    let work = &|nth| work(nth, limits.with_memory(limits.memory() / threads));
    // The web player has no threads, and so need not carry the code for them.
    if threads == 1 || cfg!(target_family = "wasm") {
        return vec![work(0)];
    }
    thread::scope(|scope| {
        let spawn = |nth| thread::Builder::new().spawn_scoped(scope, move || work(nth)).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut results = vec![work(0)];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
