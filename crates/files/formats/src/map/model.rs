//! What is in a map, whichever editor drew it.

use super::graphics::Graphics;
use super::links::Links;
use super::physics::{Physics, SceneData};
use super::tile_numbers::{TileNumbers, UnknownTile};
use crate::geometry::{Figure, PICTURE, Rect, Xy};
use crate::legend::{Label, Rank};
use heck::ToSnakeCase;
use levelproof_source::Source;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// By name. Members of a structure are `outer.inner`, and a list is its items joined by commas.
pub(crate) type Properties = BTreeMap<String, String>;

/// A Tiled map, an LDtk level, a Godot scene or a level of the JSON form.
pub(crate) struct EditorMap {
    /// The level's name, or the file's without its ending.
    pub(crate) name: String,
    pub(crate) source: Arc<Source>,
    /// Where in `source` it begins.
    pub(crate) offset: usize,
    pub(crate) bounds: Rect,
    /// The width and height of a cell.
    pub(crate) grid: Xy,
    /// Such as "isometric", if its cells are not rows of rectangles.
    pub(crate) projection: Option<String>,
    pub(crate) world_position: Option<WorldPosition>,
    /// The names of its layers and groups, with the empty ones.
    pub(crate) layers: Vec<String>,
    pub(crate) prototypes: Vec<Prototype>,
    pub(crate) items: Vec<Item>,
    pub(crate) tilesets: Vec<TileNumbers>,
    /// The first use in each layer of each tile that none of `tilesets` has.
    pub(crate) unknown_tiles: Vec<UnknownTile>,
    pub(crate) hidden_layers: Vec<HiddenMapLayer>,
    /// Whether it shows a picture that is not made of tiles.
    pub(crate) has_picture: bool,
    /// What only an engine's own scene has.
    pub(crate) scene_data: Option<SceneData>,
    /// What it shows, if the reader was asked for that.
    pub(crate) graphics: Option<Graphics>,
}

/// A layer that the editor does not show.
pub(crate) struct HiddenMapLayer {
    pub(crate) name: String,
    /// The hidden group that holds it, if it is not hidden itself.
    pub(crate) group: Option<String>,
    /// Where it, or that group, is written.
    pub(crate) offset: usize,
    /// Which of the map's `prototypes` are its own.
    pub(crate) prototypes: Range<usize>,
}

/// Where a map lies among others.
#[derive(Clone, Copy)]
pub(crate) struct WorldPosition {
    /// Its world, and its depth in that. Only maps that share both can touch.
    pub(crate) plane: (usize, i64),
    /// Where its own origin is.
    pub(crate) origin: Xy,
}

/// All of a tile or object but its place. The copies of a tile in a layer share one, and each
/// object has its own.
pub(crate) struct Prototype {
    /// Its layer, then the groups that hold that.
    pub(crate) layers: Arc<[String]>,
    /// What a legend can call it.
    pub(crate) labels: Vec<Label>,
    pub(crate) properties: Properties,
    pub(crate) links: Links,
    /// From the place of an [`Item`].
    pub(crate) figure: Figure,
    /// A tile's cell, however the tile is drawn. An object has none.
    pub(crate) cell: Option<Rect>,
    /// Its layer's. Tiled's object layers have none.
    pub(crate) layer_grid: Option<LayerGrid>,
    pub(crate) physics: Physics,
}

/// The cells of one layer.
#[derive(Clone, Copy)]
pub(crate) struct LayerGrid {
    /// Cell 0, 0, in the map's pixels.
    pub(crate) first: Rect,
    /// Columns and rows, unless it is infinite.
    pub(crate) size: Option<(usize, usize)>,
}

/// A tile or object in its place.
pub(crate) struct Item {
    pub(crate) at: Xy,
    /// An index into the map's `prototypes`.
    pub(crate) prototype: u32,
    /// Where it is written.
    pub(crate) offset: u32,
}

impl EditorMap {
    pub(crate) fn new(name: &str, source: &Arc<Source>, offset: usize, size: Xy, grid: Xy) -> Self {
        Self {
            name: name.to_owned(),
            source: Arc::clone(source),
            offset,
            bounds: Rect::new((0.0, 0.0), size),
            grid,
            projection: None,
            world_position: None,
            layers: Vec::new(),
            prototypes: Vec::new(),
            items: Vec::new(),
            tilesets: Vec::new(),
            unknown_tiles: Vec::new(),
            hidden_layers: Vec::new(),
            has_picture: false,
            scene_data: None,
            graphics: None,
        }
    }

    /// The item that owns the pictures of an item.
    pub(crate) fn owner_of(&self, item: usize) -> usize {
        self.graphics.as_ref().and_then(|it| it.owners.get(&item)).copied().unwrap_or(item)
    }

    pub(crate) fn prototype_of(&self, item: &Item) -> &Prototype {
        &self.prototypes[item.prototype as usize]
    }
}

impl Prototype {
    /// Whether it is an image layer, which is scenery unless the legend says otherwise.
    pub(crate) fn is_picture(&self) -> bool {
        self.figure.outline.form == Some(PICTURE)
    }

    /// Whether its picture may be of the player, if it is a start, and not of where they come in.
    pub(crate) fn could_show_player(&self) -> bool {
        const PLACES: [&str; 7] = ["door", "entrance", "gate", "portal", "flag", "pad", "stair"];
        let names = self.labels.iter().filter(|it| matches!(it.rank, Rank::Name | Rank::Class));
        let mut words = names.map(|label| label.text.to_snake_case());
        !words.any(|words| words.split('_').any(|word| PLACES.contains(&word)))
    }

    /// The box whose centre says which cell it stands for.
    pub(crate) fn home(&self) -> Rect {
        self.cell.unwrap_or(self.figure.outline.area)
    }
}
