//! What a plan is made of. Rooms, links, keys and biomes name each other by index.
//!
//! Baselines hash a plan's `Debug` text, so the names of these types and their fields must not
//! change.

use std::fmt;

/// A place, and what its designer declares about it. What is not declared is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Room {
    /// Unique in its plan.
    pub name: String,
    /// Its type, such as `combat` or `mini-boss`.
    pub kind: Option<String>,
    /// How long a first visit takes.
    pub minutes: Option<f64>,
    /// From 0 to 10.
    pub intensity: Option<f64>,
    /// The biome that it lies in.
    pub biome: Option<usize>,
    /// Its points of interest, such as `landmark`.
    pub points: Vec<String>,
    /// The mechanics that it uses.
    pub mechanics: Vec<String>,
    /// What else is in it, such as `hazard` or `sight-line`.
    pub elements: Vec<String>,
    /// How far a puzzle takes its mechanic, such as `introduce`.
    pub stage: Option<String>,
    /// Whether it has cover.
    pub cover: Option<bool>,
    /// The keys taken on the first visit, one entry for each copy.
    pub keys: Vec<usize>,
    /// Whether progress is saved here.
    pub has_checkpoint: bool,
    /// Whether it gives the player something.
    pub has_reward: bool,
    /// Whether the player can travel from here to any other such room that they have visited.
    pub has_fast_travel: bool,
    /// Whether it is meant to lie off the main route.
    pub is_optional: bool,
}

impl Room {
    /// Whether it is of this type, or has this as a point of interest, mechanic or element.
    pub fn has(&self, thing: &str) -> bool {
        let is_declared = match thing {
            "cover" => self.cover == Some(true),
            "checkpoint" => self.has_checkpoint,
            "fast-travel" => self.has_fast_travel,
            "optional" => self.is_optional,
            _ => false,
        };
        let mut names =
            self.kind.iter().chain(&self.points).chain(&self.mechanics).chain(&self.elements);
        is_declared || names.any(|name| name == thing || name.strip_suffix('s') == Some(thing))
    }

    /// Whether it is of one of these types.
    pub fn is(&self, kinds: &[&str]) -> bool {
        self.kind.as_deref().is_some_and(|kind| kinds.contains(&kind))
    }
}

/// A passage between two rooms.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Link {
    /// One end.
    pub from: usize,
    /// The other.
    pub to: usize,
    /// Whether it leads only from `from` to `to`.
    pub is_one_way: bool,
    /// Whether it is meant as a point of no return.
    pub is_final: bool,
    /// Every key that it takes to open, one entry for each copy. Once open, it stays so.
    pub lock: Vec<usize>,
    /// Sets of keys, of which it takes one besides its `lock`.
    pub any_of: Vec<Vec<usize>>,
    /// Its events: it is shut for good, open or not, once the player has found any of these keys.
    pub closed_by: Vec<usize>,
}

impl Link {
    /// Every key that its `lock` and `any_of` name, as often as they do.
    pub fn keys(&self) -> impl Iterator<Item = usize> {
        self.lock.iter().chain(self.any_of.iter().flatten()).copied()
    }

    /// Whether it takes any key to open.
    pub fn is_locked(&self) -> bool {
        self.keys().next().is_some()
    }

    /// Whether it can always be passed: it has no lock, and nothing closes it.
    pub fn is_free(&self) -> bool {
        !self.is_locked() && self.closed_by.is_empty()
    }
}

/// Baselines hash a plan as it prints, so a link that has no use for a field does not print it.
impl fmt::Debug for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, to, is_one_way, is_final, lock, any_of, closed_by } = self;
        let mut fields = formatter.debug_struct("Link");
        fields.field("from", from).field("to", to).field("is_one_way", is_one_way);
        fields.field("is_final", is_final).field("lock", lock);
        if !any_of.is_empty() {
            fields.field("any_of", any_of);
        }
        if !closed_by.is_empty() {
            fields.field("closed_by", closed_by);
        }
        fields.finish()
    }
}

/// A kind of key. Its copies are alike.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// Unique in its plan.
    pub name: String,
    /// Whether opening a lock uses a copy up.
    pub is_spent: bool,
}

/// A region with a character of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Biome {
    /// Unique in its plan.
    pub name: String,
    /// What it looks like.
    pub look: Option<String>,
    /// The mechanics that it favours.
    pub mechanics: Vec<String>,
    /// Its part in the story.
    pub story: Option<String>,
    /// What no other biome has.
    pub unique: Option<String>,
}

/// A plan as it is written.
#[derive(Clone, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Outline {
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    pub keys: Vec<Key>,
    pub biomes: Vec<Biome>,
    pub start: usize,
    /// Entering any of them wins, and ends play.
    pub exits: Vec<usize>,
}
