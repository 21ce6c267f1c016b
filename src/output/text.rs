//! What `check` and `solve` print for people.

use super::doubts;
use crate::results::{Cause, FindingReport, LevelReport};
use crate::terminal::{
    ADVICE, BAD, BOLD, DIM, DOUBTFUL, GOOD, excerpt, excerpt_of_all, location, sanitized,
};
use levelproof_design::counted;
use levelproof_formats::{Problem, Severity};
use levelproof_proof::Verdict;

/// The spaces before what belongs to a finding.
const INDENT: usize = 4;

pub fn level(level: &LevelReport) -> String {
    let style = match level.verdict {
        Verdict::Beatable => GOOD,
        Verdict::Unbeatable => BAD,
        Verdict::Unknown => DOUBTFUL,
    };
    let title = level.title.as_ref().filter(|title| !level.source.ends_with(&format!("#{title}")));
    let title = title.map(|title| format!(" ({})", sanitized(title))).unwrap_or_default();
    let verdict = level.verdict.name();
    let mut lines = vec![format!(
        "{}{title}: {style}{verdict}{style:#}{}",
        sanitized(&level.source),
        level.summary
    )];
    let solution = level.solution.iter().filter(|solution| !solution.is_empty());
    lines.extend(solution.map(|solution| format!("  {DIM}{}{DIM:#}", sanitized(solution))));
    lines.extend(level.lines_before_doubts.iter().cloned());
    lines.extend(doubts::lines(level));
    lines.extend(level.lines_after_doubts.iter().cloned());
    let cause = level.cause.as_deref();
    lines.extend(cause.filter(|_| !level.has_unbeatable_finding()).map(cause_alone));
    let findings = level.findings().iter();
    lines.extend(findings.map(|it| finding(it, cause.filter(|_| it.is_of_unbeatable()))));
    let skipped: Vec<_> = level.unfinished().collect();
    for skips in skipped.chunk_by(|one, other| one.reason == other.reason) {
        let names: Vec<_> = skips.iter().map(|skip| skip.what).collect();
        lines.push(format!(
            "  {DOUBTFUL}skipped{DOUBTFUL:#} because {}: {}",
            skips[0].reason,
            names.join(", ")
        ));
    }
    lines.join("\n") + "\n"
}

/// For a level with no finding that tells of it.
fn cause_alone(Cause { message, fix, file, place, carets, .. }: &Cause) -> String {
    let (at, excerpt) = (location(file, place.as_ref()), excerpt_of_all(carets, BAD, INDENT));
    format!("  {at}: {BAD}cause{BAD:#}: {message}{excerpt}\n    fix: {fix}")
}

/// `cause` is the one that the finding tells of, if any.
fn finding(finding: &FindingReport, cause: Option<&Cause>) -> String {
    let style = match finding.severity {
        Severity::Error => BAD,
        Severity::Warning => DOUBTFUL,
        Severity::Info | Severity::Off => ADVICE,
    };
    let (rule, message, fix) = (finding.rule, sanitized(&finding.message), sanitized(&finding.fix));
    let place = finding.place.as_ref();
    let at = location(&finding.file, place);
    let excerpt = match cause {
        Some(cause) => excerpt_of_all(&cause.carets, style, INDENT),
        None => excerpt(place, style, INDENT),
    };
    let inputs = finding
        .inputs
        .as_ref()
        .map(|inputs| format!("\n    inputs: {}", sanitized(inputs)))
        .unwrap_or_default();
    format!(
        "  {at}: {style}{}[{rule}]{style:#}: {message}{excerpt}{inputs}\n    fix: {fix}",
        finding.severity.name()
    )
}

/// The totals of a run.
#[derive(Default)]
pub struct Summary {
    verdicts: [u64; 3],
    /// Of those that are unknown.
    provisional: [u64; 3],
    severities: [u64; 4],
    refused: u64,
}

impl Summary {
    pub fn add(&mut self, result: &Result<LevelReport, Problem>) {
        match result {
            Ok(level) => {
                self.verdicts[level.verdict as usize] += 1;
                level.provisional.iter().for_each(|&it| self.provisional[it as usize] += 1);
                level
                    .findings()
                    .iter()
                    .for_each(|finding| self.severities[finding.severity as usize] += 1);
            }
            Err(_) => self.refused += 1,
        }
    }

    /// A single level's own lines say it all.
    pub fn is_of_one(&self) -> bool {
        self.verdicts.iter().sum::<u64>() + self.refused < 2
    }

    pub fn line(&self) -> String {
        let verdicts = [Verdict::Beatable, Verdict::Unbeatable, Verdict::Unknown]
            .map(|verdict| (self.verdicts[verdict as usize], verdict.name()));
        let tallies = verdicts
            .into_iter()
            .chain([(self.refused, "unreadable")])
            .filter(|&(count, _)| count > 0);
        let mut parts = vec![
            tallies.map(|(count, word)| format!("{count} {word}")).collect::<Vec<_>>().join(", "),
        ];
        let provisional = [Verdict::Beatable, Verdict::Unbeatable]
            .map(|verdict| (self.provisional[verdict as usize], verdict.name()));
        let provisional = provisional.into_iter().filter(|&(count, _)| count > 0);
        let provisional: Vec<_> =
            provisional.map(|(count, word)| format!("{count} {word}")).collect();
        if !provisional.is_empty() {
            parts.push(format!("provisionally {}", provisional.join(", ")));
        }
        for (severity, noun) in
            [(Severity::Error, "error"), (Severity::Warning, "warning"), (Severity::Info, "note")]
        {
            parts.extend(
                Some(self.severities[severity as usize])
                    .filter(|&count| count > 0)
                    .map(|count| counted(count, noun)),
            );
        }
        format!("\n{BOLD}{}{BOLD:#}\n", parts.join("; "))
    }
}
