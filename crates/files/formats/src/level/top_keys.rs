//! The keys at the top of a level or game file, before it is known which kind they are for.

use levelproof_source::{Problem, Source, Spanned, nearest_name, parse_toml};
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

/// The names of a file's top-level keys, and where each is written.
pub(crate) struct TopKeys<'a> {
    source: &'a Source,
    keys: BTreeMap<Spanned<String>, IgnoredAny>,
}

impl<'a> TopKeys<'a> {
    pub(crate) fn read(source: &'a Source) -> Result<Self, Problem> {
        Ok(Self { source, keys: parse_toml(source)? })
    }

    /// The key that is `name`, or looks like a misspelling of it.
    pub(crate) fn like(&self, name: &str) -> Option<&Spanned<String>> {
        self.keys.keys().find(|key| nearest_name(key.get_ref(), [name]).is_some())
    }

    /// Refuses a file that has any of `names`. `reason` follows the key in the message.
    pub(crate) fn refuse(&self, names: &[&str], reason: &str) -> Result<(), Problem> {
        match self.keys.keys().find(|key| names.contains(&key.get_ref().as_str())) {
            Some(key) => Err(self.source.problem(key.span().start, format!("`{key}` {reason}"))),
            None => Ok(()),
        }
    }
}
