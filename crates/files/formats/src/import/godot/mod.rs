//! Scenes of Godot 3 and 4, which are always platform levels. Nothing in a project is run or changed.
//!
//! `loader` reads a project's files, and `tree` builds a scene from them. `level` finds its player
//! and lists its `objects`. `uses` and `doubts` decide each of those by the legend, and `map_builder`
//! makes the map. `scene_map` takes these steps in order.

mod art;
mod cells;
mod changes;
mod collision_layers;
mod contact;
mod context;
mod decisions;
mod doubts;
mod frame;
mod importer;
mod inventory;
mod level;
mod loader;
mod map_builder;
mod objects;
mod player;
mod project_files;
mod scene_map;
mod script_effects;
mod shapes;
mod syntax;
mod things;
mod tile_sets;
mod tree;
mod uses;

pub(crate) use importer::{Godot, is_scene};
pub(crate) use inventory::scene_elements;
pub(crate) use level::{NoLevel, SceneLevel};
pub(crate) use loader::{ProjectCaches, ProjectLoader, settings_in};
pub(crate) use objects::{CollisionKind, Object};
pub(crate) use project_files::file_name;
pub(crate) use script_effects::ScriptEffects;
pub(crate) use things::stem;
