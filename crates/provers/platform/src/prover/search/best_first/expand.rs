//! Plays a maneuver from a node, and adds the node that it leads to.

use super::{DEATHS, Node, ORDINARY, Search, TICKS};
use crate::prover::search::ground::{can_climb, can_walk};
use crate::prover::search::maneuver::{Flight, Maneuver, Round};
use crate::prover::search::pilot::{EarlyEnd, Pilot};
use crate::{Buttons, State};

impl Search<'_> {
    /// Flies one maneuver, keeps where it leads if that is new, and gives the ticks that it took.
    pub(super) fn attempt(&mut self, parent: u32, maneuver: Maneuver, throws_relays: bool) -> u32 {
        let (level, from) = (self.level, self.nodes[parent as usize]);
        let mut pilot = Pilot::new(level, &self.query, from.state, throws_relays);
        let end = pilot.perform(maneuver);
        let (state, mut ticks, ladders) = (pilot.state, pilot.ticks, pilot.ladders_passed);
        let penalty = match maneuver {
            Maneuver::Fly(flight) if self.query.hurries => u32::from(flight.hold > 0),
            Maneuver::Fly(flight) => {
                let extras =
                    flight.dashes.count + u8::from(flight.dashes_early) + flight.air_jumps.count;
                // An air jump out of a drop has no window to be judged by.
                let has_no_window =
                    self.query.is_gentle && flight.hold == 0 && flight.air_jumps.count > 0;
                10 * u32::from(flight.hold > 0)
                    + 60 * u32::from(extras)
                    + 2_000 * u32::from(has_no_window)
            }
            Maneuver::Hold { press, .. } if !self.query.hurries => {
                10 * u32::from(press != Buttons::NONE) + 60 * u32::from(press.has(Buttons::DASH))
            }
            // It slides a long way toward the goal, and would be taken for that alone.
            Maneuver::Brake if !self.query.hurries => ticks,
            _ => 0,
        };
        let is_window_unmeasured = matches!(maneuver, Maneuver::Fly(flight) if flight.hold > 0);
        let cost = from.cost.saturating_add(ticks + penalty);
        let node = Node {
            state,
            parent,
            maneuver,
            throws_relays,
            cost,
            key: 0,
            has_arrived: false,
            is_window_unmeasured,
        };
        match end {
            Err(EarlyEnd::Arrived) => {
                self.add(ORDINARY, Node { has_arrived: true, ..node }, Round::Obvious)
            }
            Err(EarlyEnd::Died)
                if self.query.may_die && self.respawns.insert(self.respawn_key(&state)) =>
            {
                self.add(
                    DEATHS,
                    Node {
                        key: self.heuristic.place_key(&state, false),
                        is_window_unmeasured: false,
                        ..node
                    },
                    Round::Obvious,
                );
            }
            Err(EarlyEnd::Died | EarlyEnd::Wasted) => {}
            Ok(()) => self.keep(&from.state, node),
        }
        // A relay can do harm as well as good, so the same way is tried without it.
        let has_thrown = (state.flags ^ from.state.flags) & level.all_relays() != 0;
        if throws_relays && has_thrown {
            ticks += self.attempt(parent, maneuver, false);
        }
        if let Maneuver::Fly(flight @ Flight { catches: 0, .. }) = maneuver {
            for catches in 1..=ladders {
                ticks += self.attempt(
                    parent,
                    Maneuver::Fly(Flight { catches, ..flight }),
                    throws_relays,
                );
            }
        }
        ticks
    }

    fn keep(&mut self, from: &State, node: Node) {
        let (level, state) = (self.level, &node.state);
        if let Maneuver::Tick(_) = node.maneuver {
            let key = self.heuristic.motion_key(state);
            if self.motions.get(&key).is_some_and(|&best| state.charge <= best + self.margin() / 4)
            {
                return;
            }
            self.motions.insert(key, state.charge);
            self.add(TICKS, node, Round::Ticks);
        }
        if !state.has_footing() || state.mode.dash > 0 {
            // Where something has happened in the air, there is a choice to make.
            let key = (level.has_extras() && !matches!(node.maneuver, Maneuver::Tick(_)))
                .then(|| self.heuristic.air_key(state));
            if let Some(key) = key.filter(|&key| self.improves(key, state)) {
                self.add(ORDINARY, Node { key, ..node }, Round::Obvious);
            }
            return;
        }
        if let Maneuver::Fly(flight) = node.maneuver {
            // Walking does as well as a jump that comes down on the platform that it left.
            let has_gained = state.flags != from.flags
                || state.checkpoint != from.checkpoint
                || state.pickups != from.pickups
                || state.mode.is_climbing
                || state.charge > from.charge && !from.mode.is_lit;
            let may_dodge = !level.blueprint.watchers.is_empty()
                && (flight.dashes.count > 0 || self.queues[ORDINARY].is_empty());
            // Any listed piece could lie on that platform, and have to be jumped over.
            if !has_gained
                && !level.has_extras()
                && !may_dodge
                && level.platform_under(state) == level.platform_under(from)
            {
                return;
            }
        }
        let is_at_end = match node.maneuver {
            Maneuver::Walk { direction, .. } | Maneuver::RunUp(direction) => {
                !can_walk(level, state, direction)
            }
            Maneuver::Wait(_) | Maneuver::Recharge => {
                [-1, 1].iter().any(|&way| !can_walk(level, state, way))
            }
            // The end of a ladder, or a ceiling over it.
            Maneuver::Climb { way, .. } => state.mode.is_climbing && !can_climb(level, state, way),
            _ => false,
        };
        let key = self.heuristic.place_key(state, is_at_end);
        if self.improves(key, state) {
            self.add(ORDINARY, Node { key, ..node }, Round::Obvious);
        }
    }

    fn add(&mut self, queue: usize, node: Node, round: Round) {
        self.nodes.push(node);
        self.enqueue(queue, self.nodes.len() as u32 - 1, round);
    }
}
