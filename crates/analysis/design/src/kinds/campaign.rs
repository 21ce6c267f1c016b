//! What a campaign rule can read: a level of any kind, and the levels before it.

use super::linter::{self, Lintable, Located};
use crate::measure::study::{Campaign, CurvePoint, Study};
use levelproof_formats::Loaded;
use levelproof_proof::Cell;

/// What a campaign rule is given.
pub(crate) type Lint<'a> = linter::Lint<'a, Loaded>;

/// An earlier level has no measurements, and the answer could depend on them.
pub(crate) struct Unmeasured;

/// One measured level, and the campaign so far.
pub(crate) struct Context<'a> {
    /// The campaign as it stood before this level.
    pub(crate) earlier: &'a Campaign,
    /// This level's point on the difficulty curve.
    pub(crate) point: &'a CurvePoint,
    /// This level's difficulty, from 0 to 10.
    pub(crate) score: f64,
    /// This level's measurements.
    pub(crate) study: &'a Study,
}

impl Context<'_> {
    /// Fails unless every earlier level was measured.
    pub(crate) fn require_all_measured(&self) -> Result<(), Unmeasured> {
        let is_measured = self.earlier.curve.iter().all(|point| point.difficulty.is_some());
        if is_measured { Ok(()) } else { Err(Unmeasured) }
    }
}

impl Lintable for Loaded {
    type Context<'a> = Context<'a>;
    type Location = [usize; 2];
    type Unfinished = Unmeasured;

    fn locate(&self, [column, row]: [usize; 2]) -> Located<'_> {
        Located { at: Cell { column, row }, place: self.place_at(column, row), node: None }
    }
}
