//! How hard a push level is: a linear model of players' failure rate, raised by a tight budget.
//!
//! The weights are those that the `fit-difficulty` example prints. Logarithms come from `libm`,
//! since a system's own may differ in the last bit, and generated levels depend on the score.

use crate::measure::figure::rounded;
use levelproof_push::{Level, Proof, Verdict, measure_effort, reachable};

/// `strategy = base + Σ weight × ln(1 + feature)`.
struct Model {
    base: f64,
    weights: &'static [f64],
}

/// Its features are moves, open floor, luck, early traps and unparkings.
const FULL: Model = Model { base: 0.65, weights: &[0.42, -0.79, 1.34, 0.17, 0.65] };
/// Its features are moves and open floor, for when the rest cannot be measured.
const ROUGH: Model = Model { base: -1.04, weights: &[1.67, -0.72] };
/// No fitted level has more, and without a limit a large room would cancel every other term.
const MAX_OPEN_FLOOR: usize = 40;
/// The share of `strategy` that a budget with no move to spare adds. It is a judgement, not a fit.
const TIGHTEST_RAISE: f64 = 0.25;

/// An estimate of how hard a push level is.
#[derive(Clone, Debug, PartialEq)]
pub struct PushDifficulty {
    /// From 0 to 10: `strategy`, raised by a tight budget.
    pub score: f32,
    /// From 0 to 10: how hard a solution is to find.
    pub strategy: f32,
    /// From 0 to 10: how tight the budget is. 0 without one.
    pub resource: f32,
    /// What each feature adds. They sum to `score`, unless that is held at 0 or 10.
    pub terms: Vec<Term>,
    /// Whether a search stopped early, so that the estimate rests on less.
    pub is_rough: bool,
}

/// One feature's part in a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    /// The feature.
    pub name: &'static str,
    /// What was measured.
    pub value: f64,
    /// What that adds to the score.
    pub points: f32,
}

/// How hard a push level is. `None` for an unbeatable one.
pub fn rate_push(level: &Level, proof: &Proof) -> Option<PushDifficulty> {
    let verdict = proof.verdict(level.budget());
    let solution = proof.solution().filter(|_| verdict == Verdict::Beatable);
    let moves = f64::from(match proof {
        Proof::Partial { at_least, .. } if verdict == Verdict::Unknown => *at_least,
        _ => solution?.moves(),
    });
    let effort = solution.and_then(|solution| measure_effort(level, solution));

    let mut features =
        vec![("moves", moves), ("open floor", open_floor(level).min(MAX_OPEN_FLOOR) as f64)];
    features.extend(effort.iter().flat_map(|effort| {
        [
            ("luck", effort.luck),
            ("early traps", effort.early_traps),
            ("unparkings", effort.unparkings.into()),
        ]
    }));
    let Model { base, weights } = if effort.is_some() { FULL } else { ROUGH };
    debug_assert_eq!(features.len(), weights.len(), "each feature has a weight");
    let mut terms = vec![Term::new("base", 1.0, base)];
    for ((name, value), weight) in features.into_iter().zip(weights) {
        terms.push(Term::new(name, value, weight * libm::log1p(value)));
    }
    let strategy = terms.iter().map(|term| f64::from(term.points)).sum::<f64>().clamp(0.0, 10.0);

    let spare = level.budget().map(|budget| f64::from(budget) - moves);
    // The shortest detour takes two moves, and a long solution has more places for one.
    let halved_by = (moves / 10.0).max(2.0);
    let tightness = spare.map_or(0.0, |spare| libm::exp2(-spare / halved_by));
    let raise = strategy * tightness * TIGHTEST_RAISE;
    terms.extend(spare.map(|spare| Term::new("spare moves", spare, raise)));
    Some(PushDifficulty {
        score: rounded((strategy + raise).min(10.0)) as f32,
        strategy: rounded(strategy) as f32,
        resource: rounded(10.0 * tightness) as f32,
        terms,
        is_rough: effort.is_none() || proof.shortest().is_none(),
    })
}

impl Term {
    fn new(name: &'static str, value: f64, points: f64) -> Self {
        Self { name, value: rounded(value), points: rounded(points) as f32 }
    }
}

/// The squares of two by two cells that the player can reach, which are room to get round a piece.
fn open_floor(level: &Level) -> usize {
    let floor = reachable(level);
    let rows: Vec<_> = floor.chunks(level.width()).collect();
    let squares = rows.windows(2).flat_map(|pair| pair[0].windows(2).zip(pair[1].windows(2)));
    squares.filter(|&(upper, lower)| upper == [true; 2] && lower == [true; 2]).count()
}
