//! Turns files into levels and campaigns, remembering where in the file each cell came from.
//!
//! [`Target::expand`] finds the files that a path stands for, and a [`Reader`] reads each into a
//! [`Collection`] of [`Loaded`] levels. It reads through [`Files`], which is usually the [`Disk`].
//! Bad input is a [`Problem`], which says where it is and how to put it right.

pub mod art;
mod campaign;
mod game;
mod geometry;
mod guess;
mod guide;
mod import;
#[expect(private_interfaces, reason = "only this crate implements or calls `LevelKind`")]
mod kinds;
mod legend;
mod level;
mod map;
mod nearby;
mod reader;
mod schema;
mod text;
mod toml_file;
mod vocabulary;

pub use campaign::{Chapter, Frame, Picture, Question, Story, is_original_id, new_campaign_id};
pub use game::{Game, GameTitle, Severity};
pub use guess::Guess;
pub use guide::{Density, Guide, Origin, Phase, Span};
pub use import::{files_named, maps_listed};
pub use kinds::{
    GAMES, LevelKind, Loaded, Look, Part, PlanEntry, PlanSettings, PlatformEntry, PlatformSettings,
    PushSettings, Scenery, Scripted, Sketch, Theme, Tunable, UsualWatcher, read_inputs,
    read_platform_inputs, read_route,
};
pub use level::{Entry, Warnings};
pub use levelproof_source::{Disk, Files, Place, Problem, Source};
pub use map::{Element, HiddenGround, HiddenLayer, Inventory, LegendLine, LegendWord, MapCell};
pub use nearby::GAME_FILE;
pub use reader::{Collection, Reader, SharedLegends, Target};
pub use schema::{SCHEMAS, schema};
pub use text::{Text, UNKNOWN_LETTER, font_letters, spelled_in_font};
pub use toml_file::read_toml;
