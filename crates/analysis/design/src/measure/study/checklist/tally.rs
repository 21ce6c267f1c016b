//! The levels in which one item of the checklist does not hold, and the words for them.

use super::criteria::Answer;
use levelproof_push::Stop;

const MAX_EXAMPLES: usize = 3;

/// How many levels had some trouble, and the first few.
#[derive(Clone, Default)]
struct AffectedLevels {
    count: u64,
    /// Each reason, with the levels that have it.
    examples: Vec<(String, Vec<String>)>,
}

impl AffectedLevels {
    fn add(&mut self, source: &str, why: String) {
        self.count += 1;
        if self.count > MAX_EXAMPLES as u64 {
            return;
        }
        match self.examples.iter_mut().find(|(known, _)| *known == why) {
            Some((_, sources)) => sources.push(source.into()),
            None => self.examples.push((why, vec![source.into()])),
        }
    }

    /// `others` are further levels to count among those that are not named.
    fn told(&self, others: u64) -> String {
        let named = self.examples.iter().map(|(why, all)| format!("{} ({why})", all.join(", ")));
        let rest = self.count.saturating_sub(MAX_EXAMPLES as u64) + others;
        let rest = (rest > 0).then(|| format!("and {rest} more"));
        named.chain(rest).collect::<Vec<_>>().join("; ")
    }
}

#[derive(Clone, Default)]
pub(super) struct Tally {
    failed: AffectedLevels,
    open: AffectedLevels,
    cut_short: AffectedLevels,
    lacked_time: bool,
    lacked_memory: bool,
}

impl Tally {
    pub(super) fn add(&mut self, source: &str, answer: Answer) {
        match answer {
            Answer::Yes => {}
            Answer::No(why) => self.failed.add(source, why.into()),
            Answer::Open(why) => self.open.add(source, why),
            Answer::CutShort(stop) => {
                self.cut_short.add(source, format!("{stop} after the win was found"));
                self.lacked_time |= stop == Stop::Time;
                self.lacked_memory |= stop == Stop::Memory;
            }
        }
    }

    pub(super) fn failures(&self) -> Option<String> {
        (self.failed.count > 0).then(|| format!("Fails in {}.", self.failed.told(0)))
    }

    /// It asks for a higher limit only if nothing else is known to stand in the way.
    pub(super) fn gaps(&self) -> Option<String> {
        if self.open.count > 0 {
            return Some(format!("Not checked in {}.", self.open.told(self.cut_short.count)));
        }
        let limits = match (self.lacked_time, self.lacked_memory) {
            (false, false) => return None,
            (true, false) => "`--time-limit`",
            (false, true) => "`--memory-limit`",
            (true, true) => "`--time-limit` and `--memory-limit`",
        };
        Some(format!("Not checked in {}. Raise {limits}.", self.cut_short.told(0)))
    }
}
