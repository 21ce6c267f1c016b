//! Adding progress that was made elsewhere to the player's own.

use super::campaign_save::{Bookmark, CampaignSave, SavedLevel};
use super::progress::{EndlessSave, Progress};
use levelproof_recording::Replay;
use std::collections::btree_map::Entry;

/// Whether an attempt would be lost if another took its place. One that goes on from it loses
/// nothing.
fn would_drop(ours: &str, theirs: &str) -> bool {
    !theirs.starts_with(ours)
}

/// Clears ours, or theirs if ours goes on from it. Says whether anything of ours is lost.
fn keep_one_attempt(ours: &mut String, theirs: &mut String) -> bool {
    if ours.starts_with(theirs.as_str()) {
        theirs.clear();
        return false;
    }
    would_drop(&std::mem::take(ours), theirs)
}

/// Orders platform runs, best first: one that can be read, then one with no assist, then the
/// shorter.
fn rank_of_run(spelling: &str) -> (bool, bool, u64) {
    let Some(replay) = Replay::read(spelling) else { return (true, true, 0) };
    (false, replay.is_assisted(), replay.ticks())
}

impl Progress {
    /// Keeps the wins and best runs of both, and the place of whichever has won more. Says whether
    /// an unfinished attempt of its own has given way to the other's.
    pub(crate) fn merge(&mut self, other: Self) -> bool {
        let Self { campaigns, best, fastest, endless, explained_pieces } = other;
        self.explained_pieces.extend(explained_pieces);
        for (level, run) in best {
            if self.best.get(&level).is_none_or(|ours| run.moves < ours.moves) {
                self.best.insert(level, run);
            }
        }
        for (level, run) in fastest {
            if self.fastest.get(&level).is_none_or(|ours| rank_of_run(&run) < rank_of_run(ours)) {
                self.fastest.insert(level, run);
            }
        }
        let mut has_dropped = self.endless.merge(endless);
        for (key, campaign_save) in campaigns {
            match self.campaigns.entry(key) {
                Entry::Vacant(entry) => _ = entry.insert(campaign_save),
                Entry::Occupied(mut entry) => has_dropped |= entry.get_mut().merge(campaign_save),
            }
        }
        has_dropped
    }
}

impl EndlessSave {
    fn merge(&mut self, other: Self) -> bool {
        let is_same = other.code == self.code;
        let is_behind =
            is_same && self.inputs.starts_with(&other.inputs) && other.wins == self.wins;
        if other.wins < self.wins || other.code.is_empty() || is_behind {
            return false;
        }
        let has_dropped = would_drop(&self.inputs, if is_same { &other.inputs } else { "" });
        *self = other;
        has_dropped
    }
}

impl CampaignSave {
    fn wins(&self) -> usize {
        self.levels.iter().filter(|level| level.won).count()
    }

    /// Only its campaign can say which levels format 1 means, so its count and bookmark are kept
    /// beside the levels until `SavedGame::read` joins them.
    fn merge_format_1(&mut self, other: &mut Self) -> bool {
        let mut has_dropped = false;
        // A level has one attempt, so it is settled now which stays, while the player can be asked.
        let is_of = |bookmark: &Bookmark, level: &SavedLevel| {
            bookmark.level == level.number || bookmark.fingerprint == level.fingerprint
        };
        if let Some(ours) = &mut self.bookmark
            && let Some(theirs) = other.levels.iter_mut().find(|level| is_of(ours, level))
        {
            has_dropped |= keep_one_attempt(&mut ours.inputs, &mut theirs.inputs);
        }
        if let Some(theirs) = &mut other.bookmark
            && let Some(ours) = self.levels.iter_mut().find(|level| is_of(theirs, level))
        {
            has_dropped |= keep_one_attempt(&mut ours.inputs, &mut theirs.inputs);
        }

        let has_format_1 = other.passed.is_some() || other.bookmark.is_some();
        if !has_format_1 || other.passed.unwrap_or_default() < self.passed.unwrap_or_default() {
            return has_dropped;
        }
        // The wins in a collection are told by their best runs, of which both sides' are kept.
        self.passed = other.passed;
        if let Some(ours) = &self.bookmark {
            let same = other.bookmark.as_ref().filter(|it| it.fingerprint == ours.fingerprint);
            if same.is_some_and(|theirs| ours.inputs.starts_with(&theirs.inputs)) {
                return has_dropped;
            }
            has_dropped |= would_drop(&ours.inputs, same.map_or("", |theirs| &theirs.inputs));
        }
        self.bookmark = other.bookmark.take();
        has_dropped
    }

    fn merge(&mut self, mut other: Self) -> bool {
        let mut has_dropped = self.merge_format_1(&mut other);
        let is_further = other.wins() >= self.wins();
        if self.levels.is_empty() || other.levels.is_empty() {
            self.ending_due |= other.ending_due;
        } else if is_further {
            self.ending_due = other.ending_due;
            self.levels.iter_mut().for_each(|level| level.current = false);
        }
        self.codex.extend(other.codex);
        for mut theirs in other.levels {
            theirs.current &= is_further;
            // A level that was edited or moved in between keeps either its map or its file and
            // number.
            let same = self.levels.iter_mut().find(|ours| {
                let is_in_place = ours.number == theirs.number;
                ours.file == theirs.file && (is_in_place || ours.fingerprint == theirs.fingerprint)
            });
            let Some(ours) = same else {
                let place = self.levels.iter().take_while(|ours| ours.number <= theirs.number);
                self.levels.insert(place.count(), theirs);
                continue;
            };
            ours.won |= theirs.won;
            ours.current |= theirs.current;
            if !ours.inputs.starts_with(&theirs.inputs) {
                has_dropped |= would_drop(&ours.inputs, &theirs.inputs);
                (ours.inputs, ours.fingerprint) = (theirs.inputs, theirs.fingerprint);
            }
        }
        has_dropped
    }
}
