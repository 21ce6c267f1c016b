//! What a cell holds, which is what its mark stands for in the legend.

use levelproof_platform::{Kind, Piece, Unit};
use serde_json::{Map, Value as Json};

/// The key of a legend's table that names its things.
pub(super) const THING: &str = "thing";

/// What a cell holds. Bare floor or shadow is nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellContents {
    pub(super) names: Vec<&'static str>,
    /// What its entry in the legend says besides, such as a spring's `speed`.
    pub(super) keys: Map<String, Json>,
}

/// The keys that a new piece of a kind is given, each with its value as TOML: those that it must
/// have, and how far it goes if it moves.
pub fn starting_keys(kind: &Kind) -> impl Iterator<Item = (&'static str, &'static str)> {
    let keys = kind.keys.iter().filter(|key| key.is_required || key.unit == Unit::Tiles);
    keys.map(|key| (key.name, key.example))
}

/// Whether a thing is more than wall, light or shadow.
pub(super) fn is_piece(thing: &&str) -> bool {
    !matches!(*thing, "wall" | "light" | "shadow")
}

/// Light falls through every cell that holds something, until wall or shadow.
pub(super) fn is_lit(things: &[&str], is_under_light: bool) -> bool {
    things.contains(&"light") || is_under_light && !things.is_empty() && things.iter().all(is_piece)
}

impl CellContents {
    pub(super) fn of(names: &[&'static str]) -> Self {
        Self { names: names.to_vec(), keys: Map::new() }
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    /// The kind of its piece, if it is in a platform level and that can have keys.
    pub(super) fn kind(&self) -> Option<&'static Kind> {
        self.names.iter().rev().find_map(|name| Piece::kind_named(name))
    }

    /// Whether both hold the same piece with the same keys, in light or not.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.kind().map(|kind| kind.name) == other.kind().map(|kind| kind.name)
            && self.keys == other.keys
    }

    /// Takes out a thing, and the keys that only it had a use for.
    pub(super) fn remove(&mut self, name: &str) {
        let takes = |name: &str, key: &str| {
            Piece::kind_named(name).is_some_and(|kind| kind.key(key).is_some())
        };
        self.names.retain(|&other| other != name);
        self.keys
            .retain(|key, _| !takes(name, key) || self.names.iter().any(|other| takes(other, key)));
    }

    /// The same contents in a canonical form, so that equal ones compare equal.
    pub(super) fn normalised(&self) -> Self {
        let mut names = self.names.clone();
        names.retain(|&name| name != "floor");
        names.sort_unstable();
        names.dedup();
        if names == ["shadow"] {
            names.clear();
        }
        let has_piece = names.iter().any(is_piece);
        Self { names, keys: if has_piece { self.keys.clone() } else { Map::new() } }
    }
}
