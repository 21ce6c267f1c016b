//! Something for a designer to act on.

use crate::Picture;

/// A finding, a doubt, a missed target or a piece of advice.
#[derive(Clone, Debug)]
pub struct Note {
    /// The name of its rule or topic. Notes of one kind are listed together.
    pub kind: &'static str,
    /// How soon it should be seen to.
    pub urgency: Urgency,
    /// What is wrong.
    pub message: String,
    /// How to put it right.
    pub fix: String,
    /// Where, in words, unless it is about a whole level or campaign.
    pub place: Option<String>,
    /// The cell of that place.
    pub at: Option<[usize; 2]>,
    /// The file and line to change, if they are known.
    pub written: Option<String>,
    /// Its number on the picture of its level.
    pub pin: Option<usize>,
    /// A small picture of its place.
    pub close_up: Option<CloseUp>,
}

/// What a [`Note`] is, from the most urgent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Urgency {
    /// A finding that fails the check.
    Error,
    /// What keeps a level from having a verdict.
    Unknown,
    /// A finding that is a warning.
    Warning,
    /// A figure that is outside its target.
    MissedTarget,
    /// Something that recorded players had trouble with.
    Playtest,
    /// Rules that did not finish.
    Unchecked,
    /// Any other finding, and advice.
    Advice,
}

/// A small picture of a place.
#[derive(Clone, Debug)]
pub enum CloseUp {
    /// Of a map.
    Png(Picture),
    /// Of a plan. This goes into the page as it is, so its text must already be escaped.
    Svg(String),
}

impl Note {
    /// The kind of a recorded time that misses its target.
    pub const RECORDED_TIME: &str = "recorded-time";

    /// A note with no place.
    pub fn new(kind: &'static str, urgency: Urgency, message: String, fix: String) -> Self {
        Self {
            kind,
            urgency,
            message,
            fix,
            place: None,
            at: None,
            written: None,
            pin: None,
            close_up: None,
        }
    }
}
