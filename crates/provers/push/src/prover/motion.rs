//! Whether a search runs forward or backward in time.

/// How a search moves crates. A solution played backward is a series of pulls from the targets.
///
/// Tables with an entry for each motion are indexed by `motion as usize`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    /// Forward, from the start to the targets.
    Push,
    /// Backward, from the targets to the start.
    Pull,
}

impl Motion {
    #[inline]
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }
}
