//! How long after an edit the editor has its new verdict, for each built-in level.
//!
//! Each edit is made while the search for the one before is still running. The baseline is the
//! prover alone, on the same levels.

use levelproof_editor_core::{BackgroundProver, Document, FileRole, Region, Workspace};
use levelproof_formats::Loaded;
use levelproof_proof::Limits;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

const EDITS: usize = 20;

/// Mostly one cell of wall added or taken away. Now and then a wall goes across the whole level, or
/// a light or a platform is removed, which leaves the hardest levels to settle.
fn edit(document: &mut Document, number: usize, rng: &mut fastrand::Rng) {
    let (width, height) = document.size();
    let coord = (rng.i32(1..width - 1), rng.i32(1..height - 1));
    let mut supports = document.pieces();
    supports.retain(|piece| ["lights", "platforms"].contains(&piece.id.list()));
    if let Some(piece) = rng.choice(supports).filter(|_| number % 5 == 2) {
        document.remove_piece(piece.id);
    } else if number % 5 == 4 {
        document.paint(
            &Vec::from_iter(Region::between((coord.0, 0), (coord.0, height - 1)).coords()),
            "wall",
        );
    } else if document.things(coord) == ["wall"] {
        document.erase(&[coord]);
    } else {
        document.paint(&[coord], "wall");
    }
}

fn solved_alone(level: Loaded) -> Duration {
    let (limits, began) = (Limits::new(Duration::from_secs(10)), Instant::now());
    match level {
        Loaded::Push(entry) => _ = levelproof_push::solve(&entry.level, &limits),
        Loaded::Platform(entry) => _ = levelproof_platform::solve(&entry.level, &limits),
        _ => {}
    }
    began.elapsed()
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, worst] =
        [times.len() / 2, times.len() - 1].map(|it| times[it].as_secs_f64() * 1e3);
    format!("{median:7.1} {worst:7.1}")
}

fn main() {
    let campaigns = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/game/campaigns");
    let backups = tempfile::tempdir().unwrap();
    let (waker, wakes) = mpsc::channel();
    let mut prover = BackgroundProver::new(move || _ = waker.send(()));
    println!("Median and worst of {EDITS} edits, in ms");
    println!(
        "{:12} {:>15} {:>15} {:>15}  verdicts",
        "level", "the edit", "new verdict", "prover alone"
    );
    let chosen = std::env::args().nth(1).filter(|it| !it.starts_with('-'));
    for name in levelproof_game::BUILT_IN
        .into_iter()
        .filter(|it| chosen.as_ref().is_none_or(|name| name == it))
    {
        let file = campaigns.join(name).join("campaign.toml");
        let mut workspace = Workspace::open(&file, None, backups.path()).unwrap();
        for index in 0.. {
            if workspace.show_entry(index).is_err() {
                break;
            }
            let mut rng = fastrand::Rng::with_seed(index as u64);
            let (mut times, mut verdicts) = <([Vec<Duration>; 3], String)>::default();
            for number in 0..EDITS {
                prover.prove(workspace.deferred_level(), None);
                std::thread::sleep(Duration::from_millis(20));
                let began = Instant::now();
                workspace.edit(FileRole::Level, |document| edit(document, number, &mut rng));
                prover.prove(workspace.deferred_level(), None);
                times[0].push(began.elapsed());
                while prover.result.as_ref().is_none_or(|it| it.is_stale) {
                    wakes.recv().unwrap();
                    prover.receive();
                }
                times[1].push(began.elapsed());
                let verdict = prover.result.as_ref().and_then(|it| it.value.verdict());
                verdicts.push(verdict.map_or('-', |it| ['b', 'u', '?'][it as usize]));

                prover.prove(Box::new(|| Err(levelproof_formats::Problem::new("", ""))), None);
                times[2].extend(workspace.deferred_level()().map(solved_alone));
                workspace.undo();
            }
            let [edit, verdict, alone] = times.map(median_and_worst);
            println!("{:12} {edit} {verdict} {alone}  {verdicts}", format!("{name}#{}", index + 1));
        }
    }
}
