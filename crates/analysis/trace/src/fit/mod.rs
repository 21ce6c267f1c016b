//! The numbers with which the simulation matches a trace.
//!
//! The `parameter_space` lists what may change, the `objective` says how near some values come,
//! `optimise` finds the nearest, and `tidying` makes those fit to propose.

mod built_in;
mod numbers;
mod objective;
mod optimise;
mod parameter;
mod parameter_space;
mod scripted;
mod steps;
mod tidying;
mod toml_lines;

pub use numbers::{MovementNumber, MovementNumbers};

use crate::align::Playback;
use crate::{AlignedTrace, Assumptions, Comparison, Timing, Trace};
use levelproof_formats::{PlatformEntry, Problem};
use levelproof_proof::Limits;
use objective::Objective;
use parameter::Parameter;
use parameter_space::ParameterSpace;
use serde::Serialize;
use steps::StepMatch;
use tidying::{Interval, Tidier};

/// A fit uses the first so many ticks, and is then compared with them all.
pub const MAX_FITTED_TICKS: usize = 3_600;
/// Numbers are proposed only if this share of the trace's steps then match. With fewer, the game
/// has a rule that ours lacks, and the nearest numbers are not its own.
const MIN_MATCHING_SHARE: f64 = 0.9;

/// A number that the trace limits on one side only, or loosely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bound {
    /// A greater one matches as well.
    AtLeast,
    /// A lesser one matches as well.
    AtMost,
}

/// A number to change.
#[derive(Clone, Debug, Serialize)]
pub struct Proposal {
    /// The table of the game file that it goes in.
    pub table: &'static str,
    /// `wall_jump.push` for a key of a move.
    pub key: String,
    /// In pixels and seconds, or in the script's own units.
    pub value: f64,
    /// `None` if the key was left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<f64>,
    /// `None` if the trace pins it down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<Bound>,
    /// Another number that would do the same, so that this one is right only if that is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tied_to: Option<String>,
}

/// What fitting found.
#[derive(Clone, Debug)]
pub struct Fit {
    /// Empty if no number needs to change, or if none makes the trace match.
    pub proposals: Vec<Proposal>,
    /// The keys whose present values the trace pins down.
    pub confirmed: Vec<String>,
    /// The keys that have a value which the trace does not test.
    pub untested: Vec<String>,
    /// From 0 to 1: of the ticks on which the trace's player moves, those on which ours makes the
    /// same step from the same place, with the nearest numbers.
    pub matching_share: f64,
    /// What the player is doing where the steps match least, such as "in a fall".
    pub worst_steps: Option<&'static str>,
    /// The whole trace against the level with the proposals in it.
    pub comparison: Comparison,
    /// What the trace is taken to be then.
    pub reading: Vec<String>,
    /// Whether time ran out, so that nearer numbers may exist.
    pub is_cut_short: bool,
    lines: Vec<String>,
}

impl Fit {
    /// Fits a level's movement to a trace. It fails as [`AlignedTrace::align`] does.
    pub fn of(
        entry: &PlatformEntry,
        trace: &Trace,
        given: &Assumptions,
        limits: &Limits,
    ) -> Result<Self, Problem> {
        let aligned = AlignedTrace::align(entry, trace, given)?;
        let first = Self::on(entry, trace, given, &aligned, limits)?;
        let lag = Playback::of(&entry.level, &aligned).and_then(|it| it.lag_behind(&aligned));
        if first.comparison.agrees() || given.timing.is_some() || lag == Some(0) {
            return Ok(first);
        }
        // No press showed the timing, and numbers that were far off may have misled us.
        let timing = if aligned.timing == Timing::After { Timing::Before } else { Timing::After };
        let given = Assumptions { timing: Some(timing), ..*given };
        let second = AlignedTrace::align(entry, trace, &given)
            .and_then(|aligned| Self::on(entry, trace, &given, &aligned, limits));
        let is_better = |second: &Self| second.matching_share > first.matching_share + 0.005;
        Ok(second.ok().filter(is_better).unwrap_or(first))
    }

    fn on(
        entry: &PlatformEntry,
        trace: &Trace,
        given: &Assumptions,
        aligned: &AlignedTrace,
        limits: &Limits,
    ) -> Result<Self, Problem> {
        let (parameters, aligned) = (ParameterSpace::of(entry), aligned.first(MAX_FITTED_TICKS));
        let stepwise =
            Objective { parameters: &parameters, aligned: &aligned, resync_period: 1, limits };
        let (objective, values) = stepwise.nearest();
        let steps_with =
            |values| parameters.level(values).map(|level| (StepMatch::of(stepwise, &level), level));
        let is_credible = |steps: &StepMatch| steps.matching_share >= MIN_MATCHING_SHARE;
        let mut steps = steps_with(&values).map(|it| it.0).unwrap_or_default();
        // Rounding may make one key the same as another that it follows.
        let tidier = is_credible(&steps).then(|| {
            Tidier::new(objective, values.clone()).simplified().rounded().simplified().rounded()
        });
        let mut fitted = entry.clone();
        if let Some(tidied) = tidier.as_ref().and_then(|it| steps_with(&it.values)) {
            (steps, fitted.level) = tidied;
        }
        let realigned = AlignedTrace::align(&fitted, trace, given)?;
        let mut fit = Self {
            proposals: Vec::new(),
            confirmed: Vec::new(),
            untested: Vec::new(),
            matching_share: steps.matching_share,
            worst_steps: steps.worst,
            comparison: Comparison::of(&fitted, &realigned),
            reading: realigned.reading(&fitted.level),
            is_cut_short: stepwise.is_out_of_time(),
            lines: Vec::new(),
        };
        if let Some(tidier) = tidier {
            fit.classify_parameters(&parameters.all, &tidier);
            fit.lines = toml_lines::of(&fit.proposals, &fitted.level.blueprint().movement);
        }
        Ok(fit)
    }

    /// Makes a proposal of each parameter that has changed, and lists each other as confirmed or
    /// untested.
    fn classify_parameters(&mut self, parameters: &[Parameter], tidier: &Tidier) {
        for (index, (parameter, tied_to)) in parameters.iter().zip(tidier.confounded()).enumerate()
        {
            let Some(value) = tidier.values[index] else { continue };
            let range = tidier.range(index);
            if Some(value) == parameter.original {
                let is_tested = range == Interval::Pinned && tied_to.is_none();
                let keys = if is_tested { &mut self.confirmed } else { &mut self.untested };
                keys.push(parameter.key.clone());
                continue;
            }
            let bound = match range {
                Interval::Pinned => None,
                Interval::Open { low, high } if high - value > value - low => Some(Bound::AtLeast),
                Interval::Open { .. } => Some(Bound::AtMost),
            };
            self.proposals.push(Proposal {
                table: parameter.table,
                key: parameter.key.clone(),
                value: written(value),
                was: parameter.original.map(written),
                bound,
                tied_to: tied_to.map(|tied_to| parameters[tied_to].key.clone()),
            });
        }
    }

    /// The proposals as TOML, to paste into a game file.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }
}

/// To six figures, which is finer than the simulation.
fn written(value: f64) -> f64 {
    to_figures(value, 6)
}

fn to_figures(value: f64, figures: usize) -> f64 {
    format!("{value:.*e}", figures - 1).parse().unwrap_or(value) + 0.0
}
