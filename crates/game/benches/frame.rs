//! The CPU time of a frame: letting time pass and drawing both screens.
//!
//! `cargo bench -p levelproof-game --bench frame`

use levelproof_formats::{Disk, Reader, Target};
use levelproof_game::{Campaign, Folders, Input, Shell};
use std::hint::black_box;
use std::time::{Duration, Instant};

const FRAMES: u64 = 2_000;
const FRAME_TIME: u64 = 16;

fn press(shell: &mut Shell, keys: &[&str], now: u64) {
    keys.iter()
        .flat_map(|key| [Input::Key(key, true), Input::Key(key, false)])
        .for_each(|input| shell.input(input, now));
}

fn report(name: &str, mut frame: impl FnMut(u64)) {
    let time = |index| {
        let began = Instant::now();
        frame(index);
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..FRAMES).map(time).collect();
    times.sort();
    println!("{name:44}{:>10.1?}{:>10.1?}", times[times.len() / 2], times[times.len() * 99 / 100]);
}

/// Presses the next of `keys` every eighth frame, so that something is always moving.
fn measure(name: &str, shell: &mut Shell, keys: &[&str]) {
    report(name, |index| {
        let now = index * FRAME_TIME;
        if index % 8 == 0 {
            press(shell, &[keys[index as usize / 8 % keys.len()]], now);
        }
        shell.advance(now);
        shell.take_cues();
        black_box(shell.draw());
    });
}

fn main() {
    let home = tempfile::tempdir().expect("a folder for saves");
    let mut shell = Shell::new(Folders::at(home.path()), "en");
    shell.resize(1920, 1080);
    println!("{:44}{:>10}{:>10}", "In a window of 1920×1080", "median", "99%");
    let panels = shell.draw();
    report("baseline: copying two finished screens", |_| drop(black_box(panels.clone())));

    press(&mut shell, &["Enter"], 0);
    measure("title menu", &mut shell, &["Down", "Up"]);
    press(&mut shell, &["Enter", "Escape"], 0);
    measure(
        "level, walking and pushing",
        &mut shell,
        &["Down", "Right", "Right", "Right", "Right", "R"],
    );

    let (path, wall) = (home.path().join("large.xsb"), "#".repeat(102));
    let rows = format!("#{}#\n", "  * # $ . ".repeat(10)).repeat(99);
    std::fs::write(&path, format!("{wall}\n#@{:99}#\n{rows}{wall}", "")).expect("room for a level");
    let collection = Reader::new(&Disk, &[]).read(&Target::new(path, None));
    shell.open(Campaign::new("large", "large", collection).expect("a valid level"));
    measure("100×100 Sokoban level with 1,980 crates", &mut shell, &["Right", "Left"]);
}
