//! Seeded random puzzles that fill the 16×12 cells, with up to 10 enemies, crates, and in
//! every other one spikes, traps, a key and locks.

use levelproof_formats::{Entry, Files, Problem, Reader, Target};
use levelproof_push::{Limits, solve};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

struct OneFile(String);

impl Files for OneFile {
    fn bytes(&self, _: &Path) -> Result<Vec<u8>, Problem> {
        Ok(self.0.clone().into_bytes())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// 45 to 65 walls inside the border, 3 to 10 enemies and 3 to 10 crates.
    Rooms,
    /// 10 to 45 walls, 10 enemies and 10 to 30 crates: far more ways to go than a designer allows.
    Crowded,
}

fn puzzle(random: &mut fastrand::Rng, layout: Layout) -> Entry {
    let ranges = match layout {
        Layout::Rooms => [3..=10, 3..=10, 45..=65],
        Layout::Crowded => [10..=10, 10..=30, 10..=45],
    };
    let [enemies, crates, walls] = ranges.map(|range| random.usize(range));
    let hazards = if random.bool() { "^^^tttTTTkLL" } else { "" };
    let marks =
        format!("@N{}{}{}{hazards}", "e".repeat(enemies), "$".repeat(crates), "#".repeat(walls));
    let mut cells: Vec<_> = format!("{marks:.<140}").chars().collect();
    random.shuffle(&mut cells);
    let rows: String =
        cells.chunks(14).map(|row| format!("#{}#\n", String::from_iter(row))).collect();
    let (game, edge) = (if random.bool() { "aventura" } else { "kick" }, "#".repeat(16));
    let file = OneFile(format!("game = '{game}'\nbudget = 24\nmap = '''\n{edge}\n{rows}{edge}'''"));
    Reader::new(&file, &[])
        .read(&Target::new("random.toml", None))
        .levels
        .remove(0)
        .and_then(|level| level.into_push())
        .expect("a valid level")
}

pub fn random(layout: Layout, shortest: RangeInclusive<u32>) -> impl Iterator<Item = Entry> {
    let mut random = fastrand::Rng::with_seed(24);
    std::iter::repeat_with(move || puzzle(&mut random, layout)).filter(move |entry| {
        let level = entry.level.clone().with_budget(Some(*shortest.end()));
        let proof = solve(&level, &Limits::new(Duration::from_secs(60)).with_memory(8 << 20));
        proof.shortest().is_some_and(|moves| shortest.contains(&moves))
    })
}
