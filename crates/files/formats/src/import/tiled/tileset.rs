//! Tilesets, and how a tile of one is laid in a box.

use super::class_of;
use super::classes::ClassUse;
use super::gid::Gid;
use super::images::TileImages;
use super::library::Library;
use super::object::ObjectKeys;
use crate::geometry::{Figure, Rect, Shape, Xy};
use crate::import::properties::{self, Values};
use crate::legend::{Label, Rank};
use crate::map::TileIds;
use levelproof_source::Problem;
use levelproof_source::tree::{Node, parse_count};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

/// A tileset, whether it is in a map or in a file of its own.
#[derive(Default)]
pub(super) struct Tileset {
    pub(super) name: String,
    size: Option<Xy>,
    pub(super) offset: Xy,
    /// The point of a tile object that its `x` and `y` give, as shares of its size.
    pub(super) anchor: Option<Xy>,
    /// Whether a tile layer draws its tiles at the size of the map's cells.
    pub(super) fits_grid: bool,
    keeps_aspect: bool,
    tiles: HashMap<u32, TileKeys>,
    pub(super) ids: TileIds,
    pub(super) images: TileImages,
}

/// What a tileset says of one tile.
#[derive(Default)]
pub(super) struct TileKeys {
    pub(super) class: Option<String>,
    pub(super) properties: Values,
    size: Option<Xy>,
    pub(super) collision: Vec<Shape>,
    /// The classes and properties of its collision shapes.
    pub(super) shape_labels: Vec<Label>,
}

fn size_of(node: &Node, width: &str, height: &str) -> Result<Option<Xy>, Problem> {
    Ok(Some(node.point(width, height)?).filter(|&(width, height)| width > 0.0 && height > 0.0))
}

impl Tileset {
    /// The tiles for automapping rules, which are built into Tiled and are on no disk.
    pub(super) fn for_automapping() -> Self {
        Self { name: "AutoMap Rules".to_owned(), fits_grid: true, ..Self::default() }
    }

    pub(super) fn read(node: &Node, library: &Library) -> Result<Self, Problem> {
        let mut tiles = HashMap::new();
        for tile in node.each("tile", "tiles") {
            tiles.insert(tile.require("id")?.as_count("id")?, TileKeys::read(tile, library)?);
        }
        // Before Tiled 1.2, JSON had tiles and their properties in objects keyed by number.
        let numbered = |key| {
            let members = node.get(key).into_iter().flat_map(Node::members);
            members.filter_map(|(id, member)| Some((parse_count(id)?, member)))
        };
        for (id, tile) in numbered("tiles") {
            tiles.insert(id, TileKeys::read(tile, library)?);
        }
        for (id, record) in numbered("tileproperties") {
            tiles.entry(id).or_default().properties.extend(properties::plain(record));
        }
        let offset = node.get("tileoffset").map(|offset| offset.point("x", "y")).transpose()?;
        Ok(Self {
            name: node.text("name").unwrap_or_default().to_owned(),
            size: size_of(node, "tilewidth", "tileheight")?,
            offset: offset.unwrap_or_default(),
            anchor: node.text("objectalignment").filter(|&name| name != "unspecified").map(anchor),
            fits_grid: node.text("tilerendersize") == Some("grid"),
            keeps_aspect: node.text("fillmode") == Some("preserve-aspect-fit"),
            ids: ids_of(node, &tiles),
            images: if library.loader.reads_art {
                TileImages::read(node)
            } else {
                TileImages::default()
            },
            tiles,
        })
    }
}

/// Tiled counts a sheet's tiles from its image, which is not read, so either record of it will do.
fn ids_of(node: &Node, tiles: &HashMap<u32, TileKeys>) -> TileIds {
    let number = |node: &Node, key| node.number(key).ok().flatten();
    let listed = number(node, "tilecount").map(|count| count as u64);
    let Some(image) = node.get("image") else {
        let has_images = node.each("tile", "tiles").any(|tile| tile.get("image").is_some());
        let ids = || Arc::new(tiles.keys().map(|&id| u64::from(id)).collect());
        return match has_images {
            true => TileIds::Collection(ids()),
            false => listed.map_or(TileIds::Unknown, TileIds::Sheet),
        };
    };
    let margin = number(node, "margin").unwrap_or(0.0);
    let spacing = number(node, "spacing").unwrap_or(0.0);
    let along = |in_xml, in_json, side| {
        let length = number(image, in_xml).or(number(node, in_json))?;
        Some(((length - margin + spacing) / (number(node, side)? + spacing)).floor())
    };
    let columns = along("width", "imagewidth", "tilewidth");
    let rows = along("height", "imageheight", "tileheight");
    let measured = columns.zip(rows).map(|(columns, rows)| (columns * rows) as u32);
    listed.max(measured.map(u64::from)).map_or(TileIds::Unknown, TileIds::Sheet)
}

fn anchor(alignment: &str) -> Xy {
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    (share("left", "right"), share("top", "bottom"))
}

impl TileKeys {
    fn read(node: &Node, library: &Library) -> Result<Self, Problem> {
        let picture = match node.get("image").filter(|image| image.is_xml()) {
            Some(image) => size_of(image, "width", "height")?,
            None => size_of(node, "imagewidth", "imageheight")?,
        };
        let (mut collision, mut shape_labels) = (Vec::new(), Vec::new());
        for object in node.get("objectgroup").iter().flat_map(|all| all.each("object", "objects")) {
            let (keys, (across, down)) =
                (ObjectKeys::read(object, library)?, object.point("x", "y")?);
            let shape = keys.outline().turned(keys.rotation());
            // A point marks a place on the tile, and blocks nothing.
            if shape.area.size() != (0.0, 0.0) {
                let all =
                    library.classes.under(keys.properties, ClassUse::Object, keys.class.as_deref());
                let class = keys.class.map(|class| Label::new(Rank::Tag, "class", class));
                let labels: Vec<_> =
                    properties::labels(Rank::Property, &all).chain(class).collect();
                library.loader.details.spend(labels.iter().map(Label::size).sum(), object)?;
                library
                    .loader
                    .details
                    .spend(shape.corner_count() * size_of_val(&(across, down)), object)?;
                let index = Some(collision.len() as u32);
                shape_labels
                    .extend(labels.into_iter().map(|label| Label { shape: index, ..label }));
                collision.push(shape.mapped(|(x, y)| (x + across, y + down)));
            }
        }
        // Before Tiled 1.1 the group of shapes could have properties. Tiled gives them to the tile.
        let of_group = node.get("objectgroup").map(|group| library.properties(group));
        let mut properties = of_group.transpose()?.unwrap_or_default();
        properties.extend(library.properties(node)?);
        Ok(Self {
            class: class_of(node),
            properties,
            size: size_of(node, "width", "height")?.or(picture),
            collision,
            shape_labels,
        })
    }
}

/// One tile of a tileset, as a map uses it.
pub(super) struct Tile {
    pub(super) set: Rc<Tileset>,
    /// Its number within the set.
    pub(super) id: u32,
    pub(super) gid: Gid,
}

impl Tile {
    pub(super) fn keys(&self) -> Option<&TileKeys> {
        self.set.tiles.get(&self.id)
    }

    /// Whether its tileset has it, as far as the files say.
    pub(super) fn exists(&self) -> bool {
        self.set.ids.has(self.id)
    }

    /// Its own size, or else that of a cell.
    pub(super) fn size(&self, grid: Xy) -> Xy {
        self.keys().and_then(|keys| keys.size).or(self.set.size).unwrap_or(grid)
    }

    /// Its shapes when it is flipped and drawn in `frame`.
    pub(super) fn drawn_in(&self, frame: Rect, grid: Xy) -> Figure {
        let (own, room) = (self.size(grid), frame.size());
        let flipped = if self.gid.swaps_axes() { (own.1, own.0) } else { own };
        let mut scale = (room.0 / flipped.0, room.1 / flipped.1);
        if self.set.keeps_aspect {
            scale = (scale.0.min(scale.1), scale.0.min(scale.1));
        }
        let size = (flipped.0 * scale.0, flipped.1 * scale.1);
        let left = frame.left + (room.0 - size.0) / 2.0 + self.set.offset.0 * scale.0;
        let top = frame.top + (room.1 - size.1) / 2.0 + self.set.offset.1 * scale.1;
        let place = |(x, y): Xy| {
            let (across, down) = self.gid.flip((x / own.0, y / own.1));
            (left + across * size.0, top + down * size.1)
        };
        let collision = self.keys().map(|keys| keys.collision.clone()).unwrap_or_default();
        Figure { collision, ..Figure::cell(own) }.changed(|shape| shape.mapped(place))
    }
}
