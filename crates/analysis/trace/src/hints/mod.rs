//! The likely cause of a difference, from the steps that each player makes as the paths part.
//!
//! A hint that is wrong costs more time than none, so each asks for plain evidence.

mod horizontal;
mod vertical;

use crate::align::{Ending, Playback};
use crate::pixels::MAX_STEP;
use crate::{AlignedTrace, Position};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Buttons, Death, Level};

/// Steps that differ by less, in pixels, are the same.
const SAME_STEP: f64 = 0.02;

/// A sentence on why the paths part, if that is evident. `index` is the first tick that is past the
/// tolerance.
pub(crate) fn likely_cause(
    entry: &PlatformEntry,
    aligned: &AlignedTrace,
    playback: &Playback,
    index: usize,
) -> Option<String> {
    let theirs = aligned.samples.iter().map(|sample| sample.feet);
    let divergence = Divergence {
        level: &entry.level,
        has_keys: entry.game.settings.scripted().is_none_or(|it| it.built_in().is_some()),
        aligned,
        playback,
        theirs: steps(playback.start, theirs),
        ours: steps(playback.start, playback.feet.iter().copied()),
        index,
    };
    let gap = aligned.samples[index].feet - playback.feet[index];
    let along = || {
        if gap.x.abs() > gap.y.abs() {
            divergence.horizontal_cause()
        } else {
            divergence.vertical_cause()
        }
    };
    divergence
        .death()
        .or_else(|| divergence.teleport())
        .or_else(|| divergence.uneven_ticks())
        .or_else(along)
}

fn steps(start: Position, path: impl Iterator<Item = Position>) -> Vec<Position> {
    path.scan(start, |last, at| Some(at - std::mem::replace(last, at))).collect()
}

/// The two players' steps, and the tick at which their paths part.
struct Divergence<'a> {
    level: &'a Level,
    /// Whether `[movement]` sets the movement, as it does not for a designer's own script.
    has_keys: bool,
    aligned: &'a AlignedTrace,
    playback: &'a Playback,
    /// The step of each tick, in the trace and in the simulation.
    theirs: Vec<Position>,
    ours: Vec<Position>,
    index: usize,
}

impl Divergence<'_> {
    fn held(&self, index: usize) -> Buttons {
        self.aligned.samples[index].buttons
    }

    fn rate(&self) -> f64 {
        self.level.blueprint().movement.tick_rate.into()
    }

    /// The most by which two equal steps may seem to differ. Whole pixels make each up to one
    /// longer or shorter.
    fn noise(&self) -> f64 {
        self.aligned.resolution + SAME_STEP
    }

    /// The first of the ticks, up to the one that differs, on each of which the steps are unlike.
    fn onset(&self, axis: fn(Position) -> f64) -> usize {
        let is_alike =
            |&index: &usize| axis(self.theirs[index] - self.ours[index]).abs() <= self.noise();
        // The trace's first step is from our start, which may not be quite its own.
        (0..self.index).rfind(is_alike).map_or(self.index.min(1), |index| index + 1)
    }

    /// The two speeds in a sentence, and the key that sets ours.
    fn speeds(&self, doing: &str, [theirs, ours]: [f64; 2], key: &str) -> String {
        let [theirs, ours] = [theirs, ours].map(|step| (step.abs() * self.rate()).round());
        format!("your player {doing} at {theirs} px/s, and ours at {ours}{}", self.see_key(key))
    }

    /// The end of a hint, which names a key of `[movement]` if that is what sets the movement.
    fn see_key(&self, key: &str) -> String {
        if self.has_keys { format!(": see `{key}`") } else { String::new() }
    }

    fn death(&self) -> Option<String> {
        let Some(Ending::WeDie(death)) = self.playback.ending else { return None };
        let cause = match death {
            Death::Spikes => "on spikes",
            Death::Drained => "with no charge",
            Death::Watcher(_) => "in a Watcher's sight",
            Death::Piece(_) | Death::Pit => "on an enemy or a hazard",
        };
        (self.index + 1 == self.playback.feet.len()).then(|| {
            format!(
                "our player dies {cause} here, and yours goes on: check its box, and the collider"
            )
        })
    }

    fn teleport(&self) -> Option<String> {
        let [theirs, ours] =
            [&self.theirs, &self.ours].map(|it| it[self.index].length() > MAX_STEP);
        match (theirs, ours) {
            (true, false) => Some(
                "your game moves the player here, as for a death or a door, and ours does not"
                    .into(),
            ),
            (false, true) => {
                Some("our player dies or takes a portal here, and yours does not".into())
            }
            _ => None,
        }
    }

    /// At a steady run on the flat, steps that go up and down come of a time step that does.
    fn uneven_ticks(&self) -> Option<String> {
        const SPAN: usize = 16;
        let is_uneven_from = |start: usize| {
            let steps = &self.theirs[start..start + SPAN];
            let is_running = (start..start + SPAN).all(|index| {
                let direction = f64::from(self.held(index).direction());
                self.held(index) == self.held(start) && self.theirs[index].x * direction > 0.0
            });
            let changes = steps.windows(2).map(|pair| pair[1].x - pair[0].x);
            let changes: Vec<_> = changes.filter(|change| change.abs() > self.noise()).collect();
            let turns = changes.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
            is_running && turns >= SPAN / 3
        };
        (1..self.theirs.len().saturating_sub(SPAN).min(self.index + 4 * SPAN)).any(is_uneven_from).then(|| {
            "your player's steps are uneven at a steady run, so the rows are not ticks of one length: \
             record with a fixed time step"
                .into()
        })
    }
}
