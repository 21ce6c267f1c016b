//! A line in the list of a project's levels.

use crate::Cached;
use levelproof_proof::Verdict;
use std::path::PathBuf;

/// One level of a project.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListedLevel {
    /// Its file's path from the project's folder, and its title if that file has several levels.
    pub name: String,
    /// The heading that it is listed under: its folder, or a file of several levels.
    pub group: String,
    /// What it is called under that heading.
    pub title: String,
    /// Nothing until it has been tried.
    pub status: Option<Cached<LevelStatus>>,
    /// The file that lists or holds it.
    pub(crate) file: PathBuf,
    /// Which of that file's levels it is.
    pub(crate) index: usize,
    /// The file that holds its map.
    pub(crate) map: PathBuf,
}

/// What is known of a listed level.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelStatus {
    /// Why the reader refuses it.
    Refused(String),
    /// Its verdict.
    Judged(Verdict),
    /// Its verdict with its doubts set aside. With them it is unknown.
    Provisional(Verdict),
}
