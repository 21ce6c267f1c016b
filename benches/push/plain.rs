//! The baseline: breadth-first search over single moves, which never pushes a crate onto a cell
//! from which it could not reach a target. It is given packed states and a fast hash table.

use crate::TIME_LIMIT;
use levelproof_push::{Cell, Direction, Level, Thing};
use rustc_hash::FxHashSet;
use std::time::Instant;

pub fn shortest(level: &Level) -> Option<u32> {
    let index = |at: Cell| at.row * level.width() + at.column;
    let floor = |at, way| level.neighbour(at, way).filter(|&next| !level.holds(next, Thing::Wall));
    let next: Vec<_> =
        level.positions().map(|at| Direction::ALL.map(|way| floor(at, way).map(index))).collect();

    // Cells get a bit in the order in which pulling a crate from the targets finds them.
    let mut bit = vec![None; next.len()];
    let mut live = 0;
    let mut waiting: Vec<_> = level.find(Thing::Target).map(index).collect();
    while let Some(cell) = waiting.pop() {
        if bit[cell].is_none() {
            bit[cell] = Some(live);
            live += 1;
            waiting.extend(
                (0..4).filter_map(|way| next[cell][way].filter(|&to| next[to][way].is_some())),
            );
        }
    }
    let cells = |thing| level.find(thing).map(|at| bit[index(at)]).collect::<Option<Vec<_>>>();
    let board = Board {
        next,
        crates: cells(Thing::Crate)?,
        targets: cells(Thing::Target)?,
        bit,
        player: index(level.start()),
    };
    match live {
        0..=64 => board.search::<1>(),
        65..=128 => board.search::<2>(),
        _ => board.search::<8>(),
    }
}

struct Board {
    next: Vec<[Option<usize>; 4]>,
    bit: Vec<Option<usize>>,
    crates: Vec<usize>,
    targets: Vec<usize>,
    player: usize,
}

impl Board {
    fn search<const WORDS: usize>(&self) -> Option<u32> {
        let began = Instant::now();
        let flip = |mut set: [u64; WORDS], bit: usize| {
            set[bit / 64] ^= 1 << (bit % 64);
            set
        };
        let has = |set: &[u64; WORDS], bit: &usize| set[bit / 64] & (1 << (bit % 64)) != 0;
        let goal = self.targets.iter().copied().fold([0; WORDS], flip);
        let mut layer =
            vec![(self.crates.iter().copied().fold([0; WORDS], flip), self.player as u16)];
        let mut seen: FxHashSet<_> = layer.iter().copied().collect();
        let mut moves = 0;
        while !layer.is_empty() {
            let mut next_layer = Vec::new();
            for (count, (crates, player)) in layer.into_iter().enumerate() {
                if crates == goal {
                    return Some(moves);
                }
                if count % 4096 == 0 && began.elapsed() > TIME_LIMIT {
                    return None;
                }
                for way in 0..4 {
                    let Some(to) = self.next[usize::from(player)][way] else { continue };
                    let mut crates = crates;
                    if let Some(from) = self.bit[to].filter(|bit| has(&crates, bit)) {
                        let beyond = self.next[to][way].and_then(|cell| self.bit[cell]);
                        let Some(beyond) = beyond.filter(|bit| !has(&crates, bit)) else {
                            continue;
                        };
                        crates = flip(flip(crates, from), beyond);
                    }
                    if seen.insert((crates, to as u16)) {
                        next_layer.push((crates, to as u16));
                    }
                }
            }
            (layer, moves) = (next_layer, moves + 1);
        }
        None
    }
}
