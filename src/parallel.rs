//! Runs one job for each level on all cores, and hands on the results in order.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};

/// How many searches to run at once, and the bytes that each may hold, so that none makes the
/// machine swap.
pub fn plan(jobs: Option<u16>, memory_each: usize) -> (usize, usize) {
    // A list that grows may reserve twice what it holds, and the program itself needs room.
    let usable = free_memory().map_or(usize::MAX, |free| free / 4 * 3).min(address_space() / 3);
    let jobs = jobs.map_or(cores(None).min(usable / memory_each).max(1), usize::from);
    (jobs, memory_each.min(usable / jobs))
}

/// How many threads may be busy at once.
pub fn cores(jobs: Option<u16>) -> usize {
    jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}

/// The threads for each of this many levels, of which `at_once` are proved side by side.
pub fn threads_each(cores: usize, at_once: usize, levels: usize) -> usize {
    (cores / at_once.min(levels).max(1)).max(1)
}

/// What `ulimit -v` allows. Past it an allocation fails, which would end the program.
fn address_space() -> usize {
    #[cfg(target_os = "linux")]
    if let Ok((most, _)) = rlimit::Resource::AS.get() {
        return usize::try_from(most).unwrap_or(usize::MAX);
    }
    usize::MAX
}

fn free_memory() -> Option<usize> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    let in_container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let free = in_container.into_iter().chain([system.available_memory()]).min()?;
    usize::try_from(free).ok().filter(|&free| free > 0)
}

/// The results of `work`, in the order of `items`.
pub fn map<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    let Ok(()) = in_order(items, jobs, work, |result| {
        results.push(result);
        Ok::<_, Infallible>(())
    });
    results
}

/// Gives each result to `receive` as soon as all before it are in, and stops early if that fails.
///
/// Each worker takes its next item for itself, so a slow level holds up no other worker, and no file
/// is read before a worker is free for it. The libraries' ordered maps give up one or the other.
pub fn in_order<T, R: Send, E>(
    items: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    mut receive: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let items = Mutex::new(items.enumerate());
    let take = || items.lock().ok()?.next();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; jobs] {
            let (take, work) = (&take, &work);
            scope.spawn(move || {
                std::iter::from_fn(take)
                    .try_for_each(|(index, item)| sender.send((index, work(item))).ok())
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                receive(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}
