//! Every screen of the games.
//!
//! | Module | Screens |
//! |---|---|
//! | `launcher` | The first screen, from which each game is opened |
//! | `flow` | A campaign's title, story, list of levels and questions |
//! | `puzzle`, `platformer` | A level being played or replayed, one module for each kind |
//! | `endless` | Generated puzzles and their codes |
//! | `settings` | Settings, keys, and the transfer of progress |
//! | `dialogs` | Pages of text, confirmations and the tester's survey |
//!
//! Screens open each other in a ring, from a title to a level to its pause menu and back. So `flow`
//! and `endless` import each other, and so do `flow` and `settings`.

pub(crate) mod dialogs;
pub(crate) mod endless;
pub(crate) mod flow;
pub(crate) mod launcher;
mod platformer;
mod puzzle;
pub(crate) mod settings;
