//! What can stop the player besides the terrain, indexed by where it is.

use super::solid::Solid;
use crate::Length;
use crate::geometry::{Keyed, Sorted, Span};

/// Something besides the terrain that can stop the player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blocker {
    /// Its index among the level's pieces.
    pub(crate) piece: usize,
    /// What standing on it is.
    pub(crate) footing: Footing,
    /// The positions at which it may be met. It has this shape, unless it catches the player itself.
    pub(crate) solid: Solid,
    /// Whether its piece moves, and decides in `Rule::catch` whether the player lands on it.
    pub(crate) catches: bool,
}

impl Blocker {
    /// One that belongs to no piece, and is only ever asked about, as by a ray.
    pub(crate) fn sensor(solid: Solid) -> Self {
        Self { piece: 0, footing: Footing::Air, solid, catches: false }
    }
}

#[derive(Clone, Debug)]
struct IndexedBlocker {
    /// The greatest `x` of this and all before it.
    furthest: Length,
    blocker: Blocker,
}

impl Keyed for IndexedBlocker {
    fn key(&self) -> i32 {
        self.furthest
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Blockers {
    /// Those that stay put, from left to right.
    fixed: Sorted<IndexedBlocker>,
    /// The others, in the blueprint's order, which stored runs depend on.
    moving: Vec<Blocker>,
}

impl Blockers {
    pub(crate) fn new(all: Vec<Blocker>) -> Self {
        let (moving, mut fixed): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.catches);
        fixed.sort_by_key(|blocker| blocker.solid.span.low);
        let mut furthest = i32::MIN;
        let entry = |blocker: Blocker| {
            furthest = furthest.max(blocker.solid.span.high);
            IndexedBlocker { furthest, blocker }
        };
        Self { fixed: Sorted::new(fixed.into_iter().map(entry).collect()), moving }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fixed.is_empty() && self.moving.is_empty()
    }

    pub(crate) fn moving(&self) -> &[Blocker] {
        &self.moving
    }

    /// Those that may be met at some positions. Any two come in the same order, whatever is asked.
    #[inline(always)]
    pub(crate) fn meeting(&self, span: Span, heights: Span) -> BlockersMeeting<'_> {
        BlockersMeeting { fixed: self.fixed.from(span.low), moving: &self.moving, span, heights }
    }
}

/// Written out, since a chain of adapters took a fifth of a bound's time.
pub(crate) struct BlockersMeeting<'a> {
    fixed: &'a [IndexedBlocker],
    moving: &'a [Blocker],
    span: Span,
    heights: Span,
}

impl<'a> Iterator for BlockersMeeting<'a> {
    type Item = &'a Blocker;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a Blocker> {
        loop {
            let next = match self.fixed.split_off_first() {
                Some(entry) if entry.blocker.solid.span.low <= self.span.high => &entry.blocker,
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

/// What the player stands on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Footing {
    #[default]
    Air,
    /// One of the level's ledges.
    Ground,
    /// The one with this index among the level's surfaces, which move, slant or come and go.
    Riding(u16),
}
