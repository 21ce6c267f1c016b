//! The kinds of level: push puzzles, platformers and plans.
//!
//! Each kind is a folder here with one implementation of [`LevelKind`], and a line in the list at
//! the end of this file. The rest of the crate reaches a kind through [`Loaded`] and [`AnyGame`],
//! which are made from that list.

mod any_game;
mod level_kind;
mod loaded;
mod map_levels;
pub(crate) mod plan;
pub(crate) mod platform;
pub(crate) mod push;
mod schema;
mod sketch;
mod written_settings;

pub use level_kind::LevelKind;
pub(crate) use level_kind::{FileContext, has_no_map};
pub(crate) use map_levels::MapLevels;
pub use plan::{Part, PlanEntry, PlanSettings, read_route};
pub use platform::{
    PlatformEntry, PlatformSettings, Scenery, Scripted, Tunable, UsualWatcher, read_platform_inputs,
};
pub use push::{PushSettings, Theme, read_inputs};
pub(crate) use schema::file_schema;
pub(crate) use sketch::MapSketch;
pub use sketch::{Look, Sketch};

use crate::{Entry, Game};
use std::sync::Arc;

/// What one kind needs to know of the others, to say whose key or file a misplaced one is.
pub(crate) struct KindInfo {
    pub(crate) name: &'static str,
    pub(crate) has_map: bool,
    pub(crate) game_keys: &'static [&'static str],
    pub(crate) level_keys: &'static [&'static str],
}

impl KindInfo {
    const fn of<K: LevelKind>() -> Self {
        Self {
            name: K::NAME,
            has_map: K::HAS_MAP,
            game_keys: K::GAME_KEYS,
            level_keys: K::LEVEL_KEYS,
        }
    }
}

/// Declares all that has one part for each kind, from lines of `Variant(entry type): settings type`.
///
/// The first argument must be `$`, which the macros that this one declares need for their own
/// parameters. They dispatch with a `match`, and not through a table of function pointers, so that a
/// program links only those functions of a kind that it calls. That keeps the web player small.
macro_rules! level_kinds {
    ($d:tt $($(#[doc = $doc:literal])+ $variant:ident($entry:ty): $settings:ty,)+) => {
        /// A level of any kind.
        #[derive(Clone, Debug)]
        #[expect(clippy::large_enum_variant, reason = "push levels are most of any large collection")]
        pub enum Loaded {
            $($(#[doc = $doc])+ $variant($entry),)+
        }

        $(impl From<Entry<<$settings as LevelKind>::Level, $settings>> for Loaded {
            fn from(entry: Entry<<$settings as LevelKind>::Level, $settings>) -> Self {
                Self::$variant(entry.into())
            }
        })+

        /// A game of any kind.
        #[derive(Clone)]
        pub(crate) enum AnyGame {
            $($variant(Arc<Game<$settings>>),)+
        }

        $(impl From<Arc<Game<$settings>>> for AnyGame {
            fn from(game: Arc<Game<$settings>>) -> Self {
                Self::$variant(game)
            }
        })+

        impl AnyGame {
            /// The built-in game of a name, in any letter case.
            pub(crate) fn built_in(name: &str) -> Option<Self> {
                let name = name.trim().to_lowercase();
                $(if let Some((_, make)) = <$settings>::GAMES.iter().find(|(own, _)| *own == name) {
                    return Some(Self::$variant(Arc::new(make())));
                })+
                None
            }

            pub(crate) fn kind(&self) -> KindInfo {
                match self {
                    $(Self::$variant(_) => KindInfo::of::<$settings>(),)+
                }
            }
        }

        pub(crate) const KINDS: &[KindInfo] = &[$(KindInfo::of::<$settings>()),+];

        const GAME_COUNT: usize = 0 $(+ <$settings>::GAMES.len())+;

        /// The names of the built-in games.
        pub const GAMES: [&str; GAME_COUNT] = {
            let (mut names, mut count) = ([""; GAME_COUNT], 0);
            $(
                let mut games = <$settings>::GAMES;
                while let [(name, _), rest @ ..] = games {
                    names[count] = name;
                    count += 1;
                    games = rest;
                }
            )+
            names
        };

        /// The JSON Schema of the level and game files of the kind that has a name.
        pub(crate) fn schema_of_kind(name: &str, lint_rules: &[&str]) -> Option<serde_json::Value> {
            $(if name == <$settings>::NAME {
                return Some(<$settings>::schema(lint_rules));
            })+
            None
        }

        /// Evaluates an expression on the [`Entry`] in a [`Loaded`], whichever kind it is. The level
        /// may be owned, borrowed or mutably borrowed, and the entry may be in a `Box`.
        ///
        /// ```
        /// use levelproof_formats::{Loaded, with_entry};
        ///
        /// fn game_of(level: &Loaded) -> &str {
        ///     with_entry!(level, entry => entry.game.name)
        /// }
        /// fn untitle(level: &mut Loaded) {
        ///     with_entry!(level, entry => entry.title = None)
        /// }
        /// fn into_source(level: Loaded) -> String {
        ///     with_entry!(level, entry => entry.source)
        /// }
        /// ```
        #[macro_export]
        macro_rules! with_entry {
            ($d loaded:expr, $d entry:ident => $d value:expr) => {
                match $d loaded {
                    $($d crate::Loaded::$variant($d entry) => $d value,)+
                }
            };
        }

        /// The same for the [`Game`] in an [`AnyGame`].
        macro_rules! with_game {
            ($d any:expr, $d game:ident => $d value:expr) => {
                match $d any {
                    $($d crate::kinds::AnyGame::$variant($d game) => $d value,)+
                }
            };
        }

        pub(crate) use {with_entry, with_game};
    };
}

level_kinds! { $
    /// A push puzzle.
    Push(Entry): PushSettings,
    /// A platformer level. It is boxed because a file of push levels may hold many thousands.
    Platform(Box<PlatformEntry>): PlatformSettings,
    /// A graph of rooms.
    Plan(Box<PlanEntry>): PlanSettings,
}
