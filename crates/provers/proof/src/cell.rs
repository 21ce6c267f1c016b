//! A place on a map.

use serde::{Deserialize, Serialize};

/// A cell of a map, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Grows to the right.
    pub column: usize,
    /// Grows downward.
    pub row: usize,
}
