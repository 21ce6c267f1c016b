//! A map's groups, tile layers and object layers.

use super::art::Style;
use super::classes::ClassUse;
use super::data;
use super::gid::Gid;
use super::library::Library;
use super::object::ObjectKeys;
use super::tileset::{Tile, Tileset};
use crate::art::Graphic;
use crate::geometry::{Figure, PICTURE, Rect, Shape, Xy};
use crate::import::properties::{self, Values};
use crate::legend::{Label, Rank};
use crate::map::{
    EditorMap, HiddenMapLayer, Item, LayerGrid, Links, Physics, Prototype, UnknownTile,
};
use levelproof_source::tree::Node;
use levelproof_source::{Problem, UNDECODED};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::sync::Arc;

/// Reads a map's layers into its prototypes and items.
pub(super) struct LayerReader<'a> {
    pub(super) library: &'a Library<'a>,
    /// With the first number of each, in order.
    pub(super) tilesets: Vec<(u32, Rc<Tileset>)>,
    /// The columns and rows of a finite map.
    pub(super) size: Option<(usize, usize)>,
    pub(super) map: &'a mut EditorMap,
    /// What each prototype of the layer that is being read shows.
    pub(super) graphics: Vec<(u32, Graphic)>,
}

/// What a layer, with the groups around it, gives to all that it holds.
#[derive(Default)]
struct Scope {
    names: Arc<[String]>,
    class: Option<String>,
    properties: Values,
    offset: Xy,
    /// The nearest layer or group that is hidden.
    hidden: Option<Hidden>,
    style: Style,
}

/// A layer or group that is hidden.
#[derive(Clone, Copy)]
struct Hidden {
    /// How many groups hold it.
    depth: usize,
    /// Where it is written.
    offset: usize,
}

fn is_hidden(layer: &Node) -> bool {
    matches!(layer.text("visible"), Some("0" | "false"))
}

impl Scope {
    fn inner(&self, layer: &Node, library: &Library) -> Result<Self, Problem> {
        let name = layer.text("name").unwrap_or_default().to_owned();
        let (across, down) = layer.point("offsetx", "offsety")?;
        let mut properties = self.properties.clone();
        properties.extend(library.classes.under(
            library.properties(layer)?,
            ClassUse::Layer,
            layer.text("class"),
        ));
        let own =
            is_hidden(layer).then_some(Hidden { depth: self.names.len(), offset: layer.offset });
        Ok(Self {
            names: [name].into_iter().chain(self.names.iter().cloned()).collect(),
            class: layer.text("class").map(str::to_owned).or_else(|| self.class.clone()),
            properties,
            offset: (self.offset.0 + across, self.offset.1 + down),
            hidden: own.or(self.hidden),
            style: self.style.inner(layer),
        })
    }

    /// About how many bytes it took to make.
    fn size(&self) -> usize {
        let texts = self.properties.iter().flat_map(|(name, value)| [name, &value.text]);
        let texts = texts.chain(self.names.iter()).chain(&self.class);
        texts.map(|text| size_of_val(text) + text.len()).sum()
    }

    fn labels(&self, own: &Values) -> Vec<Label> {
        let names = self.names.iter().enumerate().map(|(depth, name)| {
            Label::new(if depth == 0 { Rank::Layer } else { Rank::Group }, "layer", name)
        });
        let class = self.class.iter().map(|class| Label::new(Rank::OfLayer, "class", class));
        let inherited = self.properties.iter().filter(|(name, _)| !own.contains_key(*name));
        names.chain(class).chain(properties::labels(Rank::OfLayer, inherited)).collect()
    }
}

impl LayerReader<'_> {
    pub(super) fn read(&mut self, root: &Node) -> Result<(), Problem> {
        self.group(root, &Scope { style: Style::of_map(root), ..Scope::default() })
    }

    /// Notes what a prototype shows, if that is wanted and its layer is not hidden.
    fn show(
        &mut self,
        prototype: u32,
        scope: &Scope,
        graphic: impl FnOnce(&Figure) -> Option<Graphic>,
    ) {
        if self.map.graphics.is_some() && scope.hidden.is_none() {
            let figure = &self.map.prototypes[prototype as usize].figure;
            self.graphics.extend(graphic(figure).map(|graphic| (prototype, graphic)));
        }
    }

    fn group(&mut self, group: &Node, outer: &Scope) -> Result<(), Problem> {
        let listed =
            group.list("layers").iter().map(|node| (node.text("type").unwrap_or(""), node));
        for (kind, layer) in group.members().filter(|(_, node)| node.is_xml()).chain(listed) {
            let read = match kind {
                "layer" | "tilelayer" => Self::tiles,
                "objectgroup" => Self::objects,
                "group" => Self::group,
                "imagelayer" => Self::picture,
                _ if kind.contains(UNDECODED) => {
                    return Err(layer.source.not_utf_8(layer.offset, "this layer's `type`"));
                }
                _ => continue,
            };
            let scope = outer.inner(layer, self.library)?;
            self.library.loader.details.spend(scope.size(), layer)?;
            self.map.layers.push(scope.names[0].clone());
            let first = self.map.prototypes.len();
            let first_item = self.map.items.len();
            read(self, layer, &scope)?;
            if !self.graphics.is_empty() {
                scope.style.show(layer, first_item, self.graphics.drain(..), self.map);
            }
            if let Some(Hidden { depth, offset }) = scope.hidden.filter(|_| kind != "group") {
                let outward = scope.names.len() - 1 - depth;
                self.map.hidden_layers.push(HiddenMapLayer {
                    name: scope.names[0].clone(),
                    group: (outward > 0).then(|| scope.names[outward].clone()),
                    offset,
                    prototypes: first..self.map.prototypes.len(),
                });
            }
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Node, scope: &Scope) -> Result<(), Problem> {
        let (loader, grid) = (self.library.loader, self.map.grid);
        let format = if layer.is_xml() { layer.get("data").unwrap_or(layer) } else { layer };
        let mut parts: Vec<_> =
            format.each("chunk", "chunks").map(|chunk| (chunk, chunk)).collect();
        if parts.is_empty() && layer.get("data").is_some() {
            parts.push((layer, format));
        }
        let (packing, mut prototypes) = (data::Packing::of(format), HashMap::new());
        for (frame, holder) in parts {
            let (first, columns) = (frame.point("x", "y")?, frame.length("width")?.ceil());
            let cells = loader.cells(columns, frame.length("height")?, frame)?;
            let numbers = data::numbers(&packing, holder, cells)?.into_iter().enumerate();
            for (index, (gid, offset)) in numbers.filter(|(_, (gid, _))| Gid(*gid).number() > 0) {
                let prototype = match prototypes.entry(gid) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        let prototype = self.tile_prototype(Gid(gid), scope);
                        let prototype = loader.add_prototype(self.map, prototype, layer)?;
                        self.note_if_unknown(Gid(gid), prototype, offset);
                        let tile = self.tile(Gid(gid));
                        self.show(prototype, scope, |figure| scope.style.tile(&tile, figure, grid));
                        *new.insert(prototype)
                    }
                };
                let (column, row) = (index as f64 % columns, (index as f64 / columns).floor());
                let (x, y) = ((first.0 + column) * grid.0, (first.1 + row) * grid.1);
                let at = (scope.offset.0 + x, scope.offset.1 + y);
                loader.add_item(self.map, Item { at, prototype, offset: offset as u32 }, layer)?;
            }
        }
        Ok(())
    }

    fn tile(&self, gid: Gid) -> Tile {
        let after = self.tilesets.partition_point(|(first, _)| *first <= gid.number());
        match self.tilesets[..after].last() {
            Some((first, set)) => Tile { set: Rc::clone(set), id: gid.number() - first, gid },
            None => Tile { set: Rc::default(), id: gid.number() - 1, gid },
        }
    }

    /// A map that a script wrote may have no tilesets at all, and then any number will do.
    fn note_if_unknown(&mut self, gid: Gid, prototype: u32, offset: usize) {
        let is_before_all = self.tilesets.first().is_some_and(|(first, _)| gid.number() < *first);
        if is_before_all || !self.tile(gid).exists() {
            self.map.unknown_tiles.push(UnknownTile {
                number: gid.number().into(),
                prototype,
                offset,
            });
        }
    }

    /// A tile that is larger than its cell stands on the cell's bottom left corner.
    fn tile_prototype(&self, gid: Gid, scope: &Scope) -> Prototype {
        let (tile, grid) = (self.tile(gid), self.map.grid);
        let (width, height) = if tile.set.fits_grid { grid } else { tile.size(grid) };
        let size = if gid.swaps_axes() { (height, width) } else { (width, height) };
        let figure = tile.drawn_in(Rect::new((0.0, grid.1 - size.1), size), grid);
        let prototype = self.prototype(None, Some(&tile), figure, scope);
        let layer_grid = Some(LayerGrid { first: Rect::new(scope.offset, grid), size: self.size });
        Prototype { cell: Some(Rect::new((0.0, 0.0), grid)), layer_grid, ..prototype }
    }

    /// The image is not read. Along an axis on which it repeats or has no size, it covers the map.
    fn picture(&mut self, layer: &Node, scope: &Scope) -> Result<(), Problem> {
        self.map.has_picture |= scope.hidden.is_none();
        let (width, height) = match layer.get("image").filter(|_| layer.is_xml()) {
            Some(image) => image.point("width", "height")?,
            None => layer.point("imagewidth", "imageheight")?,
        };
        let is_bounded = |length: f64, repeat| length > 0.0 && !layer.flag(repeat);
        let (own, mut area) = (Rect::new(scope.offset, (width, height)), self.map.bounds);
        if is_bounded(width, "repeatx") {
            (area.left, area.right) = (own.left, own.right);
        }
        if is_bounded(height, "repeaty") {
            (area.top, area.bottom) = (own.top, own.bottom);
        }
        let figure = Figure::object(Shape { area, form: Some(PICTURE), polyline: None });
        let loader = self.library.loader;
        let prototype =
            loader.add_prototype(self.map, self.prototype(None, None, figure, scope), layer)?;
        self.show(prototype, scope, |_| scope.style.image_layer(layer, scope.offset));
        loader.add_item(
            self.map,
            Item { at: (0.0, 0.0), prototype, offset: layer.offset as u32 },
            layer,
        )
    }

    fn objects(&mut self, layer: &Node, scope: &Scope) -> Result<(), Problem> {
        let loader = self.library.loader;
        for node in layer.each("object", "objects") {
            let (prototype, shown) = self.object_prototype(node, scope)?;
            let (prototype, grid) =
                (loader.add_prototype(self.map, prototype, node)?, self.map.grid);
            self.show(prototype, scope, |figure| {
                scope.style.inner(node).tile(&shown?, figure, grid)
            });
            if let Some(gid) = node.count("gid")?.map(Gid).filter(|gid| gid.number() > 0) {
                self.note_if_unknown(gid, prototype, node.offset);
            }
            let (x, y) = node.point("x", "y")?;
            let at = (scope.offset.0 + x, scope.offset.1 + y);
            loader.add_item(self.map, Item { at, prototype, offset: node.offset as u32 }, node)?;
        }
        Ok(())
    }

    /// With the tile that it shows, unless it is hidden.
    fn object_prototype(
        &self,
        node: &Node,
        scope: &Scope,
    ) -> Result<(Prototype, Option<Tile>), Problem> {
        let keys = ObjectKeys::read(node, self.library)?;
        let tile = match (keys.gid, &keys.tileset) {
            (Some(gid), Some((first, path))) => {
                let set = self.library.tileset(path, node)?;
                Some(Tile { set, id: gid.number().saturating_sub(*first), gid })
            }
            (gid, _) => gid.map(|gid| self.tile(gid)),
        };
        let figure = match &tile {
            Some(tile) => {
                let own = tile.size(self.map.grid);
                let side =
                    |given: Option<f64>, own| given.filter(|&side| side > 0.0).unwrap_or(own);
                let size = (side(keys.width, own.0), side(keys.height, own.1));
                let anchor = tile.set.anchor.unwrap_or((0.0, 1.0));
                let frame = Rect::new((-anchor.0 * size.0, -anchor.1 * size.1), size);
                let figure = tile.drawn_in(frame, self.map.grid);
                Figure { base: figure.outline.clone(), ..figure }
            }
            None => Figure::object(keys.outline()),
        };
        let figure = figure.changed(|shape| shape.turned(keys.rotation()));
        let is_shown = !keys.is_hidden;
        let mut prototype = self.prototype(Some(keys), tile.as_ref(), figure, scope);
        prototype.links.id = node.text("id").map(str::to_owned);
        Ok((prototype, tile.filter(|_| is_shown)))
    }

    /// An object has the class and properties of its tile, unless it has its own. Defaults come last.
    fn prototype(
        &self,
        object: Option<ObjectKeys>,
        tile: Option<&Tile>,
        figure: Figure,
        scope: &Scope,
    ) -> Prototype {
        // Tiled looks a class up for the object, even one that comes from its tile.
        let usage = if object.is_some() { ClassUse::Object } else { ClassUse::Tile };
        let own = object.unwrap_or_default();
        let (inherited, is_text) = (tile.and_then(Tile::keys), own.is_text());
        let of_tile = inherited.map(|keys| keys.properties.clone()).unwrap_or_default();
        let properties = own.properties_over(of_tile);
        let class = own.class.or_else(|| inherited?.class.clone());
        let properties = self.library.classes.under(properties, usage, class.as_deref());
        // A note written in a layer of walls is not a wall.
        let mut labels = if is_text { Vec::new() } else { scope.labels(&properties) };
        labels.extend(properties::labels(Rank::Property, &properties));
        labels.extend(inherited.iter().flat_map(|keys| &keys.shape_labels).cloned());
        labels.extend(class.map(|class| Label::new(Rank::Class, "class", class)));
        let links = Links::tiled(own.name.clone(), &properties);
        labels.extend(own.name.map(|name| Label::new(Rank::Name, "name", name)));
        if let Some(Tile { set, id, .. }) = tile {
            let in_map = self.tilesets.iter().find(|(_, known)| Rc::ptr_eq(known, set));
            let first = in_map.map(|(first, _)| *first).or(self.tilesets.is_empty().then_some(1));
            let number = first.map(|first| u64::from(first) + u64::from(*id));
            labels.extend(number.map(|number| Label::new(Rank::Tile, "tile", number)));
            labels.push(Label::new(Rank::Tile, "tile", format!("{}={id}", set.name)));
        }
        if !figure.collision.is_empty() {
            labels.push(Label::new(Rank::Collision, "tile", "collision"));
        }
        Prototype {
            layers: Arc::clone(&scope.names),
            labels,
            properties: properties::texts(properties),
            links,
            figure,
            cell: None,
            layer_grid: None,
            physics: Physics::default(),
        }
    }
}
