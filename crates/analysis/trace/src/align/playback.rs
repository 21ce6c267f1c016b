//! A trace's buttons, played in the simulation.

use crate::pixels::MAX_STEP;
use crate::{AlignedTrace, Position};
use levelproof_platform::{Buttons, Death, Level, Outcome};

/// How many ticks after ours a game may notice a death.
const DEATH_DELAY_TICKS: usize = 3;

/// The simulation's run.
pub(crate) struct Playback {
    /// The middle of the feet before the first tick.
    pub(crate) start: Position,
    /// The same after each tick, until one that ends the run.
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
    /// Plays a trace's buttons. `None` if the player does not fit where it begins.
    pub(crate) fn of(level: &Level, aligned: &AlignedTrace) -> Option<Self> {
        let mut state = aligned.first_state(level)?;
        let start = Position::of(level, &state);
        let mut own = Self { start, feet: Vec::new(), is_grounded: Vec::new(), ending: None };
        for (index, sample) in aligned.samples.iter().enumerate() {
            let outcome = level.step(&mut state, sample.buttons);
            let mut feet = Position::of(level, &state);
            match outcome {
                Outcome::Won => own.ending = Some(Ending::Won),
                Outcome::Died(death) if !aligned.is_near(feet, sample.feet) => {
                    if death == Death::Pit || stops_at(aligned, index) {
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
    pub(crate) fn agreed_ticks(&self, aligned: &AlignedTrace) -> Option<usize> {
        let mut pairs = self.feet.iter().zip(&aligned.samples);
        let lone_death = matches!(self.ending, Some(Ending::WeDie(_))).then(|| self.feet.len() - 1);
        pairs.position(|(&ours, theirs)| !aligned.is_near(ours, theirs.feet)).or(lone_death)
    }

    /// How many ticks later than ours the trace's player answers a press, at the first that both
    /// answer. A jump is asked first, since a slow start to a run can hide in whole pixels.
    pub(crate) fn lag_behind(&self, aligned: &AlignedTrace) -> Option<i64> {
        const PATIENCE: usize = 4;
        let samples = &aligned.samples;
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
            lag(Buttons::LEFT | Buttons::RIGHT, |it| it.x).filter(|_| aligned.resolution == 0.0)
        })
    }
}

/// Whether the trace ends, freezes or leaps away at about a tick, as it would at a death.
fn stops_at(aligned: &AlignedTrace, index: usize) -> bool {
    let samples = &aligned.samples;
    let step = |index: usize| Some((samples.get(index)?.feet - samples[index - 1].feet).length());
    let is_frozen = |index: usize| (index..index + 3).all(|it| step(it).is_none_or(|it| it == 0.0));
    (index.max(1)..=index + DEATH_DELAY_TICKS + 1)
        .any(|index| is_frozen(index) || step(index).is_some_and(|step| step > MAX_STEP))
}
