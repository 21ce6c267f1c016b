//! What a baseline keeps of a push level.

use super::results::{self, PushDetails};
use crate::kinds::{Rechecked, Search};
use crate::results::record::{Bypass, Identity, Record};
use crate::results::thumbnail::{EMPTY, PARTS, Thumbnail};
use levelproof_design::{check_given, check_proved};
use levelproof_formats::Entry;
use levelproof_push::{Direction, Level, Play, Solver, Thing};

pub(super) fn recheck(
    entry: &Entry,
    identity: &Identity,
    earlier: Option<&Record>,
    Search { limits, stop_at_verdict, .. }: &Search,
) -> Rechecked {
    let known: Vec<_> =
        earlier.and_then(Record::win).into_iter().flat_map(Direction::spelled).collect();
    let review = if *stop_at_verdict {
        let proof = Solver::new(&entry.level).knowing(&known).decide(limits);
        check_proved(entry, proof, limits)
    } else {
        check_given(entry, &known, limits)
    };
    let report = results::checked(entry, &review);
    let &PushDetails { budget, shortest, at_least, solutions, difficulty, .. } = report.details();
    let mut record = Record {
        budget,
        shortest,
        at_least,
        solutions,
        difficulty,
        ..Record::new(identity, &report)
    };
    // The search for needs is exhaustive, so if it finishes, what it does not find needed can be bypassed.
    if review.skipped.iter().all(|skip| skip.what != "needs") {
        let lost = earlier.into_iter().flat_map(|earlier| earlier.lost_needs(&report));
        record.unstored.bypasses =
            lost.map(|need| Bypass { need: need.clone(), inputs: None }).collect();
    }
    Rechecked { report, record }
}

pub(super) fn sketch(level: &Level, win: Option<&str>) -> Thumbnail {
    use Thing::*;
    const MARKS: [(&[Thing], char); 12] = [
        (&[Wall], '#'),
        (&[Start], '@'),
        (&[Crate, Target], '*'),
        (&[Crate], '$'),
        (&[Enemy], 'e'),
        (&[Npc], 'X'),
        (&[Lock], 'L'),
        (&[Key], 'k'),
        (&[Target], 'o'),
        (&[Spikes], '^'),
        (&[TrapUp], 'T'),
        (&[TrapDown], 't'),
    ];
    let mark = |at| MARKS.iter().find(|(things, _)| things.iter().all(|&it| level.holds(at, it)));
    let marks: Vec<_> = level.positions().map(|at| mark(at).map_or(EMPTY, |it| it.1)).collect();
    let mut play = Play::new(level.clone());
    let middle = |play: &Play| {
        [play.player().column, play.player().row].map(|it| it as i32 * PARTS + PARTS / 2)
    };
    let mut points = Vec::from_iter(win.map(|_| middle(&play)));
    for input in win.into_iter().flat_map(Direction::spelled) {
        play.step(input);
        points.push(middle(&play));
    }
    Thumbnail::of_map([level.width(), level.height()], &marks, points)
}
