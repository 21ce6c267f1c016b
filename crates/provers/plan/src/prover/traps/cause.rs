//! Says what is wrong with a move that strands the player. One move can spend a key, go one way and
//! set off an event all at once.

use crate::prover::graph::Graph;
use crate::prover::solver::Solver;
use crate::{KeySet, Move, Outline, Plan, Route};
use levelproof_proof::{Limits, Meter};

/// What is wrong with a move that strands the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrapCause {
    /// It used these keys up.
    Spends(KeySet),
    /// It took a one-way link.
    GoesOneWay,
    /// It found a key that closed a link which is still needed.
    Closes {
        /// The key.
        key: usize,
        /// The link.
        link: usize,
    },
}

/// What is wrong with the last move of `route`. That move goes along `link` and strands the player,
/// who is then `lacking` some keys.
pub(super) fn find_cause(
    plan: &Plan,
    route: &Route,
    link: usize,
    lacking: &[usize],
    limits: &Limits,
) -> TrapCause {
    let mut moves = route.exact_moves();
    let last = moves.pop();
    let (earlier, _) = plan.replay(&moves);
    let (before, after) = (earlier.end(), route.end());
    let spent: KeySet = match last {
        Some(Move::Unlock { by, .. }) if plan.spends(before, by) => plan.cost(by).collect(),
        _ => Vec::new(),
    };
    let closed = (0..plan.links.len()).filter(|&link| plan.closing_key(before, link).is_none());
    let closed: Vec<_> =
        closed.filter_map(|link| Some((link, plan.closing_key(after, link)?))).collect();

    // The links are opened again one after another, and the one that lets the player win is blamed.
    let mut outline = Outline::clone(plan);
    for &(link, key) in closed.iter().take_while(|_| !limits.is_over()) {
        outline.links[link].closed_by.retain(|&key| !after.found[key]);
        let reopened = Plan::new(outline.clone());
        let graph = Graph::new(&reopened, limits).without_harmless_events(limits);
        if Solver::new(&graph).is_lost(&graph.position_of(after), &mut Meter::new(limits))
            == Ok(false)
        {
            return TrapCause::Closes { key, link };
        }
    }
    let is_missed = spent.iter().any(|copies| lacking.contains(&copies.key));
    match closed.first() {
        _ if plan.links[link].is_one_way && !is_missed => TrapCause::GoesOneWay,
        // Time ran out, but the move did nothing else.
        Some(&(link, key)) if spent.is_empty() => TrapCause::Closes { key, link },
        _ => TrapCause::Spends(spent),
    }
}
