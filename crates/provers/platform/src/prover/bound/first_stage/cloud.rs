//! Sets of `x` that share one vertical state.

use crate::Length;
use crate::geometry::{Span, Spans};

/// Every `x` of a span, or when the lattice has a step every such step from its low end.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Patch<S> {
    pub(crate) span: Span,
    pub(crate) resource: S,
}

/// The positions of all the players who share one vertical state.
pub(crate) type Cloud<S> = Vec<Patch<S>>;

/// The spacing of the positions in a patch: 1 for all of them, or the run speed for just those that
/// running can reach.
#[derive(Clone, Copy)]
pub(crate) struct Lattice(pub(crate) i32);

impl Lattice {
    /// Patches with the same phase lie on the same positions.
    #[inline]
    pub(crate) fn phase(self, x: Length) -> i32 {
        if self.0 == 1 { 0 } else { x.rem_euclid(self.0) }
    }

    /// The positions of a span that are in phase with `x`.
    #[inline]
    pub(crate) fn align(self, span: Span, x: Length) -> Option<Span> {
        if span.low > span.high {
            return None;
        }
        let low = if span.low == x { x } else { span.low + self.phase(x - span.low) };
        let high = span.high - self.phase(span.high - x);
        (low <= high).then_some(Span { low, high })
    }

    /// What is in a part of a patch's span.
    #[inline]
    pub(crate) fn part<S: Copy>(self, patch: Patch<S>, part: Span) -> Option<Patch<S>> {
        Some(Patch { span: self.align(part, patch.span.low)?, ..patch })
    }

    /// Takes out of a cloud all that is within `spans`, and adds it to `taken`.
    #[inline]
    pub(crate) fn extract<S: Copy>(
        self,
        cloud: &mut Vec<Patch<S>>,
        spans: &Spans,
        taken: &mut Vec<Patch<S>>,
    ) {
        let Some(first) = cloud.iter().position(|patch| spans.meets(patch.span)) else { return };
        let end = cloud.len();
        for index in first..end {
            let patch = cloud[index];
            let mut low = patch.span.low;
            for part in spans.within(patch.span) {
                taken.extend(self.part(patch, part));
                cloud.extend(self.part(patch, Span { low, high: part.low - 1 }));
                low = part.high + 1;
            }
            cloud.extend(self.part(patch, Span { low, ..patch.span }));
        }
        cloud.drain(first..end);
    }
}
