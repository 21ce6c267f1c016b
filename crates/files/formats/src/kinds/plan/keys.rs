//! The keys of a plan, as they are written, with the spellings that a designer might try.

use crate::Text;
use crate::game::LintKeys;
use levelproof_source::Spanned;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;

pub(super) type Word = Spanned<String>;

/// A plan, or without rooms a game file for plans.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Keys {
    /// Its name: a string, or one for each language.
    pub(super) title: Option<Text>,
    pub(super) start: Option<Word>,
    #[serde(alias = "exits", alias = "goal", alias = "end")]
    pub(super) exit: Option<Spanned<Names>>,
    /// The places.
    #[serde(alias = "room")]
    pub(super) rooms: Vec<RoomKeys>,
    /// The ways between them.
    #[serde(alias = "link")]
    pub(super) links: Vec<LinkKeys>,
    #[serde(alias = "key")]
    pub(super) keys: Vec<KeyKeys>,
    /// What sets each region apart.
    #[serde(alias = "biome")]
    pub(super) biomes: Vec<BiomeKeys>,
    /// The severity of each lint rule.
    pub(super) lints: LintKeys,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a name, or a list of names")]
pub(super) enum Names {
    One(String),
    Many(Vec<String>),
}

impl Default for Names {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl Names {
    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        let all = match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        };
        all.iter().map(|name| name.trim()).filter(|name| !name.is_empty())
    }
}

/// Whether there is any of something, how many, or which.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected true, false, a count up to 255, a name or a list of names")]
pub(super) enum Amount {
    Any(bool),
    Count(u8),
    Named(Names),
}

impl Amount {
    /// One name for each, which is `unnamed` if they were only counted.
    pub(super) fn names<'a>(&'a self, unnamed: &'a str) -> Vec<&'a str> {
        match self {
            Self::Any(any) => vec![unnamed; usize::from(*any)],
            Self::Count(count) => vec![unnamed; usize::from(*count)],
            Self::Named(names) => names.iter().filter(|&name| name != "none").collect(),
        }
    }

    pub(super) fn is_any(&self) -> bool {
        !self.names("").is_empty()
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a number from 0 to 10, or `low`, `medium` or `high`")]
pub(super) enum Intensity {
    Number(f64),
    Word(String),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [[rooms]] table with a `name`")]
pub(super) struct RoomKeys {
    #[serde(alias = "id")]
    pub(super) name: Word,
    #[serde(rename = "type", alias = "kind")]
    pub(super) kind: Option<String>,
    /// How long it takes.
    #[serde(alias = "duration")]
    pub(super) minutes: Option<Spanned<f64>>,
    /// 0 to 10, or `low`, `medium` or `high`.
    pub(super) intensity: Option<Spanned<Intensity>>,
    pub(super) biome: Option<Word>,
    #[serde(alias = "poi", alias = "pois", alias = "points", alias = "points-of-interest")]
    pub(super) points_of_interest: Option<Amount>,
    #[serde(default, alias = "mechanic")]
    pub(super) mechanics: Names,
    #[serde(default, alias = "element")]
    pub(super) elements: Names,
    pub(super) stage: Option<Word>,
    pub(super) cover: Option<Amount>,
    #[serde(alias = "key", alias = "gives")]
    pub(super) keys: Option<Amount>,
    #[serde(alias = "rewards", alias = "loot")]
    pub(super) reward: Option<Amount>,
    #[serde(default)]
    pub(super) checkpoint: bool,
    #[serde(default, alias = "fast-travel")]
    pub(super) fast_travel: bool,
    #[serde(default)]
    pub(super) optional: bool,
    #[serde(default)]
    pub(super) start: bool,
    #[serde(default)]
    pub(super) exit: bool,
    #[serde(rename = "note", alias = "notes", alias = "description")]
    #[schemars(with = "Option<String>")]
    _note: Option<IgnoredAny>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [[links]] table with a `from` and a `to`")]
pub(super) struct LinkKeys {
    pub(super) from: Word,
    pub(super) to: Spanned<Names>,
    /// Whether it leads only from `from` to `to`.
    #[serde(default, alias = "one-way", alias = "oneway")]
    pub(super) one_way: bool,
    #[serde(default, alias = "no-return")]
    pub(super) no_return: bool,
    /// The keys that are all needed to open it. Repeat a name for copies.
    #[serde(alias = "locked")]
    pub(super) lock: Option<Amount>,
    #[serde(alias = "keys", alias = "needs", alias = "requires")]
    pub(super) key: Option<Names>,
    /// Sets of keys, any one of which opens it, as in `[["bomb"], ["boots", "rope"]]`.
    #[serde(alias = "any-of")]
    pub(super) any_of: Option<Spanned<Vec<Spanned<Names>>>>,
    /// It is shut for good once the player has found this key, or any of a list.
    #[serde(alias = "closed-by")]
    pub(super) closed_by: Option<Spanned<Names>>,
    /// Whether opening a lock uses the key up.
    #[serde(alias = "spend", alias = "spends", alias = "consume", alias = "consumes")]
    pub(super) spent: Option<bool>,
    #[serde(alias = "keep")]
    pub(super) kept: Option<bool>,
    #[serde(rename = "note", alias = "notes", alias = "description")]
    #[schemars(with = "Option<String>")]
    _note: Option<IgnoredAny>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [[keys]] table with a `name`")]
pub(super) struct KeyKeys {
    #[serde(alias = "id")]
    pub(super) name: Word,
    /// Whether opening a lock uses the key up.
    #[serde(alias = "spend", alias = "consumed", alias = "consumable")]
    pub(super) spent: Option<bool>,
    #[serde(alias = "keep")]
    pub(super) kept: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a [[biomes]] table with a `name`")]
pub(super) struct BiomeKeys {
    #[serde(alias = "id")]
    pub(super) name: Word,
    #[serde(alias = "visual", alias = "theme")]
    pub(super) look: Option<String>,
    #[serde(default, alias = "mechanic")]
    pub(super) mechanics: Names,
    #[serde(alias = "narrative")]
    pub(super) story: Option<String>,
    #[serde(alias = "unique_element", alias = "unique-element")]
    pub(super) unique: Option<String>,
}
