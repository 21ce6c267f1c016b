//! The CPU time of a frame: letting time pass and drawing both screens.
//!
//! `cargo bench -p levelproof-game --bench frame`

#[path = "../../../../benches/support/mod.rs"]
mod measure;

use levelproof_formats::{Disk, Loaded, Reader, Target};
use levelproof_game::{BuiltIn, Campaign, Folders, Input, Shell};
use levelproof_platform::{Buttons, Input as Move, Limits, solve};
use measure::timed;
use std::hint::black_box;
use std::time::Duration;

const FRAMES: u64 = 2_000;
const FRAME_TIME: u64 = 16;

fn press(shell: &mut Shell, keys: &[&str], now: u64) {
    if let Some(time) = shell.guarded_until().filter(|_| keys.contains(&"Enter")) {
        shell.advance(time);
    }
    keys.iter()
        .flat_map(|key| [Input::Key(key, true), Input::Key(key, false)])
        .for_each(|input| shell.input(input, now));
}

fn print(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, most, worst] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{name:44}{median:>10.1?}{most:>10.1?}{worst:>10.1?}");
}

fn report(name: &str, mut frame: impl FnMut(u64)) {
    print(name, (0..FRAMES).map(|index| timed(|| frame(index)).1).collect());
}

/// Plays a platform level to its end, one tick a frame. Saves at checkpoints are counted.
fn measure_platformer(target: &str) {
    const KEYS: [(Buttons, &str); 5] = [
        (Buttons::LEFT, "Left"),
        (Buttons::RIGHT, "Right"),
        (Buttons::JUMP, "Space"),
        (Buttons::DASH, "X"),
        (Buttons::UP, "Up"),
    ];
    let collection = BuiltIn::named(target).expect("a built-in level").read();
    let Ok(Loaded::Platform(entry)) = &collection.levels[0] else { panic!("a platform level") };
    let proof = solve(&entry.level, &Limits::new(Duration::from_secs(60)));
    let (name, home) = (format!("{target}: {}", entry.caption()), tempfile::tempdir());
    let home = home.expect("a folder for saves");
    let mut shell = Shell::new(Folders::at(home.path()), "en");
    shell.resize(1920, 1080);
    shell.open(Campaign::new(target, target, collection).expect("a valid level"));

    let (mut times, mut now) = (Vec::new(), 0);
    let mut inputs = proof.solution().expect("a beatable level").iter().peekable();
    while let Some(input) = inputs.next() {
        let (buttons, ticks) = match input {
            Move::Hold(buttons, ticks) => (*buttons, *ticks),
            Move::Submit(word) => {
                word.chars().for_each(|letter| press(&mut shell, &[&letter.to_string()], now));
                press(&mut shell, &["Enter"], now);
                continue;
            }
        };
        for left in (0..ticks).rev() {
            let uses = left == 0 && matches!(inputs.peek(), Some(Move::Submit(_)));
            let held = if uses { buttons | Buttons::UP } else { buttons };
            KEYS.iter()
                .for_each(|&(button, key)| shell.input(Input::Key(key, held.has(button)), now));
            now = (1_000 * (times.len() as u64 + 1)).div_ceil(60);
            times.push(timed(|| frame(&mut shell, now)).1);
        }
    }
    while shell.view().screen != "win" {
        assert!(times.len() < 20_000, "the level was not won");
        now += FRAME_TIME;
        times.push(timed(|| frame(&mut shell, now)).1);
    }
    print(&name, times);
}

fn frame(shell: &mut Shell, now: u64) {
    shell.advance(now);
    shell.take_cues();
    black_box(shell.draw());
}

/// Presses the next of `keys` every eighth frame, so that something is always moving.
fn measure(name: &str, shell: &mut Shell, keys: &[&str]) {
    report(name, |index| {
        let now = index * FRAME_TIME;
        if index % 8 == 0 {
            press(shell, &[keys[index as usize / 8 % keys.len()]], now);
        }
        frame(shell, now);
    });
}

fn main() {
    let home = tempfile::tempdir().expect("a folder for saves");
    let mut shell = Shell::new(Folders::at(home.path()), "en");
    shell.resize(1920, 1080);
    println!("{:44}{:>10}{:>10}{:>10}", "In a window of 1920×1080", "median", "99%", "worst");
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

    for (campaign, count) in [("signal", 3), ("slice", 1), ("solar", 5), ("dusk", 5)] {
        (1..=count).for_each(|number| measure_platformer(&format!("{campaign}#{number}")));
    }
}
