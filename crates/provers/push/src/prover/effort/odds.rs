//! Carries a player's chance of being in each position forward, a choice at a time.

use super::map::{Link, Map, Node};
use std::collections::BTreeMap;

/// In positions and links read: about a tenth of a second.
const MAX_WORK: usize = 100_000_000;

/// The chance of a win before the choices' costs pass `allowance`. `None` if it is too much work.
pub(super) fn of_winning(map: &Map, allowance: u32, cost: impl Fn(&Link) -> u32) -> Option<f64> {
    let winnable = leading_to(map, |node| node.is_won);
    let count = map.positions.len();
    let (mut won, mut work) = (0.0, 0);
    // The chances by what has been spent.
    let mut layers = BTreeMap::from([(0, at_start(map))]);
    while let Some((spent, layer)) = layers.pop_first() {
        work += count;
        for (node, chance) in map.positions.iter().zip(layer).filter(|&(_, chance)| chance > 0.0) {
            won += if node.is_won { chance } else { 0.0 };
            work += 4 * node.links.len();
            for link in &node.links {
                let spent = spent + cost(link);
                if winnable[link.to] && spent <= allowance {
                    let later = layers.entry(spent).or_insert_with(|| vec![0.0; count]);
                    later[link.to] += chance * link.chance;
                }
            }
        }
        if work > MAX_WORK {
            return None;
        }
    }
    Some(won)
}

/// The chance that a win is still possible after some choices, as far as the map shows.
pub(super) fn of_lasting(map: &Map, choices: usize) -> f64 {
    let hopeful = leading_to(map, |node| node.is_won || node.is_edge);
    let (mut now, mut ruined) = (at_start(map), 0.0);
    for _ in 0..choices {
        let mut next = vec![0.0; now.len()];
        for (node, chance) in map.positions.iter().zip(now).filter(|&(_, chance)| chance > 0.0) {
            for link in &node.links {
                *if hopeful[link.to] { &mut next[link.to] } else { &mut ruined } +=
                    chance * link.chance;
            }
        }
        now = next;
    }
    1.0 - ruined
}

fn at_start(map: &Map) -> Vec<f64> {
    let mut chances = vec![0.0; map.positions.len()];
    chances[0] = 1.0;
    chances
}

/// For each position, whether some choices lead from it to one that `is_end`.
fn leading_to(map: &Map, is_end: impl Fn(&Node) -> bool) -> Vec<bool> {
    let mut sources = vec![Vec::new(); map.positions.len()];
    for (from, node) in map.positions.iter().enumerate() {
        node.links.iter().for_each(|link| sources[link.to].push(from));
    }
    let mut leads: Vec<bool> = map.positions.iter().map(is_end).collect();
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
