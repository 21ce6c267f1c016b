//! The model of an editor's map, which every importer fills and every kind builds its levels from.
//!
//! A file is a [`MapProject`] of [`EditorMap`]s. A map is [`Item`]s in their places, each a copy of
//! a [`Prototype`], which has shapes and the labels that a legend can select. A [`LegendMatcher`]
//! says which entry of the legend decides each prototype. Maps that make one level are a [`Space`].

mod art_layout;
mod graphics;
mod hidden_ground;
mod inventory;
mod level_name;
mod links;
mod map_grid;
mod matcher;
mod model;
mod physics;
mod project;
mod space;
mod tile_numbers;
mod undecoded;
mod unknown_tiles;
mod unnamed;
mod unused;

pub(crate) use graphics::Graphics;
pub(crate) use hidden_ground::ShownTile;
pub use hidden_ground::{HiddenGround, HiddenLayer};
pub(crate) use inventory::{DefaultMeaning, MapElement, list_elements, placed_elements};
pub use inventory::{Element, Inventory, LegendLine, LegendWord};
pub(crate) use level_name::LevelName;
pub(crate) use links::Links;
pub use map_grid::MapCell;
pub(crate) use map_grid::MapGrid;
pub(crate) use matcher::{LegendMatcher, Meaning};
pub(crate) use model::{
    EditorMap, HiddenMapLayer, Item, LayerGrid, Properties, Prototype, WorldPosition,
};
pub(crate) use physics::{
    ContactShapes, Convex, MotionTrack, Physics, PhysicsRole, SceneData, SceneDoubt, ScenePlayer,
    Unplayable,
};
pub(crate) use project::{MAX_CELLS_PER_FILE, MapProject, Maps};
pub(crate) use space::{Space, SpacePart, touch};
pub(crate) use tile_numbers::{TileIds, TileNumbers, UnknownTile};
pub(crate) use undecoded::refuse_selected;
pub(crate) use unknown_tiles::unknown_in_maps;
pub(crate) use unnamed::{Unnamed, find_unnamed};
pub(crate) use unused::{LegendUsage, LegendWarning, MapLegend, Unused};
