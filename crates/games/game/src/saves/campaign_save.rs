//! One campaign's part of the progress file, as it is stored.

use crate::campaign::LevelIdentity;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Not;

/// How far the player has come in one campaign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CampaignSave {
    /// Whether the last level is won and the story's end has yet to be shown.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) ending_due: bool,
    /// The levels that the player has reached, in order, and then any that the campaign no longer
    /// has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) levels: Vec<SavedLevel>,
    /// The letter of each glyph learned since the last new game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) codex: BTreeMap<String, char>,
    /// Format 1's count of the levels that are won. It stays until its campaign is next played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) passed: Option<usize>,
    /// Format 1's one attempt, which stays as long.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bookmark: Option<Bookmark>,
}

/// A level that the player has reached, as it was when it was last saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedLevel {
    /// From 1.
    pub(super) number: usize,
    pub(super) file: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) title: String,
    /// Of the level that `inputs` were made in.
    pub(super) fingerprint: String,
    /// Whether it is won, and its questions answered.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) won: bool,
    /// Whether play goes on from it.
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) current: bool,
    /// Its unfinished attempt.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) inputs: String,
}

impl SavedLevel {
    pub(super) fn new(index: usize, identity: &LevelIdentity) -> Self {
        Self {
            number: index + 1,
            file: identity.file.clone(),
            title: identity.title.clone(),
            fingerprint: identity.fingerprint.clone(),
            ..Self::default()
        }
    }
}

/// The one unfinished attempt that format 1 kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bookmark {
    /// From 1.
    pub(super) level: usize,
    pub(super) fingerprint: String,
    pub(super) inputs: String,
}
