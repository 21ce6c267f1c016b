//! Joins sessions into runs, so that one which was left and resumed counts once.

use crate::playback::SessionStats;
use levelproof_recording::{Ending, Recording, SurveyAnswer, SurveyTopic};
use rustc_hash::FxHashMap;

/// The indices of each run's sessions, in order. One goes on from another if it resumed the save
/// that the other left. Where several left the same save, it matters little which is chosen.
pub(crate) fn chains(sessions: &[&Recording]) -> Vec<Vec<usize>> {
    let save = |index: usize| {
        let session = sessions[index];
        Some(session.saved.as_str())
            .filter(|saved| session.ended == Ending::Left && !saved.is_empty())
    };
    // A session that may be gone on from is taken before one that ends its run.
    let mut order: Vec<_> = (0..sessions.len()).collect();
    order.sort_by_key(|&index| {
        let resumed = sessions[index].resumed.as_str();
        (resumed.len(), save(index) != Some(resumed), save(index).is_none())
    });
    let mut resuming = FxHashMap::<&str, Vec<usize>>::default();
    for &index in order.iter().rev() {
        resuming.entry(&sessions[index].resumed).or_default().push(index);
    }
    let mut next = |saved: &str| resuming.get_mut(saved)?.pop();
    let mut chains = Vec::new();
    for index in order {
        if let Some(first) = next(&sessions[index].resumed) {
            chains.push(std::iter::successors(Some(first), |&last| next(save(last)?)).collect());
        }
    }
    chains
}

/// One try at a level: one or more sessions, each with what replaying it showed.
pub(crate) struct TesterRun<'a> {
    /// In order. There is at least one.
    pub(crate) sessions: Vec<Session<'a>>,
}

/// A recording, with what playing it back showed.
pub(crate) struct Session<'a> {
    pub(crate) recording: &'a Recording,
    pub(crate) stats: &'a SessionStats,
}

impl TesterRun<'_> {
    pub(crate) fn session_stats(&self) -> impl Iterator<Item = &SessionStats> {
        self.sessions.iter().map(|session| session.stats)
    }

    pub(crate) fn last(&self) -> &SessionStats {
        self.sessions[self.sessions.len() - 1].stats
    }

    pub(crate) fn ended(&self) -> Ending {
        self.sessions[self.sessions.len() - 1].recording.ended
    }

    /// Whether it was recorded from its start, so that its times mean something.
    pub(crate) fn is_whole(&self) -> bool {
        self.sessions[0].recording.resumed.is_empty()
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.session_stats().any(|stats| stats.is_assisted)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.session_stats().map(|stats| stats.seconds).sum()
    }

    /// The last answer that the tester gave on a topic.
    pub(crate) fn answer(&self, topic: SurveyTopic) -> Option<SurveyAnswer> {
        self.sessions
            .iter()
            .rev()
            .find_map(|session| session.recording.answers.get(&topic).copied())
    }
}
