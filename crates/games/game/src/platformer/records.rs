//! Best runs.

use crate::phrases::Phrase;
use crate::saves::Progress;
use crate::shell::Context;
use levelproof_formats::PlatformEntry;
use levelproof_platform::Level;
use levelproof_playtest::{Course, Tape};
use std::sync::Arc;

/// The lesser is the better: any run with no assist beats any run with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Time {
    pub(super) is_assisted: bool,
    hundredths: u64,
}

impl Time {
    /// Counted in ticks, so that pauses, terminals and the speed of the machine do not matter.
    pub(super) fn of(course: &Course) -> Self {
        let rate = u64::from(course.level.blueprint().movement.tick_rate);
        let hundredths = u64::from(course.run.ticks()) * 100 / rate;
        Self { is_assisted: course.was_assisted, hundredths }
    }

    pub(super) fn clock(self) -> String {
        let (seconds, hundredths) = (self.hundredths / 100, self.hundredths % 100);
        format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }

    pub(super) fn in_words(self, context: &Context) -> String {
        if self.is_assisted {
            context.fill(Phrase::ASSISTED, &[&self.clock()])
        } else {
            self.clock()
        }
    }
}

/// The best run, if it still wins.
pub(super) fn best(level: &Arc<Level>, progress: &Progress) -> Option<(Time, Tape)> {
    let tape = Tape::read(progress.fastest.get(&level.fingerprint())?)?;
    let course = Course::after(level, &tape);
    course.run.is_won().then(|| (Time::of(&course), tape))
}

/// Keeps a winning run unless a better or equal one is known.
pub(super) fn record(course: &Course, tape: &Tape, progress: &mut Progress) {
    if best(&course.level, progress).is_none_or(|(best, _)| Time::of(course) < best) {
        progress.fastest.insert(course.level.fingerprint(), tape.to_string());
    }
}

pub(crate) fn best_time(entry: &PlatformEntry, context: &Context) -> Option<String> {
    let (time, _) = best(&Arc::new(entry.level.clone()), context.progress())?;
    Some(time.in_words(context))
}

pub(crate) fn wins(entry: &PlatformEntry, spelling: &str) -> bool {
    let tape = Tape::read(spelling).unwrap_or_default();
    Course::after(&Arc::new(entry.level.clone()), &tape).run.is_won()
}
