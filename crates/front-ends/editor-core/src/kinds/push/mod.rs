//! Push puzzles in the editor.

mod position;

pub use position::{PositionAnalyser, PositionAnalysis, PositionQuery};

use super::{EditableLevel, GridRules, ProofJob, ProofResult, ProvedLevel, SizeError, StartError};
use crate::{DEBOUNCE, Review};
use levelproof_design::{PushVerdict, check_proved, counted};
use levelproof_formats::{Entry, Loaded};
use levelproof_generate::push::{Suggestions, suggest};
use levelproof_proof::{Doubt, Limits, Stop, Verdict};
use levelproof_push::{Cell, Level, Proof, Solver, Thing};

pub(super) const GRID_RULES: GridRules = GridRules {
    name: "push",
    empty: "floor",
    padding: &["wall"],
    terrain: &["wall"],
    can_share: Some(can_share),
    has_keyed_pieces: false,
    tile: 1,
    check_size,
};

fn can_share(one: &str, other: &str) -> bool {
    let named = |name| Thing::ALL.into_iter().find(|thing| thing.name() == name);
    named(one).zip(named(other)).is_some_and(|(one, other)| one.fits_with(other))
}

fn check_size(columns: usize, rows: usize, _tile: i32) -> Result<(), SizeError> {
    Level::check_size(columns, rows).map_err(|error| SizeError::TooLarge(error.to_string()))
}

/// An empty room with a wall round it.
pub(super) fn blank_map() -> String {
    let wall = "##########\n";
    [wall, &"#........#\n".repeat(6), wall].concat()
}

/// A puzzle and its proof.
#[derive(Clone, Debug)]
pub struct ProvedPush {
    /// The puzzle, as it was read.
    pub entry: Box<Entry>,
    /// While a shorter solution is being looked for, this is partial, and stops at [`Stop::Verdict`].
    pub proof: Proof,
}

fn with_proof(entry: &Entry, proof: Proof) -> ProofResult {
    ProofResult::Push(ProvedPush { entry: Box::new(entry.clone()), proof })
}

impl EditableLevel for Entry {
    fn prove(&self, limits: &Limits) -> ProofResult {
        with_proof(self, levelproof_push::decide(&self.level, limits))
    }

    fn prove_and_refine(
        &self,
        level: &Loaded,
        limits: &Limits,
        job: &dyn ProofJob,
    ) -> Option<ProofResult> {
        let send_shorter = |proof| _ = job.send_result(with_proof(self, proof));
        let mut solver = Solver::new(&self.level);
        let verdict = with_proof(self, solver.decide(limits));
        if !verdict.is_improving() {
            return Some(verdict);
        }
        job.send_result(verdict)?;
        // Most searches end within the debounce. The findings do not wait for one that goes on.
        let mut proof = solver.refine(&job.next_limits()?.at_most(DEBOUNCE), send_shorter);
        if let Proof::Partial { stop: stop @ Stop::Time, .. } = &mut proof {
            *stop = Stop::Verdict;
            let so_far = with_proof(self, proof);
            let mut review = so_far.review(level, &job.next_limits()?.at_most(DEBOUNCE));
            review.skipped.clear();
            job.send_result(so_far)?;
            job.send_review(review)?;
            proof = solver.refine(&job.next_limits()?, send_shorter);
        }
        Some(with_proof(self, proof))
    }

    fn started_at(&self, start: Cell) -> Result<Loaded, StartError> {
        let level = &self.level;
        let others_at = |at: Cell| {
            Thing::ALL.into_iter().filter(move |&it| it != Thing::Start && level.holds(at, it))
        };
        let is_inside = start.column < level.width() && start.row < level.height();
        if !is_inside || !others_at(start).all(|thing| thing.fits_with(Thing::Start)) {
            return Err(StartError::Occupied);
        }
        let things_at = |at| others_at(at).chain((at == start).then_some(Thing::Start)).collect();
        let cells: Vec<Vec<Thing>> = level.positions().map(things_at).collect();
        let mut entry = self.clone();
        entry.level = Level::new(level.width(), cells, level.rules())
            .map_err(|error| StartError::Invalid(error.to_string()))?
            .with_budget(level.budget());
        Ok(Loaded::Push(entry))
    }
}

impl ProvedLevel for ProvedPush {
    fn verdict(&self) -> Verdict {
        PushVerdict::of(&self.entry, &self.proof).verdict
    }

    fn provisional(&self) -> Option<Verdict> {
        PushVerdict::of(&self.entry, &self.proof).provisional
    }

    fn doubt(&self) -> Option<String> {
        Doubt::reason(&PushVerdict::of(&self.entry, &self.proof).doubts)
    }

    fn reason(&self) -> String {
        let budget = self.entry.level.budget();
        let budget = budget.map_or("no budget".into(), |it| format!("a budget of {it}"));
        match &self.proof {
            Proof::Shortest(best) => {
                format!("shortest {}, with {budget}", counted(best.moves(), "move"))
            }
            Proof::Impossible => "no number of moves wins".into(),
            Proof::Partial { stop, at_least, best: None } => {
                let known = format!("at least {at_least} moves, with {budget}");
                if self.is_improving() {
                    format!("{known}; looking for the fewest…")
                } else {
                    format!("{known}; {stop}")
                }
            }
            Proof::Partial { stop, at_least, best: Some(best) } => {
                let known = format!("a win in {}, with {budget}", counted(best.moves(), "move"));
                if self.is_improving() {
                    format!("{known}; looking for a shorter one…")
                } else {
                    format!("{known}; the shortest takes at least {at_least}, and {stop}")
                }
            }
        }
    }

    fn review(&self, level: &Loaded, limits: &Limits) -> Review {
        let found = check_proved(&self.entry, self.proof.clone(), limits);
        let cells = self.entry.level.positions().zip(levelproof_push::reachable(&self.entry.level));
        let ground = cells
            .filter(|(_, is_reachable)| *is_reachable)
            .map(|(at, _)| [at.column as f64, at.row as f64, 1.0, 1.0]);
        let facts = [
            found.solutions.filter(|&count| count > 0).map(|count| counted(count, "solution")),
            found.difficulty.map(|it| format!("difficulty about {:.1}", it.score)),
            Review::needs(&Vec::from_iter(found.needs.iter().map(|mechanic| mechanic.name()))),
        ];
        let review = Review {
            findings: found.findings,
            skipped: found.skipped,
            facts: facts.into_iter().flatten().collect(),
            ground: ground.collect(),
            ..Review::default()
        };
        review.ordered_with(&found.verdict.doubts, level)
    }

    fn is_improving(&self) -> bool {
        matches!(self.proof, Proof::Partial { stop: Stop::Verdict, .. })
    }

    fn suggestions(&self, limits: &Limits) -> Option<Suggestions> {
        let Self { entry, proof } = self;
        // Edits are measured against the shortest solution, which has just had all the time there is.
        let has_measure = proof.shortest().is_some()
            || proof.verdict(entry.level.budget()) == Verdict::Unbeatable;
        Some(if has_measure { suggest(&entry.level, limits) } else { Suggestions::default() })
    }
}
