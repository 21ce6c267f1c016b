//! Each advisor picks at most one move of a position, which improves the feature that it cares for.
//! Such a move adds no weight, so a search follows advice for as long as there is any.

use super::features::{Candidate, Features};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Advisor {
    Packing,
    OutOfPlan,
    Connectivity,
    Loops,
    Hotspots,
    /// Gets the player to new floor, even if that closes off the old.
    Explorer,
}

impl Advisor {
    pub(crate) const ALL: [Self; 6] = [
        Self::Packing,
        Self::OutOfPlan,
        Self::Connectivity,
        Self::Loops,
        Self::Hotspots,
        Self::Explorer,
    ];

    /// The index of the move that it likes best in a position whose features are `now`.
    pub(crate) fn pick(self, now: &Features, candidates: &[Candidate]) -> Option<usize> {
        let liked =
            candidates.iter().enumerate().filter(|(_, candidate)| self.likes(now, candidate));
        let preference = |candidate: &Candidate| {
            let regions = if self == Self::Connectivity { candidate.features.regions } else { 0 };
            (regions, candidate.rank())
        };
        liked.min_by_key(|(_, candidate)| preference(candidate)).map(|(index, _)| index)
    }

    #[inline]
    fn likes(self, now: &Features, candidate: &Candidate) -> bool {
        let next = &candidate.features;
        let keeps_plan = next.unpacked <= now.unpacked && next.out_of_plan <= now.out_of_plan;
        let keeps_floor = keeps_plan && next.regions <= now.regions;
        match self {
            Self::Packing => next.unpacked < now.unpacked,
            Self::OutOfPlan => next.out_of_plan < now.out_of_plan,
            Self::Connectivity => keeps_plan && next.regions < now.regions,
            Self::Loops => keeps_floor && next.closed_loops < now.closed_loops,
            Self::Hotspots => keeps_floor && next.hotspots < now.hotspots,
            Self::Explorer => keeps_floor && candidate.opens,
        }
    }
}
