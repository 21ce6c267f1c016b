//! The timeline of a push solution, and how long a newcomer might take to find it.

use crate::measure::study::timeline::{MechanicUse, Timeline};
use levelproof_formats::Entry;
use levelproof_push::{ActionKind, Piece, Play, Solution, Thing};

/// The mechanics of push levels, in the order of the teaching table.
pub(super) const MECHANICS: [&str; 5] = ["crate", "enemy", "key", "spikes", "wait"];

/// A wrong step and the step back take two moves, so a budget with fewer to spare forgives nothing.
const FORGIVING_SPARE: u32 = 2;

pub(super) fn of_win(entry: &Entry, solution: &Solution) -> Timeline {
    let level = &entry.level;
    let spare = level.budget().map(|budget| budget.saturating_sub(solution.moves()));
    let pressure = spare
        .filter(|&spare| spare < FORGIVING_SPARE)
        .map(|_| "on a budget that forgives no wrong step");
    let (mut timeline, mut play, mut last_hit) =
        (Timeline::default(), Play::new(level.clone()), None);
    for input in solution.inputs() {
        let (from, step) = (play.player(), timeline.places.len());
        let Some(action) = play.step(input) else { continue };
        let mechanic = match action.kind {
            ActionKind::Walk => None,
            ActionKind::Push(Piece::Crate) => Some("crate"),
            ActionKind::Push(_) | ActionKind::Destroy => Some("enemy"),
            ActionKind::Unlock => Some("key"),
            ActionKind::Bump(_) => Some("wait"),
        };
        let used = mechanic.into_iter().chain(action.stabbed.then_some("spikes"));
        timeline.uses.extend(used.map(|mechanic| MechanicUse {
            mechanic,
            steps: step..step + 1,
            pressure,
        }));

        // Turning to a new piece is a decision; pushing the same one on is less of one.
        let faced = level.neighbour(from, input);
        let commitment = match mechanic {
            Some(_) if faced != last_hit => 6.0,
            Some(_) => 4.0,
            None if action.stabbed => 4.0,
            None => 1.0,
        };
        if let ActionKind::Push(_) = action.kind {
            last_hit = faced.and_then(|cell| level.neighbour(cell, input));
        }
        let spent =
            level.budget().map_or(0.0, |all| f64::from(play.moves()) / f64::from(all.max(1)));
        timeline.tension.push(commitment + 4.0 * spent * spent);
        timeline.places.push([from.column, from.row]);
    }
    let pieces = [
        ("crate", &[Thing::Crate][..]),
        ("enemy", &[Thing::Enemy]),
        ("key", &[Thing::Key, Thing::Lock]),
        ("spikes", &[Thing::Spikes, Thing::TrapDown, Thing::TrapUp]),
    ];
    for (mechanic, things) in pieces {
        if things.iter().any(|&thing| level.find(thing).next().is_some()) {
            timeline.seen.push((mechanic, 0));
        }
    }
    entry.chapter.note.iter().for_each(|note| timeline.tell(note.english(), 0, &MECHANICS));
    timeline
}

/// How long a newcomer might take to win. Each try takes half a second a move. Every 2 points of
/// difficulty add one more try, and double the time spent thinking, which starts at 15 seconds.
pub(super) fn newcomer_seconds(moves: u32, difficulty: f64) -> f64 {
    let tries = 1.0 + difficulty / 2.0;
    0.5 * f64::from(moves) * tries + 15.0 * (difficulty / 2.0).exp2()
}
