//! Times the push generator over many seeds, on one thread.
//!
//! `cargo bench -p levelproof-generate --bench generate -- [MOVES [SEEDS]]`

use levelproof_generate::BaseGame;
use levelproof_generate::push::{PuzzleRequest, Search};
use std::time::{Duration, Instant};

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (moves, seeds) = (numbers.next().unwrap_or(20), numbers.next().unwrap_or(100).max(1));
    println!("{moves} moves, {seeds} seeds");
    for game in ["aventura", "kick", "sokoban"] {
        let request = PuzzleRequest { game: BaseGame::built_in(game), ..PuzzleRequest::new(moves) };
        let (mut times, mut parts, mut unmet) = (Vec::new(), Vec::new(), 0);
        for seed in 0..seeds {
            let (began, mut search) = (Instant::now(), Search::new(&request, seed.into()));
            let mut outcome = None;
            while outcome.is_none() {
                let began = Instant::now();
                outcome = search.advance();
                parts.push(began.elapsed());
            }
            times.push(began.elapsed());
            unmet += usize::from(matches!(outcome, Some(Err(_))));
        }
        println!("{game:9} a puzzle: {}; a part: {}; unmet: {unmet}", spread(times), spread(parts));
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("median {:.2?}, worst {:.2?}", times[times.len() / 2], times[times.len() - 1])
}
