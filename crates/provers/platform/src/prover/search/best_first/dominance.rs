//! Drops a node if the search has already gone on from one that is as good.

use super::{Node, ORDINARY, Search};
use crate::prover::search::maneuver::Round;
use crate::{ChargeAmount, Inputs, State};

impl Search<'_> {
    /// Whether a node is worth going on from, now that its turn has come.
    pub(super) fn admit(&mut self, id: u32) -> bool {
        let node = self.nodes[id as usize];
        if !node.has_arrived && !self.improves(node.key, &node.state) {
            return false;
        }
        if let Some(window_meter) = self.window_meter.as_ref().filter(|_| node.is_window_unmeasured)
        {
            let (from, mut inputs) = (self.nodes[node.parent as usize].state, Inputs::default());
            self.log(&node, &mut inputs);
            /// A tick of window is then worth four seconds.
            const CAUTION: u32 = 64;
            let weight = if self.query.is_cautious { CAUTION } else { 1 };
            let penalty = window_meter.penalty(from, &inputs).saturating_mul(weight);
            self.nodes[id as usize] = Node {
                cost: node.cost.saturating_add(penalty),
                is_window_unmeasured: false,
                ..node
            };
            if penalty > 0 {
                self.enqueue(ORDINARY, id, Round::Obvious);
                return false;
            }
        }
        self.places.insert(self.heuristic.with_collected(node.key, &node.state), node.state.charge);
        if let Some(collecting) = &mut self.heuristic.collecting {
            collecting.note(node.key, node.state.pickups);
        }
        true
    }

    /// The most charge with which a place has been gone on from. More pickups outdo any charge.
    pub(super) fn best_charge(&self, key: u64, state: &State) -> Option<ChargeAmount> {
        match &self.heuristic.collecting {
            Some(collecting) if collecting.is_outdone(key, &state.pickups) => Some(i32::MAX / 2),
            _ => self.places.get(&self.heuristic.with_collected(key, state)).copied(),
        }
    }

    /// A little more charge is not worth searching a place again for.
    pub(super) fn margin(&self) -> ChargeAmount {
        self.level.blueprint.movement.charge.map_or(0, |charge| charge.full / 24)
    }

    pub(super) fn improves(&self, key: u64, state: &State) -> bool {
        let is_full =
            self.level.blueprint.movement.charge.is_some_and(|charge| state.charge == charge.full);
        self.best_charge(key, state)
            .is_none_or(|best| state.charge > best + if is_full { 0 } else { self.margin() })
    }
}
