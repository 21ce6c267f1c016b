//! A key's value that is kept as it was written, until a level gives it its units.

use levelproof_source::{Place, Source, Spanned};
use std::collections::BTreeMap;

/// A table whose keys only a piece or a move can judge.
pub(crate) type OpenTable = Vec<(Spanned<String>, Spanned<toml::Value>)>;

/// What has been said of one piece or move, by key.
pub(crate) type WrittenKeys = BTreeMap<&'static str, Written>;

/// A value as it is written, and where.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Written {
    pub(crate) value: toml::Value,
    pub(crate) place: Place,
}

impl Written {
    pub(crate) fn new(value: &Spanned<toml::Value>, source: &Source) -> Self {
        Self { value: value.get_ref().clone(), place: source.place(value.span().start) }
    }
}
