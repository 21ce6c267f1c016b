//! Whether a verdict survives a character who is not quite the one described.

use levelproof_platform::{Level, Limits, Proof, Stop, Unsettled, Verdict, solve};

/// The same level, proved for a weaker character and a stronger one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Margin {
    /// By how much each differs.
    pub percent: u8,
    /// For the weaker one.
    pub weaker: Proof,
    /// For the stronger one, who may overshoot, and so is searched for too.
    pub stronger: Proof,
}

impl Margin {
    pub(crate) fn find(level: &Level, percent: u8, limits: &Limits) -> Self {
        let [weaker, stronger] = [-1, 1].map(|sign| {
            let mut plan = level.blueprint().clone();
            plan.change_movement(|it| *it = it.scaled(sign * i32::from(percent)));
            plan.controller = plan.controller.map(|it| it.scaled(sign * i32::from(percent)));
            let undecided = Proof::Unknown(Unsettled::new(Stop::Undecided, plan.start));
            Level::new(plan).map_or(undecided, |level| solve(&level, &limits.share(3)))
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
