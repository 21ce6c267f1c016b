//! What `tune` says. The fields are the JSON's.

use crate::kinds::platform::{LeastJumpReport, tenths};
use crate::results::{ErrorReport, FORMAT};
use crate::terminal::{BOLD, DIM, sanitized};
use levelproof_design::tuning::{
    Adjustment, Breakage, MovementNumber, Threshold, Tolerance, TunedLevel,
};
use serde::Serialize;

#[derive(Serialize)]
pub struct TuningReport {
    format: u32,
    levels: Vec<LevelTuning>,
    numbers: Vec<NumberTuning>,
    errors: Vec<ErrorReport>,
}

#[derive(Serialize)]
pub struct LevelTuning {
    source: String,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    provisional: Option<&'static str>,
    needs: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_jump: Option<LeastJumpReport>,
    #[serde(skip)]
    is_won: bool,
}

#[derive(Serialize)]
pub struct NumberTuning {
    table: &'static str,
    key: String,
    /// Absent if the levels differ in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    fall: WayTuning,
    rise: WayTuning,
}

#[derive(Serialize)]
pub struct WayTuning {
    /// The furthest value at which every level was won.
    wins_to: LimitReport,
    /// Whether that is as far as is tried, or as can be simulated.
    is_end: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<LossReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<LossReport>,
    /// Whether every search for a skip that is nearer than that was settled.
    skips_settled: bool,
    /// The level whose verdict is unknown just past `wins_to`.
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown: Option<String>,
}

#[derive(Serialize)]
struct LimitReport {
    percent: u32,
    value: f64,
    /// The height of a full jump then, if the number changes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    jump_tiles: Option<f64>,
}

#[derive(Serialize)]
struct LossReport {
    source: String,
    #[serde(flatten)]
    limit: LimitReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<[usize; 2]>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mechanic: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inputs: Option<String>,
}

impl LevelTuning {
    pub fn new(subject: &TunedLevel, least_jump: Option<LeastJumpReport>) -> Self {
        Self {
            source: subject.entry.source.clone(),
            verdict: subject.proof.verdict().name(),
            provisional: subject.proof.provisional().map(|it| it.verdict().name()),
            needs: subject.needs.iter().map(|it| it.name()).collect(),
            least_jump,
            is_won: subject.proof.simulated_win().is_some(),
        }
    }

    fn line(&self) -> String {
        let jump = self.least_jump.as_ref().map(LeastJumpReport::words);
        let verdict =
            self.provisional.map_or(self.verdict.to_owned(), |it| format!("provisionally {it}"));
        let words = match (self.is_won, jump) {
            (true, Some(jump)) => jump,
            (true, None) => format!("is {verdict}"),
            (false, Some(jump)) => format!("is {verdict}, and is left out below. It {jump}"),
            (false, None) => format!("is {verdict}, and is left out below"),
        };
        format!("{} {words}\n", sanitized(&self.source))
    }
}

impl NumberTuning {
    pub fn new(number: &MovementNumber, is_shared: bool, fall: WayTuning, rise: WayTuning) -> Self {
        Self {
            table: number.table,
            key: number.key.clone(),
            value: is_shared.then_some(number.value),
            fall,
            rise,
        }
    }

    /// The least change that was not shown to be harmless, in percent.
    fn slack(&self) -> Option<u32> {
        self.fall.slack().into_iter().chain(self.rise.slack()).min()
    }
}

impl WayTuning {
    pub fn new(subjects: &[&TunedLevel], key: &str, way: Adjustment, range: Tolerance) -> Self {
        let limit = |&Threshold { level, percent, value, .. }: &Threshold| {
            let subject: &TunedLevel = subjects[level];
            let own = subject
                .numbers()
                .find(|it| it.key == key)
                .and_then(|it| subject.jump_with(key, it.value));
            let jump_tiles =
                subject.jump_with(key, value).map(tenths).filter(|&it| Some(it) != own.map(tenths));
            LimitReport { percent, value, jump_tiles }
        };
        let loss = |(at, loss): &(Threshold, Breakage)| {
            let (cell, message, mechanic, inputs) = match loss {
                Breakage::Broken(it) => {
                    (Some([it.at.column, it.at.row]), it.why.clone(), None, None)
                }
                Breakage::Skipped(it, inputs) => (
                    None,
                    format!("it can be won without `{}`", it.name()),
                    Some(it.name()),
                    Some(inputs.to_string()),
                ),
            };
            let source = subjects[at.level].entry.source.clone();
            LossReport { source, limit: limit(at), at: cell, message, mechanic, inputs }
        };
        let is_stopped = range.is_unsettled || range.broken.is_some();
        Self {
            wins_to: limit(&range.wins_to),
            is_end: range.wins_to.percent == way.furthest() || !is_stopped,
            broken: range.broken.as_ref().map(loss),
            skipped: range.skipped.as_ref().map(loss),
            skips_settled: !range.may_be_skipped_sooner,
            unknown: range.is_unsettled.then(|| subjects[range.wins_to.level].entry.source.clone()),
        }
    }

    fn slack(&self) -> Option<u32> {
        let stop = (!self.is_end).then_some(self.wins_to.percent);
        stop.into_iter().chain(self.skipped.as_ref().map(|it| it.limit.percent)).min()
    }

    fn lines(&self, verb: &str) -> String {
        let at = |limit: &LimitReport| {
            let jump = limit.jump_tiles.map(|it| format!(" (a jump of {it:.1} tiles)"));
            format!("{}{}", limit.value, jump.unwrap_or_default())
        };
        let (percent, to) = (self.wins_to.percent, at(&self.wins_to));
        let mut text = match (self.is_end, &self.unknown) {
            (true, _) => format!("  can {verb} {percent}% or more, and no level breaks\n"),
            (false, None) if percent == 0 => format!("  cannot {verb} at all\n"),
            (false, None) => format!("  can {verb} {percent}%, to {to}\n"),
            (false, Some(level)) => format!(
                "  can {verb} at least {percent}%, to {to}; past that, {} is unknown\n",
                sanitized(level)
            ),
        };
        if let Some(it) = &self.broken {
            let cell = it
                .at
                .map(|[column, row]| format!(" at column {column}, row {row}"))
                .unwrap_or_default();
            text += &format!(
                "    at {}, {} breaks{cell}: {DIM}{}{DIM:#}\n",
                it.limit.value,
                sanitized(&it.source),
                sanitized(&it.message)
            );
        }
        if let Some(it) = &self.skipped {
            let or_less = if self.skips_settled { "" } else { " or less" };
            let (source, mechanic) = (sanitized(&it.source), it.mechanic.unwrap_or_default());
            text += &format!(
                "    a {verb} of {}%{or_less}, to {}, lets {source} be won without `{mechanic}`\n",
                it.limit.percent,
                at(&it.limit)
            );
        }
        text
    }
}

impl TuningReport {
    /// The numbers with the least room come first.
    pub fn new(
        levels: Vec<LevelTuning>,
        mut numbers: Vec<NumberTuning>,
        errors: Vec<ErrorReport>,
    ) -> Self {
        numbers.sort_by_key(|number| number.slack().unwrap_or(u32::MAX));
        Self { format: FORMAT, levels, numbers, errors }
    }

    pub fn text(&self) -> String {
        let mut text: String = self.levels.iter().map(LevelTuning::line).collect();
        let (tight, free): (Vec<_>, Vec<_>) =
            self.numbers.iter().partition(|it| it.slack().is_some());
        for number in tight {
            let value = number
                .value
                .map_or(", which each level has its own of".into(), |it| format!(" = {it}"));
            text += &format!("\n{BOLD}{}{BOLD:#}{value}\n", sanitized(&number.key));
            text += &(number.fall.lines("fall") + &number.rise.lines("rise"));
        }
        if !free.is_empty() {
            let keys: Vec<_> = free.iter().map(|it| sanitized(&it.key)).collect();
            text += &format!(
                "\nNo level broke, and no skip was found, with any value that was tried for: {}\n",
                keys.join(", ")
            );
        }
        if self.levels.iter().any(|level| level.provisional.is_some()) {
            text +=
                "\nThese figures are provisional: they set aside the doubts that `check` lists.\n";
        }
        text
    }
}
