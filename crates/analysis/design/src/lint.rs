//! What a lint rule is, is given, and gives back.

use crate::lints::campaign;
use crate::{plan_check, platform_check, push_check};
use levelproof_formats::{Place, Severity};
use levelproof_proof::Doubt;
use levelproof_push::{Cell, Stop};
use std::collections::BTreeMap;

/// Why a rule could not finish, if it could not. What it reported before that stands.
type Finished = Result<(), Stop>;

/// One thing that can be wrong with a level.
#[derive(Debug)]
pub struct Rule {
    /// Its name in reports and game files.
    pub name: &'static str,
    /// Its severity unless a game file says otherwise.
    pub severity: Severity,
    pub(crate) doc: &'static [&'static str],
    pub(crate) push: Option<fn(&mut push_check::Lint) -> Finished>,
    pub(crate) platform: Option<fn(&mut platform_check::Lint) -> Finished>,
    pub(crate) plan: Option<fn(&mut plan_check::Lint) -> Finished>,
    pub(crate) campaign: Option<fn(&mut campaign::Lint) -> campaign::Judged>,
}

impl Rule {
    pub(crate) const BLANK: Self = Self {
        name: "",
        severity: Severity::Off,
        doc: &[],
        push: None,
        platform: None,
        plan: None,
        campaign: None,
    };

    /// What it judges: any of `push`, `platform`, `plan` and `campaign`.
    pub fn kinds(&self) -> impl Iterator<Item = &'static str> {
        let all = [
            self.push.map(|_| "push"),
            self.platform.map(|_| "platform"),
            self.plan.map(|_| "plan"),
            self.campaign.map(|_| "campaign"),
        ];
        all.into_iter().flatten()
    }

    /// What it checks, why, and how to fix it, in Markdown. The first line is a summary.
    pub fn page(&self) -> String {
        self.doc.iter().flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"]).collect()
    }
}

/// Declares a file's `RULE`, whose doc comment is the page that `explain` prints.
macro_rules! rule {
    ($(#[doc = $line:literal])+ $name:literal, $severity:ident, $($kind:ident: $run:path),+) => {
        $(#[doc = $line])+
        #[allow(clippy::needless_update, reason = "a rule may serve every kind")]
        pub(crate) const RULE: $crate::Rule = $crate::Rule {
            name: $name,
            severity: levelproof_formats::Severity::$severity,
            doc: &[$($line),+],
            $($kind: Some($run),)+
            ..$crate::Rule::BLANK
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
    pub at: Cell,
    /// Where that cell is written.
    pub place: Option<Place>,
    /// Inputs that show it.
    pub inputs: Option<String>,
}

impl Finding {
    /// A doubt, for a picture or list that shows it among the findings.
    pub fn of_doubt(Doubt { unknown, column, row }: &Doubt, place: Option<Place>) -> Self {
        let setting = unknown.setting.as_ref().map(|line| format!(": `{line}`"));
        Self {
            rule: "doubt",
            severity: Severity::Warning,
            message: unknown.what.clone(),
            fix: format!("{}{}", unknown.fix, setting.unwrap_or_default()),
            at: Cell { column: *column, row: *row },
            place,
            inputs: None,
        }
    }
}

/// A measurement or rule that the limits or a doubt cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// A measurement's name, such as `solutions` or `needs`, or a rule's name.
    pub what: &'static str,
    /// Why.
    pub stop: Stop,
    /// Whether it is a rule whose findings are errors, so that the level has not passed.
    pub is_error: bool,
}

impl Skipped {
    pub(crate) fn measurement(what: &'static str, stop: Stop) -> Self {
        Self { what, stop, is_error: false }
    }

    pub(crate) fn rule(rule: &Rule, severity: Severity, stop: Stop) -> Self {
        Self { what: rule.name, stop, is_error: severity == Severity::Error }
    }
}

/// Each of `rules` that is not turned off, with its severity in a game.
pub(crate) fn active_rules(
    rules: &'static [Rule],
    severities: &BTreeMap<String, Severity>,
) -> impl Iterator<Item = (&'static Rule, Severity)> {
    let all = rules
        .iter()
        .map(|rule| (rule, severities.get(rule.name).copied().unwrap_or(rule.severity)));
    all.filter(|&(_, severity)| severity != Severity::Off)
}
