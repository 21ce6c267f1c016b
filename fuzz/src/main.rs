//! Runs the reader that `READER` names under libFuzzer. `fuzz/run` starts it.
#![no_main]

mod mutation;
mod readers;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use readers::{READERS, Subject};
use std::path::Path;
use std::sync::{LazyLock, Mutex};

const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

static READER: LazyLock<&Subject> = LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    READERS.iter().find(|reader| reader.name == name).expect("READER names a reader")
});

/// Where the last panic was, and what it said.
static PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

fn begin() {
    for (index, seed) in (READER.seeds)().into_iter().enumerate() {
        std::fs::write(format!("work/{}/seed-{index}", READER.name), seed).unwrap();
    }
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().unwrap();
        let file = Path::new(place.file()).file_stem().unwrap().display();
        *PANIC.lock().unwrap() = (format!("{file}-{}", place.line()), panic.to_string());
    }));
}

/// Keeps the shortest input for each line that panics, so that one fault does not end the run.
fn keep(input: &[u8]) {
    let (place, message) = &*PANIC.lock().unwrap();
    let file = format!("work/findings/{}-{place}", READER.name);
    if std::fs::metadata(&file).ok().is_none_or(|known| known.len() > input.len() as u64) {
        std::fs::write(&file, input).unwrap();
        std::fs::write(file + ".txt", message).unwrap();
    }
}

fuzz_target!(init: begin(), |input: &[u8]| {
    if std::panic::catch_unwind(|| (READER.read)(input)).is_err() {
        keep(input);
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    match mutation::changed(&data[..size], seed).filter(|new| new.len() <= most) {
        Some(new) => {
            data[..new.len()].copy_from_slice(&new);
            new.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
});
