//! Putting things in cells, so that what a designer would expect to stay does.

use super::map::is_single;
use super::pieces::MARKED;
use super::{Draft, Spot, Things};
use levelproof_push::Thing;
use std::collections::{BTreeMap, HashSet};

fn fits(one: &str, other: &str) -> bool {
    let named = |name| Thing::ALL.into_iter().find(|thing| thing.name() == name);
    named(one).zip(named(other)).is_some_and(|(one, other)| one.fits_with(other))
}

pub(super) fn is_piece(thing: &&str) -> bool {
    !matches!(*thing, "wall" | "light" | "shadow")
}

/// Light falls through every cell that holds something, until wall or shadow.
pub(super) fn is_lit(things: &[&str], is_under_light: bool) -> bool {
    things.contains(&"light") || is_under_light && !things.is_empty() && things.iter().all(is_piece)
}

impl Draft {
    /// Paints a thing by its name in a legend. In a puzzle it joins what it can share a cell with.
    /// The start moves, and a piece with settings is put only in the last of the cells.
    pub fn paint(&mut self, spots: &[Spot], thing: &'static str) {
        self.paint_like(spots, &self.fresh(thing));
    }

    /// The same for a [`Draft::sample`].
    pub fn paint_like(&mut self, spots: &[Spot], sample: &Things) {
        let Some(&thing) = sample.names.first() else { return };
        let mut spots: Vec<_> = spots.iter().copied().filter(|&it| self.map.contains(it)).collect();
        if is_single(thing) {
            spots = spots.pop().into_iter().collect();
        }
        if thing == "start" && !spots.is_empty() {
            self.map.holding(thing).into_iter().for_each(|old| self.lift(old, thing));
        }
        // Light falls, so each cell depends on those above it. A flood is nearly in this order.
        spots.sort();
        // A fill meets few kinds of cell, so it works out once what each becomes.
        let (mut outcomes, mut last) = (BTreeMap::new(), None);
        for spot in spots {
            let is_under_light = match last {
                Some((above, is_lit)) if above == (spot.0, spot.1 - 1) => is_lit,
                _ => self.is_under_light(spot),
            };
            let kind = (self.map.mark_at(spot), is_under_light);
            if let Some(&(mark, is_lit)) = outcomes.get(&kind) {
                self.map.put_mark(spot, mark);
                last = Some((spot, is_lit));
                continue;
            }
            let is_plain = kind.0.is_some() && !self.things(spot).iter().any(|it| is_single(it));
            let mut things = self.with(spot, thing, is_under_light);
            things.keys.extend(sample.keys.clone());
            self.put_things(spot, &things);
            let is_lit = is_lit(self.things(spot), is_under_light);
            let mark = self.map.mark_at(spot).filter(|_| is_plain);
            outcomes.extend(mark.map(|mark| (kind, (mark, is_lit))));
            last = Some((spot, is_lit));
        }
    }

    /// What a cell would hold with a thing painted on it.
    pub(super) fn with(&self, spot: Spot, thing: &'static str, is_under_light: bool) -> Things {
        let old = self.things(spot).iter().copied();
        let mut names: Vec<_> = match thing {
            // Light would fall through a mark that stayed.
            "shadow" if !is_under_light => {
                let kept = old.filter(|old| MARKED.iter().any(|marked| marked.1 == *old));
                return Things::of(&kept.collect::<Vec<_>>());
            }
            "floor" | "shadow" => return Things::default(),
            _ if self.map.is_push() => old.filter(|old| fits(old, thing)).collect(),
            "wall" => Vec::new(),
            "light" => old.filter(is_piece).collect(),
            _ => old.filter(|&old| old == "light" && !is_under_light).collect(),
        };
        if thing != "light" || names.is_empty() || !is_under_light {
            names.push(thing);
        }
        let keys = if thing == "light" { self.map.cell(spot).keys } else { Default::default() };
        Things { names, keys }
    }

    pub(super) fn is_under_light(&self, (column, row): Spot) -> bool {
        let mut above = (0..row).rev().map(|row| self.things((column, row)));
        let source = above.find(|things| things.is_empty() || !things.iter().all(is_piece));
        source.is_some_and(|things| things.contains(&"light"))
    }

    /// What a cell would hold without a thing. Taking a piece out of a beam leaves no hole in it.
    pub(super) fn without(&self, spot: Spot, thing: &str) -> Things {
        let mut rest = self.map.cell(spot);
        rest.remove(thing);
        let was_lit = || is_lit(self.things(spot), self.is_under_light(spot));
        if rest.names.is_empty() && is_piece(&thing) && was_lit() {
            Things::of(&["light"])
        } else {
            rest
        }
    }

    /// Takes a thing out of a cell, with its table if it has one.
    pub(super) fn lift(&mut self, spot: Spot, thing: &str) {
        let rest = self.without(spot, thing);
        let Some(&(list, _)) = MARKED.iter().find(|marked| marked.1 == thing) else {
            return self.put_things(spot, &rest);
        };
        self.pin_tables();
        self.table_at(list, spot).into_iter().for_each(|id| self.remove_table(id));
        self.map.put(spot, &rest);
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
        if let Some(sample) = self.sample(from).filter(|_| from != to && self.map.contains(to)) {
            self.lift(from, sample.names[0]);
            self.paint_like(&[to], &sample);
        }
    }

    /// Sets all that a cell holds. A new clue or terminal gets a table. One that loses its mark,
    /// or a Watcher that does, stays where it is with all its settings, as a table with `at`.
    pub fn put(&mut self, spot: Spot, things: &[&'static str]) {
        self.put_things(spot, &Things::of(things));
    }

    pub(super) fn put_things(&mut self, spot: Spot, things: &Things) {
        for (list, thing) in MARKED {
            let (had, has) = (self.things(spot).contains(&thing), things.has(thing));
            if had != has && self.map.contains(spot) {
                self.pin_tables();
                // A Watcher's mark needs no table.
                if self.table_at(list, spot).is_none() && (had || thing != "watcher") {
                    self.add_marked(list, spot);
                }
            }
        }
        self.map.put(spot, things);
    }

    /// The cells that are joined to one and hold the same, ending with that one.
    pub fn flood(&self, from: Spot) -> Vec<Spot> {
        if !self.map.contains(from) {
            return vec![from];
        }
        let (things, (width, height)) = (self.map.cell(from), self.size());
        let alike = self.map.marks_where(|other| *other == things);
        let unlike = self.map.marks_where(|other| *other != things);
        // A short row's end, and a mark that the legend lacks, hold nothing.
        let is_alike = |spot: Spot| match self.map.mark_at(spot) {
            Some(mark) => {
                alike.contains(&mark) || things.names.is_empty() && !unlike.contains(&mark)
            }
            None => things.names.is_empty(),
        };
        let index = |(column, row): Spot| (column * height + row) as usize;
        let (mut is_joined, mut waiting) = (vec![false; index((width, 0))], vec![from]);
        while let Some(spot @ (column, row)) = waiting.pop() {
            if self.map.contains(spot) && !is_joined[index(spot)] && is_alike(spot) {
                is_joined[index(spot)] = true;
                waiting.extend([(column - 1, row), (column + 1, row)]);
                waiting.extend([(column, row - 1), (column, row + 1)]);
            }
        }
        let all = (0..width).flat_map(|column| (0..height).map(move |row| (column, row)));
        all.filter(|&spot| is_joined[index(spot)] && spot != from).chain([from]).collect()
    }
}
