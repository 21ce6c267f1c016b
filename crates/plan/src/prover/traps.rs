//! Finds the choices after which no exit can be reached.

use super::explorer::{Explorer, Player};
use super::judge::Judge;
use super::map::Map;
use super::situation::Situation;
use super::trim::trim;
use crate::{Plan, Route};
use fixedbitset::FixedBitSet;
use levelproof_proof::{Limits, Meter, Stop};
use std::collections::{BTreeMap, BTreeSet};

/// More would tell a designer nothing new.
const MOST_TRAPS: usize = 10;

/// A move that strands the player: before it an exit could be reached, and after it none can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    /// From the start. Its last move is the one at fault.
    pub route: Route,
    /// The link that that move takes.
    pub link: usize,
    /// Whether the move spent a key. If not, it went one way.
    pub spends: bool,
    /// Keys that the player is then short of. With none, no key would help.
    pub lacking: Vec<usize>,
}

/// What the search for traps found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traps {
    /// One for each link, in their order. Mending these may bring others to light.
    pub found: Vec<Trap>,
    /// Why the search was cut short. With no stop and no trap, it is proved that there is none.
    pub stop: Option<Stop>,
}

/// Looks for traps. An unbeatable plan has none, since the player is stranded from the start.
pub fn find_traps(plan: &Plan, limits: &Limits) -> Traps {
    let map = Map::new(plan);
    let mut hunt = Hunt { map: &map, judge: Judge::new(&map), found: BTreeMap::new() };
    let stop = hunt.run(limits).err();
    Traps { found: hunt.found.into_values().collect(), stop }
}

struct Hunt<'a> {
    map: &'a Map<'a>,
    judge: Judge<'a>,
    found: BTreeMap<usize, Trap>,
}

impl Hunt<'_> {
    fn run(&mut self, limits: &Limits) -> Result<(), Stop> {
        let start = self.map.situation(&self.map.plan.begin());
        if self.judge.is_lost(&start, &mut Meter::new(limits))? {
            return Ok(());
        }
        if self.map.has_drop_ahead(start.at) {
            // These searches are short cuts, so one that is cut short leaves nothing unproved.
            _ = self.search(Player::Shunning(&self.map.no_facts()), &limits.share(4));
            let mut suspects = BTreeSet::new();
            let bounded = self.suspect(&start, &mut suspects, &limits.share(2));
            for shunned in &suspects {
                _ = self
                    .search(Player::Shunning(shunned), &limits.share(suspects.len() as u32 + 1));
            }
            if bounded.is_ok() && suspects.is_empty() || !self.found.is_empty() {
                return bounded;
            }
        }
        self.search(Player::Any, limits)
    }

    /// Finds sets of facts without which a player may be stranded. If there is none, nobody can be.
    fn suspect(
        &mut self,
        start: &Situation,
        suspects: &mut BTreeSet<FixedBitSet>,
        limits: &Limits,
    ) -> Result<(), Stop> {
        let (map, meter) = (self.map, &mut Meter::new(limits));
        let certainties = map.certainties(start, meter)?;
        let mut explorer = Explorer::new(map, Player::Unlucky(&certainties));
        let mut accused = BTreeSet::new();
        while let Some(arrival) = explorer.next(meter)?.filter(|_| suspects.len() < MOST_TRAPS) {
            if arrival.is_risky && self.judge.is_lost(&arrival.situation, meter)? {
                if accused.insert(arrival.edge) {
                    suspects.insert(self.wanting(&arrival.situation, meter)?);
                }
                let mut luckiest = arrival.situation.clone();
                luckiest.facts.union_with(&map.kept);
                if self.judge.is_lost(&luckiest, meter)? {
                    continue;
                }
            }
            explorer.follow(arrival);
        }
        Ok(())
    }

    /// Facts for want of which a lost situation is lost: with all the others it still is.
    fn wanting(&mut self, lost: &Situation, meter: &mut Meter) -> Result<FixedBitSet, Stop> {
        let map = self.map;
        let (mut lost, mut wanting) = (lost.clone(), map.no_facts());
        // Keys that were left behind are forgotten in a situation, but they are what is wanted.
        let left_behind = |fact| !map.kept[fact] && !map.ahead(lost.at)[fact];
        let mut facts: Vec<_> = map.gains.concat();
        facts.retain(|&fact| !lost.facts[fact] || left_behind(fact));
        facts.sort_unstable();
        facts.dedup();
        for fact in facts {
            let mut richer = lost.clone();
            richer.facts.remove(fact);
            map.gain(&mut richer, fact);
            map.simplify(&mut richer);
            if self.judge.is_lost(&richer, meter)? {
                lost = richer;
            } else {
                wanting.insert(fact);
            }
        }
        Ok(wanting)
    }

    fn search(&mut self, player: Player, limits: &Limits) -> Result<(), Stop> {
        let (map, meter) = (self.map, &mut Meter::new(limits));
        let mut explorer = Explorer::new(map, player);
        while let Some(arrival) = explorer.next(meter)?.filter(|_| self.found.len() < MOST_TRAPS) {
            if !arrival.is_risky || !self.judge.is_lost(&arrival.situation, meter)? {
                explorer.follow(arrival);
            } else if let Some(link) = arrival.edge.and_then(|edge| map.edges[edge].link)
                && !self.found.contains_key(&link)
            {
                let (route, _) = map.plan.replay(&explorer.moves_to(&arrival));
                self.record(route, limits)?;
            }
        }
        Ok(())
    }

    /// Whether a route's last move, along `link`, is what strands the player.
    fn strands(&mut self, route: &Route, link: usize, meter: &mut Meter) -> Result<bool, Stop> {
        let Some((_, earlier)) = route.moves().split_last() else { return Ok(false) };
        let before = self.map.situation(self.map.plan.replay(earlier).0.end());
        Ok(route.links().last() == Some(&Some(link))
            && self.judge.is_lost(&self.map.situation(route.end()), meter)?
            && !self.judge.is_lost(&before, meter)?)
    }

    fn record(&mut self, route: Route, limits: &Limits) -> Result<(), Stop> {
        // Of two links side by side, `step` may have taken the other.
        let link = route.links().last().copied().flatten().ok_or(Stop::Replay)?;
        if self.found.contains_key(&link) {
            return Ok(());
        }
        let (map, plan, meter) = (self.map, self.map.plan, &mut Meter::new(limits));
        if !self.strands(&route, link, meter)? {
            return Err(Stop::Replay);
        }
        let route = trim(plan, route, limits, |route| self.strands(route, link, meter) == Ok(true));
        let wanting = self.wanting(&map.situation(route.end()), meter).unwrap_or_default();
        let lacking: BTreeSet<_> = wanting.ones().filter_map(|fact| map.key_of(fact)).collect();
        let is_first_time = route.links().iter().filter(|&&other| other == Some(link)).count() == 1;
        let spends = is_first_time
            && plan.links[link]
                .lock
                .iter()
                .any(|key| plan.keys[*key].is_spent && lacking.contains(key));
        let spends = spends || !plan.links[link].is_one_way;
        self.found
            .insert(link, Trap { route, link, spends, lacking: lacking.into_iter().collect() });
        Ok(())
    }
}
