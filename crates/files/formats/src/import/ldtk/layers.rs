//! The IntGrid values, tiles and entities of one layer of a level.

use super::definitions::{Definitions, tile_numbers};
use crate::geometry::{Figure, Rect, Shape, Xy};
use crate::import::loader::MapLoader;
use crate::import::properties;
use crate::legend::{Label, Rank};
use crate::map::{
    EditorMap, HiddenMapLayer, Item, LayerGrid, Links, Physics, Properties, Prototype, UnknownTile,
};
use levelproof_source::Problem;
use levelproof_source::tree::Node;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

/// The bits of a tile's `f`.
const FLIP_X: u32 = 1;
const FLIP_Y: u32 = 2;

/// Reads one layer instance into a map.
struct Layer<'a> {
    node: &'a Node<'a>,
    definitions: &'a Definitions<'a>,
    loader: &'a MapLoader<'a>,
    names: Arc<[String]>,
    uid: &'a str,
    grid: f64,
    offset: Xy,
    size: Option<(usize, usize)>,
}

pub(super) fn read(
    node: &Node,
    definitions: &Definitions,
    loader: &MapLoader,
    map: &mut EditorMap,
) -> Result<(), Problem> {
    let name = node.text("__identifier").unwrap_or_default().to_owned();
    map.layers.push(name.clone());
    let offset = match node.get("__pxTotalOffsetX") {
        Some(_) => node.point("__pxTotalOffsetX", "__pxTotalOffsetY")?,
        None => node.point("pxOffsetX", "pxOffsetY")?,
    };
    let (uid, grid) = (node.text("layerDefUid").unwrap_or_default(), node.length("__gridSize")?);
    let count = |key| node.length(key).ok().map(|count| count.ceil() as usize);
    let size = count("__cWid").zip(count("__cHei"));
    let layer = Layer { node, definitions, loader, names: [name].into(), uid, grid, offset, size };
    let first = map.prototypes.len();
    layer.values(map)?;
    layer.tiles(map)?;
    node.list("entityInstances").iter().try_for_each(|entity| layer.entity(entity, map))?;
    if let Some(visible) = node.get("visible").filter(|_| !node.flag("visible")) {
        map.hidden_layers.push(HiddenMapLayer {
            name: layer.names[0].clone(),
            group: None,
            offset: visible.offset,
            prototypes: first..map.prototypes.len(),
        });
    }
    Ok(())
}

fn pair(owner: &Node, key: &str) -> Result<Xy, Problem> {
    let list = owner.require(key)?;
    let [x, y] = list.items() else { return Err(list.problem(format!("`{key}` must be [x, y]"))) };
    Ok((x.as_number(key)?, y.as_number(key)?))
}

impl Layer<'_> {
    fn label(&self) -> Label {
        Label::new(Rank::Layer, "layer", &self.names[0])
    }

    fn cell_sort(&self, labels: Vec<Label>, figure: Figure) -> Prototype {
        let cell = Rect::new((0.0, 0.0), (self.grid, self.grid));
        Prototype {
            layers: Arc::clone(&self.names),
            labels,
            properties: Properties::new(),
            links: Links::default(),
            figure,
            cell: Some(cell),
            layer_grid: Some(LayerGrid { first: cell.shifted(self.offset), size: self.size }),
            physics: Physics::default(),
        }
    }

    fn place(
        &self,
        map: &mut EditorMap,
        prototype: u32,
        (x, y): Xy,
        node: &Node,
    ) -> Result<(), Problem> {
        let at = (self.offset.0 + x, self.offset.1 + y);
        self.loader.add_item(map, Item { at, prototype, offset: node.offset as u32 }, node)
    }

    /// Places a value or tile. LDtk shows only the part that is inside the level.
    fn place_clipped(
        &self,
        map: &mut EditorMap,
        prototype: u32,
        at: Xy,
        node: &Node,
    ) -> Result<(), Problem> {
        let frame = map.bounds.shifted((-self.offset.0 - at.0, -self.offset.1 - at.1));
        let whole = &map.prototypes[prototype as usize];
        let area = whole.figure.outline.area;
        if area.clipped(frame) == area {
            return self.place(map, prototype, at, node);
        }
        let (width, height) = area.overlap(frame);
        if width.min(height) <= 0.0 {
            return Ok(());
        }
        let clip = |shape: Shape| Shape { area: shape.area.clipped(frame), ..shape };
        let part = self.cell_sort(whole.labels.clone(), whole.figure.clone().changed(clip));
        let part = self.loader.add_prototype(map, part, node)?;
        self.place(map, part, at, node)
    }

    /// Each cell's index and value, and where that is written.
    fn filled_cells(&self, cells: usize) -> Result<Vec<(u32, u32, &Node<'_>)>, Problem> {
        let dense = self.node.list("intGridCsv");
        if dense.is_empty() {
            // Early versions listed only the filled cells, with values from 0.
            let read = |cell| {
                let count = |key| Node::require(cell, key)?.as_count(key);
                Ok((count("coordId")?, count("v")?.saturating_add(1), cell))
            };
            return self.node.list("intGrid").iter().map(read).collect();
        }
        if dense.len() != cells {
            let cause =
                format!("this layer has {} values, and its size needs {cells}", dense.len());
            return Err(dense[0].problem(cause));
        }
        let all =
            (0..).zip(dense).map(|(index, cell)| Ok((index, cell.as_count("intGridCsv")?, cell)));
        all.filter(|cell| !matches!(cell, Ok((_, 0, _)))).collect()
    }

    fn values(&self, map: &mut EditorMap) -> Result<(), Problem> {
        if self.node.text("__type") != Some("IntGrid") {
            return Ok(());
        }
        let columns = self.node.length("__cWid")?.ceil();
        let cells = self.loader.cells(columns, self.node.length("__cHei")?, self.node)?;
        let mut prototypes = HashMap::new();
        for (index, value, node) in self.filled_cells(cells)? {
            let prototype = match prototypes.entry(value) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let name = self.definitions.value_names.get(&(self.uid, value));
                    let names =
                        name.map(|name| name.to_string()).into_iter().chain([value.to_string()]);
                    let labels = names.map(|name| {
                        Label::new(Rank::Value, "value", format!("{}={name}", self.names[0]))
                    });
                    let labels = labels.chain([self.label()]).collect();
                    let prototype = self.cell_sort(labels, Figure::cell((self.grid, self.grid)));
                    *new.insert(self.loader.add_prototype(map, prototype, node)?)
                }
            };
            let (column, row) = (f64::from(index) % columns, (f64::from(index) / columns).floor());
            self.place_clipped(map, prototype, (column * self.grid, row * self.grid), node)?;
        }
        Ok(())
    }

    fn tiles(&self, map: &mut EditorMap) -> Result<(), Problem> {
        let mut prototypes = HashMap::new();
        let tileset =
            self.node.text("__tilesetDefUid").and_then(|uid| self.definitions.tilesets.get(uid));
        let numbers = tileset.map(|set| tile_numbers(set));
        for tile in self.node.list("gridTiles").iter().chain(self.node.list("autoLayerTiles")) {
            let (id, flips) = (tile.count("t")?, tile.count("f")?.unwrap_or(0));
            let prototype = match prototypes.entry((id, flips)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let prototype =
                        self.loader.add_prototype(map, self.tile_prototype(id, flips)?, tile)?;
                    if let Some(id) =
                        id.filter(|&id| numbers.as_ref().is_some_and(|it| !it.ids.has(id)))
                    {
                        map.unknown_tiles.push(UnknownTile {
                            number: id.into(),
                            prototype,
                            offset: tile.offset,
                        });
                    }
                    *new.insert(prototype)
                }
            };
            self.place_clipped(map, prototype, pair(tile, "px")?, tile)?;
        }
        map.tilesets.extend(numbers);
        Ok(())
    }

    fn tile_prototype(&self, id: Option<u32>, flips: u32) -> Result<Prototype, Problem> {
        let uid = self.node.text("__tilesetDefUid").unwrap_or_default();
        let tileset = self.definitions.tilesets.get(uid);
        // The tiles of an IntGrid layer only dress its values, and often spill past them.
        let is_dressing = self.node.text("__type") == Some("IntGrid");
        let mut labels = if is_dressing { Vec::new() } else { vec![self.label()] };
        if let Some(id) = id {
            let tags = self.definitions.tile_tags.get(&(uid, id)).into_iter().flatten();
            labels.extend(tags.map(|tag| Label::new(Rank::Class, "class", tag)));
            labels.push(Label::new(Rank::Tile, "tile", id));
            let name = tileset.and_then(|set| set.text("identifier"));
            labels.extend(name.map(|name| Label::new(Rank::Tile, "tile", format!("{name}={id}"))));
        }
        let side = tileset.map_or(Ok(None), |set| set.number("tileGridSize"))?.unwrap_or(self.grid);
        let definition = self.definitions.layers.get(self.uid);
        let pivot =
            definition.map_or(Ok((0.0, 0.0)), |def| def.point("tilePivotX", "tilePivotY"))?;
        // A flip mirrors a tile about its cell, which moves one of another size.
        let along = |pixel: f64, pivot: f64, flip: u32| {
            let placed = pixel + pivot * (self.grid - side);
            if flips & flip == 0 { placed } else { self.grid - placed }
        };
        let place = |(x, y): Xy| (along(x, pivot.0, FLIP_X), along(y, pivot.1, FLIP_Y));
        Ok(self.cell_sort(labels, Figure::cell((side, side)).changed(|shape| shape.mapped(place))))
    }

    fn entity(&self, node: &Node, map: &mut EditorMap) -> Result<(), Problem> {
        // Early versions keep the size, pivot and tags only in the definition.
        let definition = node.text("defUid").and_then(|uid| self.definitions.entities.get(uid));
        let definition = definition.copied().unwrap_or(node);
        let side =
            |key| Ok::<_, Problem>(node.number(key)?.or(definition.number(key)?).unwrap_or(0.0));
        let size = (side("width")?, side("height")?);
        let pivot = match node.get("__pivot") {
            Some(_) => pair(node, "__pivot")?,
            None => definition.point("pivotX", "pivotY")?,
        };
        let tags = node.get("__tags").or(definition.get("tags")).map_or(&[][..], Node::items);

        let properties = properties::ldtk(node);
        let name = properties.iter().find(|(key, _)| key.eq_ignore_ascii_case("name"));
        let mut labels = vec![self.label()];
        labels.extend(properties::labels(Rank::Property, &properties));
        labels.extend(
            tags.iter().filter_map(Node::as_text).map(|tag| Label::new(Rank::Tag, "class", tag)),
        );
        labels
            .extend(node.text("__identifier").map(|class| Label::new(Rank::Class, "class", class)));
        labels.extend(name.map(|(_, name)| Label::new(Rank::Name, "name", &name.text)));
        let figure = Figure::object(Rect::new((-pivot.0 * size.0, -pivot.1 * size.1), size).into());
        let properties = properties::texts(properties);
        // An entity that hangs from the far side of its cell is still in that cell.
        let (x, y) = pair(node, "px")?;
        let index = |along: f64, pivot: f64| ((along - pivot.floor()) / self.grid).floor();
        let links = Links::ldtk(node, (index(x, pivot.0), index(y, pivot.1)), self.grid);
        let prototype =
            Prototype { properties, links, cell: None, ..self.cell_sort(labels, figure) };
        let prototype = self.loader.add_prototype(map, prototype, node)?;
        self.place(map, prototype, (x, y), node.get("__identifier").unwrap_or(node))
    }
}
