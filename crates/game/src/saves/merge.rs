//! Adding progress that was made elsewhere to the player's own.

use super::Progress;
use super::progress::Endless;
use super::standing::Standing;
use levelproof_playtest::{Event, Help, Tape};
use std::collections::btree_map::Entry;

/// Whether an attempt would be lost if another took its place. One that goes on from it loses nothing.
fn would_drop(ours: &str, theirs: &str) -> bool {
    !theirs.starts_with(ours)
}

/// The lesser is the better: one that can be read, then one with no assist, then the shorter.
fn rank_of_run(spelling: &str) -> (bool, bool, u64) {
    let Some(Tape(events)) = Tape::read(spelling) else { return (true, true, 0) };
    let is_assist =
        |event: &Event| matches!(event, Event::Assist(help) if *help != Help::default());
    let ticks =
        |event: &Event| if let Event::Hold(_, ticks) = event { u64::from(*ticks) } else { 0 };
    (false, events.iter().any(is_assist), events.iter().map(ticks).sum())
}

impl Progress {
    /// Keeps the wins and best runs of both, and the place of whichever has won more. Says whether an
    /// unfinished attempt of its own has given way to the other's.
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
        for (key, standing) in campaigns {
            match self.campaigns.entry(key) {
                Entry::Vacant(entry) => _ = entry.insert(standing),
                Entry::Occupied(mut entry) => has_dropped |= entry.get_mut().merge(standing),
            }
        }
        has_dropped
    }
}

impl Endless {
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

impl Standing {
    fn wins(&self) -> usize {
        self.levels.iter().filter(|level| level.won).count().max(self.passed.unwrap_or_default())
    }

    fn merge(&mut self, other: Self) -> bool {
        let is_further = other.wins() >= self.wins();
        // Format 1 counts levels by position, so it cannot be mixed with anything.
        if self.levels.is_empty() || other.levels.is_empty() {
            let has_attempt = self.bookmark.iter().any(|it| !it.inputs.is_empty())
                || self.levels.iter().any(|level| !level.inputs.is_empty());
            let is_taken = is_further && *self != other;
            if is_taken {
                *self = other;
            }
            return is_taken && has_attempt;
        }

        let mut has_dropped = false;
        if is_further {
            self.ending_due = other.ending_due;
            self.levels.iter_mut().for_each(|level| level.current = false);
        }
        self.codex.extend(other.codex);
        for mut theirs in other.levels {
            theirs.current &= is_further;
            // A level that was edited or moved in between keeps either its map or its file and number.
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
