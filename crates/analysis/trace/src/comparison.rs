//! Where a trace's path and the simulation's part.

use crate::align::{Ending, Playback};
use crate::{AlignedTrace, Position, hints};
use levelproof_formats::PlatformEntry;
use levelproof_platform::Buttons;
use serde::Serialize;

/// The two players at one tick.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Difference {
    /// The tick, as the trace numbers it.
    pub tick: i64,
    /// How far apart they are, along the axis on which that is most.
    pub pixels: f64,
    /// The trace's player, in its own coordinates.
    pub trace: Position,
    /// Our player, in the same coordinates.
    pub ours: Position,
    /// From our player to the trace's, in pixels with `y` downward.
    #[serde(skip)]
    pub gap: Position,
    /// The middle of the trace's feet, from the level's corner.
    #[serde(skip)]
    pub feet: Position,
}

impl Difference {
    /// The two players after the tick with this index.
    fn at(index: usize, aligned: &AlignedTrace, playback: &Playback) -> Self {
        let sample = aligned.samples[index];
        // A player who dies on the first tick has gone nowhere.
        let our_feet = playback.feet.get(index).copied().unwrap_or(sample.feet);
        let gap = sample.feet - our_feet;
        let as_logged = |feet| {
            let Position { x, y } = aligned.frame.logged(feet);
            Position { x: four_decimals(x), y: four_decimals(y) }
        };
        Self {
            tick: sample.tick,
            pixels: four_decimals(gap.length()),
            trace: as_logged(sample.feet),
            ours: as_logged(our_feet),
            gap,
            feet: sample.feet,
        }
    }
}

/// Rounds as a trace is written. Adding 0 turns `-0` into `0`.
fn four_decimals(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

/// How an aligned trace and the simulation compare.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// How many ticks were compared.
    pub ticks: usize,
    /// The first tick that is past the tolerance. They agree if there is none.
    pub first: Option<Difference>,
    /// The tick at which they are farthest apart.
    pub largest: Difference,
    /// The likely cause of the first difference, if one is evident.
    pub hint: Option<String>,
    /// What was not compared.
    pub limits: Vec<String>,
    /// The middle of the feet at each tick, from the level's corner.
    pub trace_path: Vec<Position>,
    /// The same in the simulation.
    pub our_path: Vec<Position>,
}

impl Comparison {
    /// Plays the trace's buttons on the level that it was aligned with.
    pub fn of(entry: &PlatformEntry, aligned: &AlignedTrace) -> Self {
        let level = &entry.level;
        let playback = Playback::of(level, aligned).expect("aligning has placed the player");
        let difference = |index| Difference::at(index, aligned, &playback);
        let first = playback.agreed_ticks(aligned);
        let differences = (0..playback.feet.len()).map(difference);
        let largest = differences.rev().max_by(|one, other| one.pixels.total_cmp(&other.pixels));
        Self {
            ticks: playback.feet.len(),
            first: first.map(difference),
            largest: largest.unwrap_or_else(|| difference(0)),
            hint: first.and_then(|index| hints::likely_cause(entry, aligned, &playback, index)),
            limits: not_compared(aligned, &playback, first.is_none()),
            trace_path: aligned.samples.iter().map(|sample| sample.feet).collect(),
            our_path: [playback.start].into_iter().chain(playback.feet).collect(),
        }
    }

    /// Whether every tick is within the tolerance.
    pub fn agrees(&self) -> bool {
        self.first.is_none()
    }
}

/// What the comparison does not cover. Agreement says nothing of what a trace leaves untried.
fn not_compared(aligned: &AlignedTrace, playback: &Playback, agrees: bool) -> Vec<String> {
    let (played, rest) = aligned.samples.split_at(playback.feet.len());
    let ending = rest.first().zip(playback.ending).map(|(next, ending)| {
        let what = match ending {
            Ending::Won => "we have won",
            Ending::BothDie if agrees => "both players die",
            Ending::BothDie | Ending::WeDie(_) => "our player has died",
        };
        format!("from tick {} on nothing is compared, because {what}", next.tick)
    });
    let untried = [(Buttons::LEFT | Buttons::RIGHT, "running"), (Buttons::JUMP, "jumping")];
    let untried = untried.into_iter().filter_map(|(buttons, name)| {
        let is_tried = played.iter().any(|sample| sample.buttons.has(buttons));
        (agrees && !is_tried)
            .then(|| format!("the trace has no {name}, so it says nothing of that"))
    });
    ending.into_iter().chain(untried).collect()
}
