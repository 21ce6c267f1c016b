//! What `compare` says. The fields are the JSON's.

use crate::terminal::{ADVICE, BAD, BOLD, DIM, GOOD, sanitized};
use levelproof_design::counted;
use levelproof_formats::PlatformEntry;
use levelproof_trace::{Comparison, Difference, Fit, Proposal, shown};
use serde::Serialize;

#[derive(Serialize)]
pub struct ComparisonReport {
    pub format: u32,
    pub source: String,
    pub trace: String,
    pub tolerance: f64,
    #[serde(flatten)]
    pub agreement: Agreement,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fit: Option<FitReport>,
}

#[derive(Serialize)]
pub struct Agreement {
    pub agrees: bool,
    ticks: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_difference: Option<DifferenceReport>,
    largest_difference: DifferenceReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    /// What the trace was taken to be.
    reading: Vec<String>,
    /// What was not compared.
    notes: Vec<String>,
}

#[derive(Serialize)]
struct DifferenceReport {
    #[serde(flatten)]
    difference: Difference,
    at: [usize; 2],
}

#[derive(Serialize)]
pub struct FitReport {
    proposals: Vec<Proposal>,
    lines: Vec<String>,
    confirmed: Vec<String>,
    untested: Vec<String>,
    matching_share: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    worst_steps: Option<&'static str>,
    cut_short: bool,
    /// With the proposals in place.
    #[serde(flatten)]
    agreement: Agreement,
}

impl Agreement {
    pub fn of(entry: &PlatformEntry, comparison: &Comparison, reading: Vec<String>) -> Self {
        let report = |difference: Difference| {
            let (x, y) = difference.feet.in_units();
            let cell = entry.level.cell_at((x, y - 1));
            DifferenceReport { difference, at: [cell.column, cell.row] }
        };
        Self {
            agrees: comparison.agrees(),
            ticks: comparison.ticks,
            first_difference: comparison.first.map(report),
            largest_difference: report(comparison.largest),
            hint: comparison.hint.clone(),
            reading,
            notes: comparison.limits.clone(),
        }
    }

    pub fn headline(&self) -> String {
        match &self.first_difference {
            Some(first) => format!("differs from tick {}", first.difference.tick),
            None => format!("agrees for {}", counted(self.ticks as u64, "tick")),
        }
    }

    fn styled_headline(&self) -> String {
        let style = if self.agrees { GOOD } else { BAD };
        format!("{style}{}{style:#}", self.headline())
    }

    fn details(&self) -> Vec<String> {
        let first = self.first_difference.as_ref().map(|DifferenceReport { difference, at }| {
            let Difference { tick, trace, ours, gap, .. } = difference;
            let ways = [(gap.x, ["left", "right"]), (gap.y, ["up", "down"])];
            let ways = ways.into_iter().filter(|(by, _)| shown(*by) != 0.0).map(|(by, names)| {
                format!("{} px {}", shown(by.abs()), names[usize::from(by > 0.0)])
            });
            let ways = ways.collect::<Vec<_>>().join(" and ");
            let ways = if ways.is_empty() { ways } else { format!(": yours is {ways}") };
            format!("at tick {tick}, in column {}, row {}, your player is at {trace} and ours at {ours}{ways}", at[0], at[1])
        });
        let largest = match self.largest_difference.difference {
            Difference { pixels, .. } if shown(pixels) == 0.0 => "no position differs".to_owned(),
            Difference { pixels, tick, .. } => {
                format!("the largest difference is {} px, at tick {tick}", shown(pixels))
            }
        };
        let hint = self.hint.iter().map(|hint| format!("{ADVICE}hint{ADVICE:#}: {hint}"));
        let notes = self.notes.iter().map(|note| format!("note: {note}"));
        let lines = first.into_iter().chain([largest]).chain(hint).chain(notes);
        lines.map(|line| format!("  {line}")).collect()
    }
}

fn reading_lines(reading: &[String]) -> impl Iterator<Item = String> {
    reading.iter().map(|line| format!("  {DIM}read as: {}{DIM:#}", sanitized(line)))
}

impl FitReport {
    pub fn of(entry: &PlatformEntry, fit: Fit) -> Self {
        Self {
            lines: fit.lines().to_vec(),
            agreement: Agreement::of(entry, &fit.comparison, fit.reading),
            proposals: fit.proposals,
            confirmed: fit.confirmed,
            untested: fit.untested,
            matching_share: (fit.matching_share * 1e3).floor() / 1e3,
            worst_steps: fit.worst_steps,
            cut_short: fit.is_cut_short,
        }
    }

    fn text(&self, before: &Agreement) -> Vec<String> {
        let (after, percent) = (&self.agreement, (self.matching_share * 100.0).floor());
        let mut lines = vec![String::new()];
        if !self.lines.is_empty() {
            lines.push(format!(
                "{BOLD}Put these in the game file{BOLD:#}, in place of any that it has:"
            ));
            lines.extend(
                [""].into_iter()
                    .chain(self.lines.iter().map(String::as_str))
                    .chain([""])
                    .map(sanitized),
            );
            lines.push(format!(
                "With them the trace {}, and {percent}% of its steps match.",
                after.styled_headline()
            ));
            lines.extend(after.details());
            let news: Vec<_> =
                after.reading.iter().filter(|it| !before.reading.contains(it)).cloned().collect();
            lines.extend(reading_lines(&news));
        } else if after.agrees {
            lines.push("No number needs to change.".into());
        } else {
            lines.push(format!(
                "No numbers make the trace agree. With the nearest, {percent}% of its steps match."
            ));
            lines.push(match self.worst_steps {
Some(doing) => format!("  They match least {doing}. A controller can give your game's own rule for that."),
None => "  Your game has a rule or a piece that ours lacks, or the trace is misread.".into(),
});
        }
        for (keys, saying) in [(&self.confirmed, "confirms"), (&self.untested, "does not pin down")]
        {
            lines.extend(
                keys.first()
                    .map(|_| format!("The trace {saying}: {}", sanitized(&keys.join(", ")))),
            );
        }
        if self.cut_short {
            lines.push("Time ran out, so nearer numbers may exist: raise --time-limit.".into());
        }
        lines
    }
}

impl ComparisonReport {
    pub fn text(&self) -> String {
        let (trace, source, own) =
            (sanitized(&self.trace), sanitized(&self.source), &self.agreement);
        let mut lines = vec![format!("{trace} on {source}: {}", own.styled_headline())];
        lines.extend(own.details());
        lines.extend(reading_lines(&own.reading));
        match &self.fit {
            Some(fit) => lines.extend(fit.text(own)),
            None if !own.agrees => lines.push(
                "For the numbers that match it, add --fit. For a picture, add --out paths.png."
                    .into(),
            ),
            None => {}
        }
        lines.join("\n") + "\n"
    }
}
