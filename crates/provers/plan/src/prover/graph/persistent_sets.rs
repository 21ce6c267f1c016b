//! Spares the searches from trying the doors of separate dungeons in every order, by persistent
//! sets.
//!
//! Take a key of which the player can open some doors now and step back, and can get to open no
//! other until they have opened one of those. If some play opens a door of that key, the first is
//! one of those, and could as well be opened at once, since the doors before it cost other keys. If
//! it opens none, it has no use for the key, and opening one does no harm. So to reach a room,
//! those doors are choice enough.
//!
//! They are also enough to find a trap, where nothing ahead is one-way or closes. There a stranded
//! player who goes on opening doors ends with none that they can open, and so has opened one of
//! those on the way.

use super::facts::Fact;
use super::position::Position;
use super::{DoorBalance, Edge, Graph};
use std::collections::BTreeSet;

impl Graph<'_> {
    /// Some of a player's choices, by which they get to every room that they can by all of them.
    pub(crate) fn enough_to_reach_any_room(
        &self,
        position: &Position,
        choices: Vec<usize>,
    ) -> Vec<usize> {
        // A door that gives its keys back may as well be opened first.
        let is_free = |edge: usize| {
            self.balances[edge] != DoorBalance::Loss && position.is_shut(&self.edges[edge])
        };
        match choices.iter().find(|&&edge| is_free(edge)) {
            Some(&edge) => vec![edge],
            None => self.persistent_set(position, choices, |_| false),
        }
    }

    /// The choices of one key that may stand for all the choices of a player who never crosses the
    /// edges that are `idle`, or else all of those.
    pub(crate) fn persistent_set(
        &self,
        position: &Position,
        mut choices: Vec<usize>,
        is_idle: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        choices.retain(|&edge| !is_idle(edge));
        let keys_of = |edge: &Edge| {
            let door = edge.requires.door.filter(|&door| !position.facts[door]);
            if let Some(Fact::Door(most)) = door.map(|it| &self.facts[it]) {
                &most[..]
            } else {
                &[]
            }
        };
        let keys = choices.iter().flat_map(|&edge| keys_of(&self.edges[edge]));
        let keys: BTreeSet<_> = keys.map(|copies| copies.key).collect();
        for key in keys {
            let takes_key = |edge: &Edge| keys_of(edge).iter().any(|copies| copies.key == key);
            let mut own = choices.clone();
            own.retain(|&edge| takes_key(&self.edges[edge]));
            if own.len() == choices.len() {
                break;
            }
            let can_step_back = |edge: &Edge| {
                !edge.is_one_way
                    && !self.is_exit(edge.to)
                    && edge.link().is_some_and(|link| !self.plan.links[link].is_one_way)
                    && !self.gives(position, edge.to, &self.events)
            };
            if !own.iter().all(|&edge| can_step_back(&self.edges[edge])) {
                continue;
            }
            let mut doors = self.no_facts();
            doors.extend(
                self.edges.iter().filter(|it| takes_key(it)).filter_map(|it| it.requires.door),
            );
            let meanwhile = self.bound(position, &doors);
            let edges = meanwhile.nodes.ones().flat_map(|node| &self.out[node]);
            let mut next = edges
                .filter(|&&edge| !is_idle(edge))
                .map(|&edge| &self.edges[edge])
                .filter(|edge| takes_key(edge) && meanwhile.best_case.can_cross(edge));
            let is_own =
                |edge: &Edge| own.iter().any(|&it| self.edges[it].crossing == edge.crossing);
            if next.all(|edge| is_own(edge) && keys_of(edge).len() == 1) {
                return own;
            }
        }
        choices
    }
}
