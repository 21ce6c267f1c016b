//! The keys of platform level and game files, as they are written.

use crate::game::LintKeys;
use crate::legend::LegendKeys;
use crate::{Scenery, Text};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::fmt;
use toml::Spanned;

pub(super) type Number = Spanned<f64>;
/// A list of any length, since TOML would silently cut a long one down to an array's.
pub(super) type Numbers = Spanned<Vec<Number>>;
pub(super) type Word = Spanned<String>;
pub(super) type Tables<T> = Vec<Spanned<T>>;

/// A level file, or without `map` a game file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Keys {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    #[serde(rename = "genre")]
    _genre: Option<IgnoredAny>,
    #[serde(rename = "game_type")]
    _game_type: Option<IgnoredAny>,
    #[serde(rename = "guide")]
    _guide: Option<IgnoredAny>,
    #[serde(rename = "game")]
    _game: Option<IgnoredAny>,
    pub(super) title: Option<Text>,
    pub(super) map: Option<Word>,
    pub(super) theme: Option<Scenery>,
    pub(super) tile: Option<Number>,
    pub(super) start: Option<Numbers>,
    pub(super) goal: Option<Spanned<GoalKey>>,
    pub(super) join_levels: Option<bool>,
    pub(super) per_level: BTreeMap<Word, PerLevelKeys>,
    pub(super) movement: Option<Spanned<MovementKeys>>,
    pub(super) charge: Option<ChargeKey>,
    pub(super) watcher_warning: Option<Number>,
    pub(super) threat_budget: Option<u32>,
    pub(super) codex: BTreeMap<String, Word>,
    pub(super) legend: LegendKeys,
    pub(super) lints: LintKeys,
    pub(super) route: Option<Word>,
    pub(super) minutes: Option<Spanned<toml::Value>>,
    pub(super) bays: Vec<Numbers>,
    pub(super) refuges: Vec<Numbers>,
    pub(super) walls: Tables<WallKeys>,
    pub(super) lights: Tables<LightKeys>,
    pub(super) platforms: Tables<PlatformKeys>,
    pub(super) watchers: Tables<WatcherKeys>,
    pub(super) clues: Tables<ClueKeys>,
    pub(super) terminals: Tables<TerminalKeys>,
    pub(super) relays: Tables<RelayKeys>,
    pub(super) landmarks: Tables<LandmarkKeys>,
    pub(super) rooms: Tables<RoomKeys>,
    pub(super) prompts: Tables<PromptKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as [per_level.Cave]")]
pub(super) struct PerLevelKeys {
    pub(super) start: Option<Numbers>,
    pub(super) goal: Option<Spanned<GoalKey>>,
    pub(super) skip: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [movement] table")]
pub(super) struct MovementKeys {
    pub(super) tick_rate: Option<Number>,
    pub(super) collider: Option<Numbers>,
    pub(super) run_speed: Option<Number>,
    pub(super) acceleration: Option<Number>,
    pub(super) braking: Option<Number>,
    pub(super) air_acceleration: Option<Number>,
    pub(super) air_braking: Option<Number>,
    pub(super) gravity: Option<Number>,
    pub(super) fall_gravity: Option<Number>,
    pub(super) jump_speed: Option<Number>,
    pub(super) jump_height: Option<Number>,
    pub(super) jump_time: Option<Number>,
    pub(super) jump_cut: Option<Number>,
    pub(super) air_jumps: Option<Number>,
    pub(super) air_jump_speed: Option<Number>,
    pub(super) wall_jump: Option<bool>,
    pub(super) climb_speed: Option<Number>,
    pub(super) max_fall_speed: Option<Number>,
    pub(super) coyote_time: Option<Number>,
    pub(super) jump_buffer: Option<Number>,
    pub(super) dash: Option<bool>,
    pub(super) dash_speed: Option<Number>,
    pub(super) dash_time: Option<Number>,
    pub(super) dash_cost: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChargeKeys {
    pub(super) full: Option<Number>,
    pub(super) fill: Option<Number>,
    pub(super) drain: Option<Number>,
}

/// Nothing for `charge = false`.
pub(super) struct ChargeKey(pub(super) Option<ChargeKeys>);

pub(super) enum GoalKey {
    Name(String),
    Cell(Vec<Number>),
}

// These two are written out because an untagged enum loses the places of its values.
impl<'de> Deserialize<'de> for ChargeKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = ChargeKey;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("`true`, `false` or a [charge] table")
            }

            fn visit_bool<E: de::Error>(self, is_on: bool) -> Result<ChargeKey, E> {
                Ok(ChargeKey(is_on.then(ChargeKeys::default)))
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<ChargeKey, A::Error> {
                ChargeKeys::deserialize(MapAccessDeserializer::new(table)).map(Some).map(ChargeKey)
            }
        }
        from.deserialize_any(Either)
    }
}

impl<'de> Deserialize<'de> for GoalKey {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = GoalKey;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("\"exit\", \"right-edge\", \"collect-all\" or [column, row]")
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<GoalKey, E> {
                Ok(GoalKey::Name(name.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<GoalKey, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(GoalKey::Cell)
            }
        }
        from.deserialize_any(Either)
    }
}

/// A table that is put on the map by `at` or `area`.
pub(super) trait Placed {
    /// The key that lists such tables.
    const KEY: &str;

    fn at_and_area(&self) -> (Option<&Numbers>, Option<&Numbers>);
}

/// Declares the tables, since serde cannot both flatten shared keys and refuse unknown ones.
macro_rules! placed_tables {
    ($($key:literal: $name:ident { $($field:ident: $kind:ty),* })*) => {$(
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a table")]
        pub(super) struct $name {
            pub(super) at: Option<Numbers>,
            pub(super) area: Option<Numbers>,
            $(pub(super) $field: $kind,)*
        }

        impl Placed for $name {
            const KEY: &str = $key;

            fn at_and_area(&self) -> (Option<&Numbers>, Option<&Numbers>) {
                (self.at.as_ref(), self.area.as_ref())
            }
        }
    )*};
}

placed_tables! {
    "walls": WallKeys {}
    "lights": LightKeys { name: Option<Word>, pulse: Option<PulseKeys> }
    "platforms": PlatformKeys {
        kind: Option<KindKey>,
        light: Option<Word>,
        to: Option<Numbers>,
        period: Option<Number>
    }
    "watchers": WatcherKeys {
        sweep: Option<Numbers>,
        cone: Option<Number>,
        range: Option<Number>,
        period: Option<Number>,
        dormant: Option<bool>,
        glyph: Option<String>,
        letter: Option<Word>
    }
    "clues": ClueKeys { glyph: String, letter: Word }
    "terminals": TerminalKeys {
        word: Word,
        glyphs: Spanned<Vec<Word>>,
        guesses: Option<Vec<Word>>,
        hint: Option<Text>
    }
    "relays": RelayKeys { lights: Spanned<Vec<Word>> }
    "landmarks": LandmarkKeys { name: String }
    "rooms": RoomKeys {
        name: Word,
        title: Option<Text>,
        required: Option<bool>,
        minutes: Option<Spanned<toml::Value>>
    }
    "prompts": PromptKeys { text: Text }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { period = 2, on = 1 }")]
pub(super) struct PulseKeys {
    pub(super) period: Number,
    pub(super) on: Option<Number>,
    pub(super) offset: Option<Number>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum KindKey {
    OneWay,
    Light,
    Beam,
    Moving,
}
