//! How a trace lies on a level.
//!
//! A file does not say which point of the player it logs, which way `y` grows, or whether it logs
//! before or after a tick. The level's walls and floors settle the first two, even when the movement's
//! numbers are wrong. The simulation only decides between readings that the level allows.

mod entrance;
mod frame;

use crate::comparison::Playback;
use crate::pixels::shown;
use crate::{Position, Trace};
use entrance::Entrance;
use frame::Frame;
use levelproof_formats::{PlatformEntry, Problem};
use levelproof_platform::{Buttons, Level, State};

/// The rows by which readings are judged.
const JUDGED_ROWS: usize = 3_600;
/// A reading stays in the running if its misfit is within this of the least.
const MISFIT_MARGIN: f64 = 0.05;
/// With more misfit than this, a trace that is not at the start either is of some other level.
const MAX_MISFIT: f64 = 0.5;
/// The longest wait before the first row that is played, for the sake of what moves by the clock.
const MAX_IDLE_TICKS: i64 = 3_600;

/// The point of the collider that a trace logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    Feet,
    Centre,
    TopLeft,
    BottomLeft,
}

/// Which way a trace's `y` grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YAxis {
    /// From the map's top.
    Down,
    /// From the map's bottom.
    Up,
    /// From the map's top, so that all of the map is below 0.
    UpFromTop,
}

/// When a row's position was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// After the row's buttons moved the player.
    After,
    /// Before they did.
    Before,
}

/// What the designer says of a trace. Whatever is `None` is worked out.
#[derive(Clone, Copy, Debug)]
pub struct Assumptions {
    /// The point that is logged.
    pub anchor: Option<Anchor>,
    /// Which way `y` grows.
    pub y_axis: Option<YAxis>,
    /// When it is logged.
    pub timing: Option<Timing>,
    /// Added to each position, in pixels with `y` downward.
    pub offset: Option<Position>,
    /// The pixels in one of the trace's units.
    pub scale: f64,
    /// How many pixels apart, along either axis, two positions may be and still agree.
    pub tolerance: f64,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self { anchor: None, y_axis: None, timing: None, offset: None, scale: 1.0, tolerance: 1.0 }
    }
}

/// One tick: the buttons during it, and the middle of the feet after it, from the level's corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub(crate) tick: i64,
    pub(crate) buttons: Buttons,
    pub(crate) feet: Position,
}

/// A [`Trace`] in a level's own terms. It has at least one tick.
#[derive(Clone, Debug)]
pub struct Recording {
    pub(crate) samples: Vec<Sample>,
    pub(crate) frame: Frame,
    pub(crate) timing: Timing,
    pub(crate) tolerance: f64,
    pub(crate) logged: Buttons,
    /// The pixels between two positions that the trace can tell apart, or 0.
    pub(crate) grain: f64,
    entrance: Entrance,
    /// How many rows come before the player first stands, if those are left out.
    airborne_rows: usize,
    notes: Vec<String>,
}

impl Recording {
    /// Takes the likeliest reading that the assumptions allow.
    pub fn align(
        entry: &PlatformEntry,
        trace: &Trace,
        given: &Assumptions,
    ) -> Result<Self, Problem> {
        let level = &entry.level;
        let rows = trace.rows[..trace.rows.len().min(JUDGED_ROWS)].to_vec();
        let head = Trace { rows, notes: Vec::new(), name: String::new(), ..*trace };
        let frames = Frame::candidates(entry, &head, given);
        let misfits: Vec<_> = frames.iter().map(|frame| frame.misfit(level, &head)).collect();
        let least = misfits.iter().copied().fold(1.0, f64::min);

        let mut readings = Vec::new();
        for (&frame, &misfit) in frames.iter().zip(&misfits) {
            let begins_at_start = is_at_start(level, &head, frame, given.tolerance);
            // A floor that the legend lacks is a misfit too, but then the start still matches.
            let is_vouched_for = begins_at_start && !frame.is_shifted;
            if misfit > MAX_MISFIT.min(least + MISFIT_MARGIN) && !is_vouched_for {
                continue;
            }
            let suits_level = misfit <= least + MISFIT_MARGIN;
            let rank = |recording: &Self| {
                let playback = Playback::of(level, recording)?;
                let agreed = playback.agreed_ticks(recording);
                Some(Rank {
                    is_certain: is_vouched_for && suits_level,
                    agrees: agreed.is_none() && !playback.feet.is_empty(),
                    is_vouched_for,
                    suits_level,
                    is_named: !frame.is_shifted,
                    keeps_time: playback.lag_behind(recording).is_none_or(|lag| lag == 0),
                    is_after: agreed.is_none() && recording.timing == Timing::After,
                    agreed_ticks: agreed.map_or(0, |ticks| {
                        // A tick or two more may come of the timing alone, and says nothing for it.
                        let handicap = if recording.timing == Timing::Before { 3 } else { 0 };
                        (ticks + recording.airborne_rows).saturating_sub(handicap)
                    }),
                })
            };
            let timings = [Timing::After, Timing::Before].into_iter();
            for timing in timings.filter(|&it| given.timing.is_none_or(|own| own == it)) {
                for opening in openings(level, &head, frame, timing, begins_at_start) {
                    let recording = Self::new(&head, frame, timing, opening, given);
                    readings.extend(
                        recording.as_ref().and_then(rank).map(|it| (it, frame, timing, opening)),
                    );
                }
            }
        }
        // Of equals, `max_by_key` takes the last, and the first is the likeliest.
        let best = readings.into_iter().rev().max_by_key(|reading| reading.0);
        best.and_then(|(_, frame, timing, opening)| Self::new(trace, frame, timing, opening, given))
            .ok_or_else(|| refusal(level, trace, frames[0], least))
    }

    fn new(
        trace: &Trace,
        frame: Frame,
        timing: Timing,
        opening: Opening,
        given: &Assumptions,
    ) -> Option<Self> {
        let lag = usize::from(timing == Timing::Before);
        let rows = &trace.rows;
        let sample = |index: usize| Sample {
            tick: rows[index - lag].tick,
            buttons: rows[index - lag].buttons,
            feet: frame.feet(rows[index].at),
        };
        let mut samples: Vec<_> = (opening.first_row..rows.len()).map(sample).collect();
        // Jump may be held still from before the trace began, which is no press.
        if let Entrance::Placed { feet, .. } = opening.entrance
            && samples.first()?.feet.y > feet.y - 0.5
        {
            for sample in samples.iter_mut().take_while(|it| it.buttons.has(Buttons::JUMP)) {
                sample.buttons = sample.buttons.without(Buttons::JUMP);
            }
        }
        (!samples.is_empty()).then(|| Self {
            samples,
            frame,
            timing,
            tolerance: given.tolerance,
            logged: trace.logged,
            grain: if trace.is_whole() { given.scale } else { 0.0 },
            entrance: opening.entrance,
            airborne_rows: opening.airborne_rows,
            notes: trace.notes.clone(),
        })
    }

    /// The same, up to a number of ticks.
    pub(crate) fn first(&self, ticks: usize) -> Self {
        let mut first = self.clone();
        first.samples.truncate(ticks);
        first
    }

    /// The simulation's state before the first tick.
    pub(crate) fn first_state(&self, level: &Level) -> Option<State> {
        self.entrance.state(level, &self.samples)
    }

    /// What the trace was taken to be, a statement to each.
    pub fn reading(&self, level: &Level) -> Vec<String> {
        let timing = if self.timing == Timing::After { "after" } else { "before" };
        let mut lines = vec![format!("x and y are {}, {timing} each tick", self.frame.describe())];
        if self.airborne_rows > 0 {
            let tick = self.samples[0].tick;
            lines.push(format!(
                "it begins in mid-air, so it is compared from tick {tick}, on the ground"
            ));
        }
        if let Entrance::Placed { feet, .. } = self.entrance {
            let start = Position::of(level, &level.start());
            lines.push(format!(
                "we begin where it does, at {}, which is {} px from the level's start",
                self.frame.logged(feet),
                shown((feet - start).length())
            ));
        }
        lines.into_iter().chain(self.notes.iter().cloned()).collect()
    }
}

/// What makes one reading likelier than another, from the weightiest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Whether the start and the level both say so. Agreement must not outweigh that, or a reading
    /// could be chosen because it hides a difference.
    is_certain: bool,
    agrees: bool,
    suits_level: bool,
    is_vouched_for: bool,
    is_named: bool,
    /// Whether the player sets off as soon after a press as ours does.
    keeps_time: bool,
    is_after: bool,
    agreed_ticks: usize,
}

/// Where comparing begins.
#[derive(Clone, Copy)]
struct Opening {
    entrance: Entrance,
    /// The first row whose position is compared.
    first_row: usize,
    airborne_rows: usize,
}

/// Whether the level's start is at the first row, or a step before it.
fn is_at_start(level: &Level, trace: &Trace, frame: Frame, tolerance: f64) -> bool {
    let [first, second] = [0, 1].map(|index| frame.feet(trace.rows[index].at));
    let (moved, step) = (first - Position::of(level, &level.start()), second - first);
    // A jump's first step is its longest.
    let is_within = |moved: f64, step: f64| {
        let (step, slack) = (1.25 * step, tolerance.max(1.0));
        (step.min(0.0) - slack..=step.max(0.0) + slack).contains(&moved)
    };
    is_within(moved.x, step.x) && is_within(moved.y, step.y)
}

fn openings(
    level: &Level,
    trace: &Trace,
    frame: Frame,
    timing: Timing,
    is_at_start: bool,
) -> Vec<Opening> {
    if !is_at_start {
        return Vec::from_iter(placement(level, trace, frame));
    }
    let at_start = |first_row, idle_ticks: i64| Opening {
        entrance: Entrance::Start { idle_ticks: idle_ticks.clamp(0, MAX_IDLE_TICKS) as u32 },
        first_row,
        airborne_rows: 0,
    };
    let (first_row, first) = (usize::from(timing == Timing::Before), trace.rows[0]);
    // The game may have run before it began to log, if only until the player stood.
    let mut all =
        vec![at_start(first_row, 0), at_start(first_row, first.tick - 1), at_start(first_row, 2)];
    if timing == Timing::After && first.buttons == Buttons::NONE {
        // The first row may only say where the player appears.
        all.push(at_start(1, 0));
    }
    if first.tick > 2 && first.at != trace.rows[1].at {
        // A run that is well under way may be only passing the start.
        all.extend(placement(level, trace, frame));
    }
    all
}

/// For a trace that begins away from the start. A fall from rest can be joined at once. Any other
/// flight has a speed that we cannot give the player, so we wait for it to end.
fn placement(level: &Level, trace: &Trace, frame: Frame) -> Option<Opening> {
    let feet = |index: usize| Some(frame.feet(trace.rows.get(index)?.at));
    let step = |index: usize| Some(feet(index)? - feet(index - 1)?);
    let stands = |index| {
        let is_on_floor = |index| feet(index).is_some_and(|feet: Position| feet.has_floor(level));
        // The end of a fall is near the floor too, and only a slope is as steep as 60°.
        let is_walking = step(index).is_some_and(|step| step.y.abs() <= 2.0 * step.x.abs() + 0.1);
        is_on_floor(index - 1) && is_on_floor(index) && is_walking
    };
    let (first, second) = (step(1)?.y, step(2)?.y);
    let pull = (second - first).max(0.0);
    let is_from_rest = match trace.is_whole() {
        true => (0.0..=1.0).contains(&first) && trace.rows[0].tick <= 2,
        // Some engines add half of gravity before they move.
        false => (0..=4).any(|halves| (first - f64::from(halves) * pull / 2.0).abs() < 0.003),
    };
    let landing = || (1..trace.rows.len()).find(|&index| stands(index));
    let row = if is_from_rest { 1 } else { landing().or((first >= 0.0).then_some(1))? };
    Some(Opening {
        entrance: Entrance::Placed { feet: feet(row)?, step: step(row)? },
        first_row: row + 1,
        airborne_rows: row - 1,
    })
}

fn refusal(level: &Level, trace: &Trace, frame: Frame, misfit: f64) -> Problem {
    let (first, start) = (trace.rows[0].at, frame.logged(Position::of(level, &level.start())));
    if misfit <= MAX_MISFIT {
        return Problem::new(&trace.name, "it is too short, or the player never stands in it")
            .help("record for longer, from the level's start or from standing still");
    }
    let cause = format!(
        "its path does not lie on this level: it begins at {first}, and the level at {start}"
    );
    let ratio = start.x / first.x;
    let is_scaled = ratio > 0.0
        && !(0.67..=1.5).contains(&ratio)
        && (start.y / first.y / ratio - 1.0).abs() < 0.2;
    Problem::new(&trace.name, cause).help(match is_scaled {
        true => format!("if its units are not the map's pixels, try --scale {}", shown(ratio)),
        false => "check that it is of this level; for other units use --scale, and for another origin --offset".into(),
    })
}
