//! The small cause of an unbeatable puzzle, for scripts and for people.

use super::report::line_and_column;
use super::text::{BAD, DIM, location, plain};
use anstyle::Style;
use levelproof_design::Diagnosis;
use levelproof_formats::{Entry, Place};
use levelproof_push::Cell;
use serde::Serialize;

/// Of the file, in one excerpt.
const MAX_LINES: usize = 8;
/// The cells that are looked up in the file, which is enough to fill those lines.
const MAX_CARETS: usize = 200;

#[derive(Serialize)]
pub struct CauseReport {
    kind: &'static str,
    message: String,
    fix: &'static str,
    at: [usize; 2],
    crates: Vec<[usize; 2]>,
    targets: Vec<[usize; 2]>,
    room: Vec<[usize; 2]>,
    obstacles: Vec<[usize; 2]>,
    file: String,
    #[serde(flatten, serialize_with = "line_and_column")]
    place: Option<Place>,
    #[serde(skip)]
    carets: Vec<Caret>,
    #[serde(skip)]
    pub diagnosis: Diagnosis,
}

/// `^` under what the message points at, and `-` under what else it mentions.
struct Caret {
    place: Place,
    mark: char,
}

impl CauseReport {
    pub fn new(entry: &Entry, diagnosis: Diagnosis) -> Self {
        let Diagnosis { cause, at, .. } = &diagnosis;
        let cells = |cells: &[Cell]| cells.iter().map(|at| [at.column, at.row]).collect();
        let subjects = [at].into_iter().chain(cause.subjects()).map(|&at| (at, '^'));
        let marked = subjects.chain(cause.related().map(|at| (at, '-'))).take(MAX_CARETS);
        let carets = marked.filter_map(|(at, mark)| Some(Caret { place: entry.place(at)?, mark }));
        let place = entry.place(*at);
        Self {
            kind: cause.kind.name(),
            message: diagnosis.message.clone(),
            fix: diagnosis.fix,
            at: [at.column, at.row],
            crates: cells(&cause.crates),
            targets: cells(&cause.targets),
            room: cells(&cause.room),
            obstacles: cells(&cause.obstacles),
            file: place.as_ref().map_or(entry.file(), |place| &place.file).to_owned(),
            place,
            carets: carets.collect(),
            diagnosis,
        }
    }

    /// For a level with no finding that says it.
    pub fn text(&self) -> String {
        let at = location(&self.file, self.place.as_ref());
        let (message, excerpt, fix) = (&self.message, self.excerpt(BAD), self.fix);
        format!("  {at}: {BAD}cause{BAD:#}: {message}{excerpt}\n    fix: {fix}")
    }

    /// The same, as lines with no colour or excerpt.
    pub fn annotation(&self) -> [String; 2] {
        let [column, row] = self.at;
        [
            format!("cause: at column {column}, row {row}, {}", self.message),
            format!("fix: {}", self.fix),
        ]
    }

    /// Each line of the file that holds one of the cells, over its carets. Several lines are numbered.
    pub fn excerpt(&self, style: Style) -> String {
        // A long line is shown in parts, so carets go together only if they have the same part.
        let part = |caret: &Caret| (caret.place.line, caret.place.column - caret.place.caret);
        let mut carets: Vec<_> =
            self.carets.iter().filter(|it| !it.place.excerpt.trim().is_empty()).collect();
        carets.sort_by_key(|caret| part(caret));
        let lines: Vec<_> = carets.chunk_by(|one, other| part(one) == part(other)).collect();
        let digits = match lines[..] {
            [_, .., last] => last[0].place.line.to_string().len() + 1,
            _ => 0,
        };
        let mut text = String::new();
        for carets in lines.iter().take(MAX_LINES) {
            let Place { line, excerpt, .. } = &carets[0].place;
            let mark_at = |column| carets.iter().find(|it| it.place.caret == column);
            let last = carets.iter().map(|it| it.place.caret).max().unwrap_or_default();
            let marks: String =
                (0..=last).map(|it| mark_at(it).map_or(' ', |it| it.mark)).collect();
            let number = if digits == 0 { String::new() } else { format!("{line} ") };
            text += &format!("\n    {DIM}{number:>digits$}|{DIM:#} {}", plain(excerpt));
            text += &format!("\n    {DIM}{:digits$}|{DIM:#} {style}{marks}{style:#}", "");
        }
        if lines.len() > MAX_LINES {
            text += &format!("\n    {DIM}and more below, which `render` shows{DIM:#}");
        }
        text
    }
}
