//! What a lint rule is, is given, and gives back.

use levelproof_formats::{Entry, Place, Severity};
use levelproof_push::{Level, Limits, Position, Proof, Solution, Stop, Verdict};

/// One thing that can be wrong with a level.
#[derive(Debug)]
pub struct Rule {
    /// Its name in reports and game files.
    pub name: &'static str,
    /// Its severity unless a game file says otherwise.
    pub severity: Severity,
    pub(crate) doc: &'static [&'static str],
    /// Gives why it could not finish, if it could not. What it reported before that stands.
    pub(crate) run: fn(&mut Lint) -> Result<(), Stop>,
}

impl Rule {
    /// What it checks, why, and how to fix it, in Markdown. The first line is a summary.
    pub fn page(&self) -> String {
        self.doc.iter().flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"]).collect()
    }
}

/// Declares a file's `RULE`, whose doc comment is the page that `explain` prints.
macro_rules! rule {
    ($(#[doc = $line:literal])+ $name:literal, $severity:ident, $run:path) => {
        $(#[doc = $line])+
        pub(super) const RULE: $crate::Rule = $crate::Rule {
            name: $name,
            severity: levelproof_formats::Severity::$severity,
            doc: &[$($line),+],
            run: $run,
        };
    };
}
pub(crate) use rule;

/// A fault in a level, or advice about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The rule's name.
    pub rule: &'static str,
    /// How much it matters in this game.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// How to put it right.
    pub fix: String,
    /// The cell that it is about.
    pub at: Position,
    /// Where that cell is written.
    pub place: Option<Place>,
    /// Inputs that show it.
    pub inputs: Option<String>,
}

/// One rule's view of one level.
pub(crate) struct Lint<'a> {
    pub(crate) entry: &'a Entry,
    pub(crate) level: &'a Level,
    pub(crate) proof: &'a Proof,
    /// For any further searches.
    pub(crate) limits: Limits,
    pub(crate) rule: &'static str,
    pub(crate) severity: Severity,
    pub(crate) findings: &'a mut Vec<Finding>,
}

impl<'a> Lint<'a> {
    pub(crate) fn report(
        &mut self,
        at: Position,
        message: String,
        fix: impl Into<String>,
    ) -> &mut Finding {
        let (rule, severity, place) = (self.rule, self.severity, self.entry.place(at));
        self.findings.push_mut(Finding {
            rule,
            severity,
            message,
            fix: fix.into(),
            at,
            place,
            inputs: None,
        })
    }

    /// The shortest solution if it is within the budget, or why that is not known.
    pub(crate) fn shortest_win(&self) -> Result<Option<&'a Solution>, Stop> {
        match (self.proof, self.proof.verdict(self.level.budget())) {
            (_, Verdict::Unbeatable) => Ok(None),
            (Proof::Partial { stop, .. }, _) => Err(*stop),
            (proof, _) => Ok(proof.solution()),
        }
    }
}
