//! What `check` and `solve` say of a push level.

use crate::results::{Cause, CheckReport, DoubtReport, LevelReport, line_and_column, pair};
use crate::terminal::Caret;
use levelproof_design::study::Study;
use levelproof_design::{Diagnosis, Doubt, PushDifficulty, PushVerdict, Review, Term, counted};
use levelproof_formats::{Entry, Place};
use levelproof_push::{Cell, Proof, Solution, Verdict};
use serde::Serialize;

/// The most cells of a cause that are looked up in the file, which is enough to fill an excerpt.
const MAX_CARETS: usize = 200;

#[derive(Default, Serialize)]
pub(super) struct PushDetails {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortest: Option<u32>,
    /// A lower bound on `shortest`, when that is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u32>,
    /// The moves of the shortest solution that was found, if they are more than the budget.
    #[serde(skip)]
    moves_over_budget: Option<u32>,
    /// Why no number of moves wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<CauseReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty_parts: Option<DifficultyParts>,
}

#[derive(Serialize)]
pub(super) struct CauseReport {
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
    pub diagnosis: Diagnosis,
}

/// What a difficulty is made of.
#[derive(Serialize)]
struct DifficultyParts {
    strategy: f32,
    resource: f32,
    /// Whether it rests on a search that did not finish.
    rough: bool,
    terms: Vec<TermReport>,
}

#[derive(Serialize)]
struct TermReport {
    name: &'static str,
    value: f64,
    points: f32,
}

impl From<&PushDifficulty> for DifficultyParts {
    fn from(difficulty: &PushDifficulty) -> Self {
        let term = |&Term { name, value, points }| TermReport { name, value, points };
        Self {
            strategy: difficulty.strategy,
            resource: difficulty.resource,
            rough: difficulty.is_rough,
            terms: difficulty.terms.iter().map(term).collect(),
        }
    }
}

impl CauseReport {
    fn new(entry: &Entry, diagnosis: Diagnosis) -> Self {
        let Diagnosis { cause, at, .. } = &diagnosis;
        let pairs = |cells: &[Cell]| cells.iter().copied().map(pair).collect();
        let place = entry.place(*at);
        Self {
            kind: cause.kind.name(),
            message: diagnosis.message.clone(),
            fix: diagnosis.fix,
            at: pair(*at),
            crates: pairs(&cause.crates),
            targets: pairs(&cause.targets),
            room: pairs(&cause.room),
            obstacles: pairs(&cause.obstacles),
            file: place.as_ref().map_or(entry.file(), |place| &place.file).to_owned(),
            place,
            diagnosis,
        }
    }

    fn with_carets(&self, entry: &Entry) -> Cause {
        let Diagnosis { cause, at, .. } = &self.diagnosis;
        let primary = [at].into_iter().chain(cause.subjects()).map(|&cell| (cell, true));
        let marked = primary.chain(cause.related().map(|cell| (cell, false))).take(MAX_CARETS);
        let caret = |(cell, is_primary)| Some(Caret { place: entry.place(cell)?, is_primary });
        Cause {
            message: self.message.clone(),
            fix: self.fix,
            at: self.at,
            file: self.file.clone(),
            place: self.place.clone(),
            carets: marked.filter_map(caret).collect(),
        }
    }
}

pub(super) fn solved(entry: &Entry, proof: &Proof, diagnosis: Option<Diagnosis>) -> LevelReport {
    let (report, details) = of_proof(entry, proof, diagnosis);
    summarised(report, details)
}

pub(super) fn checked(entry: &Entry, review: &Review) -> LevelReport {
    let (mut report, mut details) = of_proof(entry, &review.proof, review.diagnosis.clone());
    let needs = review.needs.iter().map(|mechanic| mechanic.name()).collect();
    let check = CheckReport::new(entry.file(), needs, &review.findings, &review.skipped);
    report.check = Some(CheckReport { design: Some(Study::of_push(entry, review)), ..check });
    details.solutions = review.solutions;
    details.difficulty = review.difficulty.as_ref().map(|difficulty| difficulty.score);
    details.difficulty_parts = review.difficulty.as_ref().map(DifficultyParts::from);
    summarised(report, details)
}

fn of_proof(
    entry: &Entry,
    proof: &Proof,
    diagnosis: Option<Diagnosis>,
) -> (LevelReport, PushDetails) {
    let budget = entry.level.budget();
    let PushVerdict { verdict, provisional, doubts, .. } = PushVerdict::of(entry, proof);
    let solution = proof.solution().filter(|_| proof.verdict(budget) == Verdict::Beatable);
    let spelling = solution.map(|solution| solution.spelling().to_owned());
    // A verdict that is in doubt has no cause.
    let diagnosis = diagnosis.filter(|_| verdict == Verdict::Unbeatable);
    let mut details = PushDetails {
        budget,
        moves_over_budget: proof.solution().filter(|_| solution.is_none()).map(Solution::moves),
        cause: diagnosis.map(|diagnosis| CauseReport::new(entry, diagnosis)),
        ..PushDetails::default()
    };
    let mut report = LevelReport {
        provisional,
        doubts: DoubtReport::all(entry, &doubts),
        moves: solution.map(Solution::moves),
        cause: details.cause.as_ref().map(|cause| cause.with_carets(entry).into()),
        ..LevelReport::new(entry, verdict)
    };
    if provisional.is_some() {
        report.provisional_solution = spelling;
        report.reason = Doubt::reason(&doubts);
    } else {
        report.solution = spelling;
        details.shortest = proof.shortest();
        if let Proof::Partial { stop, at_least, .. } = proof {
            report.reason = Some(stop.to_string());
            details.at_least = Some(*at_least);
        }
    }
    (report, details)
}

fn summarised(report: LevelReport, details: PushDetails) -> LevelReport {
    let summary = match (report.provisional, report.verdict) {
        (Some(provisional), _) => {
            let length = report.moves.map(|count| format!(" in {}", moves(count)));
            format!(", but provisionally {}{}", provisional.name(), length.unwrap_or_default())
        }
        (None, Verdict::Beatable) => details.length(&report) + &details.figures(&report),
        (None, Verdict::Unknown) => details.progress(&report) + &details.figures(&report),
        (None, Verdict::Unbeatable) => details.shortfall(),
    };
    LevelReport { summary, details: Box::new(details), ..report }
}

fn moves(count: u32) -> String {
    counted(count, "move")
}

impl PushDetails {
    /// How long a beatable level's solution is.
    fn length(&self, report: &LevelReport) -> String {
        if let Some(shortest) = self.shortest {
            return format!(" in {}", moves(shortest));
        }
        let bound = self.at_least.filter(|&count| count > 0);
        format!(
            " in {}, perhaps fewer{}: {}",
            moves(report.moves.unwrap_or_default()),
            bound.map(|count| format!(" but at least {count}")).unwrap_or_default(),
            report.reason.as_deref().unwrap_or_default()
        )
    }

    /// How far the search of an unknown level got.
    fn progress(&self, report: &LevelReport) -> String {
        let found = self.moves_over_budget.map(|count| format!(" and finding a win in {count}"));
        format!(
            ": {} after ruling out under {}{}",
            report.reason.as_deref().unwrap_or_default(),
            moves(self.at_least.unwrap_or_default()),
            found.unwrap_or_default()
        )
    }

    /// How far an unbeatable level is from being won within its budget.
    fn shortfall(&self) -> String {
        let budget = self.budget.unwrap_or_default();
        let over = format!(": it takes more than the budget of {budget}");
        match (self.shortest, self.at_least, self.moves_over_budget) {
            (Some(shortest), ..) => {
                let excess = shortest - budget;
                format!(": it takes {}, {excess} over the budget of {budget}", moves(shortest))
            }
            (None, Some(_), Some(found)) => format!("{over}, and can be won in {found}"),
            (None, Some(_), None) => format!("{over}, if it can be won at all"),
            (None, None, _) => " in any number of moves".into(),
        }
    }

    /// The budget, and what `check` has measured.
    fn figures(&self, report: &LevelReport) -> String {
        let mut text = String::new();
        text.extend(self.budget.map(|budget| format!("; budget {budget}")));
        if let Some(count) = self.solutions {
            let at_least = if count == u64::MAX { "at least " } else { "" };
            text += &format!(", {at_least}{}", counted(count, "solution"));
        }
        // Every Sokoban level needs a crate pushed, which is not worth a line of each.
        let needs = report.needs();
        if !needs.is_empty() && (report.game != "sokoban" || needs != ["crate"]) {
            text += &format!("; needs {}", needs.join(", "));
        }
        let is_rough = self.difficulty_parts.as_ref().is_some_and(|parts| parts.rough);
        let roughly = if is_rough { "roughly " } else { "" };
        text.extend(self.difficulty.map(|score| format!("; difficulty {roughly}{score:.1}")));
        text
    }
}
