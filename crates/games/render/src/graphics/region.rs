//! Shapes as runs of pixels and as boxes that do not overlap.

use crate::Rect;

/// The first column of a run of pixels, and the first past it.
pub(crate) type Span = (i32, i32);

/// Takes a span out of others.
pub(crate) fn cut(spans: &mut Vec<Span>, (from, to): Span) {
    for index in 0..spans.len() * usize::from(from < to) {
        let (left, right) = spans[index];
        if from < right && left < to {
            spans[index].1 = from;
            spans.push((to, right));
        }
    }
    spans.retain(|(left, right)| left < right);
}

/// What is left of `bounds` without `holes`.
pub(crate) fn without(bounds: Rect, holes: &[Rect]) -> Vec<Rect> {
    let holes = holes.iter().map(|hole| hole.within(bounds));
    let holes: Vec<_> = holes.filter(|hole| !hole.is_empty()).collect();
    let mut edges = vec![bounds.y, bounds.bottom()];
    edges.extend(holes.iter().flat_map(|hole| [hole.y, hole.bottom()]));
    edges.sort_unstable();
    edges.dedup();
    let mut parts = Vec::new();
    for band in edges.windows(2) {
        let mut spans = vec![(bounds.x, bounds.right())];
        for hole in holes.iter().filter(|hole| (hole.y..hole.bottom()).contains(&band[0])) {
            cut(&mut spans, (hole.x, hole.right()));
        }
        let part = |(left, right)| Rect::new(left, band[0], right - left, band[1] - band[0]);
        parts.extend(spans.into_iter().map(part));
    }
    parts
}
