//! Which tile numbers a map's tilesets have.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The tiles of a tileset, by their numbers within it.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TileIds {
    /// Its file does not say.
    #[default]
    Unknown,
    /// This many, from 0.
    Sheet(u64),
    /// Separate images, whose numbers may have gaps.
    Collection(Arc<BTreeSet<u64>>),
}

impl TileIds {
    pub(crate) fn has(&self, id: u32) -> bool {
        self.has_any(id.into()..=id.into())
    }

    pub(super) fn has_any(&self, ids: RangeInclusive<u64>) -> bool {
        match self {
            Self::Unknown => true,
            Self::Sheet(count) => ids.start() < count,
            Self::Collection(all) => all.range(ids).next().is_some(),
        }
    }

    pub(super) fn span(&self) -> Option<RangeInclusive<u64>> {
        match self {
            Self::Unknown => None,
            Self::Sheet(count) => Some(0..=count.checked_sub(1)?),
            Self::Collection(all) => Some(*all.first()?..=*all.last()?),
        }
    }
}

/// A tileset as one map numbers it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TileNumbers {
    /// The map's number for its tile 0.
    pub(crate) first: u64,
    pub(crate) name: String,
    pub(crate) ids: TileIds,
}

/// A use of a tile number that no tileset has.
pub(crate) struct UnknownTile {
    /// As the map's data has it, without flips.
    pub(crate) number: u64,
    /// An index into the map's `prototypes`.
    pub(crate) prototype: u32,
    /// Where it is written.
    pub(crate) offset: usize,
}
