//! Whether an exit can be reached from a situation: a depth-first search over the choices that
//! cannot be taken back. Each of those loses something for good, so the search has no cycles.

use super::map::Map;
use super::situation::Situation;
use crate::Paths;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Meter, Stop};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Sets of kept facts with which a situation is known to be won or lost. More are never worse,
/// since what a key closes is a fact of its own.
#[derive(Default)]
struct Known {
    won: Vec<FixedBitSet>,
    lost: Vec<FixedBitSet>,
}

struct Frame {
    situation: Situation,
    /// The edge that is being tried comes last.
    choices: Vec<usize>,
}

pub(super) struct Judge<'a> {
    map: &'a Map<'a>,
    /// By the situation with every kept fact true.
    known: FxHashMap<Situation, Known>,
    bytes: usize,
    moves_to_exit: Vec<u32>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(map: &'a Map<'a>) -> Self {
        let back = |node: usize| map.into[node].iter().map(|&edge| (map.edges[edge].from, 1.0));
        let paths = Paths::new(map.sky + 1, map.plan.exits.iter().copied(), back);
        let moves = |node| paths.cost(node).map_or(u32::MAX, |moves| moves as u32);
        let moves_to_exit = (0..=map.sky).map(moves).collect();
        Self { map, known: FxHashMap::default(), bytes: 0, moves_to_exit }
    }

    /// The choices that win on `real`, if any do. This judge's map is that one, or that one without its
    /// harmless events.
    pub(super) fn win(
        &mut self,
        real: &Map,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Stop> {
        let (mut situation, mut made) = (real.start(), Vec::new());
        if self.is_lost(&situation, meter)? {
            return Ok(None);
        }
        'choosing: loop {
            let home = real.settle(&mut situation, &real.events, None);
            if real.is_exit(situation.at) {
                return Ok(Some(made));
            }
            for edge in self.promising_choices(real, &situation, &home).into_iter().rev() {
                let next = real.cross(situation.clone(), &real.edges[edge]);
                if !self.is_lost(&next, meter)? {
                    situation = next;
                    made.push(edge);
                    continue 'choosing;
                }
            }
            return Err(Stop::Replay);
        }
    }

    pub(super) fn is_lost(&mut self, from: &Situation, meter: &mut Meter) -> Result<bool, Stop> {
        let (map, mut from) = (self.map, from.clone());
        map.simplify(&mut from);
        // Heading straight for an exit wins most plans soonest. At the first dead end the search starts
        // again, and is wary: it goes into every dungeon, but in one order only.
        let (mut stack, mut situation, mut is_wary) = (Vec::<Frame>::new(), from.clone(), false);
        loop {
            meter.spend(map.edges.len() + 1, || self.bytes)?;
            let home = map.settle(&mut situation, &map.events, None);
            match if map.is_exit(situation.at) { Some(true) } else { self.recall(&situation) } {
                Some(true) => {
                    stack.into_iter().for_each(|frame| self.note(frame.situation, true));
                    return Ok(false);
                }
                Some(false) => _ = stack.last_mut().map(|frame| frame.choices.pop()),
                None => {
                    let mut choices = Vec::new();
                    if map.may_win(&situation) {
                        choices = self.promising_choices(map, &situation, &home);
                    }
                    if is_wary {
                        choices = map.enough_to_reach_any_room(&situation, choices);
                    }
                    stack.push(Frame { situation, choices });
                }
            }
            let mut has_backed_up = false;
            while let Some(spent) = stack.pop_if(|frame| frame.choices.is_empty()) {
                self.note(spent.situation, false);
                stack.last_mut().map(|frame| frame.choices.pop());
                has_backed_up = true;
            }
            let Some(Frame { situation: before, choices }) = stack.last() else { return Ok(true) };
            if has_backed_up && !is_wary {
                is_wary = true;
                stack.clear();
                situation = from.clone();
            } else {
                situation = map.cross(before.clone(), &map.edges[choices[choices.len() - 1]]);
            }
        }
    }

    /// The choices that a win may need, with the likeliest last.
    fn promising_choices(
        &self,
        map: &Map,
        situation: &Situation,
        home: &FixedBitSet,
    ) -> Vec<usize> {
        let mut choices = map.choices(situation, &map.events, home);
        // A door within `home` can wait until an event makes it the only way.
        choices
            .retain(|&edge| !home[map.edges[edge].to] && situation.has_keys_for(&map.edges[edge]));
        choices.sort_by_key(|&edge| Reverse(self.moves_to_exit[map.edges[edge].to]));
        choices
    }

    fn recall(&self, situation: &Situation) -> Option<bool> {
        let Known { won, lost } = self.known.get(&self.map.family(situation))?;
        let is_won = won.iter().any(|facts| facts.is_subset(&situation.facts));
        (is_won || lost.iter().any(|facts| facts.is_superset(&situation.facts))).then_some(is_won)
    }

    fn note(&mut self, situation: Situation, is_won: bool) {
        self.bytes += 2 * situation.size();
        let known = self.known.entry(self.map.family(&situation)).or_default();
        if is_won { &mut known.won } else { &mut known.lost }.push(situation.facts);
    }
}
