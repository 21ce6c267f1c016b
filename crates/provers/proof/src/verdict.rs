//! The answer that every prover gives.

/// Whether a level can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A solution was replayed and won.
    Beatable,
    /// No inputs win.
    Unbeatable,
    /// The search stopped before it could tell, or the answer turns on a [`Doubt`](crate::Doubt).
    Unknown,
}

impl Verdict {
    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beatable => "beatable",
            Self::Unbeatable => "unbeatable",
            Self::Unknown => "unknown",
        }
    }
}
