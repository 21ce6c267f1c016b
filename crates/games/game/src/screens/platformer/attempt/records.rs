//! Best runs.

use crate::phrases::Phrase;
use crate::saves::Progress;
use crate::ui::Context;
use levelproof_platform::Level;
use levelproof_recording::{Playthrough, Replay};
use std::sync::Arc;

/// How long a run took. The lesser is the better: any run with no assist beats any run with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RunTime {
    pub(crate) is_assisted: bool,
    hundredths: u64,
}

impl RunTime {
    /// Counted in ticks, so that pauses, terminals and the speed of the machine do not matter.
    pub(crate) fn of(playthrough: &Playthrough) -> Self {
        let rate = u64::from(playthrough.level.blueprint().movement.tick_rate);
        let hundredths = u64::from(playthrough.run.ticks()) * 100 / rate;
        Self { is_assisted: playthrough.was_assisted, hundredths }
    }

    pub(crate) fn clock(self) -> String {
        let (seconds, hundredths) = (self.hundredths / 100, self.hundredths % 100);
        format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }

    pub(crate) fn in_words(self, context: &Context) -> String {
        if self.is_assisted {
            context.say_with(Phrase::ASSISTED, &[&self.clock()])
        } else {
            self.clock()
        }
    }
}

/// The best run, if it still wins.
pub(crate) fn best_run(level: &Arc<Level>, progress: &Progress) -> Option<(RunTime, Replay)> {
    let replay = Replay::read(progress.fastest.get(&level.fingerprint())?)?;
    let playthrough = Playthrough::after(level, &replay);
    playthrough.run.is_won().then(|| (RunTime::of(&playthrough), replay))
}

/// Keeps a winning run unless a better or equal one is known.
pub(crate) fn keep_if_best(playthrough: &Playthrough, replay: &Replay, progress: &mut Progress) {
    if best_run(&playthrough.level, progress)
        .is_none_or(|(best, _)| RunTime::of(playthrough) < best)
    {
        progress.fastest.insert(playthrough.level.fingerprint(), replay.to_string());
    }
}
