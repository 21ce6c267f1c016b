//! The numbers with which the simulation matches a trace.
//!
//! `knobs` lists what may change, `objective` says how near some values come, `descent` finds the
//! nearest, and `tidying` makes those fit to propose.

mod built_in;
mod descent;
mod knobs;
mod lines;
mod objective;
mod scripted;
mod tidying;

use crate::{Assumptions, Comparison, Recording, Timing, Trace};
use knobs::{Knob, Knobs};
use levelproof_formats::{PlatformEntry, Problem};
use levelproof_platform::Level;
use levelproof_proof::Limits;
use objective::Objective;
use serde::Serialize;
use tidying::{Range, Tidier};

/// A fit uses the first so many ticks, and is then compared with them all.
pub const MAX_FITTED_TICKS: usize = 3_600;
/// Numbers are proposed only if this share of the trace's steps then match. With fewer, the game has
/// a rule that ours lacks, and the nearest numbers are not its own.
const LEAST_MATCHING_SHARE: f64 = 0.9;
/// Two steps match if they are within this many pixels, besides any rounding in the trace.
const MATCHING_STEP: f64 = 0.1;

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
    /// From 0 to 1: of the ticks on which the trace's player moves, those on which ours makes the same
    /// step from the same place, with the nearest numbers.
    pub matching_share: f64,
    /// The whole trace against the level with the proposals in it.
    pub comparison: Comparison,
    /// What the trace is taken to be then.
    pub reading: Vec<String>,
    /// Whether time ran out, so that nearer numbers may exist.
    pub is_cut_short: bool,
    lines: Vec<String>,
}

impl Fit {
    /// Fails as [`Recording::align`] does.
    pub fn of(
        entry: &PlatformEntry,
        trace: &Trace,
        given: &Assumptions,
        limits: &Limits,
    ) -> Result<Self, Problem> {
        let recording = Recording::align(entry, trace, given)?;
        let first = Self::on(entry, trace, given, &recording, limits)?;
        if first.comparison.agrees() || given.timing.is_some() {
            return Ok(first);
        }
        // With numbers that were far off, the timing may have been misjudged.
        let timing = if recording.timing == Timing::After { Timing::Before } else { Timing::After };
        let given = Assumptions { timing: Some(timing), ..*given };
        let second = Recording::align(entry, trace, &given)
            .and_then(|recording| Self::on(entry, trace, &given, &recording, limits));
        let is_better = |second: &Self| second.matching_share > first.matching_share + 0.005;
        Ok(second.ok().filter(is_better).unwrap_or(first))
    }

    fn on(
        entry: &PlatformEntry,
        trace: &Trace,
        given: &Assumptions,
        recording: &Recording,
        limits: &Limits,
    ) -> Result<Self, Problem> {
        let (knobs, recording) = (Knobs::of(entry), recording.first(MAX_FITTED_TICKS));
        let stepwise = Objective { knobs: &knobs, recording: &recording, period: 1, limits };
        let (objective, values) = stepwise.nearest();
        // Rounding may make one key the same as another that it follows.
        let tidier = Tidier::new(objective, values).simplified().rounded().simplified().rounded();

        let mut fitted = entry.clone();
        let level = knobs.level(&tidier.values);
        let matching_share = level.as_ref().map_or(0.0, |level| matching_share(stepwise, level));
        let level = level.filter(|_| matching_share >= LEAST_MATCHING_SHARE);
        let is_credible = level.is_some();
        fitted.level = level.unwrap_or(fitted.level);
        let aligned = Recording::align(&fitted, trace, given)?;
        let mut fit = Self {
            proposals: Vec::new(),
            confirmed: Vec::new(),
            untested: Vec::new(),
            matching_share,
            comparison: Comparison::of(&fitted, &aligned),
            reading: aligned.reading(&fitted.level),
            is_cut_short: stepwise.is_out_of_time(),
            lines: Vec::new(),
        };
        if is_credible {
            fit.sort_out(&knobs.all, &tidier);
            fit.lines = lines::of(&fit.proposals, &fitted.level.blueprint().movement);
        }
        Ok(fit)
    }

    fn sort_out(&mut self, knobs: &[Knob], tidier: &Tidier) {
        for (index, (knob, twin)) in knobs.iter().zip(tidier.twins()).enumerate() {
            let Some(value) = tidier.values[index] else { continue };
            let range = tidier.range(index);
            if Some(value) == knob.original {
                let is_tested = range == Range::Pinned && twin.is_none();
                [&mut self.untested, &mut self.confirmed][usize::from(is_tested)]
                    .push(knob.key.clone());
                continue;
            }
            let bound = match range {
                Range::Pinned => None,
                Range::Open { low, high } if high - value > value - low => Some(Bound::AtLeast),
                Range::Open { .. } => Some(Bound::AtMost),
            };
            self.proposals.push(Proposal {
                table: knob.table,
                key: knob.key.clone(),
                value: written(value),
                was: knob.original.map(written),
                bound,
                tied_to: twin.map(|twin| knobs[twin].key.clone()),
            });
        }
    }

    /// The proposals as TOML, to paste into a game file.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }
}

fn matching_share(stepwise: Objective, level: &Level) -> f64 {
    let (samples, errors) =
        (&stepwise.recording.samples, stepwise.errors(level).unwrap_or_default());
    let matches =
        |index: &usize| errors[*index].length() <= MATCHING_STEP + stepwise.recording.grain;
    let moves = |index: &usize| samples[*index].feet != samples[index - 1].feet || !matches(index);
    let moving: Vec<_> = (1..errors.len()).filter(moves).collect();
    match moving.len() {
        0 => 1.0,
        count => moving.into_iter().filter(matches).count() as f64 / count as f64,
    }
}

/// To six figures, which is finer than the simulation.
fn written(value: f64) -> f64 {
    format!("{value:.5e}").parse().unwrap_or(value) + 0.0
}
