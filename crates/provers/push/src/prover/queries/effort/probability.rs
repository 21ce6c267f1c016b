//! Carries a player's chance of being in each position forward, a choice at a time.

use super::graph::{Edge, Node, PositionGraph};
use std::collections::BTreeMap;

/// A unit of work is a position or an edge read, so this is about a tenth of a second.
const MAX_WORK: usize = 100_000_000;

/// The chance of a win before the choices' costs pass `allowance`. `None` if it is too much work.
pub(super) fn of_winning(
    graph: &PositionGraph,
    allowance: u32,
    cost: impl Fn(&Edge) -> u32,
) -> Option<f64> {
    let winnable = leading_to(graph, |node| node.is_won);
    let count = graph.positions.len();
    let (mut won, mut work) = (0.0, 0);
    // The chances by what has been spent.
    let mut layers = BTreeMap::from([(0, at_start(graph))]);
    while let Some((spent, layer)) = layers.pop_first() {
        work += count;
        for (node, chance) in graph.positions.iter().zip(layer).filter(|&(_, chance)| chance > 0.0)
        {
            won += if node.is_won { chance } else { 0.0 };
            work += 4 * node.edges.len();
            for edge in &node.edges {
                let spent = spent + cost(edge);
                if winnable[edge.to] && spent <= allowance {
                    let later = layers.entry(spent).or_insert_with(|| vec![0.0; count]);
                    later[edge.to] += chance * edge.chance;
                }
            }
        }
        if work > MAX_WORK {
            return None;
        }
    }
    Some(won)
}

/// The chance that a win is still possible after some choices, as far as the graph shows.
pub(super) fn of_surviving(graph: &PositionGraph, choices: usize) -> f64 {
    let hopeful = leading_to(graph, |node| node.is_won || node.is_on_boundary);
    let (mut now, mut ruined) = (at_start(graph), 0.0);
    for _ in 0..choices {
        let mut next = vec![0.0; now.len()];
        for (node, chance) in graph.positions.iter().zip(now).filter(|&(_, chance)| chance > 0.0) {
            for edge in &node.edges {
                *if hopeful[edge.to] { &mut next[edge.to] } else { &mut ruined } +=
                    chance * edge.chance;
            }
        }
        now = next;
    }
    1.0 - ruined
}

fn at_start(graph: &PositionGraph) -> Vec<f64> {
    let mut chances = vec![0.0; graph.positions.len()];
    chances[0] = 1.0;
    chances
}

/// For each position, whether some choices lead from it to one that `is_end`.
fn leading_to(graph: &PositionGraph, is_end: impl Fn(&Node) -> bool) -> Vec<bool> {
    let mut sources = vec![Vec::new(); graph.positions.len()];
    for (from, node) in graph.positions.iter().enumerate() {
        node.edges.iter().for_each(|edge| sources[edge.to].push(from));
    }
    let mut leads: Vec<bool> = graph.positions.iter().map(is_end).collect();
    let mut pending: Vec<usize> = (0..leads.len()).filter(|&index| leads[index]).collect();
    while let Some(index) = pending.pop() {
        for &source in &sources[index] {
            if !std::mem::replace(&mut leads[source], true) {
                pending.push(source);
            }
        }
    }
    leads
}
