//! What can be asked of the plan generator.

use crate::GenerateError;
use std::str::FromStr;

/// The pattern that a plan's rooms follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    /// The usual mix of rooms, in floors that each end with a boss.
    Roguelike,
    /// The usual sequence of a dungeon: fights and puzzles, a mini-boss, a treasure room and a
    /// boss.
    Rpg,
}

/// The shape that `check` is to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "see `docs/guides/plans.md`")]
pub enum Flow {
    Linear,
    Branching,
    Hub,
    Open,
}

impl Genre {
    /// Every genre that can be generated.
    pub const ALL: [Self; 2] = [Self::Roguelike, Self::Rpg];

    /// The word for it in files.
    pub fn name(self) -> &'static str {
        ["roguelike", "rpg"][self as usize]
    }
}

impl Flow {
    /// Every flow.
    pub const ALL: [Self; 4] = [Self::Linear, Self::Branching, Self::Hub, Self::Open];

    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        ["linear", "branching", "hub", "open"][self as usize]
    }
}

/// A word that is not the name of a [`Genre`], or of a [`Flow`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose from {}", .choices.join(", "))]
pub struct UnknownName {
    /// The names that there are.
    pub choices: Vec<&'static str>,
}

fn named<T: Copy>(word: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, UnknownName> {
    let found = all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(word));
    found.ok_or_else(|| UnknownName { choices: all.iter().map(|&one| name(one)).collect() })
}

impl FromStr for Genre {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        named(word, &Self::ALL, Self::name)
    }
}

impl FromStr for Flow {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        named(word, &Self::ALL, Self::name)
    }
}

/// The plan that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanRequest {
    /// Its genre.
    pub genre: Genre,
    /// Its shape.
    pub flow: Flow,
    /// All its rooms, with the entrance and the exit.
    pub rooms: usize,
}

pub(super) const MIN_ROOMS: usize = 10;
/// No file within the size limit has this many, so none is drafted.
const MAX_ROOMS: usize = 10_000;

impl PlanRequest {
    /// A branching plan of the genre's usual size. A roguelike of that size has the usual mix
    /// exactly.
    pub fn new(genre: Genre) -> Self {
        Self { genre, flow: Flow::Branching, rooms: [22, 18][genre as usize] }
    }

    pub(super) fn validate(&self) -> Result<(), GenerateError> {
        if self.rooms > MAX_ROOMS {
            return Err(self.too_large());
        }
        if self.rooms >= MIN_ROOMS {
            return Ok(());
        }
        let why = match self.genre {
            Genre::Roguelike => "the room mix takes 8 rooms, besides the entrance and the exit",
            Genre::Rpg => "the dungeon sequence has 10 rooms",
        };
        let message = format!("no plan can be as small as {}: {why}", self.rooms);
        Err(GenerateError::new(message).help(format!("ask for {MIN_ROOMS} rooms or more")))
    }

    pub(super) fn too_large(&self) -> GenerateError {
        let (rooms, most) = (self.rooms, levelproof_source::MAX_TOML_BYTES >> 20);
        GenerateError::new(format!(
            "{rooms} rooms do not fit in the {most} MiB that a plan can take"
        ))
        .help("4000 do")
    }
}
