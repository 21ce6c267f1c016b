//! How long levels and rooms took, beside how long they were meant to.

use crate::runs::TesterRun;
use levelproof_platform::{Room, TargetTime};
use levelproof_recording::Ending;
use serde::Serialize;

/// Where a time lies beside its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Fit {
    Under,
    Within,
    Over,
}

/// The seconds that something took.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Timing {
    /// The runs that were recorded from the start, and got through.
    pub runs: usize,
    /// The least, the median and the most, if there are any such runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<[f64; 3]>,
    /// The least and most that the designer declared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<[u32; 2]>,
    /// Where the median lies beside the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fit: Option<Fit>,
}

/// The least, the median and the most, to a hundredth.
pub(super) fn spread(values: impl Iterator<Item = f64>) -> Option<[f64; 3]> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    let median = values[last / 2].midpoint(values[last.div_ceil(2)]);
    Some([values[0], median, values[last]].map(|value| (value * 100.0).round() / 100.0))
}

impl Timing {
    pub(super) fn of(times: impl Iterator<Item = f64>, target: Option<TargetTime>) -> Self {
        let times: Vec<_> = times.collect();
        let seconds = spread(times.iter().copied());
        let fit = seconds.zip(target).map(|([_, median, _], target)| match median {
            _ if median < target.least.into() => Fit::Under,
            _ if median > target.most.into() => Fit::Over,
            _ => Fit::Within,
        });
        Self { runs: times.len(), seconds, target: target.map(|it| [it.least, it.most]), fit }
    }
}

/// How a room went.
#[derive(Clone, Debug, Serialize)]
pub struct RoomFigures {
    /// What the level calls it.
    pub name: String,
    /// The runs that entered the room.
    pub runs: usize,
    /// The deaths in it, over all runs.
    pub deaths: usize,
    /// The deaths, and the times that players went back to the checkpoint by choice.
    pub retries: usize,
    /// The runs that were left in it.
    pub gave_up: usize,
    /// All that a run spent in it, over every try.
    pub time: Timing,
}

impl RoomFigures {
    pub(super) fn of(index: usize, room: &Room, runs: &[TesterRun]) -> Self {
        let seconds = |run: &TesterRun| {
            run.session_stats().map(|stats| stats.room_seconds[index]).sum::<f64>()
        };
        let entered = || runs.iter().filter(|run| seconds(run) > 0.0);
        let ends_here = |run: &TesterRun| run.last().end.room == Some(index);
        // A run that was sent back out of the room and then left has not got through it either.
        let is_stuck = |run: &TesterRun| {
            let last = run.last().setbacks.last().filter(|_| !run.last().has_advanced);
            run.ended() != Ending::Won
                && (ends_here(run) || last.is_some_and(|it| it.from.room == Some(index)))
        };
        let setbacks = || {
            let all =
                runs.iter().flat_map(TesterRun::session_stats).flat_map(|stats| &stats.setbacks);
            all.filter(|it| it.from.room == Some(index))
        };
        let through = entered().filter(|run| run.is_whole() && !is_stuck(run));
        Self {
            name: room.name.clone(),
            runs: entered().count(),
            deaths: setbacks().filter(|it| it.setback.is_death()).count(),
            retries: setbacks().count(),
            gave_up: runs
                .iter()
                .filter(|run| run.ended() == Ending::Left && ends_here(run))
                .count(),
            time: Timing::of(through.map(seconds), room.time),
        }
    }
}
