//! Sets of `x` that share one vertical state.

use super::resources::ResourceBound;
use crate::span::{Span, Spans};

/// Every `x` of a span, or when the lattice has a step every such step from its low end.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Patch<S> {
    pub(super) span: Span,
    pub(super) resource: S,
}

pub(super) type Cloud<S> = Vec<Patch<S>>;

/// The spacing of the positions in a patch: 1 for all of them, or the run speed for just those that
/// running can reach.
#[derive(Clone, Copy)]
pub(super) struct Lattice(pub(super) i32);

impl Lattice {
    /// Patches with the same phase lie on the same positions.
    #[inline]
    pub(super) fn phase(self, x: i32) -> i32 {
        if self.0 == 1 { 0 } else { x.rem_euclid(self.0) }
    }

    /// The positions of a span that are in phase with `x`.
    #[inline]
    pub(super) fn align(self, span: Span, x: i32) -> Option<Span> {
        if span.low > span.high {
            return None;
        }
        let low = if span.low == x { x } else { span.low + self.phase(x - span.low) };
        let high = span.high - self.phase(span.high - x);
        (low <= high).then_some(Span { low, high })
    }

    /// What is in a part of a patch's span.
    #[inline]
    pub(super) fn part<S: Copy>(self, patch: Patch<S>, part: Span) -> Option<Patch<S>> {
        Some(Patch { span: self.align(part, patch.span.low)?, ..patch })
    }

    /// Takes out of a cloud all that is within `spans`, and adds it to `taken`.
    #[inline]
    pub(super) fn extract<S: Copy>(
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

    /// Joins the patches that overlap or adjoin. Two that are a whole step apart may have a wall between.
    #[inline]
    pub(super) fn join_neighbours<S: ResourceBound>(self, cloud: &mut Vec<Patch<S>>) {
        let order = |patch: &Patch<S>| (self.phase(patch.span.low), patch.span.low);
        let mut end = (-1, 0);
        let is_apart = |patch: &Patch<S>| {
            let (phase, low) = order(patch);
            std::mem::replace(&mut end, (phase, patch.span.high + 1)) < (phase, low)
        };
        if cloud.iter().all(is_apart) {
            return;
        }
        cloud.sort_unstable_by_key(order);
        cloud.dedup_by(|next, last| {
            let joins = next.span.low <= last.span.high + 1
                && self.phase(next.span.low - last.span.low) == 0;
            if joins {
                *last = last.join(*next);
            }
            joins
        });
    }
}

impl<S: ResourceBound> Patch<S> {
    /// Both, and all between them.
    pub(super) fn join(self, other: Self) -> Self {
        Self { span: self.span.hull(other.span), resource: self.resource.join(other.resource) }
    }
}
