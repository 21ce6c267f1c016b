//! Pieces of TOML, for the files that the generators write.

/// An array of values that are already written as TOML.
pub(crate) fn array(values: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", values.into_iter().collect::<Vec<_>>().join(", "))
}

/// Tenths of a second, as a number of seconds. No float is involved, so every machine writes the
/// same.
pub(crate) fn seconds(tenths: impl Into<i64>) -> String {
    let tenths = tenths.into();
    format!("{}.{}", tenths / 10, tenths % 10)
}
