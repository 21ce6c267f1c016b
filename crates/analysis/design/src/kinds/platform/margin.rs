//! Whether a verdict survives a character who is not quite the one described.

use levelproof_platform::{Level, Limits, Proof, Stop, Unsettled, Verdict, solve};

/// The same level, proved for a weaker character and a stronger one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Margin {
    /// How much weaker and stronger they are, in percent.
    pub percent: u8,
    /// The proof for the weaker character.
    pub weaker: Proof,
    /// The proof for the stronger character, who may overshoot and so lose.
    pub stronger: Proof,
}

impl Margin {
    pub(crate) fn find(level: &Level, percent: u8, limits: &Limits) -> Self {
        let [weaker, stronger] = [-1, 1].map(|sign| {
            let mut blueprint = level.blueprint().clone();
            blueprint.change_movement(|it| *it = it.scaled(sign * i32::from(percent)));
            blueprint.controller =
                blueprint.controller.map(|it| it.scaled(sign * i32::from(percent)));
            let undecided = Proof::Unknown(Unsettled::new(Stop::Undecided, blueprint.start));
            Level::new(blueprint).map_or(undecided, |level| solve(&level, &limits.share(3)))
        });
        Self { percent, weaker, stronger }
    }

    /// Whether both have this verdict. `None` if the proofs do not say.
    pub fn holds(&self, verdict: Verdict) -> Option<bool> {
        let all = [verdict, self.weaker.verdict(), self.stronger.verdict()];
        if all.contains(&Verdict::Beatable) && all.contains(&Verdict::Unbeatable) {
            Some(false)
        } else {
            (!all.contains(&Verdict::Unknown)).then_some(true)
        }
    }
}
