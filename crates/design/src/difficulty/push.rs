//! How hard a push level is: a linear model of players' failure rate, raised by a tight budget.

use levelproof_push::{Deed, Level, Play, Proof, Solution, Verdict};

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
    /// Whether the solver stopped early, so that the estimate rests on less.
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

/// `None` for an unbeatable level.
pub(crate) fn rate_push(level: &Level, proof: &Proof) -> Option<PushDifficulty> {
    let moves = match proof {
        _ if proof.verdict(level.budget()) == Verdict::Unbeatable => return None,
        Proof::Partial { at_least, best: None, .. } => *at_least,
        _ => proof.solution()?.moves(),
    };
    let switches = proof.solution().map_or(0, |solution| switches(level, solution));
    let term = |name, value: f64, points: f64| Term { name, value, points: points as f32 };
    let logged =
        |name, count: u32, weight: f64| term(name, count.into(), weight * f64::from(count).ln_1p());
    let mut terms = vec![
        term("base", 1.0, -0.92),
        logged("moves", moves, 0.59),
        logged("switches", switches, 0.76),
    ];
    let strategy = terms.iter().map(|term| f64::from(term.points)).sum::<f64>().clamp(0.0, 10.0);
    let spare = level.budget().map(|budget| f64::from(budget.saturating_sub(moves)));
    let halving = (f64::from(moves) / 10.0).max(2.0);
    let tightness = spare.map_or(0.0, |spare| (-spare / halving).exp2());
    let raise = strategy * tightness / 2.0;
    terms.extend(spare.map(|spare| term("spare moves", spare, raise)));
    let rounded = |points: f64| ((points.min(10.0) * 100.0).round() / 100.0) as f32;
    Some(PushDifficulty {
        score: rounded(strategy + raise),
        strategy: rounded(strategy),
        resource: rounded(10.0 * tightness),
        terms,
        is_rough: proof.shortest().is_none(),
    })
}

/// How often a solution turns to a piece other than the one that it last hit.
fn switches(level: &Level, solution: &Solution) -> u32 {
    let mut play = Play::new(level.clone().with_budget(None));
    let (mut last, mut switches) = (None, 0);
    for input in solution.inputs() {
        let faced = level.neighbour(play.player(), input);
        let Some(action) = play.step(input).filter(|action| action.deed != Deed::Walk) else {
            continue;
        };
        switches += u32::from(faced != last);
        last = match action.deed {
            Deed::Push(_) => faced.and_then(|at| level.neighbour(at, input)),
            _ => faced,
        };
    }
    switches
}
