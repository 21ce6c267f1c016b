//! What a designer declares about a level, for lints to hold it to.

use crate::{Area, Cell};
use serde::{Deserialize, Serialize};

/// What a designer says about a level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notes {
    /// Named parts of the map.
    pub rooms: Vec<Room>,
    /// Words shown to the player.
    pub prompts: Vec<Prompt>,
    /// The boxes of Great Watchers. Each stands for the Watchers whose eye is at its centre.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub great_watchers: Vec<Area>,
    /// The order in which things are meant to be met.
    pub route: Option<Strip>,
    /// A cell in each light that is meant as a charge bay.
    pub bays: Vec<Cell>,
    /// A cell in each shadow that is meant as a refuge.
    pub refuges: Vec<Cell>,
    /// The most hostile Watchers that the level is meant to have.
    pub threat_budget: Option<usize>,
    /// How long a first win is meant to take.
    pub time: Option<TargetTime>,
}

/// How long something is meant to take, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct TargetTime {
    pub least: u32,
    pub most: u32,
}

/// A named part of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Such as `1A`.
    pub name: String,
    /// What the player is shown on first entering it.
    pub title: Option<Words>,
    /// Where it is.
    pub area: Area,
    /// Whether every route is meant to pass through it.
    pub is_required: bool,
    /// Whether it looks like wall until the player finds it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_secret: bool,
    /// How long a player is meant to spend in it.
    pub time: Option<TargetTime>,
}

/// Words shown while the player is in an area.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    /// Where they show.
    pub area: Area,
    /// The words.
    pub text: Words,
}

/// Words for a player, by language code. The empty code is for any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words(pub Vec<(String, String)>);

impl Words {
    /// In a language, or else in English, or else in any.
    pub fn get(&self, language: &str) -> &str {
        let of = |wanted: &str| self.0.iter().find(|(code, _)| code == wanted);
        of(language).or(of("en")).or(self.0.first()).map_or("", |(_, words)| words)
    }
}

/// Something that a route can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    /// `S`.
    Shadow,
    /// `L`.
    Light,
    /// `P`: the start or a checkpoint.
    Checkpoint,
    /// `+`, or the word `platform`.
    LightPlatform,
    /// `W`: somewhere that a Watcher's sweep covers.
    Watcher,
    /// `C`, or the word `clue` or `clues`.
    Clue,
    /// `T`.
    Terminal,
    /// `X`.
    Exit,
}

/// One step of a [`Strip`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StripStep {
    /// As it is written.
    pub text: String,
    /// What the route must meet, in any order. The signs of one group are met at the same moment.
    pub groups: Vec<Vec<Sign>>,
}

/// A route strip, such as `P/S -> L charge bay -> T/S -> X`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strip(pub Vec<StripStep>);

impl Sign {
    fn of_word(word: &str) -> Option<Self> {
        Some(match word {
            "S" => Self::Shadow,
            "L" => Self::Light,
            "P" => Self::Checkpoint,
            "+" | "platform" | "platforms" => Self::LightPlatform,
            "W" => Self::Watcher,
            "C" | "clue" | "clues" => Self::Clue,
            "T" => Self::Terminal,
            "X" => Self::Exit,
            _ => return None,
        })
    }
}

const KNOWN_SIGNS: &str = "the signs are S, L, P, +, W, C, T and X";

/// Why some text is not a [`Strip`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StripError {
    /// A lone capital that is no sign.
    #[error("`{0}` in the route means nothing; {KNOWN_SIGNS}")]
    UnknownSign(String),
    /// A step that has only words which describe.
    #[error("the route's step `{0}` has no sign; {KNOWN_SIGNS}")]
    NoSign(String),
}

impl std::str::FromStr for Strip {
    type Err = StripError;

    /// Words that are not signs only describe, but each step needs a sign.
    fn from_str(text: &str) -> Result<Self, StripError> {
        let step = |text: &str| {
            let mut groups = Vec::new();
            for word in text.split_whitespace() {
                let is_stray = |part: &&str| {
                    part.len() == 1
                        && part.starts_with(char::is_uppercase)
                        && Sign::of_word(part).is_none()
                };
                if let Some(stray) = word.split('/').find(is_stray) {
                    return Err(StripError::UnknownSign(stray.into()));
                }
                let signs: Vec<_> = word.split('/').filter_map(Sign::of_word).collect();
                // Nobody is in light and shadow at once, so `L/S` means each in turn.
                if signs.contains(&Sign::Light) && signs.contains(&Sign::Shadow) {
                    groups.extend(signs.into_iter().map(|sign| vec![sign]));
                } else if !signs.is_empty() {
                    groups.push(signs);
                }
            }
            let text = text.trim().to_owned();
            if groups.is_empty() {
                Err(StripError::NoSign(text))
            } else {
                Ok(StripStep { text, groups })
            }
        };
        text.replace('→', "->").split("->").map(step).collect::<Result<_, _>>().map(Self)
    }
}
