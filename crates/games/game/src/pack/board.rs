//! A push level as plain data, for a pack or for a search on another thread.

use levelproof_push::{Rules, Thing};
use serde::{Deserialize, Serialize};

/// A push level as plain data.
#[derive(Serialize, Deserialize)]
pub(crate) struct Board {
    rules: Rules,
    budget: Option<u32>,
    width: usize,
    /// In reading order. Each has a bit for each of [`Thing::ALL`] that it holds.
    cells: Vec<u32>,
}

impl Board {
    pub(crate) fn of(level: &levelproof_push::Level) -> Self {
        let cell = |at| {
            let things = (0..).zip(Thing::ALL).filter(|&(_, thing)| level.holds(at, thing));
            things.map(|(bit, _)| 1_u32 << bit).sum()
        };
        let cells = level.positions().map(cell).collect();
        Self { rules: level.rules(), budget: level.budget(), width: level.width(), cells }
    }

    pub(crate) fn level(&self) -> Result<levelproof_push::Level, levelproof_push::LevelError> {
        let things = |cell: &u32| -> Vec<Thing> {
            let held = (0..).zip(Thing::ALL).filter(|(bit, _)| cell & (1_u32 << bit) != 0);
            held.map(|(_, thing)| thing).collect()
        };
        let level =
            levelproof_push::Level::new(self.width, self.cells.iter().map(things), self.rules)?;
        Ok(level.with_budget(self.budget))
    }
}
