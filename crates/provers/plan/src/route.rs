//! Moves that were replayed, and how they are spelled.

use crate::play::Effect;
use crate::{Crossing, Move, Plan, Refusal, State};
use fixedbitset::FixedBitSet;

/// Moves that were replayed from the start, and where they lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    moves: Vec<Move>,
    links: Vec<Option<usize>>,
    /// The key set of each of those links.
    sets: Vec<usize>,
    start: usize,
    end: State,
}

impl Route {
    /// Its moves. Each is a plain walk wherever that comes to the same.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Its moves, each naming its link and keys, so that they mean the same with other keys in
    /// hand.
    pub(crate) fn exact_moves(&self) -> Vec<Move> {
        let exact = |((next, link), &set): ((&Move, &Option<usize>), &usize)| {
            Move::exactly(next.room(), link.map(|link| Crossing { link, set }))
        };
        self.moves.iter().zip(&self.links).zip(&self.sets).map(exact).collect()
    }

    /// The link that each move takes. Fast travel takes none.
    pub fn links(&self) -> &[Option<usize>] {
        &self.links
    }

    /// The state after the last move.
    pub fn end(&self) -> &State {
        &self.end
    }

    /// The start, then the room after each move.
    pub fn rooms(&self) -> impl Iterator<Item = usize> {
        std::iter::once(self.start).chain(self.moves.iter().map(|next| next.room()))
    }

    /// Its rooms in the order in which they are first entered.
    pub fn first_visits(&self) -> Vec<usize> {
        let mut seen = FixedBitSet::with_capacity(self.end.visited.len());
        self.rooms().filter(|&room| !seen.put(room)).collect()
    }

    /// Its rooms' names, with `>` for a walk and `>>` for fast travel. Where a walk would not use
    /// the same keys, they follow the name, as in `Hall > Vault (with bomb)`.
    pub fn spelling(&self, plan: &Plan) -> String {
        let part = |(from, &next): (usize, &Move)| {
            let name = &plan.rooms[next.room()].name;
            match next {
                Move::Walk(_) => format!(" > {name}"),
                Move::Travel(_) => format!(" >> {name}"),
                Move::Unlock { to, by } => {
                    let keys = plan.unlockings(from, to).into_iter().find(|it| it.0 == by);
                    format!(" > {name} (with {})", keys.map(|it| it.1).unwrap_or_default())
                }
            }
        };
        let parts: String = self.rooms().zip(&self.moves).map(part).collect();
        plan.rooms[self.start].name.clone() + &parts
    }
}

impl Plan {
    /// Plays moves from the start, up to a win or to the first that is refused.
    pub fn replay(&self, moves: &[Move]) -> (Route, Option<Refusal>) {
        let (links, sets) = (Vec::new(), Vec::new());
        let mut route =
            Route { moves: Vec::new(), links, sets, start: self.start, end: self.begin() };
        for &next in moves {
            if self.is_exit(route.end.room) {
                break;
            }
            if let Err(refusal) = self.extend(&mut route, next) {
                return (route, Some(refusal));
            }
        }
        (route, None)
    }

    fn extend(&self, route: &mut Route, mut next: Move) -> Result<(), Refusal> {
        let state = &mut route.end;
        if let Some(by) = self.crossing_for(state, next)? {
            let walk = Move::Walk(next.room());
            if self.effect(state, by) == Effect::Nothing
                || self.crossing_for(state, walk) == Ok(Some(by))
            {
                next = walk;
            }
        }
        let set = self.crossing_for(state, next)?.map_or(0, |by| by.set);
        route.links.push(self.step(state, next)?);
        route.sets.push(set);
        route.moves.push(next);
        Ok(())
    }

    /// Each way to open a lock from one room to another, and how a route names its keys. A second
    /// that takes the same keys has `#2` after them.
    pub fn unlockings(&self, from: usize, to: usize) -> Vec<(Crossing, String)> {
        let mut counts = std::collections::HashMap::new();
        let named = |by: Crossing| {
            // These part the moves of a route.
            let keys = self.key_names(&self.key_sets(by.link)[by.set]).replace(['>', '\n'], " ");
            let count = counts.entry(keys.clone()).and_modify(|count| *count += 1).or_insert(1);
            (by, if *count == 1 { keys } else { format!("{keys} #{count}") })
        };
        self.crossings(from, to).filter(|by| self.links[by.link].is_locked()).map(named).collect()
    }
}
