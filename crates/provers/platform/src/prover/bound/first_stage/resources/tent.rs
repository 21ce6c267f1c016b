//! The shape in which a resource falls off with distance.

use crate::Length;
use crate::geometry::Span;

/// The function `min(peak, x - low, high - x)`.
///
/// ```text
/// peak     ________
///         /        \
///    0 __/          \__
///       low        high
/// ```
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Tent {
    pub(crate) peak: i64,
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Tent {
    /// The tent that is `peak` all over a span, and falls off from its ends.
    pub(crate) fn level(peak: i64, span: Span) -> Self {
        Self { peak, low: i64::from(span.low) - peak, high: i64::from(span.high) + peak }
    }

    pub(crate) fn at(self, x: Length) -> i64 {
        self.peak.min(i64::from(x) - self.low).min(self.high - i64::from(x))
    }

    /// A tent that is nowhere below either.
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            peak: self.peak.max(other.peak),
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// The lesser of the two at every `x`.
    pub(crate) fn min(self, other: Self) -> Self {
        Self {
            peak: self.peak.min(other.peak),
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    /// The least tent that is the same over a span.
    pub(crate) fn fitted(self, span: Span) -> Self {
        let peak =
            self.peak.min(i64::from(span.high) - self.low).min(self.high - i64::from(span.low));
        self.min(Self::level(peak, span))
    }

    /// Where it is 0 or more, with a margin, within a span.
    pub(crate) fn base(self, margin: i64, span: Span) -> Span {
        let held = |x: i64| x.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        let high = if self.peak < 0 { i32::MIN } else { span.high.min(held(self.high + margin)) };
        Span { low: span.low.max(held(self.low - margin)), high }
    }
}
