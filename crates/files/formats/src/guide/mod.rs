//! The tables that advice is measured against, and the keys by which a file changes them.

mod keys;
mod values;

pub(crate) use keys::GuideChanges;
pub use values::{Density, Phase, Span};

use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use values::{Amount, Intensity, Share};

static BUILT_IN: LazyLock<Arc<Table>> = LazyLock::new(|| {
    let source = levelproof_source::Source::decode("guide.toml", Guide::TEXT.as_bytes());
    let table = source.and_then(|source| levelproof_source::parse_toml::<Table>(&source));
    table.expect("guide.toml is valid").into()
});

/// Where a figure comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Common level design advice.
    Guide,
    /// levelproof's own choice.
    Ours,
    /// A file's `[guide]`.
    File,
}

/// Declares each figure once: its type in a [`Guide`], and the type that checks it as it is read.
macro_rules! figures {
    ($($(#[doc = $doc:literal])+ $name:ident: $type:ty = $written:ty => $read:expr,)+) => {
        /// The figures for one genre and game type. One that they do not give is `None` or empty.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Guide {
            /// Such as `platformer` or `open-world`.
            pub genre: Option<String>,
            /// Such as `mobile-casual`.
            pub game_type: Option<String>,
            $($(#[doc = $doc])+ pub $name: $type,)+
            origins: BTreeMap<&'static str, Origin>,
            /// The built-in table, then each file's.
            tables: Vec<Arc<Table>>,
        }

        #[derive(Debug, Default, PartialEq, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields, expecting = "a table of the guide's figures")]
        pub(crate) struct Table {
            $($(#[doc = $doc])+ $name: Option<$written>,)+
            ours: Vec<String>,
            genres: BTreeMap<String, Table>,
            game_types: BTreeMap<String, Table>,
        }

        impl Guide {
            fn blank(genre: Option<String>, game_type: Option<String>) -> Self {
                let (origins, tables) = Default::default();
                Self { genre, game_type, origins, tables, $($name: Default::default()),+ }
            }

            fn take(&mut self, table: &Table, origin: Origin) {
                $(if let Some(written) = table.$name.clone() {
                    let key = stringify!($name);
                    let is_ours = origin == Origin::Guide && table.ours.iter().any(|ours| ours == key);
                    self.origins.insert(key, if is_ours { Origin::Ours } else { origin });
                    self.$name = $read(written);
                })+
            }
        }
    };
}

figures! {
    /// How long one sitting lasts.
    session_minutes: Option<Span> = Span => Some,
    /// How many levels a game has.
    level_count: Option<Span> = Span => Some,
    /// How long one level takes.
    level_minutes: Option<Span> = Span => Some,
    /// What a sitting offers as the minutes pass.
    pacing: Vec<Phase> = Vec<Phase> => Vec::from,
    /// The time from one checkpoint to the next.
    checkpoint_minutes: Option<Span> = Span => Some,
    /// Whether a checkpoint belongs before and after each boss.
    checkpoint_at_bosses: bool = bool => bool::from,
    /// Whether a checkpoint belongs where the biome changes.
    checkpoint_between_biomes: bool = bool => bool::from,
    /// The greatest intensity, out of 10, at which a checkpoint is safe.
    safe_intensity: f64 = Intensity => f64::from,
    /// The least intensity, out of 10, that counts as high.
    high_intensity: f64 = Intensity => f64::from,
    /// The part of play time spent at high intensity, from 0 to 1.
    high_share: Option<f64> = Share => some,
    /// How far that may stray.
    high_share_tolerance: f64 = Share => f64::from,
    /// Whether the later half should be the more intense.
    rising_intensity: bool = bool => bool::from,
    /// What a plan is expected to have somewhere.
    elements: Vec<String> = Vec<String> => slugs,
    /// The types of a dungeon's rooms, in order.
    dungeon_sequence: Vec<String> = Vec<String> => slugs,
    /// Each type's share of the rooms.
    room_mix: BTreeMap<String, f64> = BTreeMap<String, Share> => shares,
    /// How far each of those may stray.
    room_mix_tolerance: f64 = Share => f64::from,
    /// Points of interest to a room.
    poi_density: Option<Density> = Density => Some,
    /// The longest walk to a hub or a fast travel point.
    travel_minutes: Option<f64> = Amount => some,
    /// Whether every fight needs cover, and a quieter room before the next.
    arenas: bool = bool => bool::from,
    /// Whether having no way back is part of the design.
    one_way: bool = bool => bool::from,
    /// The order in which puzzles take a mechanic further.
    puzzle_stages: Vec<String> = Vec<String> => slugs,
    /// The most mechanics that one room may bring in.
    new_mechanics: Option<u32> = u32 => Some,
    /// How many times longer one of two parallel ways may be.
    parallel_ratio: f64 = Amount => f64::from,
    /// The neighbours that a hub has at least.
    hub_links: u32 = u32 => u32::from,
}

/// The built-in genres, and game types.
pub(crate) fn built_in_names() -> [Vec<&'static String>; 2] {
    [&BUILT_IN.genres, &BUILT_IN.game_types].map(|rows| rows.keys().collect())
}

impl Guide {
    /// The built-in tables, as commented TOML.
    pub const TEXT: &str = include_str!("guide.toml");

    /// The built-in figures for a genre.
    pub(crate) fn of_genre(genre: &str) -> Self {
        Self::resolve(Some(slug(genre)), None, vec![Arc::clone(&BUILT_IN)])
    }

    /// Where the figure with this key comes from, if there is one.
    pub fn origin(&self, key: &str) -> Option<Origin> {
        self.origins.get(key).copied()
    }

    fn resolve(genre: Option<String>, game_type: Option<String>, tables: Vec<Arc<Table>>) -> Self {
        let mut guide = Self::blank(genre.clone(), game_type.clone());
        for (index, table) in tables.iter().enumerate() {
            let origin = if index == 0 { Origin::Guide } else { Origin::File };
            let rows =
                [Some(&**table), row(&table.game_types, &game_type), row(&table.genres, &genre)];
            rows.into_iter().flatten().for_each(|row| guide.take(row, origin));
        }
        Self { tables, ..guide }
    }
}

impl Default for Guide {
    /// The figures that hold for every genre and game type.
    fn default() -> Self {
        Self::resolve(None, None, vec![Arc::clone(&BUILT_IN)])
    }
}

fn row<'a>(rows: &'a BTreeMap<String, Table>, name: &Option<String>) -> Option<&'a Table> {
    rows.iter().find(|(key, _)| Some(slug(key)) == *name).map(|(_, row)| row)
}

/// A name as it is compared: `Open World` and `open_world` are both `open-world`.
pub(crate) fn slug(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-")
}

fn slugs(names: Vec<String>) -> Vec<String> {
    names.iter().map(|name| slug(name)).collect()
}

fn shares(written: BTreeMap<String, Share>) -> BTreeMap<String, f64> {
    written.into_iter().map(|(name, share)| (slug(&name), share.into())).collect()
}

fn some(number: impl Into<f64>) -> Option<f64> {
    Some(number.into())
}
