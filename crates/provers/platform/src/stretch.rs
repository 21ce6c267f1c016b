//! A band cut wherever anything in it begins or ends, so that one look-up answers most ticks.

use crate::sorted::{Keyed, Sorted};
use crate::span::{Span, Spans};

/// Kinds of thing, as bits.
pub(crate) type Kinds = u8;
pub(crate) const LIGHT: Kinds = 1;
pub(crate) const LAMP: Kinds = 2;
pub(crate) const SPIKES: Kinds = 4;
pub(crate) const TRIGGER: Kinds = 8;
/// Within a step of a slope that can be walked up.
pub(crate) const SLOPE: Kinds = 16;
/// Within the box around spikes that are no box.
pub(crate) const NEAR_SPIKES: Kinds = 32;

/// It begins where the one before ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub(crate) high: i32,
    /// Between the walls on either side, for any `x` that is not in one.
    pub(crate) room: Span,
    pub(crate) kinds: Kinds,
}

impl Keyed for Stretch {
    fn key(&self) -> i32 {
        self.high
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Stretches(Sorted<Stretch>);

impl Stretches {
    /// The first and last of `walls` are the sides of the map.
    pub(crate) fn new(walls: &Spans, things: [(Kinds, &Spans); 6]) -> Self {
        let rooms = walls.all().windows(2).map(|pair| pair[0].high);
        let spans = things.iter().flat_map(|(_, spans)| spans.all());
        let mut highs: Vec<_> =
            rooms.chain(spans.flat_map(|span| [span.low - 1, span.high])).collect();
        highs.sort();
        highs.dedup();
        highs.push(i32::MAX);
        let stretch = |high| Stretch {
            high,
            room: walls.gap_at(high).unwrap_or(Span { low: 0, high: 0 }),
            kinds: things.iter().filter(|(_, spans)| spans.has(high)).map(|(kind, _)| kind).sum(),
        };
        Self(Sorted::new(highs.into_iter().map(stretch).collect()))
    }

    #[inline(always)]
    pub(crate) fn at(&self, x: i32) -> &Stretch {
        &self.0[self.0.count_below(x)]
    }

    /// Whether all of a span has just these kinds.
    #[inline(always)]
    pub(crate) fn are_all(&self, kinds: Kinds, span: Span) -> bool {
        let mut stretches = self.0.from(span.low).iter();
        stretches
            .find(|it| it.kinds != kinds || it.high >= span.high)
            .is_some_and(|it| it.kinds == kinds)
    }

    /// The kinds that a span meets, and the span around all of it that is in steady light.
    #[inline(always)]
    pub(crate) fn survey(&self, span: Span) -> (Kinds, Option<Span>) {
        let (mut kinds, mut lit, mut low) = (0, span, span.low);
        for stretch in self.0.from(span.low) {
            if stretch.kinds & LIGHT != 0 {
                lit.low = if kinds & LIGHT == 0 { low } else { lit.low };
                lit.high = stretch.high.min(span.high);
            }
            kinds |= stretch.kinds;
            if stretch.high >= span.high {
                break;
            }
            low = stretch.high + 1;
        }
        (kinds, (kinds & LIGHT != 0).then_some(lit))
    }
}
