//! Results that outlive the level that they were found for.

/// A result, and whether the level has changed since.
#[derive(Clone, Debug)]
pub struct Cached<T> {
    /// The result.
    pub value: T,
    /// If so, it says nothing certain about the level as it is now.
    pub is_stale: bool,
}
