//! Putting things in cells, so that what a designer would expect to stay does.

use super::map::Things;
use super::pieces::MARKED;
use super::{Draft, Spot};
use levelproof_push::Thing;
use std::collections::HashSet;

fn fits(one: &str, other: &str) -> bool {
    let named = |name| Thing::ALL.into_iter().find(|thing| thing.name() == name);
    named(one).zip(named(other)).is_some_and(|(one, other)| one.fits_with(other))
}

fn is_piece(thing: &&str) -> bool {
    !matches!(*thing, "wall" | "light" | "shadow")
}

impl Draft {
    /// Paints a thing by its name in a legend. In a puzzle it joins what it can share a cell with.
    /// The start moves, and a piece with settings is put only in the last of the cells.
    pub fn paint(&mut self, spots: &[Spot], thing: &'static str) {
        let mut spots: Vec<_> = spots.iter().copied().filter(|&it| self.map.contains(it)).collect();
        if thing == "start" || MARKED.iter().any(|marked| marked.1 == thing) {
            spots = spots.pop().into_iter().collect();
        }
        // Light falls, so each cell depends on those above it.
        spots.sort_unstable();
        for spot in spots {
            if thing == "start" {
                self.map.holding(thing).into_iter().for_each(|old| self.lift(old, thing));
            }
            self.put(spot, &self.with(spot, thing));
        }
    }

    /// What a cell would hold with a thing painted on it.
    pub(super) fn with(&self, spot: Spot, thing: &'static str) -> Things {
        let old = self.things(spot).iter().copied();
        let is_under_light = || self.is_lit((spot.0, spot.1 - 1));
        let mut things: Things = match thing {
            "floor" | "shadow" => return Vec::new(),
            _ if self.map.is_push() => old.filter(|old| fits(old, thing)).collect(),
            "wall" => Vec::new(),
            "light" => old.filter(is_piece).collect(),
            _ => old.filter(|&old| old == "light" && !is_under_light()).collect(),
        };
        if thing != "light" || things.is_empty() || !is_under_light() {
            things.push(thing);
        }
        things
    }

    /// Light falls through every cell that holds something, until wall or shadow.
    fn is_lit(&self, (column, row): Spot) -> bool {
        let mut above = (0..=row).rev().map(|row| self.things((column, row)));
        let source = above.find(|things| things.is_empty() || !things.iter().all(is_piece));
        source.is_some_and(|things| things.contains(&"light"))
    }

    /// What a cell would hold without a thing. Taking a piece out of a beam leaves no hole in it.
    pub(super) fn without(&self, spot: Spot, thing: &str) -> Things {
        let rest: Things = self.things(spot).iter().copied().filter(|&it| it != thing).collect();
        if rest.is_empty() && is_piece(&thing) && self.is_lit(spot) { vec!["light"] } else { rest }
    }

    fn lift(&mut self, spot: Spot, thing: &str) {
        self.put(spot, &self.without(spot, thing));
    }

    /// The thing in a cell that lies over the others.
    pub fn top_thing(&self, spot: Spot) -> Option<&'static str> {
        let height = |thing: &&str| match *thing {
            "start" | "crate" | "enemy" | "npc" | "lock" => 3,
            "key" => 2,
            _ => i32::from(is_piece(thing)),
        };
        self.things(spot).iter().copied().max_by_key(height)
    }

    /// Takes the top thing out of each cell, or a one-cell piece that has no mark.
    pub fn erase(&mut self, spots: &[Spot]) {
        let mut spots: HashSet<_> = spots.iter().copied().collect();
        for piece in self.pieces().into_iter().rev().filter(|piece| !piece.is_on_mark) {
            if piece.cell().is_some_and(|cell| spots.remove(&cell)) {
                self.remove_piece(piece.id);
            }
        }
        let mut spots = Vec::from_iter(spots);
        spots.sort_unstable();
        for spot in spots {
            self.lift(spot, self.top_thing(spot).unwrap_or("wall"));
        }
    }

    /// Moves the top thing of a cell to another.
    pub fn carry(&mut self, from: Spot, to: Spot) {
        if let Some(thing) = self.top_thing(from).filter(|_| from != to && self.map.contains(to)) {
            self.lift(from, thing);
            self.paint(&[to], thing);
        }
    }

    /// Sets all that a cell holds. A Watcher, clue or terminal comes and goes with its table.
    pub fn put(&mut self, spot: Spot, things: &[&'static str]) {
        for (list, thing) in MARKED {
            let (had, has) = (self.things(spot).contains(&thing), things.contains(&thing));
            if had != has && self.map.contains(spot) {
                self.pin_tables();
                match self.table_at(list, spot) {
                    Some(index) if had => self.remove(&crate::keys![list, index]),
                    None if has && thing != "watcher" => _ = self.add_marked(list, spot),
                    _ => {}
                }
            }
        }
        self.map.put(spot, things);
    }

    /// The cells that are joined to one and hold the same, ending with that one.
    pub fn flood(&self, from: Spot) -> Vec<Spot> {
        let (mut found, mut seen) = (vec![from], HashSet::from([from]));
        let mut next = 0;
        while let Some(&(column, row)) = found.get(next).filter(|_| self.map.contains(from)) {
            let around =
                [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)];
            let is_alike =
                |&it: &Spot| self.map.contains(it) && self.things(it) == self.things(from);
            found.extend(around.into_iter().filter(is_alike).filter(|&spot| seen.insert(spot)));
            next += 1;
        }
        found.reverse();
        found
    }
}
