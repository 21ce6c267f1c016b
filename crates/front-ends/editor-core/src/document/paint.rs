//! Putting things in cells, so that what a designer would expect to stay does.

use super::map::is_single;
use super::pieces::MARKED;
use super::things::{is_lit, is_piece};
use super::{CellContents, Coord, Document};
use std::collections::{BTreeMap, HashSet};

impl Document {
    /// Paints a thing by its name in a legend. In a puzzle it joins what it can share a cell with.
    /// The start moves, and a piece with settings is put only in the last of the cells.
    pub fn paint(&mut self, coords: &[Coord], thing: &'static str) {
        self.paint_like(coords, &self.default_contents(thing));
    }

    /// The same for a [`Document::sample`].
    pub fn paint_like(&mut self, coords: &[Coord], sample: &CellContents) {
        let Some(&thing) = sample.names.first() else { return };
        let mut coords: Vec<_> =
            coords.iter().copied().filter(|&it| self.map.contains(it)).collect();
        if is_single(thing) {
            coords = coords.pop().into_iter().collect();
        }
        if thing == "start" && !coords.is_empty() {
            self.map.holding(thing).into_iter().for_each(|old| self.remove_thing(old, thing));
        }
        // Light falls, so each cell depends on those above it. A flood is nearly in this order.
        coords.sort();
        // A fill meets few kinds of cell, so it works out once what each becomes.
        let (mut outcomes, mut last) = (BTreeMap::new(), None);
        for coord in coords {
            let is_under_light = match last {
                Some((above, is_lit)) if above == (coord.0, coord.1 - 1) => is_lit,
                _ => self.is_under_light(coord),
            };
            let kind = (self.map.mark_at(coord), is_under_light);
            if let Some(&(mark, is_lit)) = outcomes.get(&kind) {
                self.map.put_mark(coord, mark);
                last = Some((coord, is_lit));
                continue;
            }
            let is_plain = kind.0.is_some() && !self.things(coord).iter().any(|it| is_single(it));
            let mut things = self.contents_with(coord, thing, is_under_light);
            things.keys.extend(sample.keys.clone());
            self.put_things(coord, &things);
            let is_lit = is_lit(self.things(coord), is_under_light);
            let mark = self.map.mark_at(coord).filter(|_| is_plain);
            outcomes.extend(mark.map(|mark| (kind, (mark, is_lit))));
            last = Some((coord, is_lit));
        }
    }

    /// What a cell would hold with a thing painted on it.
    pub(super) fn contents_with(
        &self,
        coord: Coord,
        thing: &'static str,
        is_under_light: bool,
    ) -> CellContents {
        let old = self.things(coord).iter().copied();
        let mut names: Vec<_> = match thing {
            // Light would fall through a mark that stayed.
            "shadow" if !is_under_light => {
                let kept = old.filter(|old| MARKED.iter().any(|marked| marked.1 == *old));
                return CellContents::of(&kept.collect::<Vec<_>>());
            }
            "floor" | "shadow" => return CellContents::default(),
            _ if let Some(can_share) = self.map.rules.can_share => {
                old.filter(|old| can_share(old, thing)).collect()
            }
            "wall" => Vec::new(),
            "light" => old.filter(is_piece).collect(),
            _ => old.filter(|&old| old == "light" && !is_under_light).collect(),
        };
        if thing != "light" || names.is_empty() || !is_under_light {
            names.push(thing);
        }
        let keys = if thing == "light" { self.map.cell(coord).keys } else { Default::default() };
        CellContents { names, keys }
    }

    pub(super) fn is_under_light(&self, (column, row): Coord) -> bool {
        let mut above = (0..row).rev().map(|row| self.things((column, row)));
        let source = above.find(|things| things.is_empty() || !things.iter().all(is_piece));
        source.is_some_and(|things| things.contains(&"light"))
    }

    /// What a cell would hold without a thing. Taking a piece out of a beam leaves no hole in it.
    pub(super) fn contents_without(&self, coord: Coord, thing: &str) -> CellContents {
        let mut rest = self.map.cell(coord);
        rest.remove(thing);
        let was_lit = || is_lit(self.things(coord), self.is_under_light(coord));
        if rest.names.is_empty() && is_piece(&thing) && was_lit() {
            CellContents::of(&["light"])
        } else {
            rest
        }
    }

    /// Takes a thing out of a cell, with its table if it has one.
    pub(super) fn remove_thing(&mut self, coord: Coord, thing: &str) {
        let rest = self.contents_without(coord, thing);
        let Some(&(list, _)) = MARKED.iter().find(|marked| marked.1 == thing) else {
            return self.put_things(coord, &rest);
        };
        self.pin_tables();
        self.table_at(list, coord).into_iter().for_each(|id| self.remove_table(id));
        self.map.put(coord, &rest);
    }

    /// The thing in a cell that lies over the others.
    pub fn top_thing(&self, coord: Coord) -> Option<&'static str> {
        let height = |thing: &&str| match *thing {
            "start" | "crate" | "enemy" | "npc" | "lock" => 3,
            "key" => 2,
            _ => i32::from(is_piece(thing)),
        };
        self.things(coord).iter().copied().max_by_key(height)
    }

    /// Takes the top thing out of each cell, or a one-cell piece that has no mark.
    pub fn erase(&mut self, coords: &[Coord]) {
        let mut coords: HashSet<_> = coords.iter().copied().collect();
        for piece in self.pieces().into_iter().rev().filter(|piece| !piece.is_on_mark) {
            if piece.cell().is_some_and(|cell| coords.remove(&cell)) {
                self.remove_piece(piece.id);
            }
        }
        let mut coords = Vec::from_iter(coords);
        coords.sort_unstable();
        for coord in coords {
            self.remove_thing(coord, self.top_thing(coord).unwrap_or("wall"));
        }
    }

    /// Moves the top thing of a cell to another.
    pub fn move_thing(&mut self, from: Coord, to: Coord) {
        if let Some(sample) = self.sample(from).filter(|_| from != to && self.map.contains(to)) {
            self.remove_thing(from, sample.names[0]);
            self.paint_like(&[to], &sample);
        }
    }

    /// Sets all that a cell holds. A new clue or terminal gets a table. One that loses its mark,
    /// or a Watcher that does, stays where it is with all its settings, as a table with `at`.
    pub fn put(&mut self, coord: Coord, things: &[&'static str]) {
        self.put_things(coord, &CellContents::of(things));
    }

    pub(super) fn put_things(&mut self, coord: Coord, things: &CellContents) {
        for (list, thing) in MARKED {
            let (had, has) = (self.things(coord).contains(&thing), things.has(thing));
            if had != has && self.map.contains(coord) {
                self.pin_tables();
                // A Watcher's mark needs no table.
                if self.table_at(list, coord).is_none() && (had || thing != "watcher") {
                    self.add_marked(list, coord);
                }
            }
        }
        self.map.put(coord, things);
    }

    /// The cells that are joined to one and hold the same, ending with that one.
    pub fn flood(&self, from: Coord) -> Vec<Coord> {
        if !self.map.contains(from) {
            return vec![from];
        }
        let (things, (width, height)) = (self.map.cell(from), self.size());
        let alike = self.map.marks_where(|other| *other == things);
        let unlike = self.map.marks_where(|other| *other != things);
        // A short row's end, and a mark that the legend lacks, hold nothing.
        let is_alike = |coord: Coord| match self.map.mark_at(coord) {
            Some(mark) => {
                alike.contains(&mark) || things.names.is_empty() && !unlike.contains(&mark)
            }
            None => things.names.is_empty(),
        };
        let index = |(column, row): Coord| (column * height + row) as usize;
        let (mut is_joined, mut waiting) = (vec![false; index((width, 0))], vec![from]);
        while let Some(coord @ (column, row)) = waiting.pop() {
            if self.map.contains(coord) && !is_joined[index(coord)] && is_alike(coord) {
                is_joined[index(coord)] = true;
                waiting.extend([(column - 1, row), (column + 1, row)]);
                waiting.extend([(column, row - 1), (column, row + 1)]);
            }
        }
        let all = (0..width).flat_map(|column| (0..height).map(move |row| (column, row)));
        all.filter(|&coord| is_joined[index(coord)] && coord != from).chain([from]).collect()
    }
}
