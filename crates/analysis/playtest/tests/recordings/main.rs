//! Reads and replays recordings. Their inputs are scripted here, and are no one's play.

mod figures;
mod files;
mod support;
