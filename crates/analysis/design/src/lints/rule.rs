//! What a lint rule is, and the macro that declares one.

use super::RULES;
use crate::kinds::linter::{Lintable, Pass, Passes, RuleFn};
use levelproof_formats::{Entry, Loaded, PlanEntry, PlatformEntry, Severity};

/// One thing that can be wrong with a level.
#[derive(Debug)]
pub struct Rule {
    /// Its name in reports and game files.
    pub name: &'static str,
    /// Its severity unless a game file says otherwise.
    pub severity: Severity,
    /// Its doc comment, with the space that follows each `///`.
    pub(super) doc: &'static str,
    pub(super) code: RuleFns,
}

impl Rule {
    /// The kinds that it judges: any of `push`, `platform`, `plan` and `campaign`.
    pub fn kinds(&self) -> impl Iterator<Item = &'static str> {
        self.code.kinds()
    }

    /// What it finds, in one sentence. This is the first line of its [page](Self::page).
    pub fn summary(&self) -> &'static str {
        self.doc.lines().next().unwrap_or_default().trim_start()
    }

    /// Its page, in Markdown: what it finds, why that matters, how to fix it, and an example.
    pub fn page(&self) -> String {
        self.doc.lines().flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"]).collect()
    }
}

/// Declares a file's `RULE`: its page, its name, its default severity, and a function for each kind
/// that it judges. `docs/internals/adding-a-lint.md` has an example.
macro_rules! rule {
    ($(#[doc = $line:literal])+ $name:literal, $severity:ident, $($kind:ident: $run:path),+) => {
        $(#[doc = $line])+
        #[allow(clippy::needless_update, reason = "a rule may serve every kind")]
        pub(crate) const RULE: $crate::lints::Rule = $crate::lints::Rule {
            name: $name,
            severity: levelproof_formats::Severity::$severity,
            doc: concat!($($line, "\n"),+),
            code: $crate::lints::rule::RuleFns {
                $($kind: Some($run),)+
                ..$crate::lints::rule::RuleFns::NONE
            },
        };
    };
}
pub(super) use rule;

/// Something for which the list of rules has a table of passes.
pub(crate) trait HasPasses: Lintable {
    /// The table is made at compile time, and holds only this kind's functions. The web player
    /// checks the puzzles that it generates, and through [`RULES`] itself it would link every
    /// prover and every rule's page.
    const PASSES: &'static Passes<Self>;
}

/// Makes [`RuleFns`] and each kind's table of passes, from the kinds' names and types.
macro_rules! rule_kinds {
    ($($kind:ident: $entry:ty),+) => {
        /// A rule's function for each kind that it judges.
        #[derive(Debug)]
        pub(super) struct RuleFns {
            $(pub(super) $kind: Option<RuleFn<$entry>>,)+
        }

        impl RuleFns {
            pub(super) const NONE: Self = Self { $($kind: None),+ };

            fn kinds(&self) -> impl Iterator<Item = &'static str> + use<> {
                [$(self.$kind.map(|_| stringify!($kind))),+].into_iter().flatten()
            }
        }

        $(impl HasPasses for $entry {
            const PASSES: &'static Passes<Self> = &{
                let mut passes = [const { None }; RULES.len()];
                let mut index = 0;
                while index < RULES.len() {
                    let rule = &RULES[index];
                    if let Some(run) = rule.code.$kind {
                        let pass = Pass { rule: rule.name, default_severity: rule.severity, run };
                        passes[index] = Some(pass);
                    }
                    index += 1;
                }
                passes
            };
        })+
    };
}

rule_kinds! { push: Entry, platform: PlatformEntry, plan: PlanEntry, campaign: Loaded }
