//! Platform levels in the editor.

use super::{EditableLevel, GridRules, ProofResult, ProvedLevel, SizeError, StartError};
use crate::Review;
use levelproof_design::check_platform;
use levelproof_formats::{Loaded, Look, PlatformEntry};
use levelproof_platform::{Area, Cell, Level, Proof};
use levelproof_proof::{Limits, Verdict};

pub(super) fn grid_rules(level: &Level) -> GridRules {
    GridRules {
        name: "platform",
        empty: "shadow",
        padding: &[],
        terrain: &["wall", "light", "one-way", "light-platform", "ladder", "spikes"],
        can_share: None,
        has_keyed_pieces: true,
        tile: level.blueprint().tile,
        check_size,
    }
}

fn check_size(columns: usize, rows: usize, tile: i32) -> Result<(), SizeError> {
    Level::check_size(columns, rows, tile).map_err(|error| SizeError::TooLarge(error.to_string()))
}

/// A floor with empty space above it.
pub(super) fn blank_map() -> String {
    let row = |mark: &str| mark.repeat(32) + "\n";
    row(".").repeat(12) + &row("#").repeat(2)
}

/// The glyphs that a level begins with, if it is a platform level.
pub(crate) fn codex_of(level: &Loaded) -> Option<&[(String, char)]> {
    let Loaded::Platform(entry) = level else { return None };
    Some(&entry.level.blueprint().codex)
}

/// The same for a level that may be unfinished.
pub(crate) fn codex_of_look(look: &Look) -> Option<&[(String, char)]> {
    let Look::Platform { level, .. } = look else { return None };
    Some(&level.blueprint().codex)
}

/// A platform level and its proof.
#[derive(Clone, Debug)]
pub struct ProvedPlatform {
    /// The level, as it was read.
    pub entry: Box<PlatformEntry>,
    /// What the prover found.
    pub proof: Proof,
}

impl EditableLevel for PlatformEntry {
    fn prove(&self, limits: &Limits) -> ProofResult {
        let proof = levelproof_platform::solve(&self.level, limits);
        ProofResult::Platform(ProvedPlatform { entry: Box::new(self.clone()), proof })
    }

    fn started_at(&self, start: Cell) -> Result<Loaded, StartError> {
        let mut blueprint = self.level.blueprint().clone();
        blueprint.start = start;
        blueprint.start_shift = (0, 0);
        let mut entry = Box::new(self.clone());
        entry.level = Level::new(blueprint).map_err(|_| StartError::NoRoom)?;
        Ok(Loaded::Platform(entry))
    }
}

impl ProvedLevel for ProvedPlatform {
    fn verdict(&self) -> Verdict {
        self.proof.verdict()
    }

    fn provisional(&self) -> Option<Verdict> {
        Some(self.proof.provisional()?.verdict())
    }

    fn doubt(&self) -> Option<String> {
        self.proof.reason()
    }

    fn reason(&self) -> String {
        match &self.proof {
            Proof::Beatable(inputs) => {
                let seconds = self.entry.level.blueprint().movement.seconds(inputs.ticks());
                format!("a win in {seconds:.1} s was replayed")
            }
            Proof::Unbeatable(obstacle) => obstacle.why.clone(),
            Proof::Unknown(_) => self.proof.reason().unwrap_or_default(),
        }
    }

    fn review(&self, level: &Loaded, limits: &Limits) -> Review {
        let found = check_platform(&self.entry, limits);
        let tile = f64::from(self.entry.level.blueprint().tile);
        let in_tiles =
            |it: &Area| [it.left, it.top, it.right - it.left, 0].map(|it| f64::from(it) / tile);
        let needs = Review::needs(&Vec::from_iter(found.needs.iter().map(|it| it.name())));
        let review = Review {
            findings: found.findings,
            skipped: found.skipped,
            facts: needs.into_iter().collect(),
            ground: found.ground.iter().map(in_tiles).collect(),
            traps: found.traps.iter().map(in_tiles).collect(),
            route: found.route,
            jumps: found.jumps,
        };
        review.ordered_with(found.proof.doubts(), level)
    }

    fn codex(&self) -> Option<&[(String, char)]> {
        Some(&self.entry.level.blueprint().codex)
    }
}
