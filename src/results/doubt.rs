use super::json::line_and_column;
use levelproof_formats::{Entry, Place};
use levelproof_proof::{Doubt, UnknownKind};
use serde::{Serialize, Serializer};

fn kind_name<S: Serializer>(kind: &UnknownKind, json: S) -> Result<S::Ok, S::Error> {
    json.serialize_str(kind.name())
}

/// Something that is not known of the designer's game, and that a verdict could depend on.
#[derive(Serialize)]
pub struct DoubtReport {
    #[serde(serialize_with = "kind_name")]
    pub kind: UnknownKind,
    pub what: String,
    pub at: [usize; 2],
    pub file: String,
    #[serde(flatten, serialize_with = "line_and_column")]
    pub place: Option<Place>,
    pub fix: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<String>,
    /// Whether it is about a move that the game file lists in `other_moves`.
    #[serde(skip)]
    pub is_of_declared_move: bool,
}

impl DoubtReport {
    pub fn all<L, S>(entry: &Entry<L, S>, doubts: &[Doubt]) -> Vec<Self> {
        let report = |Doubt { unknown, column, row }: &Doubt| {
            let in_script = unknown.script_line.clone().map(|(file, line)| Place {
                file,
                line,
                column: 1,
                excerpt: String::new(),
                caret: 0,
            });
            let place = in_script.or_else(|| entry.place_at(*column, *row));
            Self {
                kind: unknown.kind,
                what: unknown.what.clone(),
                at: [*column, *row],
                file: place.as_ref().map_or(entry.file(), |place| &place.file).to_owned(),
                place,
                fix: unknown.fix.clone(),
                setting: unknown.setting.clone(),
                is_of_declared_move: unknown.declared_move.is_some(),
            }
        };
        doubts.iter().map(report).collect()
    }

    /// What would settle it, in one sentence.
    pub fn remedy(&self) -> String {
        let setting = self.setting.as_ref().map(|line| format!(": `{line}`"));
        format!("{}{}", self.fix, setting.unwrap_or_default())
    }

    /// For a doubt about a line of a script: its file and line, and what is said of it.
    pub fn in_script(&self) -> Option<(&str, &str)> {
        let line = self.place.as_ref().map(|place| format!("{}:{}", place.file, place.line))?;
        let what = self.what.strip_prefix(&line)?.strip_prefix(": ")?;
        Some((&self.what[..line.len()], what))
    }

    /// A guess is about the game file, and not about a place in the level.
    pub fn is_guess(&self) -> bool {
        self.kind == UnknownKind::Guess
    }
}
