//! What recordings add to a run: the files left out, and the checklist lines that they settle.

use crate::terminal;
use levelproof_design::counted;
use levelproof_design::study::{ChecklistItem, ItemStatus};
use levelproof_playtest::{Basis, Fit, LeftOut, Study, Subject};
use serde::Serialize;

/// Fewer runs than this settle nothing.
pub const MIN_RUNS: usize = 3;
const MAX_NAMED: usize = 3;
/// For each reason, on standard error.
const MAX_REMARKS: usize = 10;

/// What became of a folder of recordings.
#[derive(Serialize)]
pub struct RecordingsReport {
    pub files: usize,
    pub left_out: Vec<LeftOut>,
}

impl RecordingsReport {
    pub fn print(&self) {
        for same in self.left_out.chunk_by(|one, other| one.reason == other.reason) {
            for LeftOut { file, message, .. } in same.iter().take(MAX_REMARKS) {
                terminal::print_note(&terminal::sanitized(&format!("Left out {file}: {message}")));
            }
            if same.len() > MAX_REMARKS {
                terminal::print_note(&format!(
                    "Left out {} more like that",
                    same.len() - MAX_REMARKS
                ));
            }
        }
        let used = self.files - self.left_out.len();
        terminal::print_note(&format!(
            "Replayed {used} of {}",
            counted(self.files as u64, "recording")
        ));
    }
}

/// What one level's unassisted runs say to the checklist.
#[derive(Default)]
pub struct PlaytestSummary {
    source: String,
    wins: usize,
    answers: usize,
    fit: Option<Fit>,
    unfair: Option<&'static str>,
}

impl PlaytestSummary {
    pub fn new(source: &str, study: Option<&Study>) -> Self {
        let source = source.to_owned();
        let Some(figures) = study.and_then(|study| study.unassisted.as_ref()) else {
            return Self { source, ..Self::default() };
        };
        let questions = || figures.questions.iter();
        let mut troubles =
            questions().filter(|it| it.runs >= MIN_RUNS && it.is_trouble == Some(true));
        Self {
            source,
            wins: figures.won,
            answers: questions().filter(|it| it.basis == Basis::Declared).map(|it| it.runs).sum(),
            fit: figures.time.fit.filter(|_| figures.time.runs >= MIN_RUNS),
            unfair: troubles.find_map(|question| match question.subject {
                Subject::Shadow => Some("players die just short of shadow"),
                Subject::Checkpoints => Some("a checkpoint's restarts all ran out of charge"),
                _ => None,
            }),
        }
    }
}

/// The levels of which something can be said, if there are any.
fn named(
    levels: &[PlaytestSummary],
    why: impl Fn(&PlaytestSummary) -> Option<String>,
) -> Option<String> {
    let said =
        levels.iter().filter_map(|level| Some(format!("{} ({})", level.source, why(level)?)));
    let mut said: Vec<_> = said.collect();
    let more = said.len().saturating_sub(MAX_NAMED);
    said.truncate(MAX_NAMED);
    said.extend((more > 0).then(|| format!("and {more} more")));
    (!said.is_empty()).then(|| said.join("; "))
}

/// What was measured of players takes the place of an estimate. With no `levels`, nothing changes.
pub fn settle(checklist: &mut [ChecklistItem], levels: &[PlaytestSummary]) {
    for line in checklist.iter_mut().filter(|_| !levels.is_empty()) {
        let settled = match line.id {
            "playthroughs" => Some(playthroughs(levels)),
            "duration" => duration(levels),
            "fairness" => named(levels, |level| level.unfair.map(str::to_owned)).map(|named| {
                let before =
                    if line.standing == ItemStatus::Failed { line.evidence.as_str() } else { "" };
                (
                    ItemStatus::Failed,
                    format!("{before} Recordings fail it in {named}.").trim().into(),
                )
            }),
            "new-players" => {
                let answers =
                    counted(levels.iter().map(|it| it.answers as u64).sum::<u64>(), "answer");
                let evidence = format!("The recordings hold {answers}, but not who was new.");
                Some((line.standing, format!("{} {evidence}", line.evidence)))
            }
            _ => None,
        };
        if let Some(settled) = settled {
            (line.standing, line.evidence) = settled;
        }
    }
}

fn playthroughs(levels: &[PlaytestSummary]) -> (ItemStatus, String) {
    let wins = |level: &PlaytestSummary| {
        (level.wins < MIN_RUNS).then(|| counted(level.wins as u64, "win"))
    };
    match named(levels, wins) {
        Some(named) => (
            ItemStatus::NotChecked,
            format!("Fewer than {MIN_RUNS} unassisted wins are recorded in {named}."),
        ),
        None => (
            ItemStatus::Passed,
            format!("Each level has {MIN_RUNS} or more recorded, unassisted wins."),
        ),
    }
}

fn duration(levels: &[PlaytestSummary]) -> Option<(ItemStatus, String)> {
    let miss = |level: &PlaytestSummary| match level.fit? {
        Fit::Under => Some("under".into()),
        Fit::Over => Some("over".into()),
        Fit::Within => None,
    };
    if let Some(named) = named(levels, miss) {
        return Some((
            ItemStatus::Failed,
            format!("The median recorded win misses its target in {named}."),
        ));
    }
    let passed =
        (ItemStatus::Passed, "Each level's median recorded win is within its target.".into());
    levels.iter().all(|level| level.fit.is_some()).then_some(passed)
}
