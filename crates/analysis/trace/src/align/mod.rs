//! How a trace lies on a level.
//!
//! A file does not say which point of the player it logs, which way `y` grows, or whether it logs
//! before or after a tick. The level's walls and floors settle the first two, even when the
//! movement's numbers are wrong. The simulation only decides between readings that the level
//! allows.

mod aligned;
mod assumptions;
mod entrance;
mod frame;
mod opening;
mod playback;

pub use aligned::AlignedTrace;
pub use assumptions::{Anchor, Assumptions, Timing, YAxis};
pub(crate) use entrance::Sample;
pub(crate) use playback::{Ending, Playback};

use crate::pixels::shown;
use crate::{Position, Trace};
use frame::Frame;
use levelproof_formats::{PlatformEntry, Problem};
use levelproof_platform::Level;
use opening::{Opening, is_at_start, openings};

/// The rows by which readings are judged.
const JUDGED_ROWS: usize = 3_600;
/// A reading stays in the running if its misfit is within this of the least.
const MISFIT_MARGIN: f64 = 0.05;
/// With more misfit than this, a trace that is not at the start either is of some other level.
const MAX_MISFIT: f64 = 0.5;

impl AlignedTrace {
    /// Aligns a trace with a level, by the likeliest reading that the assumptions allow.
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
            let evidence = FrameEvidence {
                // A floor that the legend lacks is a misfit too, but then the start still matches.
                matches_start: begins_at_start && !frame.is_shifted,
                suits_level: misfit <= least + MISFIT_MARGIN,
            };
            if misfit > MAX_MISFIT.min(least + MISFIT_MARGIN) && !evidence.matches_start {
                continue;
            }
            let timings = [Timing::After, Timing::Before].into_iter();
            for timing in timings.filter(|&it| given.timing.is_none_or(|own| own == it)) {
                for opening in openings(level, &head, frame, timing, begins_at_start) {
                    let aligned = Self::new(&head, frame, timing, opening, given);
                    let rank = aligned.and_then(|aligned| Rank::of(level, &aligned, evidence));
                    readings.extend(rank.map(|rank| Reading { rank, frame, timing, opening }));
                }
            }
        }
        // Of equals, `max_by_key` takes the last, and the first is the likeliest.
        let best = readings.into_iter().rev().max_by_key(|reading| reading.rank);
        best.and_then(|best| Self::new(trace, best.frame, best.timing, best.opening, given))
            .ok_or_else(|| refusal(level, trace, frames[0], least))
    }
}

/// One way to read a trace.
struct Reading {
    rank: Rank,
    frame: Frame,
    timing: Timing,
    opening: Opening,
}

/// What the level says for a frame, before anything is played.
#[derive(Clone, Copy)]
struct FrameEvidence {
    /// Whether it puts the first row at the level's start, without having been shifted to do so.
    matches_start: bool,
    /// Whether its path keeps out of walls and on floors about as well as that of any frame.
    suits_level: bool,
}

/// What makes one reading likelier than another, from the weightiest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Whether the start and the level both say so. Agreement must not outweigh that, or a reading
    /// could be chosen because it hides a difference.
    is_certain: bool,
    agrees: bool,
    suits_level: bool,
    matches_start: bool,
    /// Whether the point that is logged is an [`Anchor`], and not an offset that was guessed.
    is_named: bool,
    /// Whether the player sets off as soon after a press as ours does.
    keeps_time: bool,
    /// Whether it agrees with the usual timing.
    is_after: bool,
    agreed_ticks: usize,
}

impl Rank {
    /// Plays a reading. `None` if the player does not fit where it begins.
    fn of(level: &Level, aligned: &AlignedTrace, evidence: FrameEvidence) -> Option<Self> {
        let FrameEvidence { matches_start, suits_level } = evidence;
        let playback = Playback::of(level, aligned)?;
        let agreed = playback.agreed_ticks(aligned);
        // A tick or two more may come of the timing alone, and says nothing for it.
        let handicap = if aligned.timing == Timing::Before { 3 } else { 0 };
        Some(Self {
            is_certain: matches_start && suits_level,
            agrees: agreed.is_none() && !playback.feet.is_empty(),
            suits_level,
            matches_start,
            is_named: !aligned.frame.is_shifted,
            keeps_time: playback.lag_behind(aligned).is_none_or(|lag| lag == 0),
            is_after: agreed.is_none() && aligned.timing == Timing::After,
            agreed_ticks: agreed
                .map_or(0, |ticks| (ticks + aligned.airborne_rows).saturating_sub(handicap)),
        })
    }
}

/// Why no reading of a trace lies on a level.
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
