//! Suggested edits, against a search of every state of every edited level.

use levelproof_generate::Rng;
use levelproof_generate::push::{Suggestion, suggest};
use levelproof_proof::Canceller;
use levelproof_push::{Cell, Direction, Goal, Level, Limits, Play, Rules, Thing, Thing::*};
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

const WIDTH: usize = 4;

fn limits() -> Limits {
    Limits::new(Duration::MAX)
}

fn brute_force(level: Level) -> Option<u32> {
    let first = Play::new(level.with_budget(None));
    if first.is_won() {
        return Some(0);
    }
    let (mut waiting, mut seen) = (BTreeMap::from([(0, vec![(first, false)])]), HashSet::new());
    while let Some((spent, plays)) = waiting.pop_first() {
        for (play, is_odd) in plays {
            let pieces: Vec<_> = play.pieces().map(|(at, it)| (index(at), it as u8)).collect();
            if !seen.insert((index(play.player()), play.has_key(), is_odd, pieces)) {
                continue;
            }
            for input in Direction::ALL {
                let mut next = play.clone();
                if next.step(input).is_some() {
                    if next.is_won() {
                        return Some(spent + 1);
                    }
                    waiting.entry(next.moves()).or_default().push((next, !is_odd));
                }
            }
        }
    }
    None
}

fn index(at: Cell) -> usize {
    at.row * WIDTH + at.column
}

fn random_cells(goal: Goal, dice: &mut Rng) -> Vec<Vec<Thing>> {
    let things: &[Thing] = match goal {
        Goal::Npc => &[Start, Npc, Wall, Wall, Crate, Enemy, Key, Lock, Spikes, TrapUp],
        Goal::Targets => &[Start, Wall, Crate, Target, Target],
    };
    let mut cells: Vec<_> = things.iter().map(|&thing| vec![thing]).collect();
    cells.resize(WIDTH * 4, vec![Floor]);
    dice.shuffle(&mut cells);
    cells
}

fn expected(cells: &[Vec<Thing>], level: &Level) -> Vec<Suggestion> {
    let contents: &[&[Thing]] = match level.rules().goal {
        Goal::Npc => &[
            &[Wall],
            &[Floor],
            &[Crate],
            &[Enemy],
            &[Spikes],
            &[TrapDown],
            &[TrapUp],
            &[Key],
            &[Lock],
        ],
        Goal::Targets => &[&[Wall], &[Floor], &[Crate], &[Target], &[Crate, Target]],
    };
    let fits = |moves| level.budget().is_none_or(|budget| moves <= budget);
    let now = brute_force(level.clone()).filter(|&moves| fits(moves));
    let mut all = Vec::new();
    for (at, things) in level.positions().flat_map(|at| contents.iter().map(move |it| (at, it))) {
        let mut cells = cells.to_vec();
        cells[index(at)] = things.to_vec();
        let shortest = Level::new(WIDTH, cells, level.rules()).ok().and_then(brute_force);
        let helps = |&moves: &u32| now.map_or(moves > 0 && fits(moves), |now| moves > now);
        all.extend(shortest.filter(helps).map(|shortest| Suggestion {
            at,
            things: things.to_vec(),
            shortest,
            fits_budget: fits(shortest),
        }));
    }
    all.sort_by_key(|it| std::cmp::Reverse(it.shortest));
    all
}

#[test]
fn the_edits_are_those_that_brute_force_finds() {
    let (mut dice, mut lengthened, mut mended) = (Rng::new(8), 0, 0);
    for rules in [Rules::AVENTURA, Rules::KICK, Rules::SOKOBAN].repeat(20) {
        let cells = random_cells(rules.goal, &mut dice);
        let budget = dice.chance(2, 3).then(|| dice.between(2..=8) as u32);
        let level = Level::new(WIDTH, &cells, rules).unwrap().with_budget(budget);
        let found = suggest(&level, &limits());
        assert!(found.is_complete);
        assert_eq!(found.edits, expected(&cells, &level), "{cells:?} in {budget:?}");
        let is_beatable = brute_force(level).is_some_and(|it| it <= budget.unwrap_or(it));
        *if is_beatable { &mut lengthened } else { &mut mended } += found.edits.len();
    }
    assert!(lengthened > 50 && mended > 50, "{lengthened} and {mended}");
}

/// A crate that can never clear the way to the NPC, beside a room of others to push about.
fn vast() -> Level {
    let rows = [
        "@........",
        ".$.$.$.$.",
        ".........",
        ".$.$.$.$.",
        ".........",
        "####$####",
        "####.####",
        "####N####",
    ];
    let thing = |mark| match mark {
        '@' => [Start],
        '$' => [Crate],
        '#' => [Wall],
        'N' => [Npc],
        _ => [Floor],
    };
    Level::new(9, rows.concat().chars().map(thing), Rules::AVENTURA).unwrap()
}

#[test]
fn edits_that_are_too_hard_do_not_hide_the_easy_ones() {
    let cleared = vast().without(Cell { column: 4, row: 5 }, Crate);
    let found = suggest(&cleared, &limits().with_memory(64 << 10));
    assert!(!found.is_complete);
    let spiked = |it: &Suggestion| it.at == Cell { column: 4, row: 5 } && it.things == [Spikes];
    assert_eq!(found.edits.iter().find(|it| spiked(it)).map(|it| it.shortest), Some(11));
}

#[test]
fn a_cancelled_search_claims_nothing() {
    let canceller = Canceller::default();
    let limits = limits().until_cancelled(&canceller);
    canceller.cancel();
    let found = suggest(&vast(), &limits);
    assert!(found.edits.is_empty() && !found.is_complete);
}
