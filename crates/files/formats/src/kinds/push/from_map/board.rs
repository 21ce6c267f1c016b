//! The cells of a push level, and which of them each tile and object stands for.
//!
//! An editor lets each layer have a grid of its own, and an object lie anywhere. What could be
//! meant for other cells is refused.

use crate::geometry::{Rect, Xy};
use crate::map::{EditorMap, Item, LayerGrid, Prototype};
use levelproof_push::Thing;
use levelproof_source::Problem;
use std::ops::Range;

/// The grid of a push level, as it lies over its map.
pub(super) struct MapBoard<'a> {
    map: &'a EditorMap,
    /// The layer that gives the grid, if one does.
    layer: Option<&'a str>,
    /// That layer's cell 0, 0.
    first: Rect,
    /// The top left cell.
    pub(super) corner: Rect,
    /// Columns and rows.
    pub(super) size: (usize, usize),
}

/// The two edges of a box along one axis, in cells.
#[derive(Clone, Copy)]
struct Extent(f64, f64);

impl Extent {
    fn length(self) -> f64 {
        self.1 - self.0
    }

    fn centre(self) -> f64 {
        self.0.midpoint(self.1)
    }

    fn middle_cell(self) -> Range<i64> {
        let middle = self.centre().floor() as i64;
        middle..middle.saturating_add(1)
    }

    /// The cells whose centres it holds.
    fn covered_cells(self) -> Range<i64> {
        (self.0 - 0.5).ceil() as i64..(self.1 - 0.5).ceil() as i64
    }

    fn is_whole_cells(self) -> bool {
        is_whole(self.0) && is_whole(self.1)
    }

    fn is_in_one_cell(self) -> bool {
        self.1 <= self.0.floor() + 1.0
    }

    fn is_between_cells(self) -> bool {
        self.length() > 0.0 && is_whole(self.centre())
    }

    /// Whether it holds the centre of a cell, and ends on none.
    fn covers_plainly(self) -> bool {
        !self.covered_cells().is_empty() && !is_whole(self.0 - 0.5) && !is_whole(self.1 - 0.5)
    }
}

fn is_whole(cells: f64) -> bool {
    (cells - cells.round()).abs() < 1e-6
}

/// Whether one object of it stands for one cell, however large it is drawn.
fn is_piece(thing: Thing) -> bool {
    matches!(thing, Thing::Start | Thing::Crate | Thing::Enemy | Thing::Npc | Thing::Key)
}

impl<'a> MapBoard<'a> {
    /// The grid is that of the first layer of wall tiles, or else of any tiles that are `placed`.
    pub(super) fn under(map: &'a EditorMap, placed: &[(usize, Thing)]) -> Self {
        let prototypes =
            placed.iter().map(|&(item, thing)| (map.prototype_of(&map.items[item]), thing));
        let tiles = prototypes.filter(|(prototype, _)| prototype.cell.is_some());
        let model =
            tiles.min_by_key(|&(_, thing)| thing != Thing::Wall).map(|(prototype, _)| prototype);
        let plain = LayerGrid { first: Rect::new((0.0, 0.0), map.grid), size: None };
        let LayerGrid { first, size } =
            model.and_then(|prototype| prototype.layer_grid).unwrap_or(plain);
        let ((width, height), (across, down)) = (map.bounds.size(), first.size());
        // An infinite layer is cut to the map's bounds.
        let nearest = |edge: f64, offset: f64, side: f64| ((edge - offset) / side).round() * side;
        let to_bounds = (
            nearest(map.bounds.left, first.left, across),
            nearest(map.bounds.top, first.top, down),
        );
        let corner = if size.is_some() { first } else { first.shifted(to_bounds) };
        let filling = ((width / across).ceil() as usize, (height / down).ceil() as usize);
        let layer = model.map(|prototype| prototype.layers[0].as_str());
        Self { map, layer, first, corner, size: size.unwrap_or(filling) }
    }

    /// The columns and rows that a tile or object makes into a `thing`.
    pub(super) fn cells_of(
        &self,
        item: &Item,
        thing: Thing,
    ) -> Result<(Range<i64>, Range<i64>), Problem> {
        let prototype = self.map.prototype_of(item);
        let extents @ [across, down] = self.extents(prototype.home().shifted(item.at));
        let fault = match prototype.cell {
            Some(_) => self.tile_fault(prototype, thing),
            None => self.object_fault(prototype, thing, extents),
        };
        if let Some((cause, help)) = fault {
            return Err(self.map.source.problem(item.offset as usize, cause).help(help));
        }
        let cells = |extent: Extent| {
            let covered = extent.covered_cells();
            if is_piece(thing) || covered.is_empty() { extent.middle_cell() } else { covered }
        };
        Ok((cells(across), cells(down)))
    }

    /// The cells that a box stands for, by their places in reading order, with no regard to what it is.
    pub(super) fn cells_under(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (columns, rows) = self.size;
        let cells = |extent: Extent, count: usize| {
            let (covered, middle) = (extent.covered_cells(), extent.middle_cell());
            let Range { start, end } = if covered.is_empty() { middle } else { covered };
            start.clamp(0, count as i64) as usize..end.clamp(0, count as i64) as usize
        };
        let [across, down] = self.extents(area);
        let across = cells(across, columns);
        cells(down, rows)
            .flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    fn extents(&self, area: Rect) -> [Extent; 2] {
        let area = area.shifted((-self.corner.left, -self.corner.top));
        let (across, down) = self.corner.size();
        [
            Extent(area.left / across, area.right / across),
            Extent(area.top / down, area.bottom / down),
        ]
    }

    fn tile_fault(&self, prototype: &Prototype, thing: Thing) -> Option<Fault> {
        let drawn = prototype.figure.outline.area;
        let is_block = self.extents(drawn).iter().all(|extent| extent.length() >= 2.0);
        self.layer_fault(prototype).or_else(|| {
            is_block.then(|| (self.too_large(thing, drawn), "use tiles of the size of a cell"))
        })
    }

    /// A layer that is nudged by under half a cell has the same cells whether or not a game heeds that.
    fn layer_fault(&self, prototype: &Prototype) -> Option<Fault> {
        let (own, usual, name) = (prototype.layer_grid?.first, self.first, &prototype.layers[0]);
        let other = || self.layer.map_or("the level".to_owned(), |name| format!("`{name}`"));
        let (across, down) = (own.left - usual.left, own.top - usual.top);
        if own.size() != usual.size() {
            let (own, usual) = (spelled(own.size()), spelled(usual.size()));
            let cause = format!(
                "a push level has one grid, but the cells of `{name}` are {own} pixels and those of {} {usual}",
                other()
            );
            return Some((cause, "give the layers one grid size, or leave one out of the legend"));
        }
        (2.0 * across.abs() >= own.size().0 || 2.0 * down.abs() >= own.size().1).then(|| {
            let cause = format!(
                "a push level has one grid, but `{name}` is offset from {} by {across}, {down} pixels", other()
            );
            (cause, "give the layers one offset, or leave one out of the legend")
        })
    }

    fn object_fault(
        &self,
        prototype: &Prototype,
        thing: Thing,
        extents: [Extent; 2],
    ) -> Option<Fault> {
        let ([across, down], outline) = (extents, &prototype.figure.outline);
        let name = thing.name();
        let is_in_one_cell = extents.iter().all(|extent| extent.is_in_one_cell());
        let spreads = thing == Thing::Wall || !is_piece(thing) && !is_in_one_cell;
        if let Some(form) = outline.form.filter(|_| spreads) {
            return Some((
                format!("a push level cannot have {form} as `{name}`"),
                "use rectangles or tiles",
            ));
        }
        if thing == Thing::Crate && across.length().max(down.length()) >= 2.0 {
            return Some((self.too_large(thing, outline.area), "draw it one cell in size"));
        }
        let is_clear = if spreads {
            let is_outside = |Extent(low, high), count: usize| high <= 0.0 || low >= count as f64;
            is_outside(across, self.size.0)
                || is_outside(down, self.size.1)
                || outline.area.size() == (0.0, 0.0)
                || across.covers_plainly() && down.covers_plainly()
        } else {
            // A figure that is two cells tall stands in the lower.
            !across.is_between_cells() && (!down.is_between_cells() || down.length() > 1.0)
        };
        // One that fills its cells is in them, whatever grid it was placed by.
        let fits = across.is_whole_cells() && down.is_whole_cells() && (spreads || is_in_one_cell);
        let has_other_grid =
            prototype.layer_grid.is_some_and(|it| it.first.size() != self.corner.size());
        self.layer_fault(prototype).filter(|_| has_other_grid && !fits).or_else(|| {
            let cell = spelled(self.corner.size());
            let cause = format!("this {name} lies between cells, which are {cell} pixels");
            (!is_clear).then_some((cause, "move or size it to fit the grid"))
        })
    }

    fn too_large(&self, thing: Thing, drawn: Rect) -> String {
        let (own, cell) = (spelled(drawn.size()), spelled(self.corner.size()));
        format!("this {} is {own} pixels, and stands for one cell of {cell}", thing.name())
    }
}

/// A cause, and help.
type Fault = (String, &'static str);

fn spelled((width, height): Xy) -> String {
    format!("{width}×{height}")
}
