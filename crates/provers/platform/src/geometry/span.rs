//! Ranges of one coordinate, alone and in sorted lists.

use super::sorted::{Keyed, Sorted};
use crate::{Length, Point};

/// The whole numbers from `low` to `high`, both included. They are values of `x`, unless its user
/// says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Span {
    #[inline(always)]
    pub(crate) const fn at(value: i32) -> Self {
        Self { low: value, high: value }
    }

    pub(crate) fn has(self, x: Length) -> bool {
        (self.low..=self.high).contains(&x)
    }

    /// What is in both, which is nothing if `low` is above `high`.
    pub(crate) fn common(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub(crate) fn widened(self, by: i32) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    pub(crate) fn shifted(self, by: i32) -> Self {
        Self { low: self.low + by, high: self.high + by }
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }
}

/// A box of the player's positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Region {
    /// Of the left edge.
    pub(crate) span: Span,
    /// Of the feet.
    pub(crate) heights: Span,
}

impl Region {
    pub(crate) fn shifted(self, (across, down): Point) -> Self {
        Self { span: self.span.shifted(across), heights: self.heights.shifted(down) }
    }

    pub(crate) fn hull(self, other: Self) -> Self {
        Self { span: self.span.hull(other.span), heights: self.heights.hull(other.heights) }
    }
}

impl Keyed for Span {
    fn key(&self) -> i32 {
        self.high
    }
}

/// Spans in rising order that do not touch.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spans(Sorted<Span>);

impl FromIterator<Span> for Spans {
    fn from_iter<I: IntoIterator<Item = Span>>(spans: I) -> Self {
        let mut spans: Vec<_> = spans.into_iter().collect();
        spans.sort_unstable();
        spans.dedup_by(|next, last| {
            let joins = next.low <= last.high + 1;
            last.high = if joins { last.high.max(next.high) } else { last.high };
            joins
        });
        Self(Sorted::new(spans))
    }
}

impl Spans {
    pub(crate) fn all(&self) -> &[Span] {
        &self.0
    }

    /// Those that end at or after `x`.
    #[inline(always)]
    pub(crate) fn from(&self, x: Length) -> &[Span] {
        self.0.from(x)
    }

    #[inline(always)]
    pub(crate) fn has(&self, x: Length) -> bool {
        self.meets(Span::at(x))
    }

    #[inline(always)]
    pub(crate) fn meets(&self, whole: Span) -> bool {
        self.from(whole.low).first().is_some_and(|span| span.low <= whole.high)
    }

    /// The gap that `x` is in, or else the one before it. There is none if they are fewer than two.
    pub(crate) fn gap_at(&self, x: Length) -> Option<Span> {
        let next = self.0.count_below(x).min(self.0.len().checked_sub(1)?).max(1);
        Some(Span { low: self.0[next - 1].high + 1, high: self.0.get(next)?.low - 1 })
    }

    /// The parts of `whole` that they cover.
    #[inline(always)]
    pub(crate) fn within(&self, whole: Span) -> impl Iterator<Item = Span> + '_ {
        let met = self.from(whole.low).iter().take_while(move |span| span.low <= whole.high);
        met.map(move |span| span.common(whole))
    }

    /// The parts of `whole` that they leave.
    #[inline(always)]
    pub(crate) fn gaps(&self, whole: Span) -> impl Iterator<Item = Span> + '_ {
        let mut low = whole.low;
        let covered = self.within(whole).chain([Span { low: whole.high + 1, high: whole.high }]);
        covered.filter_map(move |span| {
            let gap = Span { low: std::mem::replace(&mut low, span.high + 1), high: span.low - 1 };
            (gap.low <= gap.high).then_some(gap)
        })
    }
}

/// Spans that may overlap, each with a label, in rising order of `low`.
#[derive(Clone, Debug)]
pub(crate) struct SpanIndex<T>(Sorted<IndexedSpan<T>>);

#[derive(Clone, Debug)]
struct IndexedSpan<T> {
    span: Span,
    label: T,
    /// The greatest `high` of this and those before it.
    furthest: i32,
}

impl<T> Keyed for IndexedSpan<T> {
    fn key(&self) -> i32 {
        self.furthest
    }
}

impl<T> FromIterator<(Span, T)> for SpanIndex<T> {
    fn from_iter<I: IntoIterator<Item = (Span, T)>>(zones: I) -> Self {
        let mut zones: Vec<_> = zones.into_iter().collect();
        zones.sort_by_key(|(span, _)| span.low);
        let mut furthest = i32::MIN;
        let zone = |(span, label): (Span, T)| {
            furthest = furthest.max(span.high);
            IndexedSpan { span, label, furthest }
        };
        Self(Sorted::new(zones.into_iter().map(zone).collect()))
    }
}

impl<T: Copy> SpanIndex<T> {
    /// All that they cover.
    pub(crate) fn union(&self) -> Spans {
        self.0.iter().map(|zone| zone.span).collect()
    }

    #[inline(always)]
    pub(crate) fn meeting(&self, touched: Span) -> impl Iterator<Item = (Span, T)> + '_ {
        let near = self.0.from(touched.low).iter();
        near.take_while(move |zone| zone.span.low <= touched.high)
            .filter(move |zone| touched.low <= zone.span.high)
            .map(|zone| (zone.span, zone.label))
    }
}

impl Region {
    pub(crate) fn flat(span: Span, y: Length) -> Self {
        Self { span, heights: Span::at(y) }
    }

    pub(crate) fn point((x, y): Point) -> Self {
        Self::flat(Span::at(x), y)
    }

    pub(crate) fn nearest_to(self, (x, y): Point) -> Point {
        (x.clamp(self.span.low, self.span.high), y.clamp(self.heights.low, self.heights.high))
    }

    /// Along its bottom edge: its ends, and one for each `step` between.
    pub(crate) fn points(self, step: Length) -> impl Iterator<Item = Point> {
        let between = (self.span.low..self.span.high).step_by(step as usize);
        between.chain([self.span.high]).map(move |x| (x, self.heights.high))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.span.meets(other.span) && self.heights.meets(other.heights)
    }
}
