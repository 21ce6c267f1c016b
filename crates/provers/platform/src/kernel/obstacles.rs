//! What can stop the player besides the terrain, indexed by where it is.

use super::{Footing, Solid};
use crate::sorted::{Keyed, Sorted};
use crate::span::Span;

/// Something besides the terrain that can stop the player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle {
    /// Its index among the level's pieces.
    pub(crate) piece: usize,
    /// What standing on it is.
    pub(crate) footing: Footing,
    /// The positions at which it may be met. It has this shape, unless it catches the player itself.
    pub(crate) solid: Solid,
    pub(crate) catches: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    /// The greatest `x` of this and all before it.
    furthest: i32,
    obstacle: Obstacle,
}

impl Keyed for Entry {
    fn key(&self) -> i32 {
        self.furthest
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Obstacles {
    /// Those that stay put, from left to right.
    fixed: Sorted<Entry>,
    /// The others, in the blueprint's order, which stored runs depend on.
    moving: Vec<Obstacle>,
}

impl Obstacles {
    pub(crate) fn new(all: Vec<Obstacle>) -> Self {
        let (moving, mut fixed): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.catches);
        fixed.sort_by_key(|obstacle| obstacle.solid.span.low);
        let mut furthest = i32::MIN;
        let entry = |obstacle: Obstacle| {
            furthest = furthest.max(obstacle.solid.span.high);
            Entry { furthest, obstacle }
        };
        Self { fixed: Sorted::new(fixed.into_iter().map(entry).collect()), moving }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fixed.is_empty() && self.moving.is_empty()
    }

    pub(crate) fn moving(&self) -> &[Obstacle] {
        &self.moving
    }

    /// Those that may be met at some positions. Any two come in the same order, whatever is asked.
    #[inline(always)]
    pub(crate) fn meeting(&self, span: Span, heights: Span) -> Meeting<'_> {
        Meeting { fixed: self.fixed.from(span.low), moving: &self.moving, span, heights }
    }
}

/// Written out, since a chain of adapters took a fifth of a bound's time.
pub(crate) struct Meeting<'a> {
    fixed: &'a [Entry],
    moving: &'a [Obstacle],
    span: Span,
    heights: Span,
}

impl<'a> Iterator for Meeting<'a> {
    type Item = &'a Obstacle;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a Obstacle> {
        loop {
            let next = match self.fixed.split_off_first() {
                Some(entry) if entry.obstacle.solid.span.low <= self.span.high => &entry.obstacle,
                _ => {
                    self.fixed = &[];
                    self.moving.split_off_first()?
                }
            };
            if next.solid.heights.meets(self.heights) && next.solid.span.meets(self.span) {
                return Some(next);
            }
        }
    }
}
