//! `check --watch`.

use crate::flags::ProveFlags;
use crate::terminal;

use crate::status::Outcome;
use levelproof_formats::{Files, Target};
use levelproof_source::Watched;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(150);

pub fn run(arguments: &ProveFlags, check: impl Fn(&dyn Files) -> Outcome) -> Outcome {
    let targets = arguments.targets_or_built_in();
    let listing = || targets.iter().flat_map(|target| Target::expand(target)).collect::<Vec<_>>();
    loop {
        let (watched, listed) = (Watched::default(), listing());
        check(&watched)?;
        terminal::print_note("Watching for changes. Ctrl-C stops.");
        loop {
            let began = Instant::now();
            let changed = watched.has_changed() || listing() != listed;
            // The pause lets a save finish, and keeps a huge folder from taking a whole core.
            std::thread::sleep(PAUSE.max(began.elapsed() * 4));
            if changed {
                break;
            }
        }
        terminal::print_note("\nA file changed. Checking again.");
    }
}
