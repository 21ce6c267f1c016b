//! What a save knows a level by.

use super::playable::Playable;
use levelproof_formats::{Loaded, Text};

/// A level's file, title and fingerprint. An edit seldom changes all three at once.
pub(crate) struct LevelIdentity {
    /// With no folder, which would depend on where the game was started from.
    pub(crate) file: String,
    /// Empty if it has none, or only a number, which would change with its position.
    pub(crate) title: String,
    pub(crate) fingerprint: String,
    /// What the fingerprint was when every start and checkpoint lay on the grid, as in format 1.
    pub(crate) grid_fingerprint: String,
}

impl LevelIdentity {
    pub(crate) fn of(level: &Loaded, playable: Playable) -> Self {
        let title = level.title().map(Text::english).filter(|title| title.parse::<u32>().is_err());
        let fingerprint = level.fingerprint();
        Self {
            file: level.file().rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
            title: title.unwrap_or_default().to_owned(),
            grid_fingerprint: playable
                .platform()
                .map_or_else(|| fingerprint.clone(), |entry| entry.level.grid_fingerprint()),
            fingerprint,
        }
    }

    /// Whether a fingerprint from a save of format 1 is of this level.
    pub(crate) fn had(&self, fingerprint: &str) -> bool {
        fingerprint == self.fingerprint || fingerprint == self.grid_fingerprint
    }
}
