//! Joins sittings into runs, so that one which was left and resumed counts once.

use crate::replay::Trace;
use crate::{Answer, Ending, Recording, Topic};
use rustc_hash::FxHashMap;

/// The indices of each run's sittings, in order. One goes on from another if it resumed the save
/// that the other left. Where several left the same save, it matters little which is chosen.
pub(crate) fn chains(sittings: &[&Recording]) -> Vec<Vec<usize>> {
    let save = |index: usize| {
        let sitting = sittings[index];
        Some(sitting.saved.as_str())
            .filter(|saved| sitting.ended == Ending::Left && !saved.is_empty())
    };
    // A sitting that may be gone on from is taken before one that ends its run.
    let mut order: Vec<_> = (0..sittings.len()).collect();
    order.sort_by_key(|&index| {
        let resumed = sittings[index].resumed.as_str();
        (resumed.len(), save(index) != Some(resumed), save(index).is_none())
    });
    let mut resuming = FxHashMap::<&str, Vec<usize>>::default();
    for &index in order.iter().rev() {
        resuming.entry(&sittings[index].resumed).or_default().push(index);
    }
    let mut next = |saved: &str| resuming.get_mut(saved)?.pop();
    let mut chains = Vec::new();
    for index in order {
        if let Some(first) = next(&sittings[index].resumed) {
            chains.push(std::iter::successors(Some(first), |&last| next(save(last)?)).collect());
        }
    }
    chains
}

/// One try at a level: one or more sittings, each with what replaying it showed.
pub(crate) struct Run<'a>(pub(crate) Vec<(&'a Recording, &'a Trace)>);

impl Run<'_> {
    pub(crate) fn traces(&self) -> impl Iterator<Item = &Trace> {
        self.0.iter().map(|(_, trace)| *trace)
    }

    pub(crate) fn last(&self) -> &Trace {
        self.0[self.0.len() - 1].1
    }

    pub(crate) fn ended(&self) -> Ending {
        self.0[self.0.len() - 1].0.ended
    }

    /// Whether it was recorded from its start, so that its times mean something.
    pub(crate) fn is_whole(&self) -> bool {
        self.0[0].0.resumed.is_empty()
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.traces().any(|trace| trace.is_assisted)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.traces().map(|trace| trace.seconds).sum()
    }

    /// The last that was given.
    pub(crate) fn answer(&self, topic: Topic) -> Option<Answer> {
        self.0.iter().rev().find_map(|(sitting, _)| sitting.answers.get(&topic).copied())
    }
}
