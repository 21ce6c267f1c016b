//! A game: the rules, legend and advice that its levels share.
//!
//! Every game begins as a built-in one. Each game file that builds on it, and then the level's own
//! file, lays its keys over it.

mod guessed;
mod title;

pub(crate) use guessed::Guessed;
pub use title::GameTitle;

use crate::Guide;
use levelproof_source::{Problem, Source, Spanned, suggest};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// How much a lint rule's findings matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The rule is not run.
    Off,
    /// Advice.
    Info,
    /// A likely fault.
    #[serde(alias = "warn")]
    Warning,
    /// A fault that fails the check.
    Error,
}

impl Severity {
    /// The word for it in files and reports.
    pub fn name(self) -> &'static str {
        ["off", "info", "warning", "error"][self as usize]
    }
}

/// A file's `[lints]`.
pub(crate) type LintKeys = BTreeMap<Spanned<String>, Severity>;

/// A built-in game, with whatever game files and the level have changed.
///
/// `S` is the settings of its [kind](crate::LevelKind). Without it, this is a push game.
#[derive(Clone, Debug)]
pub struct Game<S = crate::PushSettings> {
    /// The built-in game that it is based on.
    pub name: &'static str,
    /// What its game file calls it.
    pub title: Option<Arc<GameTitle>>,
    /// The rules whose severity is not their usual one.
    pub severities: BTreeMap<String, Severity>,
    /// The figures that advice is measured against.
    pub guide: Guide,
    /// What only its kind of game has.
    pub settings: S,
    /// The text of each file that has changed it, in the order in which they did.
    pub(crate) texts: Vec<Arc<str>>,
}

impl<S> Game<S> {
    /// A game that no file has changed yet.
    pub(crate) fn built_in(name: &'static str, guide: Guide, settings: S) -> Self {
        Self { name, title: None, severities: BTreeMap::new(), guide, settings, texts: Vec::new() }
    }

    /// Applies a file's `[lints]`. `rules` are the names of the lint rules.
    pub(crate) fn set_severities(
        &mut self,
        keys: &LintKeys,
        source: &Source,
        rules: &[&str],
    ) -> Result<(), Problem> {
        for (key, &severity) in keys {
            let rule = key.get_ref().to_lowercase().replace('_', "-");
            if !rules.contains(&rule.as_str()) {
                let problem = source
                    .problem(key.span().start, format!("unknown lint rule `{}`", key.get_ref()));
                return Err(problem.help(suggest(&rule, rules.iter().copied())));
            }
            self.severities.insert(rule, severity);
        }
        Ok(())
    }
}
