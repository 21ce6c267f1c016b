//! Cuts a band into segments wherever anything in it begins or ends, so that one look-up answers
//! most ticks.

use crate::Length;
use crate::geometry::{Keyed, Sorted, Span, Spans};

/// The kinds of thing that are at a place, as bits.
pub(crate) type ContentMask = u8;
pub(crate) const LIGHT: ContentMask = 1;
pub(crate) const LAMP: ContentMask = 2;
pub(crate) const SPIKES: ContentMask = 4;
pub(crate) const TRIGGER: ContentMask = 8;
/// Within a step of a slope that can be walked up.
pub(crate) const SLOPE: ContentMask = 16;
/// Within the box around spikes that are no box.
pub(crate) const NEAR_SPIKES: ContentMask = 32;

/// A range of `x` in a band, throughout which the same things are met. It begins where the one
/// before ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub(crate) high: Length,
    /// Between the walls on either side, for any `x` that is not in one.
    pub(crate) room: Span,
    pub(crate) contents: ContentMask,
}

impl Keyed for Segment {
    fn key(&self) -> i32 {
        self.high
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Segments(Sorted<Segment>);

impl Segments {
    /// The first and last of `walls` are the sides of the map.
    pub(crate) fn new(walls: &Spans, things: [(ContentMask, &Spans); 6]) -> Self {
        let rooms = walls.all().windows(2).map(|pair| pair[0].high);
        let spans = things.iter().flat_map(|(_, spans)| spans.all());
        let mut highs: Vec<_> =
            rooms.chain(spans.flat_map(|span| [span.low - 1, span.high])).collect();
        highs.sort();
        highs.dedup();
        highs.push(i32::MAX);
        let segment = |high| Segment {
            high,
            room: walls.gap_at(high).unwrap_or(Span::at(0)),
            contents: things
                .iter()
                .filter(|(_, spans)| spans.has(high))
                .map(|(kind, _)| kind)
                .sum(),
        };
        Self(Sorted::new(highs.into_iter().map(segment).collect()))
    }

    #[inline(always)]
    pub(crate) fn at(&self, x: Length) -> &Segment {
        &self.0[self.0.count_below(x)]
    }

    /// Whether all of a span has just these kinds.
    #[inline(always)]
    pub(crate) fn are_all(&self, contents: ContentMask, span: Span) -> bool {
        let mut segments = self.0.from(span.low).iter();
        segments
            .find(|it| it.contents != contents || it.high >= span.high)
            .is_some_and(|it| it.contents == contents)
    }

    /// The kinds that a span meets, and the span around all of it that is in steady light.
    #[inline(always)]
    pub(crate) fn contents_of(&self, span: Span) -> (ContentMask, Option<Span>) {
        let (mut contents, mut lit, mut low) = (0, span, span.low);
        for segment in self.0.from(span.low) {
            if segment.contents & LIGHT != 0 {
                lit.low = if contents & LIGHT == 0 { low } else { lit.low };
                lit.high = segment.high.min(span.high);
            }
            contents |= segment.contents;
            if segment.high >= span.high {
                break;
            }
            low = segment.high + 1;
        }
        (contents, (contents & LIGHT != 0).then_some(lit))
    }
}
