//! Sets of `x` that share one vertical state.

use super::stock::Stock;
use crate::terrain::{Span, Spans};

/// Every `x` of a span, or when the lattice has a step every such step from its low end.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Patch<S> {
    pub(super) span: Span,
    pub(super) stock: S,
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
        let (low, high) =
            (span.low + self.phase(x - span.low), span.high - self.phase(span.high - x));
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
        let is_met = |patch: &Patch<S>| spans.within(patch.span).next().is_some();
        let Some(first) = cloud.iter().position(is_met) else { return };
        let end = cloud.len();
        for index in first..end {
            let patch = cloud[index];
            taken.extend(spans.within(patch.span).filter_map(|part| self.part(patch, part)));
            cloud.extend(spans.gaps(patch.span).filter_map(|part| self.part(patch, part)));
        }
        cloud.drain(first..end);
    }

    /// Joins the patches that overlap or adjoin. Two that are a whole step apart may have a wall between.
    #[inline]
    pub(super) fn join_neighbours<S: Stock>(self, cloud: &mut Vec<Patch<S>>) {
        if cloud.len() < 2 {
            return;
        }
        cloud.sort_unstable_by_key(|patch| (self.phase(patch.span.low), patch.span.low));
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

impl<S: Stock> Patch<S> {
    /// Both, and all between them.
    pub(super) fn join(self, other: Self) -> Self {
        Self { span: self.span.hull(other.span), stock: self.stock.join(other.stock) }
    }
}
