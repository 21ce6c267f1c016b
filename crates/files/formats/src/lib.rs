//! Turns files into levels and campaigns, remembering where in the file each cell came from.
//!
//! [`Target::expand`] finds the files that a path stands for, and a [`Reader`] reads each into a
//! [`Collection`] of [`Loaded`] levels. It reads through [`Files`], which is usually the [`Disk`].
//! Bad input is a [`Problem`], which says where it is and how to put it right.

mod allowance;
pub mod art;
mod c_arrays;
mod campaign;
mod campaign_id;
mod check_fingerprint;
mod collection;
mod encoding;
mod entry;
mod fileless;
mod files;
mod folding;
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
mod problem;
mod project_player;
mod reader;
mod replace;
mod run_length;
mod schema;
mod selection;
mod settings;
mod sketch;
mod sokoban;
mod source;
mod spanned;
mod story;
mod suggest;
mod target;
mod text;
mod tile_array;
mod toml_file;
mod watched;
mod written;
mod written_settings;

pub use campaign_id::{is_original_id, new_campaign_id};
pub use collection::Collection;
pub use entry::{Entry, Loaded, PlatformEntry};
pub use files::{Disk, Files};
pub use folding::fold_path;
pub use game::{GAMES, Game, PushSettings, Severity, Theme};
pub use game_title::GameTitle;
pub use guess::Guess;
pub use guide::{Density, Guide, Origin, Phase, Span};
pub use import::{
    Element, Inventory, LegendLine, LegendWord, MapCell, SharedLegends, files_named, maps_listed,
};
pub use inputs::{read_inputs, read_platform_inputs};
pub use lettering::{UNKNOWN_LETTER, font_letters, spelled_in_font};
pub use nearby_game::GAME_FILE;
pub use plan::{Part, PlanEntry, PlanSettings, read_route};
pub use platform::{
    HiddenGround, HiddenLayer, PlatformSettings, Scenery, Scripted, Tunable, UsualWatcher,
};
pub use problem::{Place, Problem};
pub use reader::Reader;
pub use replace::{replace_file, replace_file_in_haste};
pub use schema::{SCHEMAS, schema};
pub use sketch::{Look, Sketch};
pub use source::{MAX_FILE_BYTES, Source};
pub use story::{Chapter, Frame, Picture, Question, Story};
pub use suggest::suggest;
pub use target::Target;
pub use text::Text;
pub use toml_file::{MAX_TOML_BYTES, read_toml};
pub use watched::Watched;
