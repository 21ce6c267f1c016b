//! A trace's buttons played in the simulation, and where the two paths part.

use crate::{Position, Recording, hints};
use levelproof_formats::PlatformEntry;
use levelproof_platform::{Buttons, Death, Level, Outcome};
use serde::Serialize;

/// How many ticks after ours a game may notice a death.
const DEATH_DELAY_TICKS: usize = 3;
/// A trace has four decimals at best.
const ROUNDING: f64 = 1e-3;

/// The simulation's side of a recording.
pub(crate) struct Playback {
    /// Before the first tick.
    pub(crate) start: Position,
    /// After each tick, until one that ends the run.
    pub(crate) feet: Vec<Position>,
    /// For each of those, whether the player stands.
    pub(crate) is_grounded: Vec<bool>,
    pub(crate) ending: Option<Ending>,
}

/// Why the simulation stops before the trace does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Won,
    /// The trace's player dies too, and their game does something of its own about it.
    BothDie,
    /// On the last of the ticks that were played, and the trace's player does not.
    WeDie(Death),
}

impl Playback {
    pub(crate) fn of(level: &Level, recording: &Recording) -> Option<Self> {
        let mut state = recording.first_state(level)?;
        let start = Position::of(level, &state);
        let mut own = Self { start, feet: Vec::new(), is_grounded: Vec::new(), ending: None };
        for (index, sample) in recording.samples.iter().enumerate() {
            let outcome = level.step(&mut state, sample.buttons);
            let mut feet = Position::of(level, &state);
            match outcome {
                Outcome::Won => own.ending = Some(Ending::Won),
                Outcome::Died(death) if !recording.is_near(feet, sample.feet) => {
                    if death == Death::Pit || stops_at(recording, index) {
                        own.ending = Some(Ending::BothDie);
                        break;
                    }
                    own.ending = Some(Ending::WeDie(death));
                    feet = own.feet.last().copied().unwrap_or(start);
                }
                Outcome::Died(_) | Outcome::Alive => {}
            }
            own.feet.push(feet);
            own.is_grounded.push(state.is_grounded());
            if own.ending.is_some() {
                break;
            }
        }
        Some(own)
    }

    /// How many ticks agree before one differs. `None` if none does.
    pub(crate) fn agreed_ticks(&self, recording: &Recording) -> Option<usize> {
        let mut pairs = self.feet.iter().zip(&recording.samples);
        let lone_death = matches!(self.ending, Some(Ending::WeDie(_))).then(|| self.feet.len() - 1);
        pairs.position(|(&ours, theirs)| !recording.is_near(ours, theirs.feet)).or(lone_death)
    }

    /// How many ticks later than ours the trace's player answers a press, at the first that both
    /// answer. A jump is asked first, since a slow start to a run can hide in whole pixels.
    pub(crate) fn lag_behind(&self, recording: &Recording) -> Option<i64> {
        const PATIENCE: usize = 4;
        let samples = &recording.samples;
        let lag = |button: Buttons, axis: fn(Position) -> f64| {
            let delay = |index: usize, at: &dyn Fn(usize) -> Option<Position>| {
                let rest = axis(at(index - 2)?);
                let has_left = |index| at(index).is_some_and(|it| (axis(it) - rest).abs() > 0.01);
                let was_still = (axis(at(index - 3)?) - rest).abs() <= 0.01;
                (index - 1..index + PATIENCE).position(has_left).filter(|_| was_still)
            };
            let is_press = |&index: &usize| {
                samples[index].buttons.has(button) && !samples[index - 1].buttons.has(button)
            };
            (3..self.feet.len()).filter(is_press).find_map(|index| {
                let theirs = delay(index, &|index| samples.get(index).map(|it| it.feet))?;
                Some(theirs as i64 - delay(index, &|index| self.feet.get(index).copied())? as i64)
            })
        };
        lag(Buttons::JUMP, |it| it.y).or_else(|| {
            lag(Buttons::LEFT | Buttons::RIGHT, |it| it.x).filter(|_| recording.grain == 0.0)
        })
    }
}

/// Whether the trace ends, freezes or leaps away at about a tick, as it would at a death.
fn stops_at(recording: &Recording, index: usize) -> bool {
    let samples = &recording.samples;
    let step = |index: usize| Some((samples.get(index)?.feet - samples[index - 1].feet).length());
    let is_frozen = |index: usize| (index..index + 3).all(|it| step(it).is_none_or(|it| it == 0.0));
    (index.max(1)..=index + DEATH_DELAY_TICKS + 1)
        .any(|index| is_frozen(index) || step(index).is_some_and(|step| step > hints::LONGEST_STEP))
}

impl Recording {
    pub(crate) fn is_near(&self, one: Position, other: Position) -> bool {
        (one - other).length() <= self.tolerance + ROUNDING
    }
}

/// The two players at one tick.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Difference {
    /// As the trace counts.
    pub tick: i64,
    /// How far apart they are, along the axis on which that is most.
    pub pixels: f64,
    /// In the trace's own coordinates.
    pub trace: Position,
    /// In the same coordinates.
    pub ours: Position,
    /// From our player to the trace's, in pixels with `y` downward.
    #[serde(skip)]
    pub gap: Position,
    /// The middle of the trace's feet, from the level's corner.
    #[serde(skip)]
    pub feet: Position,
}

/// How a recording and the simulation compare.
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
    /// Plays the recording's buttons on the level that it was aligned with.
    pub fn of(entry: &PlatformEntry, recording: &Recording) -> Self {
        let level = &entry.level;
        let playback = Playback::of(level, recording).expect("aligning has placed the player");
        let difference = |index: usize| {
            let sample = recording.samples[index];
            // A player who dies on the first tick has gone nowhere.
            let ours = playback.feet.get(index).copied().unwrap_or(sample.feet);
            let (frame, gap) = (recording.frame, sample.feet - ours);
            let round = |number: f64| (number * 1e4).round() / 1e4 + 0.0;
            let [trace, ours] = [sample.feet, ours].map(|feet| {
                let Position { x, y } = frame.logged(feet);
                Position { x: round(x), y: round(y) }
            });
            Difference {
                tick: sample.tick,
                pixels: round(gap.length()),
                trace,
                ours,
                gap,
                feet: sample.feet,
            }
        };
        let first = playback.agreed_ticks(recording);
        let differences = (0..playback.feet.len()).map(difference);
        let largest = differences.rev().max_by(|one, other| one.pixels.total_cmp(&other.pixels));
        Self {
            ticks: playback.feet.len(),
            first: first.map(difference),
            largest: largest.unwrap_or_else(|| difference(0)),
            hint: first.and_then(|index| hints::likely_cause(entry, recording, &playback, index)),
            limits: limits(recording, &playback, first.is_none()),
            trace_path: recording.samples.iter().map(|sample| sample.feet).collect(),
            our_path: [playback.start].into_iter().chain(playback.feet).collect(),
        }
    }

    /// Whether every tick is within the tolerance.
    pub fn agrees(&self) -> bool {
        self.first.is_none()
    }
}

/// Agreement says nothing of what a trace leaves untried.
fn limits(recording: &Recording, playback: &Playback, agrees: bool) -> Vec<String> {
    let (played, rest) = recording.samples.split_at(playback.feet.len());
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
