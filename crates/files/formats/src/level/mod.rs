//! What levels of every kind share: the [`Entry`] that holds one, its warnings, and the parts of a
//! level file that do not depend on the kind.

mod cell_offsets;
mod check_fingerprint;
mod entry;
pub(crate) mod run_length;
mod text_grid;
mod top_keys;
mod warnings;

pub(crate) use cell_offsets::CellOffsets;
pub(crate) use check_fingerprint::Digest;
pub use entry::Entry;
pub(crate) use text_grid::{GridCells, Mark, MarkGrid, shared_indent};
pub(crate) use top_keys::TopKeys;
pub use warnings::Warnings;
