//! One item of the checklist.

use serde::Serialize;

/// Whether an item of the checklist is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemStatus {
    /// Shown to be true of every level.
    Passed,
    /// Every level was looked at and no fault was found, by means that can miss one.
    NoneFound,
    /// Found false of some level.
    Failed,
    /// Not checked, or beyond a tool.
    #[serde(rename = "person")]
    NotChecked,
}

/// An item of the checklist: something that should be true of a design.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ChecklistItem {
    /// Its fixed name, such as `playthroughs` or `new-players`.
    pub id: &'static str,
    /// The heading that it comes under.
    pub group: &'static str,
    /// What should be true, or the question to ask.
    pub text: &'static str,
    /// Whether it is true.
    pub standing: ItemStatus,
    /// What that rests on.
    pub evidence: String,
    /// Whether no rule bears on it, so that it is the same question for every design.
    #[serde(skip)]
    pub is_question: bool,
}
