//! What differs between two records of a level, and whether that is for the worse.

mod alignment;
mod findings;
mod needs;
mod puzzle;
mod verdict;
mod windows;

pub use findings::KnownWarnings;

use crate::results::line_and_column;
use crate::results::record::{Advice, Record, Verdict};
use crate::status::Status;
use alignment::Alignment;
use levelproof_formats::{Loaded, Place};
use serde::Serialize;

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Worse,
    /// What was proved no longer is, and nor is the opposite.
    Unknown,
    /// What would be a warning in any check, and fails none.
    Warning,
    Better,
    Neutral,
}

impl Effect {
    pub fn status(self) -> Status {
        match self {
            Self::Worse => Status::Failed,
            Self::Unknown => Status::Unknown,
            Self::Warning | Self::Better | Self::Neutral => Status::Fine,
        }
    }
}

/// Among changes of one effect, from the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Broken,
    Mended,
    Verdict,
    Finding,
    Shortcut,
    Skippable,
    Tighter,
    Unfinished,
    Doubt,
    Fixed,
    Wider,
    Needs,
    Length,
    Moved,
    Added,
    Removed,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Broken => "broken",
            Self::Mended => "mended",
            Self::Verdict => "verdict",
            Self::Finding => "finding",
            Self::Shortcut => "shortcut",
            Self::Skippable => "skippable",
            Self::Tighter => "tighter",
            Self::Unfinished => "unfinished",
            Self::Doubt => "doubt",
            Self::Fixed => "fixed",
            Self::Wider => "wider",
            Self::Needs => "needs",
            Self::Length => "length",
            Self::Moved => "moved",
            Self::Added => "added",
            Self::Removed => "removed",
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_str(self.name())
    }
}

/// The fields are the JSON's.
#[derive(Clone, Serialize)]
pub struct Change {
    pub source: String,
    pub kind: Kind,
    pub effect: Effect,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[usize; 2]>,
    pub file: String,
    #[serde(flatten, serialize_with = "line_and_column")]
    pub place: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<String>,
    /// Whether `at` is a cell, and not a part of a plan.
    #[serde(skip)]
    pub is_on_map: bool,
    /// Orders changes of one kind: the least is the gravest.
    #[serde(skip)]
    slack: u32,
}

impl Change {
    fn new(kind: Kind, effect: Effect, message: String) -> Self {
        let (source, file) = Default::default();
        let (rule, fix, at, place, inputs) = Default::default();
        Self {
            source,
            kind,
            effect,
            rule,
            message,
            fix,
            at,
            file,
            place,
            inputs,
            is_on_map: true,
            slack: 0,
        }
    }

    /// `is_emptied` says that its file is still there, and gives no level at all.
    pub fn removal(record: &Record, is_emptied: bool) -> Self {
        let (effect, message) = match is_emptied {
            true => (Effect::Worse, "the file is still there, but no level is found in it"),
            false => (Effect::Neutral, "the level that had this name is no longer in the game"),
        };
        let (source, file) =
            (record.source.clone(), super::names::split(&record.source).0.to_owned());
        Self { source, file, ..Self::new(Kind::Removed, effect, message.to_owned()) }
    }

    fn at(self, at: impl Into<Option<[usize; 2]>>) -> Self {
        Self { at: at.into(), ..self }
    }

    fn advised(self, Advice { fix, place, inputs }: &Advice) -> Self {
        Self { fix: fix.clone(), place: place.clone(), inputs: inputs.clone(), ..self }
    }

    pub fn rank(&self) -> (Effect, Kind, u32) {
        (self.effect, self.kind, self.slack)
    }

    /// Its kind, or for a finding its rule.
    pub fn label(&self) -> String {
        match (self.kind, &self.rule) {
            (Kind::Finding, Some(rule)) => format!("new {rule}"),
            (Kind::Fixed, Some(rule)) => format!("fixed {rule}"),
            (kind, _) => kind.name().to_owned(),
        }
    }

    /// Its message, after its cell if it has one.
    pub fn sentence(&self) -> String {
        let cell = self.at.filter(|_| self.is_on_map);
        let cell = cell.map(|[column, row]| format!(" (column {column}, row {row})"));
        format!("{}{}", self.message, cell.unwrap_or_default())
    }
}

/// A level's two records.
#[derive(Clone, Copy)]
struct Pair<'a> {
    before: &'a Record,
    after: &'a Record,
    /// `None` in a plan.
    alignment: Option<&'a Alignment>,
}

impl Pair<'_> {
    /// How many columns and rows apart two places are, but for any that were inserted.
    fn distance(self, before: [usize; 2], after: [usize; 2]) -> Option<[usize; 2]> {
        Some(self.alignment?.distance(before, after))
    }
}

fn file_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).to_owned()
}

/// The changes to one level, the worst first. `before` is `None` for a new one.
pub fn between(
    before: Option<&Record>,
    after: &Record,
    level: &Loaded,
    known: &KnownWarnings,
) -> Vec<Change> {
    let alignment = before.and_then(|it| Alignment::of(it.sketch.as_ref(), after.sketch.as_ref()));
    let pair = before.map(|before| Pair { before, after, alignment: alignment.as_ref() });
    let mut all = Vec::from_iter(verdict::change(before, after));
    // What else differs in a level that has just been broken follows from that.
    if all.iter().all(|change| change.kind != Kind::Broken) {
        all.extend(findings::changes(pair, after, known));
    }
    if let Some(pair) = pair {
        let [old, new] = [pair.before, after].map(|it| file_name(it.identity().map_file()));
        all.extend((old != new).then(|| {
            Change::new(Kind::Moved, Effect::Neutral, format!("it was {}", pair.before.source))
        }));
        all.extend(puzzle::changes(pair));
        if (pair.before.verdict, after.verdict) == (Verdict::Beatable, Verdict::Beatable) {
            all.extend(needs::changes(pair).into_iter().chain(windows::changes(pair)));
        }
    }
    for change in &mut all {
        // Only a longer search can tell anything new of an unchanged level, but for its campaign.
        if after.unstored.is_unchanged
            && after.unstored.is_searched
            && change.effect < Effect::Warning
        {
            change.effect = Effect::Warning;
            change.message += "; the level is unchanged, but this check had more time or memory";
        }
        let cell = change.at.and_then(|[column, row]| level.place_at(column, row));
        change.place = change.place.take().or(cell);
        change.file = change.place.as_ref().map_or(level.file(), |place| &place.file).to_owned();
        change.source = level.source().to_owned();
        change.is_on_map = after.sketch.as_ref().is_none_or(|sketch| sketch.size().is_some());
    }
    all.sort_by_key(Change::rank);
    all
}
