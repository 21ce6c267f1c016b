//! Turns files into levels and campaigns, remembering where in the file each cell came from.
//!
//! [`Target::expand`] finds the files that a path stands for, and a [`Reader`] reads each into a
//! [`Collection`] of [`Loaded`] levels. It reads through [`Files`], which is usually the [`Disk`].
//! Bad input is a [`Problem`], which says where it is and how to put it right.

pub mod art;
mod c_arrays;
mod campaign;
mod campaign_id;
mod check_fingerprint;
mod collection;
mod entry;
mod fileless;
mod game;
mod game_title;
mod grid;
mod guess;
mod guessed;
mod guide;
mod import;
mod inputs;
mod kind;
mod legend;
mod lettering;
mod level_file;
mod likeness;
mod missing_letters;
mod nearby_game;
mod plan;
mod platform;
mod project_player;
mod reader;
mod run_length;
mod schema;
mod selection;
mod settings;
mod sketch;
mod sokoban;
mod story;
mod target;
mod text;
mod tile_array;
mod toml_file;
mod vocabulary;
mod written;
mod written_settings;

pub use campaign_id::{is_original_id, new_campaign_id};
pub use collection::Collection;
pub use entry::{Entry, Loaded, PlatformEntry};
pub use game::{GAMES, Game, PushSettings, Severity, Theme};
pub use game_title::GameTitle;
pub use guess::Guess;
pub use guide::{Density, Guide, Origin, Phase, Span};
pub use import::{
    Element, Inventory, LegendLine, LegendWord, MapCell, SharedLegends, files_named, maps_listed,
};
pub use inputs::{read_inputs, read_platform_inputs};
pub use lettering::{UNKNOWN_LETTER, font_letters, spelled_in_font};
pub use levelproof_source::{Disk, Files, Place, Problem, Source};
pub use nearby_game::GAME_FILE;
pub use plan::{Part, PlanEntry, PlanSettings, read_route};
pub use platform::{
    HiddenGround, HiddenLayer, PlatformSettings, Scenery, Scripted, Tunable, UsualWatcher,
};
pub use reader::Reader;
pub use schema::{SCHEMAS, schema};
pub use sketch::{Look, Sketch};
pub use story::{Chapter, Frame, Picture, Question, Story};
pub use target::Target;
pub use text::Text;
pub use toml_file::read_toml;

// Until their users name `levelproof_source`.
pub use levelproof_source::{
    MAX_FILE_BYTES, MAX_TOML_BYTES, Watched, fold_path, replace_file,
    replace_file_unsynced as replace_file_in_haste, suggest,
};
