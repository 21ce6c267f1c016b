//! Mirror images of cells and pieces, which keep their timing.

use super::pieces::{Fields, area_of, field};
use super::things::{is_lit, is_piece};
use super::{CellContents, Clip, Document, PieceId, PlacedPiece, Region, number};
use levelproof_formats::UsualWatcher;
use levelproof_platform::Unit;
use serde_json::{Value as Json, json};

/// Which sides change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Flip {
    LeftRight,
    UpDown,
}

impl Flip {
    /// Mirrors a box's corner within another box. `value` begins with that corner.
    ///
    /// Along the axis, a mirror in a box that spans `s..s + w` takes `x` to `2s + w - x`. The near
    /// corner of the image is the image of the far corner, `old + length`.
    fn corner(self, value: &mut Json, area: [f64; 4], within: [f64; 4]) {
        let axis = self as usize;
        if let Some(entry) = value.get_mut(axis)
            && let Some(old) = entry.as_f64()
        {
            let new = number(2.0 * within[axis] + within[axis + 2] - old - area[axis + 2]);
            if new.as_f64() != Some(old) {
                *entry = new;
            }
        }
    }

    /// Mirrors a Watcher's sweep. Its angles are measured from straight down, so left and right
    /// take `a` to `-a`, and up and down take it to `180 - a`.
    fn sweep(self, sweep: [f64; 2]) -> [f64; 2] {
        if self == Self::LeftRight {
            return sweep.map(|angle| -angle);
        }
        // A file's angles stay within a turn of straight down.
        let down = if sweep.iter().any(|&angle| angle < -180.0) { -180.0 } else { 180.0 };
        sweep.map(|angle| (down - angle).clamp(-360.0, 360.0))
    }

    /// Mirrors the keys of a piece's table.
    fn table(self, list: &str, fields: &mut Fields, within: [f64; 4]) {
        let Some(area) = area_of(fields) else { return };
        for (_, value) in fields.iter_mut().filter(|it| ["at", "area", "to"].contains(&&*it.0)) {
            self.corner(value, area, within);
        }
        if list == "watchers" && !fields.contains(&("dormant".into(), true.into())) {
            let usual = UsualWatcher::SWEEP.map(f64::from);
            let sweep = self.sweep(field(fields, "sweep").unwrap_or(usual));
            let sweep = ("sweep".to_owned(), json!(sweep.map(number)));
            match fields.iter_mut().find(|field| field.0 == "sweep") {
                Some(old) => *old = sweep,
                None => fields.push(sweep),
            }
        }
    }

    /// Turns a piece that has its keys in the legend: its slant, its path and the way that it carries.
    fn piece(self, things: &mut CellContents) {
        let Some(kind) = things.kind() else { return };
        let negate = |value: &mut Json| {
            *value = value.as_f64().map_or(value.clone(), |old| number(-old));
        };
        let mirror = |offset: &mut Json| offset.get_mut(self as usize).into_iter().for_each(negate);
        for key in kind.keys {
            match (key.unit, things.keys.get_mut(key.name)) {
                (Unit::Velocity, Some(speed)) if self == Self::LeftRight => negate(speed),
                (Unit::Tiles, Some(offset)) => mirror(offset),
                (Unit::Path, Some(Json::Array(corners))) => corners.iter_mut().for_each(mirror),
                (Unit::Choice(&[usual @ "below", "above", ..]), side) if self == Self::UpDown => {
                    match side.map_or(Some(usual), |side| side.as_str()) {
                        Some("below") => _ = things.keys.insert(key.name.into(), "above".into()),
                        Some("above") => _ = things.keys.remove(key.name),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        if things.keys.contains_key("radius") {
            let degrees = |key, usual| things.keys.get(key).map_or(Some(usual), Json::as_f64);
            let half_turns = if self == Self::LeftRight { 180.0 } else { 0.0 };
            let angle = degrees("angle", 0.0).map(|old| (half_turns - old).rem_euclid(360.0));
            let arc = degrees("arc", 360.0).map(|old| -old);
            for (key, mirrored) in [("angle", angle), ("arc", arc)] {
                things.keys.extend(mirrored.map(|degrees| (key.into(), number(degrees))));
            }
        }
        // Either mirror image of a slant that rises is one that falls.
        let twin = |name: &str| {
            let stem = |ending| name.strip_suffix(ending);
            let twin = stem("-up").map(|it| format!("{it}-down"));
            levelproof_platform::Piece::kind_named(
                &twin.or(stem("-down").map(|it| format!("{it}-up")))?,
            )
        };
        for name in &mut things.names {
            *name = twin(name).map_or(*name, |twin| twin.name);
        }
    }

    /// Mirrors rows of cells. A piece that light fell on is still lit upside down.
    fn rows(self, rows: &mut [Vec<CellContents>]) {
        debug_assert!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows are ragged");
        if self == Self::LeftRight {
            return rows.iter_mut().for_each(|row| row.reverse());
        }
        let width = rows.first().map_or(0, Vec::len);
        let mut was_lit = vec![Vec::new(); width];
        for row in &*rows {
            for (things, column) in row.iter().zip(&mut was_lit) {
                column.push(is_lit(&things.names, column.last() == Some(&true)));
            }
        }
        rows.reverse();
        let mut is_under_light = vec![false; width];
        for row in rows {
            for ((things, column), is_under) in
                row.iter_mut().zip(&mut was_lit).zip(&mut is_under_light)
            {
                if column.pop() == Some(true) && things.names.iter().any(is_piece) {
                    things.names.retain(|&thing| thing != "light");
                    if !is_lit(&things.names, *is_under) {
                        things.names.push("light");
                    }
                }
                *is_under = is_lit(&things.names, *is_under);
            }
        }
    }
}

impl Clip {
    /// Mirrors what it would put down. Its `text` stays as it was copied.
    pub fn flip(&mut self, flip: Flip) {
        let region = self.region_at((0, 0));
        self.rows
            .iter_mut()
            .for_each(|row| row.resize(region.right as usize, CellContents::default()));
        // A Watcher with no table needs one to sweep another way.
        for (column, row) in region.coords() {
            let area = Some(Region::between((column, row), (column, row)).area());
            if self.rows[row as usize][column as usize].has("watcher")
                && !self.tables.iter().any(|it| it.0 == "watchers" && area_of(&it.1) == area)
            {
                self.tables.push(("watchers", vec![("at".into(), json!([column, row]))]));
            }
        }
        for (list, fields) in &mut self.tables {
            let alone = area_of(fields).filter(|_| self.rows.is_empty());
            flip.table(list, fields, alone.unwrap_or(region.area()));
        }
        if self.rules.has_keyed_pieces {
            self.rows.iter_mut().flatten().for_each(|things| flip.piece(things));
        }
        flip.rows(&mut self.rows);
    }
}

impl Document {
    /// Mirrors a block, with the pieces that are wholly in it.
    pub fn flip(&mut self, region: Region, flip: Flip) {
        let region = region.within(self.bounds());
        self.pin_tables();
        // All have tables before any moves, since a table that has moved could pass for a mark's.
        let inside = self.pieces().into_iter().filter(|piece| region.holds(piece.area));
        let ids: Vec<_> = inside.map(|piece| self.with_sweep(piece.id)).collect();
        ids.into_iter().for_each(|id| self.flip_table(id, flip, region.area()));
        for (key, coord) in self.named_cells().into_iter().filter(|it| region.contains(it.1)) {
            let mut cell = self.get(&key);
            flip.corner(&mut cell, Region::between(coord, coord).area(), region.area());
            self.set(&key, cell);
        }
        let mut rows = self.cells(region);
        if self.map.rules.has_keyed_pieces {
            rows.iter_mut().flatten().for_each(|things| flip.piece(things));
        }
        flip.rows(&mut rows);
        let cells = region.coords().zip(rows.into_iter().flatten());
        cells.for_each(|(coord, things)| self.map.put(coord, &things));
    }

    /// Mirrors a piece's path or sweep, and leaves it where it is. Gives its new id.
    pub fn flip_piece(&mut self, id: PieceId, flip: Flip) -> PieceId {
        let turns = |_: &PlacedPiece| ["watchers", "platforms"].contains(&id.list());
        let Some(piece) = self.piece(id).filter(turns) else { return id };
        self.pin_tables();
        let id = self.with_sweep(id);
        self.flip_table(id, flip, piece.area);
        id
    }

    /// Gives a bare Watcher a table to keep a sweep in.
    fn with_sweep(&mut self, id: PieceId) -> PieceId {
        if id.list() == "watchers" { self.ensure_table(id) } else { id }
    }

    fn flip_table(&mut self, id: PieceId, flip: Flip, within: [f64; 4]) {
        let mut fields = self.fields_of(id);
        flip.table(id.list(), &mut fields, within);
        fields.into_iter().for_each(|(key, value)| self.set(&id.path(&key), value));
    }
}
