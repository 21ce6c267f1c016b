//! What the workspace's benchmarks measure with.

#![allow(dead_code, reason = "no benchmark uses all of it")]

use std::time::{Duration, Instant};

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

/// The most memory that this process has held so far, where Linux tells.
pub fn peak_memory() -> String {
    let kibibytes = || -> Option<u64> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    };
    kibibytes().map_or("not known".into(), |it| format!("{} MiB", it / 1024))
}
