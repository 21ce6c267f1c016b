//! Proves that no player can be stranded without trying each set of keys that they might have, or
//! else finds the keys without which they may be.

use super::certainties::Certainties;
use super::explorer::{Explorer, Player};
use super::facts::Fact;
use super::judge::Judge;
use super::map::Map;
use super::situation::Situation;
use super::traps::MAX_TRAPS;
use fixedbitset::FixedBitSet;
use levelproof_proof::{Limits, Meter, Stop};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// Sets of facts without which a player may be stranded. With none and no stop, nobody can be.
pub(super) struct Suspects {
    pub(super) sets: BTreeSet<FixedBitSet>,
    pub(super) stop: Option<Stop>,
}

impl Suspects {
    pub(super) fn find<'a>(map: &'a Map<'a>, judge: &mut Judge<'a>, limits: &Limits) -> Self {
        let mut sets = BTreeSet::new();
        let mut inquiry = Inquiry { map, judge, start: map.start(), meter: Meter::new(limits) };
        let stop = inquiry.run(&mut sets).err();
        Self { sets, stop }
    }
}

struct Inquiry<'a, 'j> {
    map: &'a Map<'a>,
    judge: &'j mut Judge<'a>,
    start: Situation,
    meter: Meter,
}

impl Inquiry<'_, '_> {
    fn run(&mut self, sets: &mut BTreeSet<FixedBitSet>) -> Result<(), Stop> {
        let map = self.map;
        let certainties = Certainties::new(map, &mut self.meter)?;
        let mut explorer = Explorer::new(map, Player::Unlucky(&certainties));
        let (mut accused, mut seen) = (BTreeSet::new(), FxHashSet::default());
        while let Some(arrival) = explorer.next(&mut self.meter)? {
            if let Some(edge) = arrival.edge.filter(|_| arrival.is_risky) {
                let situation = &arrival.situation;
                self.meter.spend(map.edges.len(), || seen.len() * situation.size())?;
                if !seen.insert((edge, situation.clone())) {
                    continue;
                }
                if self.judge.is_lost(situation, &mut self.meter)? {
                    if !accused.contains(&edge)
                        && let Some(wanting) = self.suspect(situation, edge)?
                    {
                        accused.insert(edge);
                        sets.insert(wanting);
                    }
                    if sets.len() == MAX_TRAPS {
                        break;
                    }
                    if self.judge.is_lost(&map.family(situation), &mut self.meter)? {
                        continue;
                    }
                }
            }
            explorer.follow(arrival);
        }
        Ok(())
    }

    /// Facts without which a real player may be lost just after an edge, who has at least those of
    /// `least`.
    ///
    /// Certainties cannot say "the bomb or the hook". So where the player is lost for want of some
    /// facts, and nobody gets there without one of them, each is granted in turn.
    fn suspect(&mut self, least: &Situation, edge: usize) -> Result<Option<FixedBitSet>, Stop> {
        let map = self.map;
        let (mut cases, mut seen) = (vec![least.clone()], FxHashSet::default());
        while let Some(case) = cases.pop() {
            self.meter.spend(1, || (seen.len() + cases.len()) * case.size())?;
            if !seen.insert(case.clone()) || !self.judge.is_lost(&case, &mut self.meter)? {
                continue;
            }
            let wanting = wanting(map, self.judge, &case, &mut self.meter)?;
            let mut one_of = &wanting & &map.kept;
            if self.may_arrive_without(&one_of, &case, edge)? {
                return Ok(Some(wanting));
            }
            for fact in copies_first(map, &one_of) {
                one_of.remove(fact);
                if self.may_arrive_without(&one_of, &case, edge)? {
                    one_of.insert(fact);
                    let mut richer = case.clone();
                    map.gain(&mut richer, fact);
                    map.simplify(&mut richer);
                    cases.push(richer);
                }
            }
        }
        Ok(None)
    }

    /// False only if nobody crosses an edge with a situation's events and none of the `missing` facts.
    fn may_arrive_without(
        &mut self,
        missing: &FixedBitSet,
        situation: &Situation,
        edge: usize,
    ) -> Result<bool, Stop> {
        let map = self.map;
        self.meter.spend(map.edges.len(), || 0)?;
        let mut banned = missing.clone();
        banned.extend(map.events.difference(&situation.facts));
        let bound = map.bound(&self.start, &banned);
        let mut unexplained = &(&map.events & &situation.facts) & map.ahead(situation.at);
        bound.nodes.ones().flat_map(|node| &map.gains[node]).for_each(|&it| unexplained.remove(it));
        Ok(bound.edges[edge] && unexplained.is_clear())
    }
}

/// Single copies come before counts, since one count can stand for many choices of copies.
fn copies_first(map: &Map, facts: &FixedBitSet) -> Vec<usize> {
    let mut facts: Vec<_> = facts.ones().collect();
    facts.sort_by_key(|&fact| !matches!(map.facts[fact], Fact::Copy(_)));
    facts
}

/// Facts for want of which a lost situation is lost: with all the others it still is.
pub(super) fn wanting(
    map: &Map,
    judge: &mut Judge,
    lost: &Situation,
    meter: &mut Meter,
) -> Result<FixedBitSet, Stop> {
    let (mut lost, mut wanting) = (lost.clone(), map.no_facts());
    // Only what some room gives is wanted, and a count only if there are the copies for it.
    let mut facts = map.no_facts();
    facts.extend(map.gains.iter().flatten().copied().filter(|&fact| !map.events[fact]));
    map.facts.count_all_copies(&mut facts);
    // Keys that were left behind are forgotten in a situation, but they are what is wanted.
    let left_behind = |fact| !map.kept[fact] && !map.ahead(lost.at)[fact];
    let mut facts = copies_first(map, &facts);
    facts.retain(|&fact| !lost.facts[fact] || left_behind(fact));
    for fact in facts {
        let mut richer = lost.clone();
        if !map.kept[fact] {
            richer.facts.remove(fact);
        }
        map.gain(&mut richer, fact);
        map.simplify(&mut richer);
        if judge.is_lost(&richer, meter)? {
            lost = richer;
        } else {
            wanting.insert(fact);
        }
    }
    Ok(wanting)
}
