//! What a project's `defs` add to its levels.

use crate::map::{TileIds, TileNumbers};
use levelproof_source::Problem;
use levelproof_source::tree::Node;
use std::collections::HashMap;

/// By `uid`.
type Index<'a> = HashMap<&'a str, &'a Node<'a>>;

/// The parts of a project's `defs` that its levels need.
pub(super) struct Definitions<'a> {
    /// The side of a level's cells.
    pub(super) grid: f64,
    pub(super) layers: Index<'a>,
    pub(super) entities: Index<'a>,
    pub(super) tilesets: Index<'a>,
    /// By a layer's `uid` and a value.
    pub(super) value_names: HashMap<(&'a str, u32), &'a str>,
    /// By a tileset's `uid` and a tile's number.
    pub(super) tile_tags: HashMap<(&'a str, u32), Vec<&'a str>>,
}

impl<'a> Definitions<'a> {
    pub(super) fn read(root: &'a Node<'a>) -> Result<Self, Problem> {
        let defs = root.require("defs")?;
        let index = |key| -> Index {
            defs.list(key).iter().filter_map(|node| Some((node.text("uid")?, node))).collect()
        };
        let (layers, tilesets) = (index("layers"), index("tilesets"));
        let mut value_names = HashMap::new();
        for (&uid, layer) in &layers {
            // Early versions numbered the values by their order.
            for (order, value) in (1..).zip(layer.list("intGridValues")) {
                let number = value.count("value").ok().flatten().unwrap_or(order);
                value_names.extend(value.text("identifier").map(|name| ((uid, number), name)));
            }
        }
        let mut tile_tags: HashMap<_, Vec<_>> = HashMap::new();
        for (&uid, tileset) in &tilesets {
            for tag in tileset.list("enumTags") {
                for id in tag.list("tileIds").iter().filter_map(|id| id.as_count("tileIds").ok()) {
                    tile_tags.entry((uid, id)).or_default().extend(tag.text("enumValueId"));
                }
            }
        }
        let (grid, entities) = (grid(root, defs)?, index("entities"));
        Ok(Self { grid, layers, entities, tilesets, value_names, tile_tags })
    }
}

/// Early versions give the size of the image, and not its columns and rows.
pub(super) fn tile_numbers(tileset: &Node) -> TileNumbers {
    let number = |key| tileset.number(key).ok().flatten();
    let along = |count, length| {
        let step = || Some(number("tileGridSize")? + number("spacing").unwrap_or(0.0));
        let padding = 2.0 * number("padding").unwrap_or(0.0);
        number(count).or_else(|| Some(((number(length)? - padding) / step()?).ceil()))
    };
    let size = along("__cWid", "pxWid").zip(along("__cHei", "pxHei"));
    let count = size.map(|(columns, rows)| (columns * rows) as u32).filter(|&count| count > 0);
    TileNumbers {
        first: 0,
        name: tileset.text("identifier").unwrap_or_default().to_owned(),
        ids: count.map_or(TileIds::Unknown, |count| TileIds::Sheet(count.into())),
    }
}

/// The project's default, unless its IntGrid layers, which hold the ground, all have other sizes.
/// With none of those, its Tiles layers hold the ground.
fn grid(root: &Node, defs: &Node) -> Result<f64, Problem> {
    let usual = root.get("defaultGridSize").map_or(Ok(16.0), |_| root.length("defaultGridSize"))?;
    let sizes_of = |kind: &str| {
        let layers = defs.list("layers").iter().filter(|def| def.text("__type") == Some(kind));
        layers.map(|def| def.length("gridSize")).collect::<Result<Vec<_>, _>>()
    };
    let mut sizes = sizes_of("IntGrid")?;
    if sizes.is_empty() {
        sizes = sizes_of("Tiles")?;
    }
    Ok(sizes.first().copied().filter(|_| !sizes.contains(&usual)).unwrap_or(usual))
}
