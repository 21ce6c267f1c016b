//! The tiles and objects of one layer.

use super::keys::{LAYER, OBJECT, ROLES, TILE};
use super::units::{CIRCLE, Units, numbers};
use crate::geometry::{Figure, Rect, Shape, Xy};
use crate::import::loader::MapLoader;
use crate::import::properties;
use crate::legend::{Label, Rank};
use crate::map::{
    ContactShapes, Convex, EditorMap, Item, LayerGrid, Links, Physics, PhysicsRole, Prototype,
};
use levelproof_source::Problem;
use levelproof_source::tree::Node;
use std::collections::HashMap;
use std::sync::Arc;

/// The characters of a row that stand for no tile.
const EMPTY: [char; 2] = ['.', ' '];

/// Reads one layer into a map.
struct Layer<'a> {
    units: Units,
    loader: &'a MapLoader<'a>,
    names: Arc<[String]>,
    role: Option<PhysicsRole>,
    offset: Xy,
    /// What `tiles` says of each tile, by its name.
    definitions: HashMap<&'a str, &'a Node<'a>>,
    /// The index of each tile's prototype, by its name.
    prototypes: HashMap<&'a str, u32>,
}

pub(super) fn read(
    node: &Node,
    units: Units,
    loader: &MapLoader,
    map: &mut EditorMap,
) -> Result<(), Problem> {
    LAYER.check(node)?;
    let name = node.text("name").unwrap_or_default().to_owned();
    loader.details.spend(name.len(), node)?;
    map.layers.push(name.clone());
    let offset = match node.get("offset") {
        Some(offset) => units.point(numbers(offset, "offset")?, offset)?,
        None => (0.0, 0.0),
    };
    let mut definitions = HashMap::new();
    for (name, tile) in node.get("tiles").into_iter().flat_map(Node::members) {
        TILE.check(tile)?;
        if definitions.insert(name, tile).is_some() {
            return Err(tile
                .problem(format!("the tile `{name}` is given twice"))
                .help("remove one"));
        }
    }
    let (names, role, prototypes) = ([name].into(), role_of(node), HashMap::new());
    let mut layer = Layer { units, loader, names, role, offset, definitions, prototypes };
    match (node.get("rows"), node.get("cells")) {
        (Some(_), Some(cells)) => {
            let problem = cells.problem("this layer has both `rows` and `cells`");
            return Err(problem.help("write a layer for each"));
        }
        (Some(rows), None) => layer.add_rows(rows, map)?,
        (None, Some(cells)) => layer.add_cells(cells, map)?,
        (None, None) => {}
    }
    node.list("objects").iter().try_for_each(|object| layer.add_object(object, map))
}

fn role_of(owner: &Node) -> Option<PhysicsRole> {
    ROLES.iter().find(|(name, _)| owner.text("role") == Some(name)).map(|(_, role)| *role)
}

fn shifted(shape: Shape, (across, down): Xy) -> Shape {
    shape.mapped(|(x, y)| (x + across, y + down))
}

impl<'a> Layer<'a> {
    fn add_rows(&mut self, rows: &'a Node, map: &mut EditorMap) -> Result<(), Problem> {
        let first = Rect::new((map.bounds.left, map.bounds.top), map.grid).shifted(self.offset);
        let width = |row: &Node| row.as_text().map_or(0, |text| text.chars().count());
        let widest = rows.items().iter().map(width).max().unwrap_or(0);
        self.loader.cells(widest as f64, rows.items().len() as f64, rows)?;
        for (row, node) in (0..).zip(rows.items()) {
            let text = node.as_text().ok_or_else(|| {
                node.problem("a row must be text, with a character for each cell")
                    .help("for tiles that have numbers or longer names, write `cells`")
            })?;
            for (column, (at, mark)) in (0..).zip(text.char_indices()) {
                if !EMPTY.contains(&mark) {
                    let name = &text[at..at + mark.len_utf8()];
                    self.add_tile(name, first, (f64::from(column), f64::from(row)), node, map)?;
                }
            }
        }
        Ok(())
    }

    fn add_cells(&mut self, cells: &'a Node, map: &mut EditorMap) -> Result<(), Problem> {
        let first = self.units.area(self.offset, map.grid);
        for cell in cells.items() {
            let refusal = || cell.problem("a cell must be [column, row] or [column, row, tile]");
            let (column, row, name) = match cell.items() {
                [column, row] => (column, row, ""),
                [column, row, tile] => (column, row, tile.as_text().ok_or_else(refusal)?),
                _ => return Err(refusal()),
            };
            let (column, row) = (column.as_number("column")?, row.as_number("row")?);
            if column.fract() != 0.0 || row.fract() != 0.0 {
                return Err(cell.problem("a cell's column and row must be whole numbers"));
            }
            // GameMaker writes the number 3 as `3.0`.
            let name = name.strip_suffix(".0").unwrap_or(name);
            self.add_tile(name, first, (column, self.units.down(row)), cell, map)?;
        }
        Ok(())
    }

    /// Its column and row count right and down from the cell `first`.
    fn add_tile(
        &mut self,
        name: &'a str,
        first: Rect,
        (column, row): Xy,
        node: &Node,
        map: &mut EditorMap,
    ) -> Result<(), Problem> {
        let prototype = match self.prototypes.get(name) {
            Some(&known) => known,
            None => self.loader.add_prototype(map, self.tile_prototype(name, first)?, node)?,
        };
        self.prototypes.insert(name, prototype);
        let at = (first.left + column * map.grid.0, first.top + row * map.grid.1);
        self.loader.add_item(map, Item { at, prototype, offset: node.offset as u32 }, node)
    }

    fn tile_prototype(&self, name: &str, first: Rect) -> Result<Prototype, Problem> {
        let (definition, size) = (self.definitions.get(name).copied(), first.size());
        let shape = definition.map(|tile| self.units.shape(tile)).transpose()?.flatten();
        // A shape is written from the cell's least x and y, which with y up is its bottom.
        let to_top = -self.units.area((0.0, 0.0), size).top;
        let collision = Vec::from_iter(shape.map(|shape| shifted(shape, (0.0, to_top))));
        let figure = Figure { collision, ..Figure::cell(size) };
        Ok(Prototype {
            cell: Some(Rect::new((0.0, 0.0), size)),
            layer_grid: Some(LayerGrid { first, size: None }),
            ..self.prototype(definition, Some(name).filter(|name| !name.is_empty()), figure)
        })
    }

    fn add_object(&self, node: &Node, map: &mut EditorMap) -> Result<(), Problem> {
        OBJECT.check(node)?;
        let shape = self.units.shape(node)?.ok_or_else(|| {
            node.problem("an object needs a `box`, `polygon`, `polyline`, `circle` or `point`")
        })?;
        let Rect { left, top, .. } = shape.area;
        let outline = shifted(shape, (-left, -top));
        let touch = (outline.form == Some(CIRCLE)).then(|| {
            let radius = outline.area.size().0 / 2.0;
            let circle = Convex { corners: vec![outline.area.centre()], radius };
            Arc::new(ContactShapes { shapes: vec![circle], sensors: Vec::new() })
        });
        let mut prototype = self.prototype(Some(node), None, Figure::object(outline));
        prototype.physics.touch = touch;
        let prototype = self.loader.add_prototype(map, prototype, node)?;
        let at = (left + self.offset.0, top + self.offset.1);
        self.loader.add_item(map, Item { at, prototype, offset: node.offset as u32 }, node)
    }

    /// What `owner` says of a tile or object. `class` is for one that does not give its own.
    fn prototype(&self, owner: Option<&Node>, class: Option<&str>, figure: Figure) -> Prototype {
        let text = |key| owner.and_then(|owner| owner.text(key));
        let values = owner.and_then(|owner| owner.get("properties")).map(properties::plain);
        let values = values.unwrap_or_default();
        let mut labels = vec![Label::new(Rank::Layer, "layer", &self.names[0])];
        labels.extend(properties::labels(Rank::Property, &values));
        labels.extend(text("class").or(class).map(|it| Label::new(Rank::Class, "class", it)));
        labels.extend(text("name").map(|name| Label::new(Rank::Name, "name", name)));
        Prototype {
            layers: Arc::clone(&self.names),
            labels,
            properties: properties::texts(values),
            links: Links { name: text("name").map(str::to_owned), ..Links::default() },
            figure,
            cell: None,
            layer_grid: None,
            physics: Physics { role: owner.and_then(role_of).or(self.role), ..Physics::default() },
        }
    }
}
